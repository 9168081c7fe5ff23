package houserule.web;

import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Texts;
import houserule.report.Json;
import houserule.web.CreatureList.Member;
import houserule.web.CreatureList.Mention;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each {@link CreatureList} in a scenario as it is written. */
final class CreatureLists {
    private static final List<String> SHOWN =
            List.of("name", "monster", "class", "file", "level", "count", "ac", "hp", "pc");

    private final EditorState desk;
    private final String scenario;
    private final CampaignFolder folder;
    private final Texts texts;
    private final Compendium compendium;
    private final List<CreatureList> sides = new ArrayList<>();

    private CreatureLists(EditorState desk, CampaignFolder folder) {
        this.folder = folder;
        this.desk = desk;
        scenario = desk.scenario();
        texts = folder.texts(desk.unsaved());
        compendium = desk.compendium(folder);
    }

    /** The party comes first. */
    static List<CreatureList> of(Fields top, EditorState desk, CampaignFolder folder) {
        CreatureLists found = new CreatureLists(desk, folder);
        if (top.get("steps") == null) {
            found.addFight("", List.of(), top);
        }
        found.addSteps("", List.of("steps"), top.get("steps"));
        found.sides.add(0, found.party(top.get("party")));
        return found.sides;
    }

    private CreatureList party(@Nullable Node written) {
        List<Object> path = List.of("party");
        List<Mention> mentions = sides.stream()
                .flatMap(side -> side.mentions().stream())
                .distinct()
                .toList();
        if (written instanceof Fields link
                && link.get("file") instanceof Word name
                && link.entries().size() == 1) {
            try {
                String file = folder.nameOf(folder.locate(scenario)
                        .resolveSibling(name.text())
                        .normalize()
                        .toString());
                Fields shared = desk.read(file, folder);
                if (shared.get("party") != null) {
                    return new CreatureList(
                            "Party",
                            "party",
                            file,
                            path,
                            List.of(),
                            members(path, shared.get("party")),
                            isEmptied(shared.get("party")),
                            mentions);
                }
            } catch (BadInput | InvalidPathException e) {
                // It is shown as the link that it is, and loading the scenario tells what is wrong with it.
            }
        }
        return new CreatureList(
                "Party", "party", scenario, path, List.of(), members(path, written), isEmptied(written), mentions);
    }

    private void addSteps(String number, List<Object> path, @Nullable Node list) {
        List<Node> steps = Controls.items(list);
        for (int i = 0; i < steps.size(); i++) {
            List<Object> own = list instanceof Node.Items ? then(path, i) : path;
            if (steps.get(i) instanceof Fields step) {
                if (step.get("fight") instanceof Fields fight) {
                    addFight(", step " + number + (i + 1), then(own, "fight"), fight);
                } else if (step.get("repeat") instanceof Fields repeat) {
                    addSteps(number + (i + 1) + ".", then(own, "repeat", "steps"), repeat.get("steps"));
                } else {
                    addSteps(number + (i + 1) + ".", then(own, "hazard"), step.get("hazard"));
                }
            }
        }
    }

    private void addFight(String when, List<Object> path, Fields fight) {
        List<Mention> mentions = new ArrayList<>();
        if (fight.get("positions") instanceof Fields positions) {
            positions
                    .entries()
                    .forEach(entry -> mentions.add(new Mention(
                            entry.name().text(),
                            then(path, "positions", entry.name().text()),
                            Json.fromYaml(entry.value()))));
        }
        // Last first, so that taking one out leaves the paths of the rest as they were.
        List<String> surprised = Controls.words(fight, "surprised");
        for (int i = surprised.size() - 1; i >= 0; i--) {
            mentions.add(new Mention(surprised.get(i), then(path, "surprised", i), Json.tree(surprised.get(i))));
        }
        addSides(when, path, path, fight, mentions);
        for (String key : List.of("reinforcements", "triggers")) {
            List<Node> comings = Controls.items(fight.get(key));
            for (int i = 0; i < comings.size(); i++) {
                if (comings.get(i) instanceof Fields coming) {
                    addSides(
                            when + (key.equals("triggers") ? ", trigger " : ", wave ") + (i + 1),
                            fight.get(key) instanceof Node.Items ? then(path, key, i) : then(path, key),
                            path,
                            coming,
                            mentions);
                }
            }
        }
    }

    private void addSides(String when, List<Object> path, List<Object> fight, Fields holder, List<Mention> mentions) {
        for (String title : List.of("Enemies", "Allies")) {
            String role = Names.key(title);
            List<Object> list = then(path, role);
            sides.add(new CreatureList(
                    title + when,
                    role,
                    scenario,
                    list,
                    fight,
                    members(list, holder.get(role)),
                    path.equals(fight) && isEmptied(holder.get(role)),
                    mentions));
        }
    }

    /** What an entry is called, as far as it says itself. */
    static String nameOf(Node entry) {
        return entry instanceof Fields fields
                ? Stream.of("name", "monster", "class", "file")
                        .map(key -> Controls.word(fields, key, ""))
                        .filter(word -> !word.isEmpty())
                        .findFirst()
                        .orElse("Hero")
                : entry instanceof Word word ? word.text() : "";
    }

    private static boolean isEmptied(@Nullable Node list) {
        return list != null && Controls.items(list).isEmpty();
    }

    private List<Member> members(List<Object> path, @Nullable Node list) {
        List<Node> entries = Controls.items(list);
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Node entry = entries.get(i);
            Fields fields = entry instanceof Fields given
                    ? given
                    : Fields.empty(entry.place()).with("monster", entry);
            Map<String, String> shown = new TreeMap<>();
            SHOWN.forEach(key -> shown.put(key, Controls.word(fields, key, "")));
            start(fields)
                    .ifPresent(start -> (fields.get("file") == null
                                    ? List.of("ac", "hp")
                                    : List.of("name", "class", "level", "ac", "hp"))
                            .forEach(key -> shown.put(key, Controls.word(fields, key, Controls.word(start, key, "")))));
            shown.putAll(classes(fields));
            shown.values().removeIf(String::isEmpty);
            members.add(new Member(list instanceof Node.Items ? then(path, i) : path, entry instanceof Word, shown));
        }
        return members;
    }

    /** A hero with a list of classes is shown as one with a class and a level is. */
    private static Map<String, String> classes(Fields hero) {
        try {
            return hero.get("classes") == null
                    ? Map.of()
                    : Map.of(
                            "class",
                                    Controls.items(hero.get("classes")).stream()
                                            .map(CreatureLists::nameOf)
                                            .collect(Collectors.joining(" / ")),
                            "level", String.valueOf(Compendium.levelOf(hero)));
        } catch (BadInput faulty) {
            return Map.of("class", "hero");
        }
    }

    private Optional<Fields> start(Fields creature) {
        try {
            if (creature.get("file") != null) {
                return Optional.of(desk.knowledge(folder).startOf(creature, folder.root(), texts));
            }
            return creature.get("monster") instanceof Word name
                    ? compendium.findMonster(name.text())
                    : Optional.empty();
        } catch (BadInput faulty) {
            return Optional.empty();
        }
    }

    static List<Object> then(List<Object> path, Object... more) {
        return Stream.concat(path.stream(), Stream.of(more)).toList();
    }
}
