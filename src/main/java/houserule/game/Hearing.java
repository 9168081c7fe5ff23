package houserule.game;

/** Remembers which classes of events the rules wait for. A fight asks some hundred times. */
final class Hearing {
    private static final int SLOTS = 1024;
    private static final int PROBES = 4;

    private final Rules rules;
    private final Class<?>[] types = new Class<?>[SLOTS + PROBES];
    private final boolean[] heard = new boolean[SLOTS + PROBES];

    Hearing(Rules rules) {
        this.rules = rules;
    }

    boolean hears(Class<? extends Event> type) {
        int slot = System.identityHashCode(type) & (SLOTS - 1);
        return types[slot] == type ? heard[slot] : lookFrom(slot, type);
    }

    private boolean lookFrom(int first, Class<? extends Event> type) {
        for (int slot = first; slot < first + PROBES; slot++) {
            if (types[slot] == null) {
                types[slot] = type;
                heard[slot] = rules.hears(type);
            }
            if (types[slot] == type) {
                return heard[slot];
            }
        }
        return rules.hears(type);
    }
}
