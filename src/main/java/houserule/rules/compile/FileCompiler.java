package houserule.rules.compile;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.body.MethodDeclaration;
import houserule.input.BadInput;
import houserule.rules.check.CodeCheck;
import houserule.rules.check.Remark;
import houserule.rules.sandbox.BytecodeCheck;
import houserule.rules.sandbox.Metering;
import houserule.rules.sandbox.SideEffects;
import houserule.rules.sandbox.Watching;
import houserule.rules.text.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Compiles one rule file: its declarations and functions, then its rules, and vets and meters the result. */
public final class FileCompiler {
    /** Held to use Drools' compiler or to build a KieBase. Their classes can deadlock if two threads load them at once. */
    public static final Object DROOLS = new Object();

    private static final Handle PLAIN_LAMBDA = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/LambdaMetafactory",
            "metafactory",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
            false);

    private final Outline outline;
    private final String packageName;
    private final FileMistakes mistakes;
    private final Imports imports;
    private final DroolsErrors errors;
    private final boolean isHouseRule;
    private final CodeCheck check;
    private final List<Remark> remarks = new ArrayList<>();
    private final EclipseCompiler eclipse;

    /** @param isHouseRule whether its calls should tell if they do anything */
    FileCompiler(Outline outline, String packageName, boolean isHouseRule) {
        this.isHouseRule = isHouseRule;
        check = new CodeCheck(outline, remarks::add);
        this.outline = outline;
        this.packageName = packageName;
        mistakes = new FileMistakes(outline.source());
        imports = new Imports(outline, mistakes);
        errors = new DroolsErrors(outline, mistakes);
        eclipse = new EclipseCompiler(
                new JavaErrors(outline, mistakes)::report, unit -> new CodeReader(unit, outline, check));
    }

    /** Compiles a file only to have the compilers loaded and warm. */
    public static void compileAndForget(Outline outline) {
        new FileCompiler(outline, Compiled.PACKAGES + "forgotten", true).compile();
    }

    Compiled compile() {
        try {
            compileDeclarations();
            compileRules();
        } catch (StackOverflowError e) {
            mistakes.add(
                    0,
                    "something in this file is too long or too deeply nested to compile. Split it into smaller steps.");
            mistakes.throwIfAny();
        } catch (BadInput e) {
            throw e;
        } catch (RuntimeException e) {
            // Code with mistakes can trip a compiler. The mistakes found up to then are the likely cause.
            mistakes.throwIfAny();
            throw outline.source()
                    .bad(
                            0,
                            "the compiler failed on this file (" + e
                                    + "). Take out its latest change, and write that another way.");
        }
        return vetted();
    }

    private void compileDeclarations() {
        outline.functions()
                .forEach(function -> imports.refuseOutsiders(function.head().plus(function.body())));
        List<JavaUnit> units = new ArrayList<>(DeclaredTypes.of(outline, packageName));
        units.add(RuleJava.functions(outline.functions(), packageName, imports));
        eclipse.compile(units);
        boolean usable = units.stream().allMatch(unit -> eclipse.outputs().containsKey(unit.internalName()))
                && outline.functions().stream()
                        .noneMatch(function -> mistakes.anyIn(
                                function.head().at(0).line(),
                                function.body().at(0).line()));
        if (!usable) {
            mistakes.throwIfAny();
        }
    }

    private void compileRules() {
        Map<String, byte[]> declared = new TreeMap<>();
        eclipse.outputs().forEach((name, output) -> declared.put(name.replace('/', '.'), output.bytes));
        RuleJava java = new RuleJava(outline, packageName, imports);
        synchronized (DROOLS) {
            try (DroolsCompiler drools = new DroolsCompiler(
                    outline,
                    imports,
                    mistakes,
                    new FileClasses(new Compiled(packageName, declared, List.of(), List.of(), List.of(), List.of())))) {
                for (int i = 0; i < outline.rules().size(); i++) {
                    Outline.Rule rule = outline.rules().get(i);
                    int position = i;
                    if (!rule.when().isEmpty() && !imports.refuseOutsiders(rule.when())) {
                        drools.generate(rule, errors).ifPresent(model -> add(rule, position, model, java));
                    }
                }
            }
        }
        outline.rules().forEach(rule -> imports.refuseOutsiders(rule.then()));
        eclipse.compile(java.units());
    }

    private void add(Outline.Rule rule, int position, MethodDeclaration model, RuleJava java) {
        try {
            if (new ModelRepairs(rule, model, mistakes, errors).repair(packageName + "." + position)) {
                java.add(rule, position, model);
            }
        } catch (ParseProblemException | NoSuchElementException e) {
            errors.untyped(rule, List.of());
        }
    }

    private Compiled vetted() {
        Map<String, ClassNode> all = new TreeMap<>();
        Map<String, ClassNode> own = new TreeMap<>();
        eclipse.outputs().forEach((name, output) -> {
            ClassNode type = read(output);
            all.put(name, type);
            if (name.equals(output.unit.internalName())) {
                own.put(name, type);
            }
        });
        all.values().forEach(new BytecodeCheck(own, mistakes::add)::check);
        SideEffects sideEffects = new SideEffects(own);
        sideEffects.refuseInConditions(mistakes::add);
        remarks.stream().filter(Remark::refuses).forEach(remark -> mistakes.add(remark.line(), remark.message()));
        mistakes.throwIfAny();
        List<Integer> acting = sideEffects.actingRules();
        Map<String, byte[]> classes = new TreeMap<>();
        own.forEach((name, type) -> {
            Metering.rewrite(type, name.endsWith("/" + Compiled.FUNCTIONS));
            if (isHouseRule) {
                Watching.rewrite(type, sideEffects);
            }
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            classes.put(name.replace('/', '.'), writer.toByteArray());
        });
        return new Compiled(
                packageName,
                classes,
                check.mentions(),
                remarks.stream().distinct().toList(),
                acting,
                check.deciding());
    }

    /** A class with the rule file's line numbers, plain lambdas, and no code for the methods that failed to compile. */
    private static ClassNode read(EclipseCompiler.Output output) {
        ClassNode type = new ClassNode();
        new ClassReader(output.bytes).accept(type, 0);
        type.methods.removeIf(method -> method.name.equals("$deserializeLambda$"));
        for (MethodNode method : type.methods) {
            if (output.failed
                    && Arrays.stream(method.instructions.toArray())
                            .anyMatch(
                                    each -> each instanceof TypeInsnNode made && made.desc.equals("java/lang/Error"))) {
                method.instructions.clear();
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    number.line = output.unit.origin(number.line);
                } else if (instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsm.getName().equals("altMetafactory")) {
                    lambda.bsm = PLAIN_LAMBDA;
                    lambda.bsmArgs = Arrays.copyOf(lambda.bsmArgs, 3);
                }
            }
        }
        return type;
    }
}
