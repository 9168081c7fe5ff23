package houserule.rules.compile;

import houserule.game.api.Game;
import houserule.game.api.Step;
import houserule.rules.check.Code;
import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Role;
import houserule.rules.check.CodeCheck;
import houserule.rules.check.Term;
import houserule.rules.sandbox.BytecodeCheck;
import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Moment;
import houserule.rules.vocabulary.Published;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;
import org.eclipse.jdt.internal.compiler.lookup.ParameterizedTypeBinding;
import org.jspecify.annotations.Nullable;

/** Hands a unit's functions or rule to the checks. It finds the rule's patterns again in the model that Drools wrote. */
final class CodeReader extends ASTVisitor {
    private static final String VARIABLE = "var_";

    private final JavaUnit unit;
    private final Outline outline;
    private final CodeCheck check;
    private final Map<String, LocalDeclaration> variables = new HashMap<>();
    private List<Expression> elements = List.of();

    CodeReader(JavaUnit unit, Outline outline, CodeCheck check) {
        this.unit = unit;
        this.outline = outline;
        this.check = check;
    }

    @Override
    public boolean visit(MethodDeclaration method, ClassScope scope) {
        String name = new String(method.selector);
        if (method.hasErrors()) {
            // The compiler puts its best guess in place of a call that doesn't fit.
            return false;
        } else if (unit.internalName().endsWith("/" + Compiled.FUNCTIONS)) {
            List<String> parameters = Stream.ofNullable(method.arguments)
                    .flatMap(Arrays::stream)
                    .map(parameter -> new String(parameter.name))
                    .toList();
            check.function(new Code.Function(name, parameters, new TermReader(unit, outline, Map.of()).body(method)));
            return false;
        } else if (name.startsWith(BytecodeCheck.CONSEQUENCE) && !elements.isEmpty()) {
            check.rule(
                    Integer.parseInt(name.substring(BytecodeCheck.CONSEQUENCE.length())),
                    ways(elements).stream()
                            .map(way -> new WayReader().read(way, method))
                            .toList());
        }
        return name.startsWith(BytecodeCheck.MODEL);
    }

    @Override
    public boolean visit(LocalDeclaration local, BlockScope scope) {
        variables.put(new String(local.name), local);
        if (local.initialization instanceof MessageSend call && is(call, "build")) {
            elements = arguments(call);
        }
        return false;
    }

    private static boolean is(MessageSend call, String name) {
        return new String(call.selector).equals(name);
    }

    private static List<Expression> arguments(MessageSend call) {
        return call.arguments == null ? List.of() : List.of(call.arguments);
    }

    private static List<List<MessageSend>> ways(List<Expression> all) {
        List<List<MessageSend>> ways = List.of(List.of());
        for (Expression element : all) {
            if (element instanceof MessageSend call && !is(call, "execute")) {
                List<List<MessageSend>> next = is(call, "or")
                        ? arguments(call).stream()
                                .flatMap(either -> ways(List.of(either)).stream())
                                .toList()
                        : is(call, "and") ? ways(arguments(call)) : List.of(List.of(call));
                ways = ways.stream()
                        .flatMap(way -> next.stream()
                                .map(more -> Stream.concat(way.stream(), more.stream())
                                        .toList()))
                        .toList();
            }
        }
        return ways;
    }

    private final class WayReader {
        private final Map<String, Term> names = new HashMap<>();
        private final List<List<Piece>> patterns = new ArrayList<>();
        private @Nullable Moment moment;

        Code.Way read(List<MessageSend> way, MethodDeclaration consequence) {
            way.forEach(this::element);
            return new Code.Way(
                    moment == null ? new Moment(Step.class) : moment,
                    patterns,
                    new TermReader(unit, outline, names).body(consequence));
        }

        private void element(MessageSend last) {
            List<MessageSend> chain = new ArrayList<>();
            for (Expression link = last; link instanceof MessageSend call; link = call.receiver) {
                chain.add(0, call);
            }
            MessageSend first = chain.get(0);
            List<Piece> pieces = new ArrayList<>();
            Term subject = null;
            if (is(first, "pattern")) {
                subject = subject(arguments(first).get(0).toString(), pieces);
            } else if (!is(first, "expr")) {
                arguments(first).stream()
                        .filter(MessageSend.class::isInstance)
                        .forEach(inner -> element((MessageSend) inner));
                return;
            }
            // Drools may join a pattern's tests in a way of its own, and then none of them is sure to be needed.
            Role role = chain.stream().anyMatch(link -> is(link, "or")) ? Role.VALUE : Role.TEST;
            for (MessageSend link : chain) {
                if (is(link, "expr")) {
                    pieces.addAll(lambda(link, subject, role));
                } else if (is(link, "bind")) {
                    bind(link, lambda(link, subject, Role.VALUE), pieces);
                }
            }
            patterns.add(pieces);
        }

        private void bind(MessageSend link, List<Piece> value, List<Piece> pieces) {
            String name = arguments(link).get(0).toString().substring(VARIABLE.length());
            if (!value.isEmpty()) {
                Term bound = value.get(value.size() - 1).term();
                names.put(name, new Term.Variable(bound.type(), name, bound));
                pieces.addAll(value);
            }
        }

        private Term subject(String variable, List<Piece> pieces) {
            LocalDeclaration declared = variables.get(variable);
            Class<?> type = declared != null
                            && declared.binding != null
                            && declared.binding.type instanceof ParameterizedTypeBinding generic
                            && generic.arguments != null
                    ? TermReader.type(generic.arguments[0])
                    : Object.class;
            String name = variable.substring(VARIABLE.length());
            Term subject = new Term.Variable(type, name.startsWith("GENERATED") ? "this" : name, null);
            if (moment == null) {
                moment = new Moment(Published.isEvent(type) ? type : Step.class);
                subject = new Term.TheEvent(moment.event());
            } else if (declared != null && declared.initialization instanceof MessageSend declaration) {
                for (Expression source : arguments(declaration)) {
                    if (source instanceof MessageSend from && is(from, "from")) {
                        String first = arguments(from).get(0).toString().replaceFirst("^" + VARIABLE, "");
                        pieces.addAll(lambda(from, names.get(first), Role.VALUE));
                    }
                }
            }
            names.put(name, subject instanceof Term.TheEvent ? new Term.Variable(type, name, subject) : subject);
            return subject;
        }

        private List<Piece> lambda(MessageSend call, @Nullable Term subject, Role role) {
            Map<String, Term> inReach = new HashMap<>(names);
            inReach.put(DroolsCompiler.GAME, new Term.Variable(Game.class, "game", null));
            if (subject != null) {
                inReach.put("_this", subject);
            }
            return arguments(call).stream()
                    .filter(LambdaExpression.class::isInstance)
                    .flatMap(lambda ->
                            new TermReader(unit, outline, inReach).lambda((LambdaExpression) lambda, role).stream())
                    .toList();
        }
    }
}
