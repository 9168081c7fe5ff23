package houserule.game.hearing;

import java.util.Arrays;

/** The groups of rules that a stat block and some conditions own: for each channel of a {@link Hearing}, a bit for each. */
public final class Listeners {
    /** Past so many, a sum of listeners is worked out afresh each time. */
    private static final int MOST_SUMS = 32;

    final long[] asSubject;
    final long[] asCounterpart;
    final long[] asAnyone;
    final long[] asTopic;

    /** The channels in which it owns something, in order. A sum has none, since only its parts are admitted. */
    int[] channels = {};

    /** The last run in which its channels were opened. */
    int openedIn = -1;

    /** What it has been added to, and what came of that, in pairs. */
    private Listeners[] sums = {};

    private int depth;

    Listeners(int channelCount) {
        asSubject = new long[channelCount];
        asCounterpart = new long[channelCount];
        asAnyone = new long[channelCount];
        asTopic = new long[channelCount];
    }

    void add(int channel, Owner.Holder holder, long group) {
        switch (holder) {
            case SUBJECT -> asSubject[channel] |= group;
            case COUNTERPART -> asCounterpart[channel] |= group;
            case ANYONE -> asAnyone[channel] |= group;
            case TOPIC -> asTopic[channel] |= group;
        }
        int at = -Arrays.binarySearch(channels, channel) - 1;
        if (at >= 0) {
            channels = Arrays.copyOf(channels, channels.length + 1);
            System.arraycopy(channels, at, channels, at + 1, channels.length - at - 1);
            channels[at] = channel;
        }
    }

    /** What this and another own between them. */
    public Listeners with(Listeners other) {
        for (int i = 0; i < sums.length; i += 2) {
            if (sums[i].equals(other)) {
                return sums[i + 1];
            }
        }
        Listeners sum = new Listeners(asSubject.length);
        for (int channel = 0; channel < asSubject.length; channel++) {
            sum.asSubject[channel] = asSubject[channel] | other.asSubject[channel];
            sum.asCounterpart[channel] = asCounterpart[channel] | other.asCounterpart[channel];
            sum.asAnyone[channel] = asAnyone[channel] | other.asAnyone[channel];
            sum.asTopic[channel] = asTopic[channel] | other.asTopic[channel];
        }

        sum.depth = depth + 1;
        boolean same = Arrays.equals(sum.asSubject, asSubject)
                && Arrays.equals(sum.asCounterpart, asCounterpart)
                && Arrays.equals(sum.asAnyone, asAnyone)
                && Arrays.equals(sum.asTopic, asTopic);
        // The deeper a sum, the fewer of its own it keeps, which bounds them all.
        if (sums.length < 2 * (MOST_SUMS >> Math.min(depth, Integer.numberOfTrailingZeros(MOST_SUMS)))) {
            sums = Arrays.copyOf(sums, sums.length + 2);
            sums[sums.length - 2] = other;
            sums[sums.length - 1] = same ? this : sum;
        }
        return same ? this : sum;
    }
}
