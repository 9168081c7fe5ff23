package houserule.game.api;

import houserule.game.Spelled;
import houserule.game.Spelled.As;
import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Armor;
import houserule.game.sheet.CreatureType;
import houserule.game.sheet.Size;
import houserule.game.sheet.Skill;
import houserule.game.sheet.Trait;
import java.util.List;

@Vocabulary("What a creature is.")
public interface Statistics {
    @Vocabulary("Its monster, or its name without the number.")
    @Spelled(Spelled.As.KIND)
    String kind();

    @Vocabulary("Whether it is a player character.")
    boolean isPc();

    @Vocabulary("Whether it is one of the scenario's party.")
    boolean isInParty();

    @Vocabulary("Whether it is one of the party's enemies.")
    @Timing.Implies({"!inParty"})
    boolean isEnemy();

    @Vocabulary("Its character level.")
    @Timing.Range(from = 0)
    int level();

    @Vocabulary("Its caster level, else its character level, else its challenge rating.")
    int casterLevel();

    @Vocabulary("Its challenge rating, or 0.")
    @Timing.Range(from = 0)
    double cr();

    @Vocabulary("Its class in lower case, or \"\".")
    @Spelled(Spelled.As.CLASS)
    String characterClass();

    @Vocabulary("Whether this is one of its classes.")
    boolean hasClass(@Spelled(As.CLASS) String name);

    @Vocabulary(
            "Its level for a feature of this class: its levels in that class if it has several, else its whole level.")
    int levelAs(@Spelled(As.CLASS) String className);

    @Vocabulary("Its spell save DC for a feature of this class, which differs only if it has several.")
    int spellDcAs(@Spelled(As.CLASS) String className);

    @Vocabulary("Whether its class, level and numbers come from a ready-made build.")
    boolean isBuild();

    @Vocabulary("Whether it was saved from an earlier run, so that its past is in its numbers already.")
    boolean isResumed();

    @Vocabulary("Its species, in lower case with hyphens.")
    @Spelled(Spelled.As.SPECIES)
    String species();

    @Vocabulary("Its age in years, or -1 if it was given none.")
    int age();

    @Vocabulary(
            "Adds years to its age, if it has one, or takes them off. With birthdays, each year that is added brings one.")
    void changeAge(int years, boolean birthdays);

    @Vocabulary("Its type.")
    CreatureType type();

    @Vocabulary("Whether this is its type or, as with a fey spirit in the shape of a beast, its species.")
    boolean countsAs(CreatureType type);

    @Vocabulary("Its size.")
    Size size();

    @Vocabulary(
            "The sides of its hit die. With several classes, that of the level being gained, or else the largest that it has left.")
    int hitDie();

    @Vocabulary(
            "How many hit dice it has in all: its level, or what a monster's hit points, size and Constitution come to.")
    int hitDice();

    @Vocabulary("An ability score.")
    int score(Ability ability);

    @Vocabulary("An ability score of its own body, even in a borrowed form. This is the one that setScore sets.")
    int ownScore(Ability ability);

    @Vocabulary("An ability's modifier.")
    int modifier(Ability ability);

    @Vocabulary("Sets a score, up to its maximum. What depends on it follows.")
    void setScore(Ability ability, int score);

    @Vocabulary("Sets the score that it began with. What changeScoreAndMaximum has done in this run comes on top.")
    void setStartingScore(Ability ability, int score);

    @Vocabulary("Changes a score and its maximum by the same amount.")
    void changeScoreAndMaximum(Ability ability, int amount);

    @Vocabulary("All six abilities, from the one that it wants most. With no priorities, from Strength to Charisma.")
    List<Ability> priorities();

    @Vocabulary("Whether it has priorities among the abilities, as a class gives.")
    boolean hasPriorities();

    @Vocabulary("Its proficiency bonus.")
    int proficiency();

    @Vocabulary("Whether it is proficient in a skill.")
    boolean isProficient(Skill skill);

    @Vocabulary("Makes it proficient in a skill.")
    void learn(Skill skill);

    @Vocabulary("Its bonus with a skill.")
    int skillBonus(Skill skill);

    @Vocabulary("Its bonus on a save.")
    int saveBonus(Ability ability);

    @Vocabulary("Its spell save DC.")
    int spellDc();

    @Vocabulary("Its spellcasting ability.")
    Ability spellAbility();

    @Vocabulary("Its spellcasting modifier.")
    int spellModifier();

    @Vocabulary("Its armor class now.")
    int ac();

    @Vocabulary("The armor that it wears.")
    Armor armor();

    @Vocabulary("The shield that it wields. With one hand and a weapon to hold, it wields none.")
    Armor shield();

    @Vocabulary("Its walking speed now.")
    @Timing.Range(from = 0)
    int speed();

    @Vocabulary("Its flying speed now.")
    @Timing.Range(from = 0)
    int flySpeed();

    @Vocabulary("Its swimming speed now.")
    @Timing.Range(from = 0)
    int swimSpeed();

    @Vocabulary("Whether it has a swimming speed, even while something holds it still.")
    boolean isSwimmer();

    @Vocabulary("Whether it is too clever to be steered as a mount: its stat block has an Intelligence of 7 or more.")
    boolean hasAMindOfItsOwn();

    @Vocabulary("Its climbing speed now.")
    @Timing.Range(from = 0)
    int climbSpeed();

    @Vocabulary("The pounds that it carries: none in a borrowed form, which its gear melds into.")
    @Timing.Range(from = 0)
    double carrying();

    @Vocabulary(
            "The pounds that it weighs, with what it carries. Each size that it has grown by makes that eight times as much.")
    @Timing.Range(from = 0)
    double weight();

    @Vocabulary("Sets the pounds that it carries.")
    void carry(double pounds);

    @Vocabulary("Whether it has a trait, feature or feat.")
    boolean hasTrait(@Spelled(As.TRAIT) String name);

    @Vocabulary("One of its traits, with its numbers. It must have it.")
    Trait trait(@Spelled(As.TRAIT) String name);

    @Vocabulary("What the scenario wrote for a field that a rule declared in CreatureFields.")
    Choice field(@Spelled(As.FIELD) String name);

    @Vocabulary("What the scenario wrote for a tactics key that a rule declared in Tactics.")
    Choice tactic(@Spelled(As.TACTIC) String name);
}
