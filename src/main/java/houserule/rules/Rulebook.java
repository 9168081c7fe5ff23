package houserule.rules;

import houserule.game.Game;
import houserule.game.RuleName;
import houserule.game.Rules;
import houserule.rules.compile.FileClasses;
import houserule.rules.text.Outline;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules in play with their settings. Any number of threads may open it. */
public final class Rulebook {
    private final List<Entry> entries;
    private final Map<FileClasses, Object> settings = new LinkedHashMap<>();
    private final boolean shortcuts;

    /** The rule at some position in a file. */
    record Entry(RuleFile file, int position, RuleName name) {
        Outline.Rule rule() {
            return file.outline().rules().get(position);
        }
    }

    /** @param entries by file and position */
    Rulebook(List<Entry> entries, Map<RuleFile, @Nullable Object[]> settingValues, boolean shortcuts) {
        this.entries = entries.stream()
                .sorted(Comparator.comparingInt(
                        entry -> -entry.rule().attributes().salience()))
                .toList();
        this.shortcuts = shortcuts;
        settingValues.forEach((file, values) -> settings.put(
                file.classes(), file.classes().maker(Outline.SETTINGS).apply(values)));
    }

    /** The rules that are loaded, in the order that they fire. */
    public List<RuleName> rules() {
        return entries.stream().map(Entry::name).toList();
    }

    /** The rules for one game, on one thread at a time. They keep nothing from one event to the next. */
    public Rules open(Game game) {
        return new Engine(game, entries, settings, shortcuts);
    }
}
