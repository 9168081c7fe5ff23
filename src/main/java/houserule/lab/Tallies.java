package houserule.lab;

import houserule.session.Table;
import java.util.Arrays;
import java.util.List;

/** The sums for some scenarios that are played side by side, and for how each differs from the first. */
final class Tallies {
    private final List<Subject> sides;
    private final Tally[] tallies;
    private final Pairing[] pairings;
    private long runs;

    Tallies(List<Subject> sides) {
        this.sides = sides;
        tallies = new Tally[sides.size()];
        Arrays.setAll(tallies, side -> new Tally(sides.get(side)));
        pairings = new Pairing[sides.size() - 1];
        Arrays.setAll(pairings, side -> new Pairing());
    }

    void play(List<Table> tables, long seed, long run) {
        Reading base = play(0, tables, seed, run);
        for (int side = 1; side < tallies.length; side++) {
            pairings[side - 1].add(base, play(side, tables, seed, run));
        }
        runs++;
    }

    private Reading play(int side, List<Table> tables, long seed, long run) {
        return tallies[side].add(sides.get(side).play(tables.get(side), seed, run), run);
    }

    void addAll(Tallies later) {
        runs += later.runs;
        for (int side = 0; side < tallies.length; side++) {
            tallies[side].addAll(later.tallies[side]);
        }
        for (int side = 0; side < pairings.length; side++) {
            pairings[side].addAll(later.pairings[side]);
        }
    }

    long runs() {
        return runs;
    }

    Tally side(int side) {
        return tallies[side];
    }

    Pairing pairing(int side) {
        return pairings[side - 1];
    }

    /** The margin of a figure or, with several sides, the widest margin of a change in it. */
    double margin(Figure figure) {
        double widest = pairings.length == 0 ? tallies[0].estimate(figure).margin() : 0;
        for (Pairing pairing : pairings) {
            widest = Math.max(widest, pairing.estimate(figure, runs).margin());
        }
        return widest;
    }
}
