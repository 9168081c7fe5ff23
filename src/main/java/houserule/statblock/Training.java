package houserule.statblock;

import houserule.statblock.format.Hero;

/** Joins a player character's classes, features and weapons to our builds. */
final class Training {
    private final Draft draft;
    private final Hero hero;

    Training(Draft draft, Hero hero) {
        this.draft = draft;
        this.hero = hero;
    }

    void join() {
        draft.sheet.put("pc", true).put("level", hero.level());
        hero.weapons().stream()
                .filter(Hero.Weapon::equipped)
                .map(Hero.Weapon::attack)
                .distinct()
                .forEach(draft.sheet.withArrayProperty("attacks")::add);
        hero.features().forEach(draft::note);
    }
}
