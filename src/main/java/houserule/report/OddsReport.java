package houserule.report;

import houserule.input.Names;
import houserule.lab.finding.CreatureOdds;
import houserule.lab.finding.FightOdds;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.finding.XpBudget;
import houserule.lab.stats.Metric;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report of one batch. */
final class OddsReport {
    private static final int MOST_COLUMNS = 8;

    private OddsReport() {}

    static Report of(ScenarioOdds odds, ReplayCommands replay) {
        ReportBuilder draft = new ReportBuilder();
        VerdictWords.tell(odds, draft);
        LossWords.tell(odds, draft);
        draft.charts(OddsCharts.of(odds)).table("The odds", figures(odds));
        if (!VerdictWords.isOneFight(odds)) {
            draft.table("Each fight", fights(odds)).table("The party before each fight", before(odds));
        }
        List<CreatureOdds> holders = odds.creatures().stream()
                .filter(each -> !each.counters().isEmpty())
                .toList();
        CreatureWords.tell(odds, draft.table("Creatures", creatures(odds)));
        return draft.table("Conditions: runs in which they occurred", conditions(odds))
                .table(
                        "Counters: means at the end"
                                + (holders.size() > MOST_COLUMNS
                                        ? ", for the first " + MOST_COLUMNS + " who have any"
                                        : ""),
                        counters(holders.stream().limit(MOST_COLUMNS).toList()))
                .table("House rules", rules(odds))
                .cautions(Map.of("", odds))
                .replays("Replay", odds, replay)
                .finish(odds.scenario().name(), Formatting.played(odds), odds.subject(), odds.partial());
    }

    static Block.DataTable figures(ScenarioOdds odds) {
        return new Block.DataTable(
                1,
                List.of("", "Mean", "95% interval"),
                Formatting.figures(odds).stream()
                        .map(figure -> List.of(
                                figure.label(),
                                Formatting.value(figure, odds.mean(figure)),
                                Formatting.interval(figure, odds.get(figure))))
                        .toList());
    }

    static String title(FightOdds fight) {
        return fight.step().step() + ". " + fight.step().title();
    }

    private static Block.DataTable fights(ScenarioOdds odds) {
        return new Block.DataTable(
                2,
                List.of("Step", "XP budget", "Reached", "Win", "Draw", "Loss", "Rounds"),
                odds.fights().stream()
                        .map(fight -> List.of(
                                title(fight)
                                        + (fight.timesFought() > odds.runs()
                                                ? " (" + Formatting.number((double) fight.timesFought() / odds.runs())
                                                        + " times)"
                                                : ""),
                                XpBudget.of(odds.scenario(), fight.step())
                                        .map(XpBudget::rating)
                                        .orElse("-"),
                                Formatting.percent(fight.reached().mean()),
                                Formatting.rate(fight.winRate()),
                                Formatting.percent(fight.drawRate().mean()),
                                Formatting.percent(fight.lossRate().mean()),
                                Formatting.number(fight.rounds().mean())))
                        .toList());
    }

    private static Block.DataTable before(ScenarioOdds odds) {
        return new Block.DataTable(
                1,
                List.of("Step", "Hit points", "Slot levels", "Exhaustion", "Standing", "Dead"),
                odds.fights().stream()
                        .map(fight -> List.of(
                                title(fight),
                                Formatting.number(fight.before().hp().mean()) + " of "
                                        + Formatting.number(
                                                fight.before().maxHp().mean()),
                                Formatting.number(fight.before().slotLevels().mean()),
                                Formatting.number(fight.before().exhaustion().mean()),
                                Formatting.number(fight.before().standing().mean()),
                                Formatting.number(fight.before().dead().mean())))
                        .toList());
    }

    private static Block.DataTable creatures(ScenarioOdds odds) {
        return new Block.DataTable(
                2,
                List.of("", "Side", "Dies", "Drops to 0", "Damage dealt", "Damage taken"),
                odds.creatures().stream()
                        .map(each -> List.of(
                                each.who().name(),
                                Names.key(each.who().role()),
                                Formatting.rate(each.deathRate()),
                                Formatting.percent(each.knockoutRate().mean()),
                                Formatting.number(each.damageDealt().mean()),
                                Formatting.number(each.damageTaken().mean())))
                        .toList());
    }

    private static Block.DataTable conditions(ScenarioOdds odds) {
        List<CreatureOdds> followed = odds.creatures().stream()
                .filter(each -> each.who().role().stays())
                .toList();
        List<CreatureOdds> columns = followed.size() > MOST_COLUMNS ? List.of() : followed;
        return new Block.DataTable(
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
                                        Stream.of(name, Formatting.percent(odds.shareWith(name))),
                                        columns.stream()
                                                .map(each -> each.conditions().get(name))
                                                .map(share -> share == null ? "-" : Formatting.percent(share.mean())))
                                .toList())
                        .toList());
    }

    private static Block.DataTable counters(List<CreatureOdds> holders) {
        return new Block.DataTable(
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
                                                .map(value -> value == null ? "-" : Formatting.number(value.mean())))
                                .toList())
                        .toList());
    }

    private static Block.DataTable rules(ScenarioOdds odds) {
        return new Block.DataTable(
                1,
                List.of("", "Fired in a run", "95% interval"),
                odds.fired().entrySet().stream()
                        .map(rule -> rule.getValue().mean() == 0
                                ? List.of(rule.getKey(), "never", "")
                                : List.of(
                                        rule.getKey(),
                                        Formatting.number(rule.getValue().mean()),
                                        Formatting.interval(Metric.ROUNDS, rule.getValue())))
                        .toList());
    }
}
