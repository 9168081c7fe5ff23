package houserule.game.state;

import houserule.game.api.Choice;
import houserule.game.api.Statistics;
import houserule.game.api.question.BaseArmorClass;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.effect.Totals;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Armor;
import houserule.game.sheet.Barred;
import houserule.game.sheet.ClassLevels;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.CreatureType;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Size;
import houserule.game.sheet.Skill;
import houserule.game.sheet.Trait;
import houserule.input.Names;
import houserule.input.Unreadable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out {@link Statistics}. */
public interface CombatantStatistics extends Statistics {
    Combatant self();

    private CreatureSheet sheet() {
        return self().block().sheet();
    }

    private CreatureSheet ownSheet() {
        return self().body().own().sheet();
    }

    @Override
    default String kind() {
        return self().body().own().kind();
    }

    @Override
    default boolean isPc() {
        return self().identity().pc();
    }

    @Override
    default boolean isInParty() {
        return self().role() == Role.PARTY;
    }

    @Override
    default boolean isEnemy() {
        return self().role() == Role.ENEMY;
    }

    @Override
    default int level() {
        return self().body().level();
    }

    @Override
    default int casterLevel() {
        StatBlock own = self().body().own();
        return own.casterLevel() + level() - own.level();
    }

    @Override
    default double cr() {
        return Objects.requireNonNullElse(ownSheet().cr(), 0.0);
    }

    @Override
    default String characterClass() {
        return Names.key(Objects.requireNonNullElse(ownSheet().characterClass(), ""));
    }

    @Override
    default boolean hasClass(String name) {
        return characterClass().equals(Names.key(name)) || levelsIn(name) != null;
    }

    @Override
    default int levelAs(String className) {
        ClassLevels levels = levelsIn(className);
        return levels == null ? level() : levels.level();
    }

    @Override
    default int spellDcAs(String className) {
        ClassLevels levels = levelsIn(className);
        Ability ability = levels == null || ownSheet().spellDc() != null ? null : levels.spellAbility();
        return ability == null ? spellDc() : 8 + proficiency() + modifier(ability);
    }

    private @Nullable ClassLevels levelsIn(String className) {
        for (ClassLevels levels : ownSheet().classLevels()) {
            if (levels.is(className)) {
                return levels;
            }
        }
        return null;
    }

    @Override
    default boolean isBuild() {
        return ownSheet().readyMade();
    }

    @Override
    default boolean isResumed() {
        return ownSheet().resumed();
    }

    @Override
    default String species() {
        return Names.key(ownSheet().species());
    }

    @Override
    default void changeAge(int years, boolean birthdays) {
        self().body().changeAge(years, birthdays);
    }

    @Override
    default int age() {
        return self().body().age();
    }

    @Override
    default CreatureType type() {
        return (self().isTransformed() && self().cannot(Barred.CHANGE_TYPE) ? ownSheet() : sheet()).type();
    }

    @Override
    default boolean countsAs(CreatureType wanted) {
        return type() == wanted || wanted.name().equalsIgnoreCase(species());
    }

    @Override
    default Size size() {
        Size own = self().body().size();
        Totals totals = self().totals();
        int steps = (totals.larger ? 1 : 0) - totals.smaller;
        return steps == 0
                ? own
                : steps > 0
                        ? own.larger()
                        : steps == -1 ? own.smaller() : own.smaller().smaller();
    }

    @Override
    default int hitDie() {
        return self().body().hitDie();
    }

    @Override
    default int hitDice() {
        if (isPc() || isBuild()) {
            return level();
        }
        double die = switch (size()) {
            case TINY -> 2.5;
            case SMALL -> 3.5;
            case MEDIUM -> 4.5;
            case LARGE -> 5.5;
            case HUGE -> 6.5;
            case GARGANTUAN -> 10.5;
        };
        return (int) Math.max(1, Math.round(self().block().sheet().hp() / Math.max(1, die + modifier(Ability.CON))));
    }

