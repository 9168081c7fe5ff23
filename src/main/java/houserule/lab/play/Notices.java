package houserule.lab.play;

import houserule.dice.ForcedRoll;
import houserule.game.log.RuleUse;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.scenario.Scenario;
import houserule.session.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What happened in a run that could mislead whoever reads its result. */
public final class Notices {
    /** How the note about idle house rules starts. */
    public static final String NEVER_FIRED = "In play but never fired: ";

    private Notices() {}

    public static Collection<String> of(Run run) {
        if (run.unusedRolls().isEmpty()) {
            return run.notices();
        }
        Set<String> notices = new LinkedHashSet<>(run.notices());
        run.unusedRolls().forEach(roll -> notices.add(neverMade(roll).toString()));
        return notices;
    }

    /**
     * The house rules that did nothing.
     *
     * @param fired by position among those in play
     */
    public static List<String> ofIdleRules(Scenario scenario, IntPredicate fired, RuleUse use) {
        List<String> idle = IntStream.range(0, scenario.rules().size())
                .filter(fired.negate())
                .mapToObj(scenario.rules()::get)
                .toList();
        List<String> notes = new ArrayList<>(use.notes(scenario.rulebook().watched(), idle));
        if (!idle.isEmpty()) {
            notes.add(NEVER_FIRED + String.join(", ", idle) + ".");
        }
        return notes;
    }

    public static Mistake neverMade(ForcedRoll roll) {
        return new Mistake(roll.place(), "the forced roll " + Names.quote(roll.toString()) + " was never made.");
    }

    public static String often(String notice, long times, long runs) {
        String bare = notice.endsWith(".") ? notice.substring(0, notice.length() - 1) : notice;
        return bare
                + (times == runs
                        ? " (in every run)."
                        : String.format(Locale.ROOT, " (in %,d of %s).", times, runs(runs)));
    }

    /** A note without the number of runs that it came up in. */
    public static String withoutCount(String note) {
        return note.replaceFirst(" \\(in [^()]* runs?\\)\\.$", " (in some runs).");
    }

    /** A number of runs, in words. */
    public static String runs(long runs) {
        return String.format(Locale.ROOT, "%,d run%s", runs, runs == 1 ? "" : "s");
    }
}
