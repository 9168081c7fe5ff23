package houserule.tactics;

import houserule.game.block.Role;
import houserule.game.sheet.Ability;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.TacticsSheet;
import houserule.game.state.Combatant;

/** How much of a fight a creature takes in, as a DM would play it. */
enum Wits {
    /** It goes for the nearest. */
    BEAST,
    /** It fights whoever is before it. */
    BRUTE,
    /** It does the same shoulder to shoulder, and shoots from cover. */
    SOLDIER,
    /** It picks its targets, as a player does. */
    CLEVER,
    /** Wits don't come into it: it is a hero or a hero's creature, is spelled out from nothing, or has a level of play that says more. */
    NOT_ASKED;

    static Wits of(Combatant creature, TacticsSheet.Play play) {
        CreatureSheet sheet = creature.body().own().sheet();
        if (sheet.cr() == null
                || !sheet.improvises()
                || creature.isPc()
                || play == TacticsSheet.Play.RUTHLESS
                || play == TacticsSheet.Play.NOVICE
                || creature.role() == Role.COMPANION
                || (creature.role().friendly() && creature.summoner() != null)) {
            return NOT_ASKED;
        }
        int score = creature.score(Ability.INT);
        return score >= Weights.WITS_TO_PICK
                ? CLEVER
                : score >= Weights.WITS_TO_HELP ? SOLDIER : score >= Weights.WITS_TO_BLOCK ? BRUTE : BEAST;
    }
}
