package houserule.lab.rating;

import houserule.input.Names;
import houserule.lab.finding.MeasuredRating;
import houserule.lab.finding.MeasuredRating.Peer;
import houserule.lab.finding.MonsterCost;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** What each of the SRD's monsters cost on the {@link CostLadder}, the cheapest first. {@code bench/ratings} measures it. */
public record SrdCosts(List<Peer> monsters) {
    public static final String FILE = "srd-costs.tsv";

    /** A rating is the middle one of so many monsters on each side. */
    private static final int EACH_SIDE = 6;

    public SrdCosts {
        monsters = monsters.stream()
                .sorted(Comparator.comparingDouble(Peer::cost).thenComparing(Peer::name))
                .toList();
    }

    public static SrdCosts shipped() {
        try (InputStream table = Objects.requireNonNull(SrdCosts.class.getResourceAsStream(FILE))) {
            return parse(new String(table.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SrdCosts parse(String table) {
        return new SrdCosts(table.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .map(cells -> new Peer(cells[0], Double.parseDouble(cells[1]), Double.parseDouble(cells[2])))
                .toList());
    }

    /** As {@link #parse} reads it, by name. */
    public String text() {
        return monsters.stream()
                .sorted(Comparator.comparing(Peer::name))
                .map(peer -> String.format(Locale.ROOT, "%s\t%s\t%.3f\n", peer.name(), peer.cr(), peer.cost()))
                .collect(Collectors.joining(
                        "", "# Name, challenge rating and measured cost. Made by: bench/ratings measure\n", ""));
    }

    /** All but the one of this name, so that none is rated by itself. */
    public SrdCosts without(String name) {
        return new SrdCosts(monsters.stream()
                .filter(peer -> !Names.key(peer.name()).equals(Names.key(name)))
                .toList());
    }

    public MeasuredRating rate(MonsterCost cost, long seed, List<String> rules) {
        SrdCosts others = without(cost.name());
        if (others.monsters.stream().allMatch(peer -> peer.cost() < cost.total())) {
            double highest =
                    others.monsters.stream().mapToDouble(Peer::cr).max().orElse(0);
            return new MeasuredRating(cost, seed, highest, highest, highest, others.peers(cost.total()), true, rules);
        }
        double rating = others.rating(cost.total());
        return new MeasuredRating(
                cost,
                seed,
                rating,
                Math.min(rating, others.rating(cost.total() - cost.margin())),
                Math.max(rating, others.rating(cost.total() + cost.margin())),
                others.peers(cost.total()),
                false,
                rules);
    }

    public double rating(double cost) {
        List<Double> ratings = peers(cost).stream().map(Peer::cr).sorted().toList();
        return ratings.get(ratings.size() / 2);
    }

    /** The nearest, and as many on each side of it, so that the ends of the scale are not pulled to the middle. */
    private List<Peer> peers(double cost) {
        int nearest = 0;
        for (int i = 1; i < monsters.size(); i++) {
            if (Math.abs(monsters.get(i).cost() - cost)
                    < Math.abs(monsters.get(nearest).cost() - cost)) {
                nearest = i;
            }
        }
        int each = Math.min(EACH_SIDE, Math.min(nearest, monsters.size() - 1 - nearest));
        return monsters.subList(nearest - each, nearest + each + 1);
    }

    /** How many steps of the scale 0, 1/8, 1/4, 1/2, 1, 2 and so on lie below a rating. */
    public static int step(double cr) {
        return cr >= 1 ? 3 + (int) cr : cr >= 0.5 ? 3 : cr >= 0.25 ? 2 : cr > 0 ? 1 : 0;
    }
}