    @Override
    default int score(Ability ability) {
        return self().body().score(ability);
    }

    @Override
    default int ownScore(Ability ability) {
        return self().body().ownScore(ability);
    }

    @Override
    default int modifier(Ability ability) {
        return Ability.modifier(score(ability));
    }

    @Override
    default void setScore(Ability ability, int score) {
        self().body().setScore(ability, score);
    }

    @Override
    default void setStartingScore(Ability ability, int score) {
        setScore(ability, score + self().body().maximumChange(ability));
    }

    @Override
    default void changeScoreAndMaximum(Ability ability, int amount) {
        self().body().changeMaximum(ability, amount);
        setScore(ability, self().body().ownScore(ability) + amount);
    }

    @Override
    default List<Ability> priorities() {
        return Stream.concat(ownSheet().priorities().stream(), Arrays.stream(Ability.values()))
                .distinct()
                .toList();
    }

    @Override
    default boolean hasPriorities() {
        return !ownSheet().priorities().isEmpty();
    }

    @Override
    default int proficiency() {
        return self().body().mind().proficiency() + self().body().proficiencyDrift();
    }

    @Override
    default boolean isProficient(Skill skill) {
        return self().body().isProficient(skill);
    }

    @Override
    default void learn(Skill skill) {
        self().body().learn(skill);
    }

    @Override
    default int skillBonus(Skill skill) {
        return modifier(skill.ability()) + self().body().skillExtra(skill);
    }

    @Override
    default int saveBonus(Ability ability) {
        return modifier(ability) + self().body().saveExtra(ability);
    }

    @Override
    default int spellDc() {
        return self().body().mind().spellDc()
                + self().body().drift(self().body().mind().spellAbility())
                + self().body().proficiencyDrift();
    }

    @Override
    default Ability spellAbility() {
        return self().body().mind().spellAbility();
    }

    @Override
    default int spellModifier() {
        return modifier(self().body().mind().spellAbility());
    }

    @Override
    default int ac() {
        Totals totals = self().totals();
        int lostShield = shield() == self().block().shield() ? 0 : 2;
        int base = armor() == self().block().armor() ? sheet().ac() + armorDrift() - lostShield : acWithBase(10);
        if (totals.baseAc > 0) {
            base = Math.max(base, acWithBase(totals.baseAc));
        }
        if (self().game().hears(BaseArmorClass.class)) {
            base = self().game().ask(new BaseArmorClass(self(), base)).value();
        }
        return Math.max(totals.minAc, base + totals.ac);
    }

    /** Its armor class, before effects add to it, if it went by another base; 0 if it wears armor. */
    default int acWithBase(int base) {
        int added = (shield() == Armor.NONE ? 0 : 2) + sheet().acExtra();
        // Ruling: where no Dexterity is written, an armor class of up to 13 is taken to come from it.
        int implied =
                sheet().abilities().containsKey(Ability.DEX) || self().block().armor() != Armor.NONE
                        ? 0
                        : sheet().ac() - added - 10;
        return armor() != Armor.NONE
                ? 0
                : base + added + modifier(Ability.DEX) + (implied > 3 ? 0 : Math.max(0, implied));
    }

    /** What changed scores add to its written armor class. */
    default int armorDrift() {
        int dexterity = self().body().drift(Ability.DEX);
        if (dexterity != 0 && armor().compareTo(Armor.MEDIUM) >= 0) {
            int written = self().block().modifier(Ability.DEX);
            dexterity = armor() == Armor.HEAVY ? 0 : Math.min(2, written + dexterity) - Math.min(2, written);
        }
        int others = 0;
        for (int i = 0; i < sheet().acAdds().size() && armor() == Armor.NONE; i++) {
            others += self().body().drift(sheet().acAdds().get(i));
        }
        return dexterity + others;
    }

