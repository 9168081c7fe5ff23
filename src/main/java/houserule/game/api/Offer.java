package houserule.game.api;

import houserule.game.Spelled;
import houserule.game.Timing;
import houserule.game.Vocabulary;
import houserule.game.sheet.Takes;
import houserule.input.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Vocabulary(
        "A choice that a rule puts to a creature, started with offer(...): what it costs, and what it would gain. The creature's tactics weigh that against the fights ahead.")
public final class Offer {
    private final Creature chooser;
    private final String name;
    private Takes part = Takes.FREE;
    private int slot;
    private @Nullable String resource;
    private int amount;
    private @Nullable String spell;
    private Creature target;
    private @Nullable D20Roll turned;
    private @Nullable Action stopped;
    private @Nullable Action performed;
    private double damage;
    private double alreadyDealt;
    private double worth;
    private double chance = 1;
    private boolean reserved;
    private @Nullable Boolean wanted;
    private List<Offer> others = List.of();

    Offer(Creature chooser, String name) {
        this.chooser = chooser;
        this.name = Names.key(name);
        target = chooser;
    }

    @Vocabulary("It costs this part of a turn.")
    public Offer takes(Takes partOfTurn) {
        part = partOfTurn;
        return this;
    }

    @Vocabulary("It costs a spell slot of this level.")
    public Offer costsSlot(int level) {
        slot = level;
        return this;
    }

    @Vocabulary("It costs some of a resource or item.")
    public Offer costs(@Spelled(Spelled.As.RESOURCE) String resourceName, int howMuch) {
        resource = Names.key(resourceName);
        amount = howMuch;
        return this;
    }

    @Vocabulary(
            "Taking it is casting a spell on a creature, with the lowest slot of this level or higher, at that spell's cost.")
    public Offer casts(@Spelled(Spelled.As.SPELL) String spellName, int level, Creature on) {
        spell = Names.key(spellName);
        slot = level;
        target = on;
        return this;
    }

    @Vocabulary("It would turn a roll the chooser's way: what hangs on that roll is the gain.")
    public Offer turns(D20Roll roll) {
        turned = roll;
        return this;
    }

    @Vocabulary("It would stop a spell or action from taking effect.")
    public Offer stops(Action action) {
        stopped = action;
        return this;
    }

    /** It would use one of its own actions on a creature. That action's price is weighed here, and paid when it is used. */
    public Offer performs(Action action, Creature on) {
        performed = action;
        target = on;
        return this;
    }

    public @Nullable Action performed() {
        return performed;
    }

    @Vocabulary("It would deal damage such as \"2d10 fire\" to a creature.")
    public Offer deals(Creature victim, @Spelled(Spelled.As.DAMAGE) String dice) {
        target = victim;
        damage = Phrases.damage(dice).average();
        return this;
    }

    @Vocabulary("It would add dice to a hit or a spell. What the target wouldn't live to take is no gain.")
    public Offer adds(DamageRoll roll, @Spelled(Spelled.As.DAMAGE) String dice) {
        deals(roll.target(), dice);
        damage *= roll.isCritical() ? 2 : 1;
        alreadyDealt = roll.average();
        return this;
    }

    @Vocabulary("It is worth this many hit points, besides all else.")
    public Offer isWorth(double hitPoints) {
        worth += hitPoints;
        return this;
    }

    @Vocabulary("It works only with this chance, from 0 to 1.")
    public Offer withChance(@Timing.Range(from = 0, to = 1, instead = "An even chance is 0.5.") double share) {
        chance = Math.max(0, Math.min(1, share));
        return this;
    }

    @Vocabulary(
            "It is kept for a failed save that would take the chooser out of the fight, or a quarter of its hit points.")
    public Offer isKeptForTheWorst() {
        reserved = true;
        return this;
    }

    public boolean isReserved() {
        return reserved;
    }

    @Vocabulary(
            "The rule says whether it is worth its cost, and tactics don't weigh it. A dictated turn, prefer and never still have the last word.")
    public Offer isWantedIf(boolean worthIt) {
        wanted = worthIt;
        return this;
    }

    /** What its rule thinks of it; null if that leaves it to tactics. */
    public @Nullable Boolean wanted() {
        return wanted;
    }

    @Vocabulary("Another offer, of which at most one is taken.")
    public Offer or(Offer alternative) {
        others = Stream.of(others, List.of(alternative), alternative.others)
                .flatMap(List::stream)
                .distinct()
                .toList();
        return this;
    }

    @Vocabulary(
            "Puts it to the creature. If that can pay and thinks it worth it, it pays, and the rule should then do what it offered.")
    @Vocabulary.Acts
    public boolean isTaken() {
        return taken() != null;
    }

    @Vocabulary("The same for several that are joined by or: gives the one that was taken, or null.")
    @Vocabulary.Acts
    public @Nullable Offer taken() {
        Offer best = null;
        double most = 0;
        for (int i = -1; i < others.size(); i++) {
            Offer offer = i < 0 ? this : others.get(i);
            double merit = offer.isAffordable() ? chooser.game().merit(offer) : 0;
            if (merit > most) {
                best = offer;
                most = merit;
            }
        }
        if (best == null || !best.pay()) {
            return null;
        }
        chooser.game().noteTaken(best);
        return best;
    }

    private boolean isAffordable() {
        return (part == Takes.FREE || chooser.canTake(part))
                && (resource == null || chooser.left(resource) >= amount)
                && (spell != null ? chooser.canCast(spell) : slot == 0 || chooser.lowestSlot(slot) == slot);
    }

    private boolean pay() {
        if (spell != null) {
            slot = chooser.game().slotFor(this);
        }
        return (part == Takes.FREE || chooser.take(part))
                && (resource == null || chooser.spend(resource, amount))
                && (spell != null ? chooser.cast(spell, slot, target) : slot == 0 || chooser.spendSlot(slot));
    }

    @Vocabulary("The level of the slot that it costs, or 0.")
    public int slot() {
        return slot;
    }

    public Creature chooser() {
        return chooser;
    }

    @Vocabulary("The name that it was offered under.")
    public String name() {
        return name;
    }

    /** All that it costs besides a part of a turn and a slot. */
    public record Cost(
            @Nullable String resource, int amount, @Nullable String spell) {}

    public Cost cost() {
        return new Cost(resource, amount, spell);
    }

    /** All that it would gain. The damage is to the target, on top of what that is dealt already. */
    public record Gain(
            @Nullable D20Roll turned,
            @Nullable Action stopped,
            Creature target,
            double damage,
            double alreadyDealt,
            double worth,
            double chance) {}

    public Gain gain() {
        return new Gain(turned, stopped, target, damage, alreadyDealt, worth, chance);
    }
}
