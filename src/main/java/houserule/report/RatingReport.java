package houserule.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.input.Edition;
import houserule.lab.finding.MeasuredRating;
import houserule.lab.finding.MonsterCost;
import houserule.lab.play.Notices;
import houserule.lab.rating.SrdCosts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A measured challenge rating, as a report and as JSON. */
public final class RatingReport {
    private RatingReport() {}

    /** The report on a rating, which names the fields that were changed. */
    public static Report of(MeasuredRating rating, List<String> sets) {
        MonsterCost cost = rating.cost();
        List<String> facts = new ArrayList<>(List.of(
                Notices.runs(cost.trials().stream()
                                .mapToLong(MonsterCost.Trial::runs)
                                .sum()) + " against standard parties, seed " + rating.seed(),
                "House rules: "
                        + (rating.rules().isEmpty() ? "none (the base game)" : String.join(", ", rating.rules()))));
        if (!sets.isEmpty()) {
            facts.add("Set: " + String.join(", ", sets));
        }
        return new ReportBuilder()
                .add(new Block.Headline(
                        "Challenge rating " + fraction(rating.rating()) + (rating.offTheScale() ? " or more" : ""),
                        verdict(rating)))
                .table(
                        "What it costs a fighter, a rogue, a cleric and a wizard",
                        new Block.DataTable(
                                1,
                                List.of("", "Hit points lost", "Party wins"),
                                cost.trials().stream()
                                        .map(trial -> List.of(
                                                trial.monsters() + " against " + trial.heroes() + " of level "
                                                        + trial.level(),
                                                Formatting.wholePercent(trial.cost()),
                                                Formatting.wholePercent(trial.winRate())))
                                        .toList()))
                .table(
                        "The SRD monsters nearest to its total cost of " + total(cost.total()),
                        new Block.DataTable(
                                1,
                                List.of("", "Rating", "Cost"),
                                rating.peers().stream()
                                        .map(peer -> List.of(peer.name(), fraction(peer.cr()), total(peer.cost())))
                                        .toList()))
                .list("Not simulated", cost.notSimulated())
                .list("Notes", notes(rating))
                .finish(cost.name(), facts, false);
    }

    private static String verdict(MeasuredRating rating) {
        double written = rating.cost().written();
        int steps = SrdCosts.step(rating.rating()) - SrdCosts.step(written);
        String says = written < 0 || (rating.offTheScale() && steps < 0)
                ? ""
                : " Its stat block says " + fraction(written)
                        + (steps == 0
                                ? " too."
                                : Math.abs(steps) == 1
                                        ? ", which is near enough."
                                        : ", which looks too " + (steps > 0 ? "low." : "high."));
        return (rating.offTheScale()
                        ? "It costs standard parties more than any of the SRD's monsters does."
                        : "It costs standard parties as much as the SRD's monsters of that rating do.")
                + says
                + (rating.low() == rating.high()
                        ? ""
                        : " The luck of these runs leaves room for " + fraction(rating.low()) + " to "
                                + fraction(rating.high()) + ".");
    }

    private static List<String> notes(MeasuredRating rating) {
        List<String> notes = new ArrayList<>();
        if (rating.cost().total() == 0) {
            notes.add(
                    "It never hurt anyone. If it should have, see with \"import\" or \"show\" how its attacks were read.");
        }
        if (!rating.rules().isEmpty() || !rating.cost().usualEdition()) {
            notes.add("The SRD's monsters were measured by the rules of "
                    + Edition.usual().name() + ", with no house rules.");
        }
        notes.add(
                "It was fought on an open field in good light, with no lair, allies or ambush. One that lives by those is worth more with them.");
        return notes;
    }

    private static String total(double cost) {
        return String.format(Locale.ROOT, "%.2f", cost);
    }

    /** Such as 1/4. */
    public static String fraction(double cr) {
        return cr > 0 && cr < 1 ? "1/" + Math.round(1 / cr) : Formatting.number(cr);
    }

    public static ObjectNode json(MeasuredRating rating) {
        MonsterCost cost = rating.cost();
        ObjectNode json = Json.object()
                .put("name", cost.name())
                .put("seed", rating.seed())
                .put("cr", rating.rating())
                .put("cr_low", rating.low())
                .put("cr_high", rating.high())
                .put("off_the_scale", rating.offTheScale())
                .put("written_cr", cost.written() < 0 ? null : cost.written());
        json.putObject("cost")
                .put("mean", cost.total())
                .put("low", Math.max(0, cost.total() - cost.margin()))
                .put("high", cost.total() + cost.margin());
        json.set("trials", Json.tree(cost.trials()));
        json.set("peers", Json.tree(rating.peers()));
        json.set("rules", Json.tree(rating.rules()));
        json.set("not_simulated", Json.tree(cost.notSimulated()));
        return json.set("notes", Json.tree(notes(rating)));
    }
}
