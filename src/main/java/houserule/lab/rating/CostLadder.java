package houserule.lab.rating;

import houserule.combat.Outcome;
import houserule.game.block.Identity;
import houserule.game.state.Combatant;
import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.YamlText;
import houserule.lab.finding.MonsterCost;
import houserule.lab.play.LoadedScenario;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.MonsterChoice;
import houserule.lab.stats.RunningSums;
import houserule.scenario.ScenarioRequest;
import houserule.session.FightResult;
import houserule.session.Run;
import houserule.session.Table;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Plays a monster against a ladder of standard parties, each about half as strong again as the last.
 *
 * <p>No one party can tell a rat from a wolf and a giant from a dragon. So only those rungs are played on which the party
 * pays neither all nor next to nothing. A change to any number here calls for measuring the SRD again.
 */
public final class CostLadder {
    private record Rung(int monsters, int heroesOfEachClass, int level) {}

    private static final List<Rung> RUNGS = List.of(
            new Rung(16, 1, 1),
            new Rung(8, 1, 1),
            new Rung(4, 1, 1),
            new Rung(2, 1, 1),
            new Rung(1, 1, 1),
            new Rung(1, 1, 2),
            new Rung(1, 1, 3),
            new Rung(1, 1, 5),
            new Rung(1, 1, 7),
            new Rung(1, 1, 10),
            new Rung(1, 1, 13),
            new Rung(1, 1, 17),
            new Rung(1, 1, 20),
            new Rung(1, 2, 20));

    private static final List<String> CLASSES = List.of("fighter", "rogue", "cleric", "wizard");
    private static final String HERO = "Standard ";
    private static final int MOST_ROUNDS = 20;
    private static final double ALL = 0.85;
    private static final double NOTHING = 0.12;

    /** The first rung to be played, and the runs by which a rung far from the monster's is known for one. */
    private static final int FIRST = 4;

    private static final int GLANCE = 8;

    private final MonsterChoice monster;
    private final ScenarioRequest request;
    private final ScenarioLoader loader;
    private final long seed;
    private final BooleanSupplier cancelled;
    private final NavigableMap<Integer, Bouts> played = new TreeMap<>();

    /** @param request with the rules and changed fields that the monster is to be played by */
    public CostLadder(
            MonsterChoice monster,
            ScenarioRequest request,
            ScenarioLoader loader,
            long seed,
            BooleanSupplier cancelled) {
        this.monster = monster;
        this.request = request;
        this.loader = loader;
        this.seed = seed;
        this.cancelled = cancelled;
    }

    /** Plays so many runs on each rung that counts. */
    public MonsterCost measure(long runs) {
        long glance = Math.min(runs, GLANCE);
        int middle = FIRST;
        while (middle > 0 && cost(middle, glance) < NOTHING) {
            middle--;
        }
        while (middle + 2 < RUNGS.size() && cost(middle, glance) == 1) {
            middle += 2;
        }
        int low = middle;
        while (cost(low, glance) < 1 && cost(low, runs) < ALL && low > 0) {
            low--;
        }
        int high = middle;
        while ((cost(high, glance) == 1 || cost(high, runs) > NOTHING) && high + 1 < RUNGS.size()) {
            high++;
        }
        return sum(low, high);
    }

    private MonsterCost sum(int low, int high) {
        List<Bouts> counted = List.copyOf(played.subMap(low, true, high, true).values());
        LoadedScenario subject = counted.get(0).subject;
        Identity who = subject.scenario().fights().get(0).enemies().get(0);
        String name = who.block().sheet().name();
        return new MonsterCost(
                name,
                Objects.requireNonNullElse(who.block().sheet().cr(), -1.0),
                counted.stream().map(Bouts::trial).toList(),
                low + counted.stream().mapToDouble(Bouts::cost).sum(),
                Math.sqrt(counted.stream()
                        .mapToDouble(
                                bouts -> Math.pow(bouts.costs.mean(bouts.runs).margin(), 2))
                        .sum()),
                subject.scenario().edition().isUsual(),
                subject.scenario().notSimulated().stream()
                        .filter(gap -> !gap.startsWith(HERO))
                        .toList());
    }

    private double cost(int rung, long runs) {
        Bouts bouts = played.computeIfAbsent(rung, absent -> new Bouts(RUNGS.get(rung), load(RUNGS.get(rung))));
        while (bouts.runs < runs) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException("Stopped before there was a rating.");
            }
            bouts.playOne(seed);
        }
        return bouts.cost();
    }

    private LoadedScenario load(Rung rung) {
        Place place = monster.entry().place();
        List<Node> party = CLASSES.stream()
                .<Node>map(calling -> Node.Fields.empty(place)
                        .with("name", HERO + calling)
                        .with("class", calling)
                        .with("level", String.valueOf(rung.level))
                        .with("count", String.valueOf(rung.heroesOfEachClass))
                        .with("magic_items", "typical"))
                .toList();
        Node scenario = Node.Fields.empty(place)
                .with("rules", new Node.Items(List.of(), place))
                .with("party", new Node.Items(party, place))
                .with(
                        "enemies",
                        new Node.Items(List.of(monster.entry().with("count", String.valueOf(rung.monsters))), place))
                .with("max_rounds", String.valueOf(MOST_ROUNDS));
        try {
            return loader.load(request.withText(YamlText.of(scenario)));
        } catch (BadInput e) {
            // The user has never seen the scenario, so its lines mean nothing.
            throw new BadInput(e.mistakes().stream()
                    .map(mistake -> mistake.place().file().equals(request.file().toString())
                            ? new Mistake(
                                    place,
                                    mistake.message()
                                            .replaceFirst(
                                                    "To define your own.*",
                                                    "For a stat block of your own, name its file."))
                            : mistake)
                    .toList());
        }
    }

    /** The fights of one rung. */
    private static final class Bouts {
        private final Rung rung;
        private final LoadedScenario subject;
        private final Table table;
        private final RunningSums costs = new RunningSums();
        private double sum;
        private long runs;
        private long wins;

        Bouts(Rung rung, LoadedScenario subject) {
            this.rung = rung;
            this.subject = subject;
            table = new Table(subject.scenario());
        }

        void playOne(long seed) {
            Run run = subject.play(table, seed, ++runs);
            FightResult fight = run.fights().get(0);
            long taken = run.creatures().stream()
                    .filter(Combatant::isInParty)
                    .mapToLong(hero -> hero.toll().damageTaken())
                    .sum();
            boolean beaten = fight.outcome() == Outcome.LOSS
                    || (fight.outcome() == Outcome.DRAW && (fight.retreated() || fight.rounds() < MOST_ROUNDS));
            double cost = beaten
                    ? 1
                    : Math.min(
                            1,
                            Math.max(taken, fight.before().hp() - fight.after().hp())
                                    / (double) fight.before().maxHp());
            costs.add(cost);
            sum += cost;
            wins += fight.outcome() == Outcome.WIN ? 1 : 0;
        }

        double cost() {
            return sum / runs;
        }

        MonsterCost.Trial trial() {
            return new MonsterCost.Trial(
                    rung.monsters,
                    rung.heroesOfEachClass * CLASSES.size(),
                    rung.level,
                    runs,
                    cost(),
                    (double) wins / runs);
        }
    }
}
