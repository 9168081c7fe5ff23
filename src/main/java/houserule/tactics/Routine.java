package houserule.tactics;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What one Attack action holds. */
final class Routine {
    final Option[] steps;

    /** Its most damaging step: the one that an extra attack repeats, and the only one if just one is allowed. */
    final Option main;

    final double usualDamage;

    /** How far its longest step carries. */
    final int range;

    /** How near it must come to use every attack in melee that can be, or else without long range. */
    final int closeRange;

    final int normalRange;

    Routine(List<Option> written) {
        steps = written.toArray(Option[]::new);
        main = Collections.max(written, Comparator.comparingDouble(step -> step.usualDamage));
        usualDamage = Option.usualDamage(steps);
        List<Option> aimed = written.stream()
                .filter(step -> step.harmful && !step.action.isArea())
                .toList();
        range = aimed.stream().mapToInt(step -> step.range).max().orElse(main.range);
        normalRange = aimed.stream().mapToInt(step -> step.normalRange).min().orElse(range);
        closeRange = aimed.stream()
                .mapToInt(step ->
                        step.action.isWeapon() && step.action.reach() > 0 ? step.action.reach() : step.normalRange)
                .min()
                .orElse(range);
    }

    boolean holds(String key) {
        for (Option step : steps) {
            if (step.action.key().equals(key)) {
                return true;
            }
        }
        return false;
    }
}
