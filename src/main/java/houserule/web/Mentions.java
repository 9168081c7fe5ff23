package houserule.web;

import houserule.input.Names;
import houserule.input.Texts;
import houserule.input.Yaml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Wherever a creature is named, beyond its own entry: in the open scenario and, if it is written in a party file, in all
 * that share the file.
 *
 * @param file where the creature is written
 */
record Mentions(EditorState desk, String file, String name) {
    /** A rule's step may name a creature under any key, so these are the keys that are known not to. */
    private static final Set<String> ABOUT_OTHER_THINGS = Set.of(
            "name",
            "description",
            "monster",
            "class",
            "subclass",
            "file",
            "type",
            "condition",
            "conditions",
            "without",
            "has",
            "spell",
            "cast",
            "use",
            "with",
            "option",
            "action",
            "place",
            "rest",
            "light",
            "rules",
            "settings",
            "terrain",
            "map",
            "change",
            "counters",
            "resources",
            "prefer",
            "never");

    /** A creature's entry names another only in its tactics' focus. */
    private static final Set<String> ENTRIES = Set.of("party", "npcs", "enemies", "allies");

    private static final Set<String> BY_CREATURE = Set.of("positions", "expect", "until", "mounts", "rolls", "late");

    /** @param placing whether it only places or surprises the creature, and so can go with it */
    record Found(String file, int line, String text, boolean placing) {}

    /** @param within the keys and positions that lead to the one fight in which it is renamed; none for everywhere */
    record Renaming(Mentions of, String to, List<Object> within) {}

    /** @param rest what follows the name, as in {@code Ada.attack} or {@code Guard 2} */
    private record Hit(ScalarNode node, String rest, String under) {}

    List<Found> find(CampaignFolder folder) {
        List<Found> found = new ArrayList<>();
        texts(folder).forEach((each, text) -> {
            List<String> lines = text.lines().toList();
            for (Hit hit : hits(each, text, List.of())) {
                int line = hit.node.getStartMark().getLine();
                boolean placing = hit.under.equals("positions") || hit.under.equals("surprised");
                found.add(new Found(
                        each,
                        line + 1,
                        lines.get(Math.min(line, lines.size() - 1)).strip(),
                        placing));
            }
        });
        return found.stream().distinct().toList();
    }

    /** The new text of each file that has any. */
    Map<String, String> renamed(String to, List<Object> within, CampaignFolder folder) {
        Map<String, String> changed = new TreeMap<>();
        texts(folder).forEach((each, text) -> {
            StringBuilder edited = new StringBuilder(text);
            for (Hit hit : hits(each, text, within).descendingSet()) {
                edited.replace(
                        text.offsetByCodePoints(0, hit.node.getStartMark().getIndex()),
                        text.offsetByCodePoints(0, hit.node.getEndMark().getIndex()),
                        (hit.node.getAnchor() == null ? "" : "&" + hit.node.getAnchor() + " ")
                                + YamlEdit.flow(to + hit.rest));
                changed.put(each, edited.toString());
            }
        });
        return changed;
    }

    private Map<String, String> texts(CampaignFolder folder) {
        Texts texts = folder.texts(desk.unsaved());
        Map<String, String> all = new TreeMap<>();
        Stream.concat(Stream.of(desk.scenario(), file), desk.scenariosNaming(file, folder).stream())
                .forEach(each -> all.put(each, texts.read(folder.locate(each))));
        return all;
    }

    /** In the order of the text, and once each however many aliases lead there. */
    private NavigableSet<Hit> hits(String source, String text, List<Object> within) {
        NavigableSet<Hit> hits = new TreeSet<>(
                Comparator.comparingInt(hit -> hit.node.getStartMark().getIndex()));
        // This refuses a file whose aliases would make the walk endless.
        Yaml.parse(text, source);
        Node part = Yaml.located(text, source);
        for (Object step : within) {
            if (part instanceof SequenceNode list && step instanceof Integer index) {
                part = index >= 0 && index < list.getValue().size()
                        ? list.getValue().get(index)
                        : null;
            } else {
                NodeTuple entry = part instanceof MappingNode map ? YamlSource.find(map, step) : null;
                part = entry == null ? null : entry.getValueNode();
            }
        }
        if (part != null) {
            walk(part, "", false, hits);
        }
        return hits;
    }

    private void walk(Node node, String under, boolean inEntry, Set<Hit> hits) {
        if (node instanceof ScalarNode word && (!inEntry || under.equals("focus"))) {
            match(word, under, hits);
        } else if (node instanceof SequenceNode list) {
            list.getValue().forEach(item -> walk(item, under, inEntry, hits));
        } else if (node instanceof MappingNode map) {
            for (NodeTuple entry : map.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode word) {
                    String key = Names.key(word.getValue());
                    if (!inEntry && BY_CREATURE.contains(under)) {
                        match(word, under, hits);
                    }
                    if (!ABOUT_OTHER_THINGS.contains(key)) {
                        walk(entry.getValueNode(), key, inEntry || ENTRIES.contains(key), hits);
                    }
                }
            }
        }
    }

    private void match(ScalarNode word, String under, Set<Hit> hits) {
        String written = word.getValue().strip();
        String rolling = under.equals("rolls") ? written.replaceFirst("\\.[^.]*$", "") : written;
        Stream.of(rolling, rolling.replaceFirst("[ -]\\d+$", ""))
                .filter(who -> Names.key(who).equals(Names.key(name)))
                .findFirst()
                .ifPresent(who -> hits.add(new Hit(word, written.substring(who.length()), under)));
    }
}
