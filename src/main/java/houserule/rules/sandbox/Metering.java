package houserule.rules.sandbox;

import static org.objectweb.asm.Opcodes.*;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Rewrites vetted code so that it counts its work and calls {@link SafeBasics} where Java's own basics won't do. */
public final class Metering {
    private static final String SCOPE = Type.getInternalName(Scope.class);
    private static final String SAFE = Type.getInternalName(SafeBasics.class);
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String STRING = "Ljava/lang/String;";
    private static final Map<String, String> ORDERED =
            Map.of("java/util/HashMap", "java/util/LinkedHashMap", "java/util/HashSet", "java/util/LinkedHashSet");
    private static final Set<String> SAFE_TEXT =
            Set.of("toUpperCase()", "toLowerCase()", "repeat(I)", "matches(" + STRING + ")");
    private static final Set<String> COLLECTIONS =
            Set.of("Ljava/util/List;", "Ljava/util/Set;", "Ljava/util/Collection;", "Ljava/util/Map;");
    private static final Set<String> HARMLESS_REFERENCES = Set.of(
            "intValue",
            "doubleValue",
            "sum",
            "min",
            "max",
            "compare",
            "compareTo",
            "length",
            "size",
            "isEmpty",
            "getKey",
            "getValue",
            "isNull",
            "nonNull",
            "name",
            "abs");

    private final InsnList code;

    private final int freeLocal;

    private Metering(MethodNode method) {
        code = method.instructions;
        freeLocal = method.maxLocals;
    }

    /** Rewrites a class. One that holds functions has their depth counted too, since they can call themselves. */
    public static void rewrite(ClassNode type, boolean holdsFunctions) {
        Map<String, String> givenToDrools = new HashMap<>();
        for (MethodNode model : type.methods) {
            for (AbstractInsnNode instruction : model.instructions) {
                if (model.name.startsWith(BytecodeCheck.MODEL) && instruction instanceof InvokeDynamicInsnNode lambda) {
                    givenToDrools.put(((Handle) lambda.bsmArgs[1]).getName(), nextCall(lambda));
                }
            }
        }
        for (MethodNode method : type.methods) {
            if (!method.name.startsWith(BytecodeCheck.MODEL) && !BytecodeCheck.isSwitchTable(method)) {
                // A function that calls no other is paid for by the loop or function that calls it.
                boolean isFunction = holdsFunctions
                        && Arrays.stream(method.instructions.toArray())
                                .anyMatch(each -> each instanceof InvokeDynamicInsnNode
                                        || (each instanceof MethodInsnNode call && call.owner.equals(type.name)));
                boolean isOwnLambda = method.name.startsWith("lambda$") && !givenToDrools.containsKey(method.name);
                new Metering(method).rewrite(isFunction, isOwnLambda, givenToDrools.get(method.name));
            }
        }
    }

    private static String nextCall(AbstractInsnNode from) {
        return from instanceof MethodInsnNode call ? call.name : nextCall(from.getNext());
    }

