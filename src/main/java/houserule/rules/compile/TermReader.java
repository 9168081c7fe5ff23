package houserule.rules.compile;

import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Role;
import houserule.rules.check.Term;
import houserule.rules.check.Term.Operator;
import houserule.rules.sandbox.AllowList;
import houserule.rules.text.Outline;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.*;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.*;
import org.jspecify.annotations.Nullable;

/** Turns resolved Java into terms. Drools' calls for comparing become the comparisons that the author wrote. */
final class TermReader {
    private static final Map<Integer, Operator> OPERATORS = Map.ofEntries(
            Map.entry(OperatorIds.MULTIPLY, Operator.TIMES),
            Map.entry(OperatorIds.DIVIDE, Operator.DIVIDE),
            Map.entry(OperatorIds.PLUS, Operator.PLUS),
            Map.entry(OperatorIds.MINUS, Operator.MINUS),
            Map.entry(OperatorIds.LESS, Operator.LESS),
            Map.entry(OperatorIds.LESS_EQUAL, Operator.AT_MOST),
            Map.entry(OperatorIds.GREATER, Operator.MORE),
            Map.entry(OperatorIds.GREATER_EQUAL, Operator.AT_LEAST),
            Map.entry(OperatorIds.EQUAL_EQUAL, Operator.EQUAL),
            Map.entry(OperatorIds.NOT_EQUAL, Operator.EQUAL),
            Map.entry(OperatorIds.AND_AND, Operator.AND),
            Map.entry(OperatorIds.OR_OR, Operator.OR));
    private static final Map<String, Operator> COMPARISONS = Map.of(
            "lessThan", Operator.LESS,
            "lessOrEqual", Operator.AT_MOST,
            "greaterThan", Operator.MORE,
            "greaterOrEqual", Operator.AT_LEAST,
            "areNullSafeEquals", Operator.EQUAL,
            "equals", Operator.EQUAL,
            "equalsIgnoreCase", Operator.EQUAL,
            "notEquals", Operator.EQUAL);

    private final JavaUnit unit;
    private final Outline outline;
    private final Map<String, Term> names;
    private final Set<String> reassigned = new HashSet<>();
    private final List<Piece> pieces = new ArrayList<>();
    private Role returned = Role.VALUE;

    /** @param names what the names that are in reach stand for */
    TermReader(JavaUnit unit, Outline outline, Map<String, Term> names) {
        this.unit = unit;
        this.outline = outline;
        this.names = new HashMap<>(names);
    }

    List<Piece> body(MethodDeclaration method) {
        returned =
                method.binding != null && type(method.binding.returnType) == double.class ? Role.FRACTION : Role.VALUE;
        // The first reading finds which variables change.
        Map<String, Term> given = Map.copyOf(names);
        statements(method.statements);
        names.clear();
        names.putAll(given);
        names.keySet().removeAll(reassigned);
        pieces.clear();
        statements(method.statements);
        return List.copyOf(pieces);
    }

    /** What the last piece gives is what the lambda does. */
    List<Piece> lambda(LambdaExpression lambda, Role role) {
        returned = role;
        if (lambda.body instanceof Expression value) {
            add(value, role);
        } else {
            statement(lambda.body);
        }
        return List.copyOf(pieces);
    }

    private void statements(Statement @Nullable [] statements) {
        Stream.ofNullable(statements).flatMap(Arrays::stream).forEach(this::statement);
    }

    private void statement(@Nullable Statement statement) {
        if (statement instanceof SwitchStatement choice) {
            cases(choice);
        } else if (statement instanceof Expression expression) {
            add(expression, Role.STATEMENT);
        } else if (statement instanceof Block block) {
            statements(block.statements);
        } else if (statement instanceof LocalDeclaration local) {
            declare(local);
        } else if (statement instanceof IfStatement branch) {
            add(branch.condition, Role.TEST);
            statement(branch.thenStatement);
            statement(branch.elseStatement);
        } else if (statement instanceof ForStatement loop) {
            statements(loop.initializations);
            add(loop.condition, Role.TEST);
            statements(loop.increments);
            statement(loop.action);
        } else if (statement instanceof ForeachStatement loop) {
            add(loop.collection, Role.VALUE);
            declare(loop.elementVariable);
            statement(loop.action);
        } else if (statement instanceof WhileStatement loop) {
            add(loop.condition, Role.TEST);
            statement(loop.action);
        } else if (statement instanceof DoStatement loop) {
            statement(loop.action);
            add(loop.condition, Role.TEST);
        } else if (statement instanceof LabeledStatement labeled) {
            statement(labeled.statement);
        } else if (statement instanceof ReturnStatement end) {
            add(end.expression, returned);
        } else if (statement instanceof YieldStatement end) {
            add(end.expression, Role.VALUE);
        }
    }

    private void declare(LocalDeclaration local) {
        String name = new String(local.name);
        Class<?> type = type(local.binding == null ? null : local.binding.type);
        Term value = add(local.initialization, type == double.class ? Role.FRACTION : Role.VALUE);
        names.put(name, new Term.Variable(type, name, reassigned.contains(name) ? null : value));
    }

