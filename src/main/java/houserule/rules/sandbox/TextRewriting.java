package houserule.rules.sandbox;

import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Sends each way of comparing texts through {@link TextEquality}. */
final class TextRewriting {
    private static final String OBJECT = "Ljava/lang/Object;";

    private TextRewriting() {}

    static void rewrite(InsnList code, MethodInsnNode call) {
        String member = call.owner.substring(call.owner.lastIndexOf('/') + 1) + "." + call.name;
        if (member.equals("String.hashCode") && call.getNext() instanceof LookupSwitchInsnNode cases) {
            rekey(code, call, cases);
        } else if (member.matches("(String|Object|Objects)\\.equals|String\\.equalsIgnoreCase")) {
            code.set(call, equality("equals", "(" + OBJECT + OBJECT + ")Z"));
        } else if (call.desc.equals("(" + OBJECT + OBJECT + ")Z")
                && member.equals("EvaluationUtil.areNullSafeEquals")) {
            code.insertBefore(call, second("like", "(" + OBJECT + OBJECT + ")" + OBJECT));
        } else if (member.equals("D.eval") && call.desc.contains("[" + OBJECT)) {
            code.insertBefore(call, second("choices", "(" + OBJECT + "[" + OBJECT + ")[" + OBJECT));
        } else if (member.equals("D.eval") && call.desc.endsWith(OBJECT + OBJECT + ")Z")) {
            code.insertBefore(call, second("operand", "(" + OBJECT + OBJECT + ")" + OBJECT));
        } else if (call.desc.matches("\\(" + OBJECT + "\\).*")
                && member.matches("\\w*(List|Set|Collection|Map)\\.(contains|indexOf|get|containsKey)")) {
            code.insertBefore(call, second("asHeld", "(" + OBJECT + OBJECT + ")" + OBJECT));
        }
    }

    /** Replaces the second of two values with what a method makes of them both. */
    private static InsnList second(String name, String descriptor) {
        InsnList code = new InsnList();
        code.add(new InsnNode(DUP2));
        code.add(equality(name, descriptor));
        code.add(new InsnNode(SWAP));
        code.add(new InsnNode(POP));
        return code;
    }

    /** Cases that are alike, and so can't be told apart, keep Java's own hashes. */
    private static void rekey(InsnList code, MethodInsnNode call, LookupSwitchInsnNode cases) {
        Map<Integer, LabelNode> byKey = new TreeMap<>();
        for (LabelNode label : cases.labels) {
            AbstractInsnNode next = label;
            while (next != null && !(next instanceof LdcInsnNode)) {
                next = next.getNext();
            }
            if (!(next instanceof LdcInsnNode constant
                    && constant.cst instanceof String text
                    && cases.keys.get(byKey.size()) == text.hashCode()
                    && byKey.put(TextEquality.hash(text), label) == null)) {
                return;
            }
        }
        cases.keys = byKey.keySet().stream().toList();
        cases.labels = byKey.values().stream().toList();
        code.set(call, equality("hash", "(Ljava/lang/String;)I"));
    }

    private static MethodInsnNode equality(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(TextEquality.class), name, descriptor, false);
    }
}
