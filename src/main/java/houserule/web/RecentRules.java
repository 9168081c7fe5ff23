package houserule.web;

import houserule.input.BadInput;
import houserule.input.Shipped;
import houserule.input.Texts;
import houserule.rules.RuleFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps the rules from one call to the next while their text is the same, since reading them is most of a call's work. */
final class RecentRules {
    private static final int MOST = 3;

    /** The least recently used first. */
    private final Map<List<Object>, RuleFolder> recent = new LinkedHashMap<>(2 * MOST, 0.75f, true);

    synchronized RuleFolder open(Path rules, Texts texts) {
        RuleFolder folder = recent.computeIfAbsent(contents(rules, texts), same -> RuleFolder.open(rules, texts));
        if (recent.size() > MOST) {
            recent.remove(recent.keySet().iterator().next());
        }
        return folder;
    }

    /** All that the rules depend on. The text itself counts, since two saves may come within one tick of a file's clock. */
    private static List<Object> contents(Path rules, Texts texts) {
        List<Object> contents = new ArrayList<>(List.of(rules));
        List<Path> files = new ArrayList<>(texts.unwrittenRules());
        for (String shelf : rules.equals(Shipped.path("rules"))
                ? List.of("house")
                : List.of("", "core", "srd", "house", "examples")) {
            String[] names = rules.resolve(shelf).toFile().list();
            contents.add(names != null);
            Stream.ofNullable(names)
                    .flatMap(Stream::of)
                    .filter(name -> name.matches("(?is).*\\.drl"))
                    .sorted()
                    .forEach(name -> files.add(rules.resolve(shelf).resolve(name)));
        }
        for (Path file : files) {
            contents.add(file);
            try {
                contents.add(texts.read(file));
            } catch (BadInput e) {
                contents.add(e.mistakes());
            }
        }
        return contents;
    }
}
