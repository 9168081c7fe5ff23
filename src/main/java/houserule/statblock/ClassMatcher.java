package houserule.statblock;

import houserule.game.sheet.ActionSheet;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.statblock.format.CharacterDetails;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.prose.Wording;

/** Spells a player character out with its bare numbers, which {@link CharacterBuild} then starts from. */
record ClassMatcher(SheetBuilder draft, CharacterDetails hero) {
    private static final int MOST_LEVELS = 30;

    void join() {
        if (hero.careers().isEmpty()
                || hero.level() > MOST_LEVELS
                || hero.careers().stream().anyMatch(career -> career.level() < 1 || career.level() > MOST_LEVELS)) {
            throw new BadInput(
                    draft.block.place(),
                    Names.quote(draft.block.name()) + " must have 1 to " + MOST_LEVELS
                            + " levels in classes. Finish the character, and save it again.");
        }
        draft.sheet.put("pc", true).put("level", hero.level());
        if (!hero.careers().get(0).name().isBlank()) {
            draft.sheet
                    .put("class", Wording.lower(hero.careers().get(0).name()))
                    .put("ready_made", false);
        }
        boolean anyEquipped = hero.weapons().stream().anyMatch(CharacterDetails.Weapon::equipped);
        for (CharacterDetails.Weapon weapon : hero.weapons()) {
            String name = JsonTrees.text(weapon.attack());
            if (anyEquipped && !weapon.equipped()) {
                draft.note("Weapons that aren't equipped", name + ".");
            } else if (!weapon.attack().has("damage") || !draft.binds(weapon.attack(), ActionSheet.class)) {
                draft.note(name);
            } else if (!draft.isTaken(name)) {
                draft.sheet.withArrayProperty("attacks").add(weapon.attack().deepCopy());
            }
        }
    }
}
