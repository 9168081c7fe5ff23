package houserule.game.hearing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One game's index from owners to rules. Each class of event is a numbered channel, whose rules come in up to 64 groups.
 * Names are turned into those numbers once, so that finding the rules for an event compares no text.
 */
public final class Hearing {
    public static final int MOST_GROUPS = Long.SIZE;
    private static final int SLOTS = 1024;

    /** Rules can make up names without end. */
    private static final int MOST_CONDITIONS = 10_000;

    /**
     * The rules for one class of event, as the owners of each group. A group with none hears every event.
     *
     * @param harmless the groups whose rules touch nothing but the event
     * @param timeless the groups whose rules see nothing but the event
     */
    public record Channel(Class<?> type, List<List<Owner>> groups, long harmless, long timeless) {}

    private record Name(Owner.Kind kind, String key) {}

    private record Stake(int channel, Owner.Holder holder, long group) {}

    private final Map<Name, List<Stake>> stakes = new HashMap<>();
    private final Map<String, Listeners> ofConditions = new HashMap<>();
    /** For each topic, the groups of each channel that wait for it. */
    private final Map<String, long[]> byTopic = new HashMap<>();

    private final long[] aboutNothing;

    /** One action is asked about many times in a row. */
    private @Nullable String lastTopic;

    private long[] aboutLastTopic;

    private final Class<?>[] types;

    /** By the hash of a class, the first open channel; and by channel, the next in its slot. Each is one too high. */
    private final short[] firstInSlot = new short[SLOTS];

    private final short[] nextInSlot;

    /** The channels that are open only for the rest of this run, in the order that they were opened. */
    private final int[] opened;

    private int openedCount;
    private final boolean[] hasTopics;
    private final Listeners nobody;
    private final long[] unowned;
    private final long[] harmless;
    private final long[] timeless;
    private final Answers answers;

    private final boolean[] openChannels;

    /** The groups that hear every event of their channel in this run. */
    private final long[] everywhere;

    private boolean changed;
    private int run;

    public Hearing(List<Channel> channels) {

        unowned = new long[channels.size()];
        aboutNothing = new long[channels.size()];
        aboutLastTopic = aboutNothing;
        types = channels.stream().map(Channel::type).toArray(Class<?>[]::new);
        nextInSlot = new short[channels.size()];
        opened = new int[channels.size()];
        hasTopics = new boolean[channels.size()];
        nobody = new Listeners(channels.size());
        harmless = channels.stream().mapToLong(Channel::harmless).toArray();
        everywhere = new long[channels.size()];
        timeless = channels.stream().mapToLong(Channel::timeless).toArray();
        answers = new Answers(channels.size());

        openChannels = new boolean[channels.size()];
        for (int number = 0; number < channels.size(); number++) {
            Channel channel = channels.get(number);

            for (int group = 0; group < channel.groups.size(); group++) {
                index(number, 1L << group, channel.groups.get(group));
            }
        }

        openedCount = 0;
        System.arraycopy(unowned, 0, everywhere, 0, unowned.length);
    }

    private void index(int channel, long group, List<Owner> owners) {
        if (owners.isEmpty()) {
            unowned[channel] |= group;
            open(channel);
        }
        for (Owner owner : owners) {
            boolean topic = owner.holder() == Owner.Holder.TOPIC;
            if (topic) {
                hasTopics[channel] = true;
                byTopic.computeIfAbsent(owner.key(), key -> new long[types.length])[channel] |= group;
            }
            // An event can be about a condition that nobody has yet, but not about an action that nobody has.
            if (topic && owner.kind() == Owner.Kind.CONDITION) {
                open(channel);
            } else {
                stakes.computeIfAbsent(new Name(owner.kind(), owner.key()), name -> new ArrayList<>())
                        .add(new Stake(channel, owner.holder(), group));
            }
        }
    }

    private void open(int channel) {
        if (!openChannels[channel]) {
            openChannels[channel] = true;
            opened[openedCount++] = channel;
            nextInSlot[channel] = firstInSlot[slot(types[channel])];
            firstInSlot[slot(types[channel])] = (short) (channel + 1);
        }
    }

