package houserule.scenario;

import houserule.game.sheet.CreatureSheet;
import houserule.input.Form;
import houserule.input.Node;
import houserule.input.Node.Fields;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text that is the same for two readings of a scenario unless an assignment has really changed something. */
public final class ScenarioDigest {
    private ScenarioDigest() {}

    static String of(List<CreatureReader.Entry> creatures, List<Node> fights) {
        Stream<String> parts = Stream.concat(
                creatures.stream().map(entry -> of(entry.whole(), CreatureSheet.class)),
                fights.stream().map(fight -> of(fight.asFields(), FightSheet.class)));
        return parts.collect(Collectors.joining("\n"));
    }

    private static String of(Fields fields, Class<?> sheet) {
        Fields defaults = Fields.empty(fields.place());
        for (Form.KeyedComponent field : Form.of(sheet).fields()) {
            String otherwise =
                    field.name().equals("level") ? "1" : field.about().otherwise();
            defaults = otherwise.isEmpty() ? defaults : defaults.with(field.name(), otherwise);
        }
        return of(defaults.overriddenBy(fields));
    }

    public static String of(Node node) {
        if (node instanceof Fields fields) {
            return fields.entries().stream()
                    .map(entry -> entry.name().key() + "=" + of(entry.value()))
                    .sorted()
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return node instanceof Node.Word word
                ? word.key().replaceFirst("^\\+|-?ft$", "")
                : node.asList().stream().map(ScenarioDigest::of).collect(Collectors.joining(",", "[", "]"));
    }
}
