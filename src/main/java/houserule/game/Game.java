package houserule.game;

import houserule.dice.Luck;
import houserule.game.creature.Creature;
import houserule.game.creature.Role;
import houserule.game.effect.Definitions;
import houserule.game.effect.Effect;
import houserule.game.event.Setup;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Lasting;
import houserule.input.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One thread's game. It keeps the rules and their definitions, and starts afresh for each run. */
@Vocabulary("The game itself. Every rule has it as \"game\".")
public final class Game implements Rules.Listener {
    private final Definitions definitions = new Definitions();
    private final Rules rules;
    private final int houseRules;
    private final List<@Nullable RuleName> firing = new ArrayList<>();
    private final Log silence = new Log(Log.Telling.SILENT, this::firing);
    private final boolean setUp;
    private final Hearing hearing;

    private Luck luck = new Luck(0, 0);
    private Clock clock = new Clock();
    private Log log = silence;
    private Knowledge knowledge = new Knowledge();
    private List<Creature> creatures = new ArrayList<>();
    private Set<String> notices = Set.of();
    private int[] firings;
    private @Nullable Battle battle;
    private int encounters;
    private int laterFights;
    private ToIntFunction<String> spellLevels = name -> -1;

    /** Opens the rules on this game, and lets them define their conditions. */
    public Game(Function<Game, Rules> open, int houseRules) {
        this.houseRules = houseRules;
        firings = new int[houseRules];
        rules = open.apply(this);
        hearing = new Hearing(rules);
        raise(new Setup());
        setUp = true;
    }

    /** Forgets the last run. What that run handed out stays as it was. */
    public void begin(long seed, long run, Log.Telling telling) {
        luck = new Luck(seed, run);
        clock = new Clock();
        log = telling == Log.Telling.SILENT ? silence : new Log(telling, this::firing);
        knowledge = new Knowledge();
        creatures = new ArrayList<>();
        notices = Set.of();
        firings = new int[houseRules];
        firing.clear();
        battle = null;
        encounters = 0;
        laterFights = 0;
    }

    /** Lets the rules see an event, and gives it back as they left it. */
    public <E extends Event> E raise(E event) {
        if (hears(event.getClass())) {
            rules.fire(event);
        }
        return event;
    }

    public void tell(Event event) {
        raise(event);
    }

    public boolean hears(Class<? extends Event> type) {
        return hearing.hears(type);
    }

    @Override
    public void started(RuleName rule, Event event) {
        firing.add(rule);
        credit(rule);
        if (log.explains()) {
            log.add(
                    LogEntry.Type.RULE,
                    null,
                    "\"" + rule.name() + "\" fires on " + event.getClass().getSimpleName() + " (line "
                            + rule.place().line() + ").");
        }
    }

    @Override
    public void finished() {
        firing.remove(firing.size() - 1);
    }

    /** The rule that is behind what happens now. */
    public @Nullable RuleName firing() {
        return firing.isEmpty() ? null : firing.get(firing.size() - 1);
    }

    /** Does something in the name of a rule that set it up earlier. */
    public void onBehalfOf(@Nullable RuleName rule, Runnable consequence) {
        firing.add(rule);
        consequence.run();
        finished();
    }

    /** Counts a firing for a rule, or an occasion on which something that it defined made a difference. */
    public void credit(@Nullable RuleName rule) {
        if (rule != null && rule.house() >= 0) {
            firings[rule.house()]++;
        }
    }

    @Vocabulary("Leaves this firing out of how often its file fired, since it only prepares something.")
    public void dontCount() {
        RuleName rule = firing();
        if (rule != null && rule.house() >= 0) {
            firings[rule.house()] = Math.max(0, firings[rule.house()] - 1);
        }
    }

    public int[] firings() {
        return firings;
    }

    /** Records something that could mislead whoever reads a batch's figures. */
    public void notice(String text) {
        if (notices.isEmpty()) {
            notices = new LinkedHashSet<>();
        }
        notices.add(text);
    }

