package houserule.rules.compile;

import com.github.javaparser.ast.body.MethodDeclaration;
import houserule.game.Game;
import houserule.rules.sandbox.AllowList;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.drools.compiler.builder.impl.BuildResultCollectorImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.compiler.builder.impl.processors.AccumulateFunctionCompilationPhase;
import org.drools.compiler.compiler.PackageRegistry;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.generator.DRLIdGenerator;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.model.codegen.execmodel.generator.ModelGenerator;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.builder.ResultSeverity;

/**
 * Has Drools parse each rule's conditions and write its executable model. Rules go one at a time, so that whatever goes
 * wrong belongs to a known rule. Not safe for two threads at once.
 */
final class DroolsModels implements AutoCloseable {
    /** What Drools knows the globals as. It would take a plain {@code game} for the method of that name on a creature. */
    static final String GAME = "game_";

    static final String SETTINGS = "settings_";

    private final Outline outline;
    private final Imports imports;
    private final Findings findings;
    private final KnowledgeBuilderImpl builder;
    private final PackageRegistry registry;
    private final PackageModel model;
    private final String packageName;
    private @Nullable MethodDeclaration generated;

    /** @param declared the file's settings, steps and functions */
    DroolsModels(Outline outline, Imports imports, Findings findings, FileClasses declared) {
        this.outline = outline;
        this.imports = imports;
        this.findings = findings;
        this.packageName = declared.packageName();
        KnowledgeBuilderConfigurationImpl configuration = KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(
                        null, new Blinkers(declared))
                .as(KnowledgeBuilderConfigurationImpl.KEY);
        builder = new KnowledgeBuilderImpl(configuration);
        PackageDescr header = new PackageDescr(packageName);
        imports.types().forEach(type -> header.addImport(new ImportDescr(type)));
        registry = builder.getOrCreatePackageRegistry(header);
        new AccumulateFunctionCompilationPhase(registry, header).process();
        imports.statics().forEach(registry.getPackage()::addStaticImport);
        registry.getPackage().addStaticImport(packageName + "." + Compiled.FUNCTIONS + ".*");
        registry.getPackage().addGlobal(GAME, Game.class);
        registry.getPackage().addGlobal(SETTINGS, declared.named(Outline.SETTINGS));
        model =
                new PackageModel(
                        packageName,
                        packageName,
                        configuration,
                        registry.getDialectCompiletimeRegistry(),
                        new DRLIdGenerator()) {
                    @Override
                    public void putRuleMethod(String unit, MethodDeclaration method, int index) {
                        generated = method;
                    }
                };
        PackageModel.initPackageModel(builder, registry.getPackage(), registry.getTypeResolver(), header, model);
    }

    /** The method that builds a rule's model, whose consequence calls {@code then} with what the real one needs. */
    Optional<MethodDeclaration> generate(Outline.Rule rule, Complaints complaints) {
        Passage when = rule.when();
        String drl = "package " + packageName + "; rule r when " + spelledOut(when) + "\nthen then("
                + String.join(", ", bindingsUsed(rule)) + "); end";
        int lineOffset = when.at(0).line() - 1;
        generated = null;
        try {
            DrlParser parser = new DrlParser();
            PackageDescr parsed = parser.parse(false, drl);
            if (parser.hasErrors() || parsed == null) {
                parser.getErrors().stream()
                        .findFirst()
                        .ifPresentOrElse(
                                error ->
                                        complaints.unparsed(rule, lineOffset + error.getLines()[0], error.getMessage()),
                                () -> complaints.unparsed(rule, 0, ""));
                return Optional.empty();
            }
            new Patterns(outline, imports, findings, lineOffset)
                    .check(parsed.getRules().get(0).getLhs(), true);
            if (findings.anyIn(rule.line(), rule.lastLine())) {
                return Optional.empty();
            }
            BuildResultCollectorImpl results = new BuildResultCollectorImpl();
            ModelGenerator.generateModel(builder, results, registry.getPackage(), parsed, model);
            List<String> errors = results.getResults(ResultSeverity.ERROR).stream()
                    .map(KnowledgeBuilderResult::getMessage)
                    .toList();
            if (!errors.isEmpty() || generated == null) {
                complaints.untyped(rule, errors);
                return Optional.empty();
            }
        } catch (DroolsParserException | RuntimeException e) {
            complaints.untyped(rule, List.of(String.valueOf(e.getMessage())));
            return Optional.empty();
        }
        return Optional.of(generated);
    }

    /** Conditions with their constants in full, and brackets round each bound sum, of which Drools would keep one term. */
    private static String spelledOut(Passage when) {
        BitSet opens = new BitSet();
        BitSet closes = new BitSet();
        for (int colon = 0; colon < when.size(); colon++) {
            if (when.isBinding(colon - 1) && !when.at(colon + 1).is("=")) {
                int end = colon + 1;
                boolean computed = false;
                for (; end < when.size() && continuesValue(when, end, colon); end++) {
                    computed |= "+-*/%".contains(when.at(end).text());
                    end = "([".contains(when.at(end).text()) ? when.closing(end) : end;
                }
                opens.set(colon + 1, computed);
                closes.set(Math.max(0, end - 1), computed || closes.get(Math.max(0, end - 1)));
            }
        }
        return when.text(i -> (opens.get(i) ? "(" : "")
                + (when.isBare(i) && !when.at(i + 1).is("(")
                        ? inFull(when.at(i).text())
                        : when.at(i).text())
                + (closes.get(i) ? ")" : ""));
    }

    private static String inFull(String word) {
        return word.equals("game") ? GAME : word.equals("settings") ? SETTINGS : Imports.qualified(word);
    }

    private static boolean continuesValue(Passage when, int index, int colon) {
        Token token = when.at(index);
        return token.kind() == Token.Kind.MARK
                ? "+-*/%.([".contains(token.text())
                : index == colon + 1 || "+-*/%.".contains(when.at(index - 1).text());
    }

    private static List<String> bindingsUsed(Outline.Rule rule) {
        Passage when = rule.when();
        return IntStream.range(0, when.size())
                .filter(when::isBinding)
                .mapToObj(i -> when.at(i).text())
                .filter(rule.then()::mentions)
                .distinct()
                .toList();
    }

    @Override
    public void close() {
        DrlxParseUtil.clearAccessorCache();
    }

    /** Drools reads any constant that a condition names, which runs its class. So it sees no class that rules can't use. */
    private static final class Blinkers extends ClassLoader {
        Blinkers(FileClasses declared) {
            super(declared);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = getParent().loadClass(name);
            if (AllowList.allows(type)
                    || name.startsWith(Compiled.PACKAGES)
                    || name.startsWith("houserule.game.")
                    || name.startsWith("org.drools.")
                    || name.startsWith("org.kie.")) {
                return type;
            }
            throw new ClassNotFoundException(name);
        }
    }
}
