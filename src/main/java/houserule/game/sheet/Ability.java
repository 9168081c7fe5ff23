package houserule.game.sheet;

import houserule.game.Vocabulary;
import houserule.input.Aliased;

@Vocabulary("An ability score.")
public enum Ability implements Aliased {
    STR("Strength"),
    DEX("Dexterity"),
    CON("Constitution"),
    INT("Intelligence"),
    WIS("Wisdom"),
    CHA("Charisma");

    private final String title;

    Ability(String title) {
        this.title = title;
    }

    public static int modifier(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    @Vocabulary("Its full name, such as \"Strength\".")
    public String title() {
        return title;
    }

    @Override
    public boolean isAlso(String key) {
        return title.equalsIgnoreCase(key);
    }
}