    /** Reports something that the scenario asked for and that could not be done. */
    public void skip(@Nullable Creature who, String what, String reason) {
        String text = what + " was skipped: " + reason + ".";
        log.add(LogEntry.Type.SKIPPED, who, text);
        notice(text);
    }

    public Set<String> notices() {
        return notices;
    }

    public Definitions definitions() {
        return definitions;
    }

    public Luck luck() {
        return luck;
    }

    public Clock clock() {
        return clock;
    }

    public Log log() {
        return log;
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    public @Nullable Battle battle() {
        return battle;
    }

    public void setBattle(@Nullable Battle current) {
        battle = current;
    }

    public void setLaterFights(int count) {
        laterFights = count;
    }

    public void setSpellLevels(ToIntFunction<String> levels) {
        spellLevels = levels;
    }

    public void add(Creature creature) {
        creatures.add(creature);
    }

    /** Everyone who has appeared in this run. */
    public List<Creature> everyone() {
        return creatures;
    }

    /** Starts a fight or a hazard. One inside another is part of it. */
    public void beginEncounter() {
        encounters++;
    }

    public void endEncounter() {
        if (--encounters == 0) {
            for (int i = 0; i < creatures.size(); i++) {
                creatures.get(i).effects().reach(Lasting.Until.THE_FIGHT_ENDS);
            }
        }
    }

    @Vocabulary(
            "On Setup: says what a condition, a trait or a level of exhaustion does. Definitions of one name add up.")
    public void define(Effect effect) {
        requireSetup("define");
        definitions.add(effect, firing());
    }

    @Vocabulary(
            "On Setup: an ally's space costs this many times what its terrain costs, in place of being difficult terrain.")
    public void multiplyCostOfAllySpaces(int times) {
        requireSetup("multiplyCostOfAllySpaces");
        definitions.setAllyCrossing(new Definitions.AllyCrossing(Math.max(1, Math.min(times, 100)), firing()));
    }

    private void requireSetup(String what) {
        if (setUp) {
            throw new Unreadable("game." + what + " works only in a rule on Setup(). Move it to one.");
        }
    }

    @Vocabulary("Adds a line to the story.")
    public void note(String text) {
        log.add(LogEntry.Type.NOTE, null, text);
    }

    @Vocabulary("The lowest level that a spell is cast at: 0 for a cantrip, -1 if there is no such spell.")
    public int spellLevel(@Spelled(Spelled.As.SPELL) String spell) {
        return spellLevels.applyAsInt(spell);
    }

    @Vocabulary("Seconds of game time since the run started.")
    public long time() {
        return clock.now();
    }

    @Vocabulary("Whether a fight is going on.")
    public boolean isInFight() {
        return battle != null;
    }

    @Vocabulary("The round of the fight, from 1; 0 outside a fight.")
    public int round() {
        return battle == null ? 0 : battle.round();
    }

    @Vocabulary("How many more fights the scenario holds before the next long rest.")
    public int laterFights() {
        return laterFights;
    }

    @Vocabulary("The living members of the party.")
    public List<Creature> party() {
        return living(creatures, creature -> creature.role() == Role.PARTY);
    }

    @Vocabulary("The living creatures in the fight or, outside one, in the party and among the npcs.")
    public List<Creature> creatures() {
        return present(creature -> true);
    }

    /** Those of {@link #creatures} that pass a test. */
    public List<Creature> present(Predicate<Creature> test) {
        return battle != null
                ? living(battle.combatants(), test)
                : living(creatures, creature -> creature.role().stays() && test.test(creature));
    }

    private static List<Creature> living(List<Creature> among, Predicate<Creature> test) {
        List<Creature> living = new ArrayList<>(among.size());
        for (int i = 0; i < among.size(); i++) {
            Creature creature = among.get(i);
            if (creature.isPresent() && test.test(creature)) {
                living.add(creature);
            }
        }
        return living;
    }
}
