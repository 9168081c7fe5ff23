package houserule.rules;

import houserule.game.Timing.Period;
import houserule.game.api.Undecided;
import houserule.game.log.RuleName;
import houserule.game.state.GameState;
import houserule.game.state.Rules;
import houserule.input.Mistake;
import houserule.rules.compile.FileClasses;
import houserule.rules.compile.Fingerprint;
import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Moment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules in play with their settings. Any number of threads may open it. */
public final class Rulebook {
    private static final int CHECKSUM_DIGITS = 10;
    private static final Set<String> OUTCOMES = Set.of(
            "success",
            "isSuccess",
            "failure",
            "isFailure",
            "critical",
            "isCritical",
            "natural",
            "total",
            "shortBy",
            "blow",
            "amount",
            "prevented",
            "isPrevented",
            "staysAt");

    private final List<Entry> entries;
    private final Map<FileClasses, Object> settings = new LinkedHashMap<>();
    private final Channels channels;
    private final String fingerprint;
    private final List<Mistake> warnings;

    /** The rule at some position in a file. */
    record Entry(RuleFile file, int position, RuleName name) {
        Outline.Rule rule() {
            return file.outline().rules().get(position);
        }

        /** Whether it is the DM's own, and fires in play. */
        boolean isWatched() {
            return file.isTheDms()
                    && file.ways(position).keySet().stream()
                            .map(Moment::new)
                            .noneMatch(moment ->
                                    moment.isQuestion() || moment.periods().contains(Period.LOADING));
        }

        /** Whether it looks for itself at what an earlier rule has stopped. */
        boolean asksIfUndone() {
            return rule().when().plus(rule().then()).tokens().stream()
                    .anyMatch(word -> word.is("prevented") || word.is("isPrevented") || word.is("staysAt"));
        }

        /** Whether its conditions may look at how its event has come out so far. */
        boolean testsTheOutcome() {
            return rule().when().tokens().stream().anyMatch(word -> OUTCOMES.contains(word.text()))
                    || file.outline().functions().stream()
                            .anyMatch(function -> rule().when().mentions(function.name())
                                    && function.head().joined().matches(".*(Roll|SavingThrow|Check|Blow).*"));
        }

        /**
         * Whether it is a house rule on an outcome that others can still change, and either changes none itself or has
         * asked to be late.
         */
        private boolean awaitsTheOutcome() {
            int salience = rule().attributes().salience();
            return name.house() >= 0
                    && (salience < 0 || (salience == 0 && !file.classes().decides(position)))
                    && file.ways(position).keySet().stream().allMatch(Undecided.class::isAssignableFrom);
        }
    }

    /** @param entries by file and position */
    static List<Entry> inOrderOfFiring(List<Entry> entries) {
        return entries.stream()
                .sorted(Comparator.comparing(Entry::awaitsTheOutcome)
                        .thenComparingInt(entry -> -entry.rule().attributes().salience()))
                .toList();
    }

    /** @param entries in the order of firing */
    Rulebook(
            List<Entry> entries,
            Map<RuleFile, @Nullable Object[]> settingValues,
            Predicate<String> names,
            boolean shortcuts,
            String fingerprint,
            List<Mistake> warnings) {
        this.warnings = List.copyOf(warnings);
        this.fingerprint = fingerprint;
        this.entries = entries;
        channels = new Channels(this.entries, names, shortcuts);
        settingValues.forEach((file, values) -> settings.put(
                file.classes(), file.classes().maker(Outline.SETTINGS).apply(values)));
    }

    static String fingerprint(List<RuleFile> inPlay, Map<RuleFile, @Nullable Object[]> settingValues) {
        return Fingerprint.of(inPlay.stream()
                .map(file -> file.label() + "\n" + file.digest() + "\n" + Arrays.toString(settingValues.get(file)))
                .collect(Collectors.joining("\n")));
    }

    /** A short text that changes if some other text does, or the rules. */
    public String checksum(String text) {
        return Fingerprint.of(fingerprint + text).substring(0, CHECKSUM_DIGITS);
    }

    /** Equal for two rulebooks whose files say the same, comments and layout aside, and whose settings are the same. */
    public String fingerprint() {
        return fingerprint;
    }

    /** The DM's own rules that fire in play, of which a result says if they did nothing. */
    public List<RuleName> watched() {
        return entries.stream()
                .filter(Entry::isWatched)
                .map(Entry::name)
                .sorted(Comparator.comparing(RuleName::file)
                        .thenComparingInt(name -> name.place().line()))
                .toList();
    }

    /** What loads, in the DM's own files, but is unlikely to be meant. */
    public List<String> warningNotes() {
        return warnings.stream()
                .map(warning -> warning.place() + ": "
                        + warning.message().lines().findFirst().orElse(""))
                .distinct()
                .toList();
    }

    /** The rules in play, in the order that they fire. */
    public List<RuleName> rules() {
        return entries.stream().map(Entry::name).toList();
    }

    /** Whether a rule's file asks which creatures were saved, and so sees to them itself. */
    public boolean mindsSaving(RuleName rule) {
        return entry(rule).file().outline().all().tokens().stream()
                .anyMatch(word -> word.is("resumed") || word.is("isResumed"));
    }

    /** Whether a rule waits for more than one class of event. */
    public boolean hasSeveralEvents(RuleName rule) {
        Entry entry = entry(rule);
        return entry.file().ways(entry.position()).size() > 1;
    }

    private Entry entry(RuleName rule) {
        return entries.stream()
                .filter(entry -> entry.name().equals(rule))
                .findFirst()
                .orElseThrow();
    }

    /** The rules for one game, on one thread at a time. They keep nothing from one event to the next. */
    public Rules open(GameState game) {
        return new Engine(game, entries, settings, channels);
    }
}
