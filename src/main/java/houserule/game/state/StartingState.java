package houserule.game.state;

import houserule.game.api.Effect;
import houserule.game.api.Words;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.Defense;
import houserule.game.sheet.Time;
import java.util.ArrayList;
import java.util.List;

/** Puts a creature in the state that its sheet starts it in. */
final class StartingState {
    private StartingState() {}

    static void give(Combatant creature, CreatureSheet sheet) {
        if (creature.identity().block().resumes() && !creature.role().stays()) {
            List<Combatant> company = new ArrayList<>(
                    creature.game().creatures().stream().map(Combatant::of).toList());
            company.add(creature);
            new Resumption(creature.game(), company, List.of()).restore(List.of(creature));
        }
        if (sheet.resumed() && sheet.saved() == null) {
            creature.resumeExhaustion(Math.min(sheet.exhaustion(), Combatant.MOST_EXHAUSTION - 1));
        }
        if (sheet.exhaustion() > creature.exhaustion()) {
            creature.changeExhaustion(sheet.exhaustion() - creature.exhaustion());
        }
        for (int i = 0; i < sheet.conditions().size(); i++) {
            if (!Resumption.gives(sheet, sheet.conditions().get(i))) {
                give(creature, sheet.conditions().get(i));
            }
        }
        creature.health().settle();
        if (creature.isDying()
                && sheet.conditions().stream()
                        .anyMatch(start -> start.name().key().equals("stable"))) {
            creature.stabilize();
        }
        for (int i = 0; i < sheet.knows().size(); i++) {
            creature.game().knowledge().learn(creature, sheet.knows().get(i).text(), Defense.ALL);
        }
        if (sheet.age() != null && creature.role().stays()) {
            Time next = sheet.saved() == null ? null : sheet.saved().nextBirthday();
            creature.body().startAging(next == null ? Time.YEAR : next.seconds());
        }
    }

    /** What its hit points give it anyway is left to them, so that healing ends it. */
    private static void give(Combatant creature, CreatureSheet.StartingCondition start) {
        String name = start.name().key();
        boolean fromHitPoints = name.equals("stable")
                || (name.equals("bloodied") && 2L * creature.hp() <= creature.maxHp())
                || (creature.hp() == 0
                        && start.duration() == null
                        && (name.equals("unconscious") || name.equals("incapacitated")));
        if (name.equals("dead")) {
            creature.die("it was dead already");
        } else if (name.equals("exhaustion")) {
            creature.changeExhaustion(creature.exhaustion() == 0 ? 1 : 0);
        } else if (!fromHitPoints) {
            Effect effect = (start.mark() ? Words.mark(name) : Words.condition(name)).tempHp(start.tempHp());
            creature.gain(
                    start.duration() == null
                            ? effect
                            : effect.lasts(start.duration().seconds()));
        }
    }
}
