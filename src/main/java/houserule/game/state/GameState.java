package houserule.game.state;

import houserule.dice.Luck;
import houserule.game.api.Creature;
import houserule.game.api.D20Roll;
import houserule.game.api.Effect;
import houserule.game.api.Offer;
import houserule.game.api.event.Setup;
import houserule.game.block.Definitions;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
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
public final class GameState extends Dispatcher {

    private final Definitions definitions = new Definitions();

    private final Procedures procedures;

    private final boolean setUp;

    private Luck luck = new Luck(0, 0);
    private Clock clock = new Clock();

    private Knowledge knowledge = new Knowledge();
    private List<Combatant> creatures = new ArrayList<>();
    private final List<Combatant> staying = new ArrayList<>();
    private final List<ActiveEffect> forTheEncounter = new ArrayList<>();
    private final List<Combatant> standIns = new ArrayList<>();
    private Set<String> notices = Set.of();

    private @Nullable Battle battle;
    private DictatedOffers dictated = DictatedOffers.NONE;

    /** What happens between fights goes here, and is never read. */
    private final FightLedger noLedger = new FightLedger(false);

    private FightLedger ledger = noLedger;
    private boolean keepsLedgers;

    private int encounters;

    private int laterFights;
    private int fightsBeforeARest;
    private ToIntFunction<String> spellLevels = name -> -1;

    /** Opens the rules on this game, and lets them define their conditions. */
    public GameState(Function<GameState, Rules> open, int houseRules, Procedures procedures) {
        this.procedures = procedures;

        connect(open.apply(this), houseRules);

        raise(new Setup());
        setUp = true;
    }

    /** Forgets the last run. What that run handed out stays as it was. */
    public void begin(long seed, long run, Log.Telling telling) {
        luck = new Luck(seed, run);
        clock = new Clock();

        knowledge = new Knowledge();
        creatures = new ArrayList<>(creatures.size());
        staying.clear();
        standIns.clear();
        forTheEncounter.clear();
        dictated = DictatedOffers.NONE;
        notices = Set.of();
        beginTelling(telling);

        battle = null;
        ledger = noLedger;
        keepsLedgers = run <= FightLedger.RUNS_KEPT;
        encounters = 0;
        laterFights = 0;
    }

    public Procedures procedures() {
        return procedures;
    }

    /** How many creatures the fight has had; 0 outside one. */
    public int crowd() {
        return battle == null ? 0 : battle.combatants().size();
    }

    /** Records something that could mislead whoever reads a batch's figures. */
    public void notice(String text) {
        if (notices.isEmpty()) {
            notices = new LinkedHashSet<>();
        }
        notices.add(text);
    }

