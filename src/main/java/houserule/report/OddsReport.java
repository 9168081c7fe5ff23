package houserule.report;

import houserule.input.Names;
import houserule.lab.CreatureOdds;
import houserule.lab.FightOdds;
import houserule.lab.Figure;
import houserule.lab.Odds;
import houserule.lab.XpBudget;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report of one batch. */
final class OddsReport {
    private static final int MOST_COLUMNS = 8;

    private OddsReport() {}

    static Report of(Odds odds, Replay replay) {
        Draft draft = new Draft();
        VerdictWords.tell(odds, draft);
        draft.charts(OddsCharts.of(odds)).table("The odds", figures(odds));
        if (!VerdictWords.isOneFight(odds)) {
            draft.table("Each fight", fights(odds)).table("The party before each fight", before(odds));
        }
        List<CreatureOdds> holders = odds.creatures().stream()
                .filter(each -> !each.counters().isEmpty())
                .toList();
        return draft.table("Creatures", creatures(odds))
                .table("Conditions: runs in which they occurred", conditions(odds))
                .table(
                        "Counters: means at the end"
                                + (holders.size() > MOST_COLUMNS
                                        ? ", for the first " + MOST_COLUMNS + " who have any"
                                        : ""),
                        counters(holders.stream().limit(MOST_COLUMNS).toList()))
                .table("House rules", rules(odds))
                .cautions(Map.of("", odds))
                .replays("Replay", odds, replay)
                .finish(odds.scenario().name(), Shown.played(odds), odds.subject(), odds.partial());
    }

    static Block.Grid figures(Odds odds) {
        return new Block.Grid(
                1,
                List.of("", "Mean", "95% interval"),
                Shown.figures(odds).stream()
                        .map(figure -> List.of(
                                figure.label(),
                                Shown.value(figure, odds.mean(figure)),
                                Shown.interval(figure, odds.get(figure))))
                        .toList());
    }

    static String title(FightOdds fight) {
        return fight.step().step() + ". " + fight.step().title();
    }

    private static Block.Grid fights(Odds odds) {
        return new Block.Grid(
                2,
                List.of("Step", "XP budget", "Reached", "Win", "Draw", "Loss", "Rounds"),
                odds.fights().stream()
                        .map(fight -> List.of(
                                title(fight)
                                        + (fight.timesFought() > odds.runs()
                                                ? " (" + Shown.number((double) fight.timesFought() / odds.runs())
                                                        + " times)"
                                                : ""),
                                XpBudget.of(odds.scenario(), fight.step())
                                        .map(XpBudget::rating)
                                        .orElse("-"),
                                Shown.percent(fight.reached().mean()),
                                Shown.rate(fight.winRate()),
                                Shown.percent(fight.drawRate().mean()),
                                Shown.percent(fight.lossRate().mean()),
                                Shown.number(fight.rounds().mean())))
                        .toList());
    }

    private static Block.Grid before(Odds odds) {
        return new Block.Grid(
                1,
                List.of("Step", "Hit points", "Slot levels", "Exhaustion", "Standing", "Dead"),
                odds.fights().stream()
                        .map(fight -> List.of(
                                title(fight),
                                Shown.number(fight.before().hp().mean()) + " of "
                                        + Shown.number(fight.before().maxHp().mean()),
                                Shown.number(fight.before().slotLevels().mean()),
                                Shown.number(fight.before().exhaustion().mean()),
                                Shown.number(fight.before().standing().mean()),
                                Shown.number(fight.before().dead().mean())))
                        .toList());
    }

    private static Block.Grid creatures(Odds odds) {
        return new Block.Grid(
                2,
                List.of("", "Side", "Dies", "Drops to 0", "Damage dealt", "Damage taken"),
                odds.creatures().stream()
                        .map(each -> List.of(
                                each.who().name(),
                                Names.key(each.who().role()),
                                Shown.rate(each.deathRate()),
                                Shown.percent(each.knockoutRate().mean()),
                                Shown.number(each.damageDealt().mean()),
                                Shown.number(each.damageTaken().mean())))
                        .toList());
    }

    private static Block.Grid conditions(Odds odds) {
        List<CreatureOdds> followed = odds.creatures().stream()
                .filter(each -> each.who().role().stays())
                .toList();
        List<CreatureOdds> columns = followed.size() > MOST_COLUMNS ? List.of() : followed;
        return new Block.Grid(
                1,
                Stream.concat(
                                Stream.of("", "Any of the party"),
                                columns.stream().map(each -> each.who().name()))
                        .toList(),
                Stream.concat(
                                odds.partyConditions().keySet().stream(),
                                columns.stream().flatMap(each -> each.conditions().keySet().stream()))
                        .distinct()
                        .sorted(Comparator.comparingDouble(name -> -odds.shareWith(name)))
                        .map(name -> Stream.concat(
                                        Stream.of(name, Shown.percent(odds.shareWith(name))),
                                        columns.stream()
                                                .map(each -> each.conditions().get(name))
                                                .map(share -> share == null ? "-" : Shown.percent(share.mean())))
                                .toList())
                        .toList());
    }

    private static Block.Grid counters(List<CreatureOdds> holders) {
        return new Block.Grid(
                1,
                Stream.concat(
                                Stream.of(""),
                                holders.stream().map(each -> each.who().name()))
                        .toList(),
                holders.stream()
                        .flatMap(each -> each.counters().keySet().stream())
                        .distinct()
                        .sorted()
                        .map(name -> Stream.concat(
                                        Stream.of(name),
                                        holders.stream()
                                                .map(each -> each.counters().get(name))
                                                .map(value -> value == null ? "-" : Shown.number(value.mean())))
                                .toList())
                        .toList());
    }

    private static Block.Grid rules(Odds odds) {
        return new Block.Grid(
                1,
                List.of("", "Fired in a run", "95% interval"),
                odds.fired().entrySet().stream()
                        .map(rule -> rule.getValue().mean() == 0
                                ? List.of(rule.getKey(), "never", "")
                                : List.of(
                                        rule.getKey(),
                                        Shown.number(rule.getValue().mean()),
                                        Shown.interval(Figure.ROUNDS, rule.getValue())))
                        .toList());
    }
}
