package houserule.rules.sandbox;

import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a file's conditions and consequences can do to the game, directly or through its functions and lambdas. */
public final class SideEffects {
    private record Call(String owner, String name, String descriptor, int line) {}

    private final Map<String, ClassNode> ownClasses;

    /** @param ownClasses the classes that were generated for the file, by internal name */
    public SideEffects(Map<String, ClassNode> ownClasses) {
        this.ownClasses = ownClasses;
    }

    /** Drools tries a condition as often as it likes, and not at all for a rule that is left out, so it may only look. */
    public void refuseInConditions(BiConsumer<Integer, String> refuse) {
        for (Call call : callsFrom(startingWith(BytecodeCheck.MODEL))) {
            if (does(call) != Does.LOOKS) {
                refuse.accept(
                        call.line,
                        call.name
                                + " rolls dice or changes the game, and a condition may only look. Move it to after \"then\", inside an if.");
            }
        }
    }

    /** The positions of the rules whose consequences can do more than look and adjust their event. */
    public List<Integer> actingRules() {
        return startingWith(BytecodeCheck.CONSEQUENCE).stream()
                .filter(then -> callsFrom(List.of(then)).stream().anyMatch(call -> does(call) == Does.ACTS))
                .map(then -> Integer.valueOf(then.name.substring(BytecodeCheck.CONSEQUENCE.length())))
                .toList();
    }

    private Does does(Call call) {
        return published(call.owner, call.name, call.descriptor)
                .map(Published::does)
                .orElse(Does.LOOKS);
    }

    /** A declared step inherits its published methods. */
    Optional<Method> published(String owner, String name, String descriptor) {
        ClassNode own = ownClasses.get(owner);
        return AllowList.find(own == null ? owner : own.superName)
                .flatMap(type -> AllowList.method(type, name, descriptor))
                .filter(method -> Published.meaning(method).isPresent());
    }

    private List<MethodNode> startingWith(String prefix) {
        return ownClasses.values().stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.name.startsWith(prefix)
                        && method.name.substring(prefix.length()).matches("\\d{1,9}"))
                .toList();
    }

    /** Every call that some methods can lead to. A rule's model names its consequence, but doesn't run it. */
    private List<Call> callsFrom(List<MethodNode> starts) {
        boolean inConditions = starts.stream().anyMatch(start -> start.name.startsWith(BytecodeCheck.MODEL));
        List<Call> calls = new ArrayList<>();
        Set<MethodNode> seen = new HashSet<>(starts);
        Deque<MethodNode> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            for (Call call : callsIn(waiting.remove())) {
                calls.add(call);
                if (!(inConditions && call.name.startsWith(BytecodeCheck.CONSEQUENCE))) {
                    ownMethods(call).stream().filter(seen::add).forEach(waiting::add);
                }
            }
        }
        return calls;
    }

    private List<MethodNode> ownMethods(Call call) {
        List<MethodNode> found = new ArrayList<>();
        for (ClassNode type = ownClasses.get(call.owner); type != null; type = ownClasses.get(type.superName)) {
            type.methods.stream()
                    .filter(method -> method.name.equals(call.name) && method.desc.equals(call.descriptor))
                    .forEach(found::add);
        }
        return found;
    }

    private static List<Call> callsIn(MethodNode method) {
        List<Call> calls = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                calls.add(new Call(call.owner, call.name, call.desc, line));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsmArgs.length > 1
                    && lambda.bsmArgs[1] instanceof Handle target) {
                calls.add(new Call(target.getOwner(), target.getName(), target.getDesc(), line));
            }
        }
        return calls;
    }
}