    /**
     * Drools loops over what a {@code from} gives, out of sight, so the items are charged for beforehand.
     *
     * @param use the method of Drools that this one is handed to, if any
     */
    private void rewrite(boolean isFunction, boolean isOwnLambda, @Nullable String use) {
        int calls = meterLoops();
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            makeSafe(instruction);
            if (isFunction && opcode >= IRETURN && opcode <= RETURN) {
                code.insertBefore(instruction, scope("back", "()V"));
            } else if (use != null && opcode == ARETURN) {
                code.insertBefore(instruction, ArgumentMetering.top(use.equals("from") ? "copy" : "read"));
            }
        }
        if (isFunction || isOwnLambda) {
            code.insert(scope(isFunction ? "call" : "spend", "(I)V"));
            code.insert(new LdcInsnNode(1 + calls));
        }
    }

    /** Whether calls to this method are rewritten, which a reference to it would escape. */
    static boolean mustSee(Handle target) {
        return target.getOwner().startsWith("java/")
                ? !HARMLESS_REFERENCES.contains(target.getName())
                : target.getOwner().startsWith("houserule/")
                        && COLLECTIONS.contains(
                                Type.getReturnType(target.getDesc()).getDescriptor());
    }

    /** Charges each backward jump for the calls that it repeats, and gives the number of calls in all. */
    private int meterLoops() {
        Map<LabelNode, Integer> callsBefore = new HashMap<>();
        int calls = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LabelNode label) {
                callsBefore.put(label, calls);
            } else if (instruction instanceof MethodInsnNode call && !call.owner.equals(SCOPE)) {
                calls++;
            }
            int earliest = targets(instruction)
                    .filter(callsBefore::containsKey)
                    .mapToInt(callsBefore::get)
                    .min()
                    .orElse(-1);
            if (earliest >= 0) {
                code.insertBefore(instruction, spend(1 + calls - earliest));
            }
        }
        return calls;
    }

    private static Stream<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt));
        }
        if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt));
        }
        return instruction instanceof JumpInsnNode jump ? Stream.of(jump.label) : Stream.empty();
    }

    private void makeSafe(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode == NEWARRAY || opcode == ANEWARRAY) {
            // The arrays behind List.of(a, b, c) and the like have a small, fixed size.
            int size = instruction.getPrevious().getOpcode();
            if (size < ICONST_0 || size > BIPUSH) {
                spendTop(instruction);
            }
        } else if (instruction instanceof TypeInsnNode type && opcode == NEW) {
            type.desc = ORDERED.getOrDefault(type.desc, type.desc);
        } else if (instruction instanceof JumpInsnNode jump && (opcode == IF_ACMPEQ || opcode == IF_ACMPNE)) {
            code.insertBefore(jump, safe("same", "(" + OBJECT + OBJECT + ")Z"));
            jump.setOpcode(opcode == IF_ACMPEQ ? IFNE : IFEQ);
        } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
            code.insertBefore(call, ArgumentMetering.charging(call, freeLocal));
            makeBasicSafe(call);
            if (call.getPrevious() != null) {
                TextRewriting.rewrite(code, call);
            }
        } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("org/drools/")) {
            code.insertBefore(call, ArgumentMetering.charging(call, freeLocal));
            TextRewriting.rewrite(code, call);
        } else if (instruction instanceof MethodInsnNode call && call.name.equals("toString")) {
            code.set(call, safe("text", "(" + OBJECT + ")" + STRING));
        } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("houserule/game/")) {
            String result = Type.getReturnType(call.desc).getDescriptor();
            if (COLLECTIONS.contains(result)) {
                code.insert(call, safe("snapshot", "(" + result + ")" + result));
            }
        }
    }

    private void makeBasicSafe(MethodInsnNode call) {
        String signature = call.name + call.desc.substring(0, call.desc.indexOf(')') + 1);
        String member = call.owner.substring(call.owner.lastIndexOf('/') + 1) + "." + call.name;
        if (call.name.equals("<init>")) {
            call.owner = ORDERED.getOrDefault(call.owner, call.owner);
            if (call.desc.startsWith("(I")) {
                // The size to start with changes nothing but the memory taken.
                Arrays.stream(Type.getArgumentTypes(call.desc))
                        .forEach(unused -> code.insertBefore(call, new InsnNode(POP)));
                call.desc = "()V";
            }
        }
        if (signature.equals("toString()") || (member.equals("String.valueOf") && call.desc.startsWith("(" + OBJECT))) {
            code.set(call, safe("text", "(" + OBJECT + ")" + STRING));
        } else if (member.equals("StringBuilder.append") && call.desc.startsWith("(L") && !call.desc.contains("II)")) {
            code.insertBefore(call, safe("text", "(" + OBJECT + ")" + STRING));
            call.desc = "(" + STRING + ")Ljava/lang/StringBuilder;";
        } else if (member.startsWith("String.") && SAFE_TEXT.contains(signature)) {
            code.set(call, safe(call.name, "(" + STRING + call.desc.substring(1)));
        } else if (call.owner.startsWith("java/util/") && call.name.matches("add|addAll")) {
            String receiver = call.desc.startsWith("(I") ? "(Ljava/util/List;" : "(Ljava/util/Collection;";
            code.set(call, safe(call.name, receiver + call.desc.substring(1)));
        } else if (member.matches("Set\\.(of|copyOf)|Map\\.(of|ofEntries)")) {
            keepOrder(call);
        } else if (member.startsWith("String.") && call.desc.endsWith(STRING)) {
            code.insert(call, safe("made", "(" + STRING + ")" + STRING));
        } else if (member.equals("Stream.collect")) {
            code.insert(call, safe("collected", "(" + OBJECT + ")" + OBJECT));
        } else if (member.matches("Predicate\\.(and|or)|Comparator\\.thenComparing.*")) {
            String joined = Type.getReturnType(call.desc).getDescriptor();
            code.insert(call, safe("counted", "(" + joined + ")" + joined));
        }
    }

    private void keepOrder(MethodInsnNode call) {
        String descriptor = call.desc;
        if (descriptor.matches("\\((" + OBJECT + ")*\\).*")) {
            int count = Type.getArgumentCount(descriptor);
            InsnList pack = new InsnList();
            pack.add(new LdcInsnNode(count));
            pack.add(new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
            for (int i = count - 1; i >= 0; i--) {
                pack.add(new InsnNode(DUP_X1));
                pack.add(new InsnNode(SWAP));
                pack.add(new LdcInsnNode(i));
                pack.add(new InsnNode(SWAP));
                pack.add(new InsnNode(AASTORE));
            }
            code.insertBefore(call, pack);
            descriptor = "([" + OBJECT + ")" + Type.getReturnType(descriptor).getDescriptor();
        }
        code.set(call, safe(call.owner.endsWith("Set") ? "set" : "map", descriptor));
    }

    private void spendTop(AbstractInsnNode before) {
        code.insertBefore(before, new InsnNode(DUP));
        code.insertBefore(before, scope("spend", "(I)V"));
    }

    private static InsnList spend(int steps) {
        InsnList spend = new InsnList();
        spend.add(new LdcInsnNode(steps));
        spend.add(scope("spend", "(I)V"));
        return spend;
    }

    private static MethodInsnNode scope(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, SCOPE, name, descriptor, false);
    }

    private static MethodInsnNode safe(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, SAFE, name, descriptor, false);
    }
}
