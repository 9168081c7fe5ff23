package houserule.web;

import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Texts;
import houserule.input.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of creatures that the page can add to: the party, or the enemies or allies of one fight.
 *
 * @param file where the list is written, which for a party may be a file of its own
 * @param path the keys and positions that lead to it there
 * @param placed the names in the fight's {@code positions}
 */
record Side(String title, String role, String file, List<Object> path, List<Member> members, List<String> placed) {
    private static final List<String> SHOWN = List.of("name", "monster", "class", "file", "level", "count", "ac", "hp");

    /** @param bare whether it is written as a monster's name alone */
    record Member(List<Object> path, boolean bare, Map<String, String> fields) {}

    static List<Side> all(Fields top, String scenario, CampaignFolder folder, Texts texts) {
        List<Side> sides = new ArrayList<>(List.of(party(top, scenario, folder, texts)));
        if (top.get("steps") == null) {
            addFight(sides, "", scenario, List.of(), top);
        }
        addSteps(sides, "", scenario, List.of("steps"), top.get("steps"));
        return sides;
    }

    private static Side party(Fields top, String scenario, CampaignFolder folder, Texts texts) {
        if (top.get("party") instanceof Fields link
                && link.get("file") instanceof Word name
                && link.get("pick") == null) {
            try {
                String file = folder.nameOf(folder.locate(scenario)
                        .resolveSibling(name.text())
                        .normalize()
                        .toString());
                Node shared = Yaml.parse(texts.read(folder.locate(file)), file);
                if (shared instanceof Fields fields && fields.get("party") != null) {
                    return of("Party", "party", file, List.of("party"), fields.get("party"), List.of());
                }
            } catch (BadInput | java.nio.file.InvalidPathException e) {
                // It is shown as the link that it is, and loading the scenario tells what is wrong with it.
            }
        }
        return of("Party", "party", scenario, List.of("party"), top.get("party"), placed(top));
    }

    private static void addSteps(List<Side> sides, String number, String file, List<Object> path, @Nullable Node list) {
        List<Node> steps = list instanceof Node.Items items ? items.items() : List.of();
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i) instanceof Fields step) {
                if (step.get("fight") instanceof Fields fight) {
                    addFight(sides, ", step " + number + (i + 1), file, then(path, i, "fight"), fight);
                } else if (step.get("repeat") instanceof Fields repeat) {
                    addSteps(
                            sides, number + (i + 1) + ".", file, then(path, i, "repeat", "steps"), repeat.get("steps"));
                }
            }
        }
    }

    private static void addFight(List<Side> sides, String when, String file, List<Object> path, Fields fight) {
        if (fight.get("allies") != null) {
            sides.add(of("Allies" + when, "allies", file, then(path, "allies"), fight.get("allies"), placed(fight)));
        }
        sides.add(of("Enemies" + when, "enemies", file, then(path, "enemies"), fight.get("enemies"), placed(fight)));
    }

    private static List<String> placed(Fields fight) {
        return fight.get("positions") instanceof Fields positions
                ? positions.entries().stream().map(entry -> entry.name().text()).toList()
                : List.of();
    }

    private static Side of(
            String title, String role, String file, List<Object> path, @Nullable Node list, List<String> placed) {
        List<Node> entries = Controls.items(list);
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Map<String, String> shown = new TreeMap<>();
            if (entries.get(i) instanceof Fields fields) {
                SHOWN.forEach(key -> shown.put(key, Controls.word(fields, key, "")));
                shown.values().removeIf(String::isEmpty);
            } else if (entries.get(i) instanceof Word monster) {
                shown.put("monster", monster.text());
            }
            members.add(new Member(
                    list instanceof Node.Items ? then(path, i) : path, entries.get(i) instanceof Word, shown));
        }
        return new Side(title, role, file, path, members, placed);
    }

    private static List<Object> then(List<Object> path, Object... more) {
        return Stream.concat(path.stream(), Stream.of(more)).toList();
    }
}
