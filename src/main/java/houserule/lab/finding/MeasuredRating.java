package houserule.lab.finding;

import java.util.List;

/**
 * A challenge rating by what a monster costs: that of the SRD's monsters which cost standard parties as much.
 *
 * @param low the rating at the low end of the cost's interval, and so for {@code high}
 * @param peers the monsters whose middle rating it is, the cheapest first
 * @param offTheScale it costs more than any of them
 */
public record MeasuredRating(
        MonsterCost cost,
        long seed,
        double rating,
        double low,
        double high,
        List<Peer> peers,
        boolean offTheScale,
        List<String> rules) {
    /** One of the SRD's monsters, with the total of its {@link MonsterCost}. */
    public record Peer(String name, double cr, double cost) {}
}
