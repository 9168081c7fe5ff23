package houserule.dice;

import houserule.input.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One creature's dice. Every method gives what the dice show, before any modifier. */
public final class Roller {
    private static final Dice D20 = Dice.of(1, 20);

    private final Luck luck;
    private final String name;
    private final String group;
    private final long identity;

    private long moment;
    private int otherDie;
    private int purposesSeen;
    /** For each purpose rolled in this moment, its hash in the high half and its count of rolls in the low. */
    private long[] purposes = new long[4];

    private long stream;

    /** A roller that forced rolls know by either of two keys, such as {@code raider-2} and {@code raider}. */
    public Roller(Luck luck, String name, String group) {
        this.luck = luck;
        this.name = name;
        this.group = group;
        this.identity = Luck.mix(name.hashCode() + Luck.GOLDEN);
    }

    public int d20(String purpose, Mode mode) {
        begin(purpose);
        otherDie = 0;
        ForcedRoll forced = forced(purpose);
        if (forced != null) {
            return possible(forced, D20.toString(), 1, 20);
        }
        int first = die(20);
        if (mode == Mode.NORMAL) {
            return first;
        }
        int second = die(20);
        int kept = mode == Mode.ADVANTAGE ? Math.max(first, second) : Math.min(first, second);
        otherDie = first + second - kept;
        return kept;
    }

    /** The die that its last d20 roll left aside; 0 if that had only one, or was forced. */
    public int otherDie() {
        return otherDie;
    }

    public int roll(String purpose, Dice dice) {
        return roll(purpose, dice, DieRules.NONE);
    }

    public int roll(String purpose, Dice dice, DieRules rules) {
        if (dice.isFlat()) {
            return 0;
        }
        begin(purpose);
        ForcedRoll forced = forced(purpose);
        if (forced != null) {
            return possible(forced, new Dice(dice.terms(), 0).toString(), dice.lowest(), dice.highest());
        }
        int sum = 0;
        List<Shown> poor = rules.rerollsWorst() == 0 ? List.of() : new ArrayList<>();
        for (int t = 0; t < dice.terms().size(); t++) {
            Dice.Term term = dice.terms().get(t);
            for (int i = Math.abs(term.count()); i > 0; i--) {
                int face = die(term.sides());
                face = Math.max(rules.lowestFace(), face <= rules.rerollUpTo() ? die(term.sides()) : face);
                sum += Integer.signum(term.count()) * face;
                if (rules.rerollsWorst() > 0 && term.count() > 0 && 2 * face <= term.sides()) {
                    poor.add(0, new Shown(face, term.sides()));
                }
            }
        }
        return poor.isEmpty() ? sum : sum + gainOfRerolling(poor, rules);
    }

    private record Shown(int face, int sides) {}

    private int gainOfRerolling(List<Shown> poor, DieRules rules) {
        poor.sort(Comparator.comparingInt(shown -> 2 * shown.face - shown.sides));
        int gain = 0;
        for (Shown shown : poor.subList(0, Math.min(poor.size(), rules.rerollsWorst()))) {
            gain += Math.max(rules.lowestFace(), die(shown.sides)) - shown.face;
        }
        return gain;
    }

    /** The sum of the highest or lowest {@code kept} of some dice. */
    public int keep(String purpose, Dice.Term dice, int kept, boolean highest) {
        begin(purpose);
        ForcedRoll forced = forced(purpose);
        if (forced != null) {
            return possible(forced, kept + "d" + dice.sides(), kept, kept * dice.sides());
        }
        int[] faces = new int[dice.count()];
        Arrays.setAll(faces, i -> die(dice.sides()));
        Arrays.sort(faces);
        int from = highest ? faces.length - kept : 0;
        return Arrays.stream(faces, from, from + kept).sum();
    }

    /** Starts a drawing of lots, which is no roll: it isn't told, and can't be forced. */
    public void drawLots(String purpose) {
        begin(purpose);
    }

    /** A candidate's lot in the current drawing. It is the same whoever else takes part. */
    public long lot(Roller candidate) {
        return Luck.mix(stream + candidate.identity);
    }

    /** A number that is its own for the rest of this moment, however often it is asked for. */
    public long steadyLot() {
        return Luck.mix(luck.moment() + identity);
    }

    private void begin(String purpose) {
        if (moment != luck.moment()) {
            moment = luck.moment();
            purposesSeen = 0;
        }
        int hash = purpose.hashCode();
        int at = 0;
        while (at < purposesSeen && (int) (purposes[at] >> 32) != hash) {
            at++;
        }
        if (at == purposesSeen) {
            if (at == purposes.length) {
                purposes = Arrays.copyOf(purposes, 2 * at);
            }
            purposes[purposesSeen++] = (long) hash << 32;
        }
        stream = Luck.mix((moment ^ identity) + ++purposes[at] * Luck.GOLDEN);
    }

    private int die(int sides) {
        stream += Luck.GOLDEN;
        return (int) (((Luck.mix(stream) >>> 12) * sides) >>> 52) + 1;
    }

    private @Nullable ForcedRoll forced(String purpose) {
        return luck.forcesAny() ? luck.take(name, group, purpose) : null;
    }

    private static int possible(ForcedRoll forced, String dice, int lowest, int highest) {
        if (forced.value() < lowest || forced.value() > highest) {
            throw new BadInput(
                    forced.place(),
                    "the forced " + forced.purpose() + " roll is " + forced.value() + ", but " + dice + " shows "
                            + lowest + " to " + highest + ". Give what the dice show, before modifiers.");
        }
        return forced.value();
    }
}
