package houserule.scenario;

import houserule.game.Game;
import houserule.game.creature.Creature;
import houserule.game.event.RestPlanned;
import houserule.game.log.Log;
import houserule.game.sheet.CreatureSheet;
import houserule.input.Mistakes;
import houserule.rules.RuleFailure;
import houserule.rules.Rulebook;
import org.jspecify.annotations.Nullable;

/** Lets the rules object to a scenario before anything is played. */
final class Preview {
    private final Rulebook rulebook;
    private final int houseRules;
    private final Mistakes mistakes;
    private @Nullable Game game;

    Preview(Rulebook rulebook, int houseRules, Mistakes mistakes) {
        this.rulebook = rulebook;
        this.houseRules = houseRules;
        this.mistakes = mistakes;
    }

    private Game game() {
        if (game == null) {
            game = new Game(rulebook::open, houseRules);
        }
        return game;
    }

    void lookAt(PlannedStep step) {
        if (step.directive() instanceof Directive.Rest rest) {
            try {
                String refusal = game().raise(new RestPlanned(rest.isLong(), rest.placeKey(), rest.safe()))
                        .refusal();
                if (refusal != null) {
                    mistakes.add(step.place(), refusal);
                }
            } catch (RuleFailure e) {
                game = null;
                mistakes.add(e.mistake().place(), e.mistake().message());
            }
        }
    }

    /** A creature with a field that a rule declared appears once, since only that rule knows what makes sense there. */
    void lookAt(Creature.Identity member) {
        CreatureSheet sheet = member.block().sheet();
        if (!sheet.ruleKeys().entries().isEmpty()) {
            try {
                game().begin(0, 1, Log.Telling.SILENT);
                new Creature(game(), member).appear();
            } catch (RuleFailure e) {
                game = null;
                mistakes.add(
                        sheet.ruleKeys().entries().get(0).name().place(),
                        e.mistake().message());
            }
        }
    }
}