    @Override
    default Armor armor() {
        return self().totals().bars(Barred.WEAR_ARMOR)
                ? Armor.NONE
                : self().block().armor();
    }

    @Override
    default Armor shield() {
        Armor shield = self().block().shield();
        Totals totals = self().totals();
        boolean noHand = shield != Armor.NONE
                && (totals.bars(Barred.USE_HANDS)
                        || totals.bars(Barred.USE_SHIELD)
                        || (totals.bars(Barred.USE_TWO_HANDS)
                                && self().block().repertoire().isArmed()));
        return noHand ? Armor.NONE : shield;
    }

    @Override
    default int speed() {
        Totals totals = self().totals();
        return modified(sheet().speed(), totals.walkingSpeed, totals.walkingSpeedTimes);
    }

    @Override
    default int flySpeed() {
        return speedTo(Gait.FLY, Math.max(self().cannot(Barred.FLY) ? 0 : sheet().fly(), self().totals().fly));
    }

    @Override
    default boolean isSwimmer() {
        return sheet().swim() > 0;
    }

    @Override
    default boolean hasAMindOfItsOwn() {
        return self().block().hasAMindOfItsOwn();
    }

    @Override
    default int swimSpeed() {
        return speedTo(Gait.SWIM, sheet().swim());
    }

    @Override
    default int climbSpeed() {
        return speedTo(Gait.CLIMB, self().cannot(Barred.USE_CLIMBING_SPEED) ? 0 : sheet().climb());
    }

    private int speedTo(Gait gait, int own) {
        int feet = modified(own, 0, 1);
        return self().totals().can(gait) ? Math.max(feet, speed()) : feet;
    }

    /** The speed that it moves at in a fight. Where no map has water, one that can hardly walk is taken to be swimming. */
    default int bestSpeed() {
        int best = Math.max(speed(), flySpeed());
        Battle battle = sheet().swim() == 0 ? null : self().game().battle();
        if (battle != null && battle.field().hasGrid() && battle.field().grid().hasWater()) {
            return battle.field().ground().isSubmerged(self()) ? Math.max(swimSpeed(), flySpeed()) : best;
        }
        return sheet().speed() <= 10 ? Math.max(best, swimSpeed()) : best;
    }

    private int modified(int base, int plus, double times) {
        Totals totals = self().totals();
        if (base == 0 || totals.bars(Barred.MOVE) || totals.bars(Barred.LEAVE_SOURCE)) {
            return 0;
        }
        return Math.max(
                0, Math.min(totals.speedLimit, (int) ((base + plus + totals.speed) * times * totals.speedTimes)));
    }

    @Override
    default double carrying() {
        return self().isTransformed() ? 0 : self().body().carrying();
    }

    @Override
    default void carry(double pounds) {
        self().body().setCarrying(pounds);
    }

    @Override
    default boolean hasTrait(String name) {
        return findTrait(name) != null;
    }

    @Override
    default Trait trait(String name) {
        Trait trait = findTrait(name);
        if (trait == null) {
            throw new Unreadable(self().name() + " has no trait " + Names.quote(name) + ". Ask hasTrait first.");
        }
        return trait;
    }

    private @Nullable Trait findTrait(String name) {
        Body body = self().body();
        String key = Names.key(name);
        Trait trait = body.block().trait(key);
        return trait == null && body.keepsOwnFeatures() && !body.own().isFromGear(key)
                ? body.own().trait(key)
                : trait;
    }

    @Override
    default Choice field(String name) {
        return Choice.among(ownSheet().ruleKeys(), name);
    }

    @Override
    default Choice tactic(String name) {
        return Choice.among(self().body().own().tactics().ruleKeys(), name);
    }

    @Override
    default double weight() {
        CreatureSheet sheet = self().block().sheet();
        int own = Objects.requireNonNullElse(sheet.weight(), sheet.size().pounds());
        return (own + carrying()) * Math.pow(8, size().compareTo(sheet.size()));
    }
}
