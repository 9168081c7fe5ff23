package houserule.game.api;

import houserule.game.Spelled;
import houserule.game.Spelled.As;
import houserule.game.Vocabulary;
import houserule.game.effect.Change;
import houserule.game.effect.ChangeSource;
import houserule.game.log.RuleName;
import houserule.game.sheet.Ability;
import houserule.game.sheet.EndsOn;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.Lasting.Until;
import houserule.game.sheet.Repeat;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The description of a lasting effect. {@link ActiveEffect} is one of these on one creature. */
@Vocabulary("A lasting effect, started with condition(...), mark(...) or trait(...). The game applies it and ends it.")
public final class Effect implements Changes, ChangeSource {
    public enum Kind {
        CONDITION,
        MARK,
        TRAIT
    }

    /** A save that ends the effect. */
    public record ShakeOff(Ability ability, int dc, List<Repeat> when, List<String> topics) {}

    private final String name;
    private final Kind kind;
    private List<Change> changes = List.of();
    /** For a definition, the rule behind each of its changes. */
    private List<@Nullable RuleName> definedBy = List.of();

    private List<String> included = List.of();
    private List<String> caused = List.of();
    private boolean needsSourceSeen;
    private boolean stacks;
    private boolean shared;
    private int endsOn;
    private long seconds = -1;
    private long tick;
    private int tempHp;
    private @Nullable Until until;
    private @Nullable String parent;
    private @Nullable Creature source;
    private @Nullable Action cause;
    private @Nullable ShakeOff shakeOff;

    public Effect(String name, Kind kind) {
        this.name = Names.key(name);
        this.kind = kind;
    }

    /** Says that every run uses this very object, as with definitions and spells, and not one that a rule has just made. */
    public Effect share() {
        shared = true;
        return this;
    }

    public boolean isShared() {
        return shared;
    }

