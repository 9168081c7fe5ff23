package houserule.session;

import houserule.scenario.Directive;
import houserule.scenario.FightStep;
import houserule.scenario.PlannedStep;
import java.util.List;

/** Counts the fights that are still to come before a long rest, so that tactics can save something for them. */
final class Lookahead {
    /** More than this many are no different to plan for. */
    private static final int MANY = 8;

    private int fights;

    private final boolean toAnyRest;

    private Lookahead(boolean toAnyRest) {
        this.toAnyRest = toAnyRest;
    }

    /** The fights from one of some steps on, with those beyond the steps if no long rest comes first. */
    static int fights(List<PlannedStep> steps, int from, int beyond) {
        return count(steps, from, beyond, false);
    }

    /** The same, up to a rest of either length. */
    static int fightsBeforeARest(List<PlannedStep> steps, int from, int beyond) {
        return count(steps, from, beyond, true);
    }

    private static int count(List<PlannedStep> steps, int from, int beyond, boolean toAnyRest) {
        if (from >= steps.size()) {
            return beyond;
        }
        Lookahead count = new Lookahead(toAnyRest);
        return count.reachesEnd(steps.subList(from, steps.size()))
                ? Math.min(MANY, count.fights + beyond)
                : Math.min(MANY, count.fights);
    }

    private boolean reachesEnd(List<PlannedStep> steps) {
        for (PlannedStep step : steps) {
            Directive directive = step.directive();
            boolean goesOn = true;
            if (directive instanceof FightStep) {
                goesOn = ++fights < MANY;
            } else if (directive instanceof Directive.TakeRest rest) {
                goesOn = !rest.isLong() && !toAnyRest;
            } else if (directive instanceof Directive.Hazard hazard) {
                goesOn = reachesEnd(hazard.steps());
            } else if (directive instanceof Directive.Loop loop) {
                int before = fights;
                goesOn = loop.times() == 0 || reachesEnd(loop.steps());
                fights += goesOn ? (fights - before) * Math.min(MANY, Math.max(0, loop.times() - 1)) : 0;
            }
            if (!goesOn) {
                return false;
            }
        }
        return true;
    }
}