    private static int slot(Class<?> type) {
        return System.identityHashCode(type) & (SLOTS - 1);
    }

    private Listeners gather(List<Name> names) {
        Listeners listeners = new Listeners(types.length);
        for (Name name : names) {
            stakes.getOrDefault(name, List.of())
                    .forEach(stake -> listeners.add(stake.channel, stake.holder, stake.group));
        }
        return listeners;
    }

    /** What some traits and actions own between them. */
    public Listeners of(Collection<String> traits, Collection<String> actions) {
        List<Name> names = new ArrayList<>();
        traits.forEach(key -> names.add(new Name(Owner.Kind.TRAIT, key)));
        actions.forEach(key -> names.add(new Name(Owner.Kind.ACTION, key)));
        return gather(names);
    }

    /** Null for a condition that owns no rule, as most don't. */
    public @Nullable Listeners ofCondition(String key) {
        Listeners known = ofConditions.get(key);
        if (known == null) {
            Name name = new Name(Owner.Kind.CONDITION, key);
            known = stakes.containsKey(name) ? gather(List.of(name)) : nobody;
            if (ofConditions.size() < MOST_CONDITIONS) {
                ofConditions.put(key, known);
            }
        }
        return known.equals(nobody) ? null : known;
    }

    /** Forgets who was there in the last run. */
    public void beginRun() {
        run++;
        if (changed) {
            changed = false;
            System.arraycopy(unowned, 0, everywhere, 0, unowned.length);
            while (openedCount > 0) {
                int channel = opened[--openedCount];
                firstInSlot[slot(types[channel])] = nextInSlot[channel];
                openChannels[channel] = false;
            }
        }
    }

    /** Notes that somebody has these listeners, which keeps their channels open for the rest of the run. */
    public void admit(Listeners listeners) {
        if (listeners.openedIn != run) {
            listeners.openedIn = run;
            for (int channel : listeners.channels) {

                open(channel);
                everywhere[channel] |= listeners.asAnyone[channel];
                changed = true;
            }
        }
    }

    /** The number of the channel for exactly this class, or -1 if no rule can match any of its events just now. */
    public int openChannel(Class<?> type) {
        int number = firstInSlot[slot(type)] - 1;
        while (number >= 0 && !types[number].equals(type)) {
            number = nextInSlot[number] - 1;
        }
        return number;
    }

    /** The groups of a channel that could match an event between creatures that have these listeners. */
    public long groups(int channel, Listeners subject, Listeners counterpart) {
        return everywhere[channel] | subject.asSubject[channel] | counterpart.asCounterpart[channel];
    }

    /** Whether a rule could match an event of a channel that is about one creature and an action of its own. */
    public boolean hearsActionsOf(int channel, Listeners subject) {
        return (everywhere[channel] | subject.asSubject[channel] | subject.asTopic[channel]) != 0;
    }

    /** Whether some rule of a channel waits for its event to be about a certain thing. */
    public boolean hasTopics(int channel) {
        return hasTopics[channel];
    }

    /** The groups of a channel that wait for an event about something. */
    @SuppressWarnings({"ReferenceEquality", "StringEquality"}) // an equal text is merely looked up again
    public long groupsAbout(int channel, @Nullable String topic) {
        if (topic != lastTopic) {
            lastTopic = topic;
            aboutLastTopic = byTopic.getOrDefault(topic, aboutNothing);
        }
        return aboutLastTopic[channel];
    }

    /** The listeners of a creature that isn't there. */
    public Listeners nobody() {
        return nobody;
    }

    /** The groups of a channel that may take part in a preview. */
    public long harmless(int channel) {
        return harmless[channel];
    }

    /** The answers that some groups have given before; null unless they are just the groups that always answer, and can't tell one moment from another. */
    public @Nullable Answers answers(int channel, long groups) {
        return groups == unowned[channel] && (groups & ~timeless[channel]) == 0 ? answers : null;
    }
}