    /** Each case is a test of what is switched on. */
    private void cases(SwitchStatement choice) {
        Term subject = add(choice.expression, Role.VALUE);
        for (Statement statement : choice.statements == null ? new Statement[0] : choice.statements) {
            if (statement instanceof CaseStatement label && subject != null) {
                Term named = new Term.Variable(subject.type(), subject.text(), subject);
                for (Expression value :
                        label.constantExpressions == null ? new Expression[0] : label.constantExpressions) {
                    pieces.add(new Piece(operation(Operator.EQUAL, value, named, term(value)), Role.TEST, line(value)));
                }
            } else {
                statement(statement);
            }
        }
    }

    private @Nullable Term add(@Nullable Expression expression, Role role) {
        if (expression == null) {
            return null;
        }
        Term term = term(expression);
        pieces.add(new Piece(term, role, line(expression)));
        return term;
    }

    private Term term(Expression expression) {
        Class<?> type = type(expression.resolvedType);
        if (expression instanceof BinaryExpression binary && !(type == String.class && isConstant(binary))) {
            return binary(binary);
        } else if (expression instanceof CastExpression cast) {
            return type == int.class || type == double.class
                    ? new Term.Operation(type, Operator.CAST, List.of(term(cast.expression)), line(cast))
                    : term(cast.expression);
        } else if (expression instanceof NullLiteral) {
            return new Term.Literal(Object.class, null, line(expression));
        } else if (expression instanceof UnaryExpression unary
                && !(unary.expression instanceof NumberLiteral && isConstant(unary))) {
            return new Term.Operation(
                    type,
                    operatorOf(unary) == OperatorIds.NOT
                            ? Operator.NOT
                            : operatorOf(unary) == OperatorIds.MINUS ? Operator.NEGATE : Operator.CAST,
                    List.of(term(unary.expression)),
                    line(unary));
        } else if (isConstant(expression)) {
            return literal(expression.constant, type, line(expression));
        } else if (expression instanceof ConditionalExpression choice) {
            return new Term.Operation(
                    type,
                    Operator.CHOOSE,
                    terms(choice.condition, choice.valueIfTrue, choice.valueIfFalse),
                    line(choice));
        } else if (expression instanceof MessageSend call) {
            return call(call, type);
        } else if (expression instanceof Reference reference) {
            return reference(reference, type);
        }
        return new Term.Other(type, inside(expression));
    }

    private List<Term> inside(Expression expression) {
        if (expression instanceof Assignment assignment) {
            reassigned.add(assignment.lhs.toString());
            add(assignment.expression, type(assignment.resolvedType) == double.class ? Role.FRACTION : Role.VALUE);
        } else if (expression instanceof SwitchStatement choice) {
            cases(choice);
        } else if (expression instanceof LambdaExpression lambda) {
            Arrays.stream(lambda.arguments).forEach(each -> names.remove(new String(each.name)));
            Role outer = returned;
            lambda(lambda, Role.VALUE);
            returned = outer;
        } else if (expression instanceof AllocationExpression made) {
            return terms(made.arguments);
        } else if (expression instanceof ArrayAllocationExpression made && made.initializer != null) {
            return terms(made.initializer.expressions);
        } else if (expression instanceof ArrayInitializer items) {
            return terms(items.expressions);
        }
        return List.of();
    }

    private List<Term> terms(Expression @Nullable ... expressions) {
        return Stream.ofNullable(expressions)
                .flatMap(Arrays::stream)
                .map(this::term)
                .toList();
    }

    private static boolean isConstant(Expression expression) {
        return expression.constant != null && expression.constant != Constant.NotAConstant;
    }

    private static Term literal(Constant constant, Class<?> type, int line) {
        if (type == int.class || type == double.class) {
            return new Term.Literal(type, constant.doubleValue(), line);
        }
        return type == boolean.class
                ? new Term.Literal(type, constant.booleanValue(), line)
                : new Term.Literal(type, constant.stringValue(), line);
    }

    private static int operatorOf(OperatorExpression expression) {
        return (expression.bits & ASTNode.OperatorMASK) >> ASTNode.OperatorSHIFT;
    }

    private Term binary(BinaryExpression binary) {
        Operator operator = OPERATORS.get(operatorOf(binary));
        List<Term> sides = terms(binary.left, binary.right);
        if (operator == null) {
            return new Term.Other(type(binary.resolvedType), sides);
        }
        Term term = new Term.Operation(type(binary.resolvedType), operator, sides, line(binary));
        return operatorOf(binary) == OperatorIds.NOT_EQUAL ? operation(Operator.NOT, binary, term) : term;
    }

    private Term operation(Operator operator, Expression at, Term... parts) {
        return new Term.Operation(boolean.class, operator, List.of(parts), line(at));
    }