    /** Reports something that the scenario asked for and that could not be done. */
    public void skip(@Nullable Combatant who, String what, String reason) {
        String text = what + " was skipped: " + reason + ".";
        log().add(LogEntry.Type.SKIPPED, who, text);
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

    public Knowledge knowledge() {
        return knowledge;
    }

    public @Nullable Battle battle() {
        return battle;
    }

    public void setBattle(@Nullable Battle current) {
        if (battle != null) {
            ledger.close(battle.combatants());
        }
        battle = current;
        ledger = current == null ? noLedger : new FightLedger(keepsLedgers);
    }

    /** That of the fight which is going on. */
    public FightLedger ledger() {
        return ledger;
    }

    public void setFightsBeforeARest(int count) {
        fightsBeforeARest = count;
    }

    @Override
    public int fightsBeforeARest() {
        return Math.min(laterFights, fightsBeforeARest);
    }

    public void setLaterFights(int count) {
        laterFights = count;
    }

    public void setSpellLevels(ToIntFunction<String> levels) {
        spellLevels = levels;
    }

    public void add(Combatant creature) {
        creatures.add(creature);
        if (creature.role().stays()) {
            staying.add(creature);
        }
        if (!standIns.isEmpty()) {
            standIns.stream()
                    .filter(standIn ->
                            creature.identity().answersTo(standIn.identity().key()))
                    .findFirst()
                    .ifPresent(standIn -> replace(standIn, creature));
        }
    }

    /** Has what a stand-in caused pass to the first creature of its name that appears. */
    void await(Combatant standIn) {
        standIns.add(standIn);
    }

    private void replace(Combatant standIn, Combatant arrival) {
        standIns.removeIf(standIn::equals);
        for (Combatant bearer : creatures) {
            bearer.effects()
                    .matching(effect -> standIn.equals(effect.source()))
                    .forEach(effect -> effect.passTo(arrival));
        }
    }

    /** Everyone who has appeared in this run. */
    public List<Combatant> everyone() {
        return creatures;
    }

    /** Starts a fight or a hazard. One inside another is part of it. */
    public void beginEncounter() {
        encounters++;
    }

    public void endEncounter() {
        if (--encounters == 0) {
            List<ActiveEffect> over = List.copyOf(forTheEncounter);
            forTheEncounter.clear();
            Effects.endAll(over);
        }
    }

    void endWithTheEncounter(ActiveEffect effect) {
        forTheEncounter.add(effect);
    }

    @Override
    public void define(Effect effect) {
        requireSetup("define");
        definitions.add(effect, firing());
    }

    @Override
    public void multiplyCostOfAllySpaces(int times) {
        requireSetup("multiplyCostOfAllySpaces");
        definitions.setAllyCrossing(new Definitions.AllyCrossing(Math.max(1, Math.min(times, 100)), firing()));
    }

    private void requireSetup(String what) {
        if (setUp) {
            throw new Unreadable("game." + what + " works only in a rule on Setup(). Move it to one.");
        }
    }

    @Override
    public void note(String text) {
        log().add(LogEntry.Type.NOTE, null, text);
    }

    @Override
    public int spellLevel(String spell) {
        return spellLevels.applyAsInt(spell);
    }

    @Override
    public long time() {
        return clock.now();
    }

    @Override
    public boolean hasMap() {
        return battle != null && battle.field().hasGrid();
    }

    @Override
    public boolean hasWater() {
        return battle != null
                && battle.field().hasGrid()
                && battle.field().grid().hasWater();
    }

    @Override
    public boolean isInFight() {
        return battle != null;
    }

    @Override
    public int round() {
        return battle == null ? 0 : battle.round();
    }

    @Override
    public int laterFights() {
        return laterFights;
    }

    @Override
    public List<Creature> party() {
        return living(staying, Combatant::isInParty);
    }

    @Override
    public List<Creature> creatures() {
        return present(creature -> true);
    }

    /** Those of {@link #creatures} that pass a test. */
    public List<Creature> present(Predicate<Combatant> test) {
        return battle != null ? living(battle.combatants(), test) : living(staying, test);
    }

    private static List<Creature> living(List<Combatant> among, Predicate<Combatant> test) {
        List<Creature> living = new ArrayList<>(among.size());
        for (int i = 0; i < among.size(); i++) {
            Combatant creature = among.get(i);
            if (creature.isPresent() && test.test(creature)) {
                living.add(creature);
            }
        }
        return living;
    }

    @Override
    public void roll(D20Roll roll) {
        Reckoning.make(roll);
    }

    @Override
    public void reroll(D20Roll roll) {
        Reckoning.reroll(roll);
    }

    /** An offer is taken if this is above 0. Outside a fight there is no telling what hangs on it, so any hope will do. */
    @Override
    public double merit(Offer offer) {
        Combatant chooser = Combatant.of(offer.chooser());
        Boolean wanted = offer.wanted();
        if (dictated.wants(offer.name())) {
            return dictated.merit(offer);
        } else if (chooser.declines(offer.name())) {
            return 0;
        } else if (wanted != null) {
            return wanted || chooser.body().own().tactics().prefers(offer.name()) ? 1 : 0;
        }
        return battle == null ? offer.gain().chance() : battle.merit(offer);
    }

    @Override
    public int slotFor(Offer offer) {
        return dictated.slotFor(offer);
    }

    @Override
    public void noteTaken(Offer offer) {
        dictated.noteTaken(offer.name());
    }

    DictatedOffers dictated() {
        return dictated;
    }

    public void dictate(DictatedOffers offers) {
        dictated = offers;
    }

    /** Gives what was dictated until now. */
    public DictatedOffers endDictation() {
        DictatedOffers last = dictated;
        dictated = DictatedOffers.NONE;
        return last;
    }
}
