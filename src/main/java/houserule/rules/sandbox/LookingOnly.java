package houserule.rules.sandbox;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Refuses conditions that act on the game or roll dice, directly or through functions. Drools tries a condition as often
 * as it likes, and not at all for a rule that is left out.
 */
public final class LookingOnly {
    /** The methods that act although they give an answer. Those that give none, or take a purpose, act too. */
    private static final Set<String> ANSWERING = Set.of(
            "gain",
            "heal",
            "takeDamage",
            "spend",
            "spendSlot",
            "take",
            "use",
            "cast",
            "strike",
            "advantage",
            "disadvantage",
            "cancelAdvantage",
            "against",
            "add",
            "reroll",
            "succeed",
            "fail");

    private final Map<String, ClassNode> ownClasses;
    private final BiConsumer<Integer, String> refuse;
    private final Set<MethodNode> seen = new HashSet<>();

    public LookingOnly(Map<String, ClassNode> ownClasses, BiConsumer<Integer, String> refuse) {
        this.ownClasses = ownClasses;
        this.refuse = refuse;
    }

    public void check() {
        ownClasses.values().stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.name.startsWith(Vetting.MODEL))
                .forEach(this::check);
    }

    private void check(MethodNode method) {
        if (method.name.startsWith(Vetting.CONSEQUENCE) || !seen.add(method)) {
            return;
        }
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                follow(call.owner, call.name, call.desc, line);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsmArgs.length > 1
                    && lambda.bsmArgs[1] instanceof Handle target) {
                follow(target.getOwner(), target.getName(), target.getDesc(), line);
            }
        }
    }

    private void follow(String owner, String name, String descriptor, int line) {
        for (ClassNode type = ownClasses.get(owner); type != null; type = ownClasses.get(type.superName)) {
            type.methods.stream()
                    .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                    .forEach(this::check);
        }
        if (owner.startsWith("houserule/game/")
                && AllowList.find(owner)
                        .flatMap(type -> AllowList.method(type, name, descriptor))
                        .filter(LookingOnly::acts)
                        .isPresent()) {
            refuse.accept(
                    line,
                    name
                            + " rolls dice or changes the game, and a condition may only look. Move it to after \"then\", inside an if.");
        }
    }

    private static boolean acts(Method method) {
        return method.getReturnType() == void.class
                || ANSWERING.contains(method.getName())
                || (method.getName().equals("damage") && method.getParameterCount() > 0)
                || Arrays.stream(method.getParameters())
                        .anyMatch(parameter -> parameter.getName().equals("purpose"));
    }
}
