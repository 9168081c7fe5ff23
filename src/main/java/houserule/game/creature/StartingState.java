package houserule.game.creature;

import houserule.game.Words;
import houserule.game.effect.Effect;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.Defense;

/** Puts a creature in the state that its sheet starts it in. */
final class StartingState {
    private StartingState() {}

    static void give(Creature creature, CreatureSheet sheet) {
        if (sheet.exhaustion() > 0) {
            creature.changeExhaustion(sheet.exhaustion());
        }
        for (int i = 0; i < sheet.conditions().size(); i++) {
            give(creature, sheet.conditions().get(i));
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
            creature.body().startAging();
        }
    }

    /** What its hit points give it anyway is left to them, so that healing ends it. */
    private static void give(Creature creature, CreatureSheet.StartingCondition start) {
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
            Effect condition = (start.mark() ? Words.mark(name) : Words.condition(name)).tempHp(start.tempHp());
            creature.gain(
                    start.duration() == null
                            ? condition
                            : condition.lasts(start.duration().seconds()));
        }
    }
}
