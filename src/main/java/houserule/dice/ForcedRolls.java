package houserule.dice;

import houserule.input.Binder;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;

/** Rolls as a scenario forces them: {@code {injury: 4, Ada.attack: [20, 3]}}. */
public record ForcedRolls(List<ForcedRoll> all) {
    public static ForcedRolls read(Node node) {
        List<ForcedRoll> rolls = new ArrayList<>();
        Mistakes mistakes = new Mistakes();
        for (Node.Entry entry : node.asFields().entries()) {
            String name = entry.name().text();
            int dot = name.lastIndexOf('.');
            String roller = dot < 0 ? null : Names.key(name.substring(0, dot));
            for (Node value : entry.value().asList()) {
                mistakes.check(
                        value.place(),
                        () -> rolls.add(new ForcedRoll(
                                roller,
                                Names.key(name.substring(dot + 1)),
                                Binder.read(value, Integer.class),
                                value.place())));
            }
        }
        mistakes.throwIfAny();
        return new ForcedRolls(List.copyOf(rolls));
    }
}