    /** Adds another definition of the same name to this one. */
    public void absorb(Effect other, @Nullable RuleName rule) {
        changes = joined(changes, other.changes);
        definedBy = new ArrayList<>(definedBy);
        definedBy.addAll(Collections.nCopies(other.changes.size(), rule));
        included = joined(included, other.included);
        caused = joined(caused, other.caused);
        stacks |= other.stacks;
        endsOn |= other.endsOn;
        tick = other.tick > 0 ? other.tick : tick;
        if (other.hasDuration()) {
            seconds = other.seconds;
            until = other.until;
        }
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        if (first.isEmpty()) {
            return second;
        }
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    private static List<String> keys(String... names) {
        return names.length == 1
                ? List.of(Names.key(names[0]))
                : Arrays.stream(names).map(Names::key).toList();
    }

    @Override
    public Effect change(Change change) {
        changes = joined(changes, List.of(change));
        return this;
    }

    @Vocabulary("Conditions that come and go with this one.")
    public Effect includes(@Spelled(As.CONDITION) String... conditions) {
        included = joined(included, keys(conditions));
        return this;
    }

    @Vocabulary("Conditions that come with this one, and stay after it.")
    public Effect causes(@Spelled(As.CONDITION) String... conditions) {
        caused = joined(caused, keys(conditions));
        return this;
    }

    @Vocabulary("The changes to rolls that follow this hold only while the creature can see the effect's source.")
    public Effect whileSourceIsSeen() {
        needsSourceSeen = true;
        return this;
    }

    @Vocabulary("It can be had several times, and what each one says adds up. Its definition counts once.")
    public Effect stacks() {
        stacks = true;
        return this;
    }

    @Vocabulary("Temporary hit points that come with it, and go when it ends.")
    public Effect tempHp(int amount) {
        tempHp = amount;
        return this;
    }

    @Vocabulary("Who caused it.")
    public Effect from(Creature creature) {
        source = creature;
        return this;
    }

    @Vocabulary("It ends after a time, such as hours(1).")
    public Effect lasts(long time) {
        seconds = Math.max(0, time);
        return this;
    }

    @Vocabulary("It ends when another condition does.")
    public Effect lastsWhile(@Spelled(As.CONDITION) String condition) {
        parent = Names.key(condition);
        return this;
    }

    public Effect lasts(Lasting lasting) {
        until = lasting.until();
        seconds = until == null ? lasting.seconds() : -1;
        return this;
    }

    /** The same effect, but for its time. This one stays as it is, since every run may share it. */
    public Effect withTime(long time) {
        Effect copy = new Effect(name, kind);
        copy.absorb(this, null);
        copy.definedBy = definedBy;
        copy.tempHp = tempHp;
        copy.parent = parent;
        copy.source = source;
        copy.cause = cause;
        copy.shakeOff = shakeOff;
        return copy.lasts(time);
    }

    public Effect until(Until moment) {
        until = moment;
        return this;
    }

    @Vocabulary("It ends when the creature's next turn starts.")
    public Effect untilItsTurnStarts() {
        return until(Until.ITS_NEXT_TURN_STARTS);
    }

    @Vocabulary("It ends when the creature's next turn ends.")
    public Effect untilItsTurnEnds() {
        return until(Until.ITS_NEXT_TURN_ENDS);
    }

    @Vocabulary("It ends when its source's next turn starts.")
    public Effect untilSourcesTurnStarts() {
        return until(Until.MY_NEXT_TURN_STARTS);
    }

    @Vocabulary("It ends when its source's next turn ends.")
    public Effect untilSourcesTurnEnds() {
        return until(Until.MY_NEXT_TURN_ENDS);
    }

    @Vocabulary("It ends with the current turn, whoever's that is.")
    public Effect untilThisTurnEnds() {
        return until(Until.THIS_TURN_ENDS);
    }

    @Vocabulary("It ends with the fight or hazard.")
    public Effect untilTheFightEnds() {
        return until(Until.THE_FIGHT_ENDS);
    }

    @Vocabulary("It ends with the next rest of either length.")
    public Effect untilShortRest() {
        return until(Until.A_SHORT_REST);
    }

    @Vocabulary("It ends with the next long rest.")
    public Effect untilLongRest() {
        return until(Until.A_LONG_REST);
    }

    @Vocabulary("It ends early when one of these happens.")
    public Effect endsOn(EndsOn... happenings) {
        for (EndsOn happening : happenings) {
            endsOn |= happening.bit();
        }
        return this;
    }

    @Vocabulary("A save at the end of each of the creature's turns ends it.")
    public Effect saveEnds(Ability ability, int dc) {
        shakeOff = new ShakeOff(ability, dc, List.of(Repeat.END_OF_TURN), List.of(name));
        return this;
    }

    @Vocabulary("Raises a Tick each time that this much time has passed, while it lasts.")
    public Effect ticksEvery(long time) {
        tick = Math.max(1, time);
        return this;
    }

    @Override
    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public boolean needsSourceSeen() {
        return needsSourceSeen;
    }

    public boolean hasDuration() {
        return seconds >= 0 || until != null;
    }

    @Override
    public List<Change> changes() {
        return changes;
    }

    @Override
    public @Nullable RuleName definedBy(int change) {
        return change < definedBy.size() ? definedBy.get(change) : null;
    }

    public List<String> included() {
        return included;
    }

    public List<String> caused() {
        return caused;
    }

    public boolean isStacking() {
        return stacks;
    }

    public int endings() {
        return endsOn;
    }

    public long seconds() {
        return seconds;
    }

    public long tick() {
        return tick;
    }

    public int grantedTempHp() {
        return tempHp;
    }

    public @Nullable Until endsAt() {
        return until;
    }

    public @Nullable String parent() {
        return parent;
    }

    public @Nullable Creature source() {
        return source;
    }

    public @Nullable ShakeOff shakeOff() {
        return shakeOff;
    }

    @Vocabulary("The spell or action that it is the work of. That says whether it is magical, and what dispels it.")
    public Effect by(@Nullable Action action) {
        cause = action;
        return this;
    }

    public @Nullable Action cause() {
        return cause;
    }
}