    private Term call(MessageSend call, Class<?> type) {
        MethodBinding binding = call.binding;
        List<Term> arguments = terms(call.arguments);
        boolean known = binding != null && binding.isValidBinding() && binding.declaringClass != null;
        Term receiver = (known && binding.isStatic()) || call.receiver.isImplicitThis() ? null : term(call.receiver);
        List<Term> parts =
                Stream.concat(Stream.ofNullable(receiver), arguments.stream()).toList();
        if (!known) {
            return new Term.Other(type, parts);
        }
        String name = new String(call.selector);
        String owner = new String(binding.declaringClass.constantPoolName());
        Operator comparison = COMPARISONS.get(name.replace("Numbers", "").replace("StringsAs", ""));
        if (owner.endsWith("/" + Compiled.FUNCTIONS)) {
            return new Term.OwnCall(type, name, arguments, line(call));
        } else if (comparison != null && parts.size() == 2) {
            Term test = operation(comparison, call, parts.get(0), parts.get(1));
            return name.equals("notEquals") ? operation(Operator.NOT, call, test) : test;
        } else if (name.equals("eval") && owner.startsWith("org/drools/") && arguments.size() > 2) {
            return droolsOperator(call, arguments.subList(1, arguments.size()));
        } else if (name.equals("contains") && parts.size() == 2 && parts.get(0).type() != String.class) {
            return operation(Operator.CONTAINS, call, parts.get(0), parts.get(1));
        }
        return declared(binding.declaringClass, name, type)
                .or(() -> method(owner, binding)
                        .map(method -> new Term.Call(type, method, receiver, arguments, line(call))))
                .orElseGet(() -> new Term.Other(type, parts));
    }

    private Term droolsOperator(MessageSend call, List<Term> operands) {
        String operator = call.arguments[0].toString();
        Term subject = operands.get(0);
        if (operator.contains(".InOperator")) {
            return operation(
                    Operator.OR,
                    call,
                    operands.stream()
                            .skip(1)
                            .map(choice -> operation(Operator.EQUAL, call, subject, choice))
                            .toArray(Term[]::new));
        } else if (operator.matches(".*\\.(Contains|Excludes)Operator.*") && subject.type() != String.class) {
            Term contains = operation(Operator.CONTAINS, call, subject, operands.get(1));
            return operator.contains("Excludes") ? operation(Operator.NOT, call, contains) : contains;
        }
        return new Term.Other(boolean.class, operands);
    }

    private static Optional<Method> method(String owner, MethodBinding binding) {
        return !owner.startsWith("houserule/game/") && !owner.startsWith("java/")
                ? Optional.empty()
                : AllowList.find(owner)
                        .flatMap(type -> AllowList.method(
                                type,
                                new String(binding.selector),
                                new String(binding.original().signature())));
    }

    private Optional<Term> declared(@Nullable TypeBinding owner, String member, Class<?> type) {
        if (owner == null || !new String(owner.readableName()).startsWith(Compiled.PACKAGES)) {
            return Optional.empty();
        }
        String name = new String(owner.sourceName());
        return outline.declaration(name).stream()
                .flatMap(declaration -> declaration.fields().stream())
                .filter(field -> DeclaredTypes.accessors(field).contains(member))
                .findFirst()
                .map(field -> new Term.Declared(
                        type, (name.equals(Outline.SETTINGS) ? "settings." : "") + field.name(), field));
    }

    private Term reference(Reference reference, Class<?> type) {
        FieldBinding field = null;
        if (reference instanceof QualifiedNameReference path && path.otherBindings != null) {
            field = path.otherBindings.length == 0 ? null : path.otherBindings[path.otherBindings.length - 1];
        } else if (reference instanceof NameReference name && name.binding instanceof FieldBinding own) {
            field = own;
        } else if (reference instanceof FieldReference member) {
            field = member.binding;
        } else if (reference instanceof SingleNameReference) {
            return Objects.requireNonNullElseGet(
                    names.get(reference.toString()), () -> new Term.Variable(type, reference.toString(), null));
        }
        String name = field == null || field.name == null ? "" : new String(field.name);
        if (field != null && field.isValidBinding() && field.isStatic() && type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(name)) {
                    return new Term.Literal(type, constant, line(reference));
                }
            }
        }
        return declared(field == null ? null : field.declaringClass, name, type)
                .orElseGet(() -> new Term.Other(type, List.of()));
    }

    static Class<?> type(@Nullable TypeBinding binding) {
        if (binding == null || !binding.isValidBinding()) {
            return Object.class;
        }
        String name = new String(binding.erasure().readableName()).replaceFirst("<.*", "");
        return switch (name) {
            case "int", "long", "short", "java.lang.Integer", "java.lang.Long" -> int.class;
            case "double", "float", "java.lang.Double", "java.lang.Float" -> double.class;
            case "boolean", "java.lang.Boolean" -> boolean.class;
            case "java.lang.String" -> String.class;
            case "java.util.List" -> List.class;
            default ->
                name.startsWith("houserule.game.") && binding.erasure() instanceof ReferenceBinding own
                        ? AllowList.find(new String(own.constantPoolName()))
                                .filter(AllowList::allows)
                                .orElse(Object.class)
                        : Object.class;
        };
    }

    private int line(ASTNode node) {
        // A chain of calls is found fault with on the line of its link.
        int start = node instanceof MessageSend call ? (int) (call.nameSourcePosition >>> 32) : node.sourceStart;
        return unit.origin(unit.lineAt(start));
    }
}
