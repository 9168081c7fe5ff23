package houserule.rules.sandbox;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.POP;

import houserule.game.api.Vitals;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites a house rule's code so that each call that should change something tells {@link WatchedCalls} if it did. */
public final class Watching {
    /** To no effect, these are a sign of a slip, whatever else their rule does. */
    private static final Set<String> REPORTED = Set.of(
            "grant",
            "addMovement",
            "giveUp",
            "prefer",
            "regain",
            "failDeathSaves",
            "spend",
            "spendSlot",
            "use",
            "cast",
            "useFreely",
            "take",
            "strike");

    private static final Set<String> USES_A_TURN =
            Set.of("use", "cast", "take", "isTaken", "taken", "approach", "backAwayFrom");

    private Watching() {}

    public static void rewrite(ClassNode type, SideEffects own) {
        for (MethodNode method : type.methods) {
            boolean usesATurn = Arrays.stream(method.instructions.toArray())
                    .anyMatch(each -> each instanceof MethodInsnNode call && USES_A_TURN.contains(call.name));
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof MethodInsnNode call) {
                    Optional<Method> called = own.published(call.owner, call.name, call.desc);
                    if (called.isPresent() && Published.does(called.get()) != Does.LOOKS) {
                        watch(method, call, called.get(), line, usesATurn);
                    }
                }
            }
        }
    }

    private static void watch(MethodNode method, MethodInsnNode call, Method called, int line, boolean usesATurn) {
        InsnList code = new InsnList();
        Optional<Method> foresight = Arrays.stream(WatchedCalls.class.getMethods())
                .filter(each ->
                        each.getName().equals(call.name) && !(usesATurn && call.name.matches("grant|addMovement")))
                .filter(each ->
                        Type.getInternalName(each.getParameterTypes()[0]).equals(call.owner))
                .findFirst();
        boolean answers = called.getReturnType() == boolean.class
                || (called.getReturnType() == int.class && called.getDeclaringClass() == Vitals.class);
        if (foresight.isPresent()) {
            boolean leavesOne = foresight.get().getParameterCount() == called.getParameterCount();
            if (leavesOne) {
                code.add(new VarInsnNode(ISTORE, method.maxLocals));
            }
            code.add(new InsnNode(foresight.get().getParameterCount() == 1 ? DUP : DUP2));
            code.add(watched(call.name, Type.getMethodDescriptor(foresight.get())));
            record(code, line, call.name);
            if (leavesOne) {
                code.add(new VarInsnNode(ILOAD, method.maxLocals));
            }
            method.instructions.insertBefore(call, code);
        } else {
            code.add(answers ? new InsnNode(DUP) : new LdcInsnNode(1));
            // A rule that looks at the answer is ready for a no.
            record(code, line, answers && call.getNext().getOpcode() == POP ? call.name : "");
            method.instructions.insert(call, code);
        }
    }

    private static void record(InsnList code, int line, String name) {
        code.add(new LdcInsnNode(line));
        code.add(new LdcInsnNode(REPORTED.contains(name) ? name : ""));
        code.add(watched("record", "(IILjava/lang/String;)V"));
    }

    private static MethodInsnNode watched(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(WatchedCalls.class), name, descriptor, false);
    }
}
