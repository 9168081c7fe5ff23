package houserule.game.state;

import houserule.game.block.ResourceKind;
import houserule.game.effect.Change;
import java.util.List;

/** Slots, uses, charges or items of one kind. */
public final class Resource {

    private ResourceKind kind;
    private int full;
    private int max;
    private int current;
    /** Held above a lowered maximum, until that ends. */
    private int outOfReach;

    private boolean losesExcess;
    private boolean drawnOn;

    Resource(ResourceKind kind) {
        this.kind = kind;
        full = kind.max();
        max = full;
        current = kind.start();
    }

    public ResourceKind kind() {
        return kind;
    }

    public int current() {
        return current;
    }

    public int max() {
        return max;
    }

    /** The maximum with no effect lowering it. */
    public int full() {
        return full;
    }

    /** What it has, in or out of reach. */
    public int held() {
        return current + outOfReach;
    }

    /** Keeps some out of reach, as an earlier run did, if its maximum is lowered. */
    void holdBack(int amount) {
        int held = held();
        current = max < full && !losesExcess ? Math.min(current, Math.max(0, held - amount)) : current;
        outOfReach = held - current;
    }

    void spend(int amount) {
        current -= amount;
        drawnOn = true;
    }

    /** Whether any of it has been spent in this run. */
    public boolean wasDrawnOn() {
        return drawnOn;
    }

    public void regain(int amount) {
        hold((int) Math.min(full, (long) held() + Math.max(0, amount)));
    }

    private void hold(int amount) {
        current = Math.min(amount, max);
        outOfReach = losesExcess ? 0 : amount - current;
    }

    void grow(ResourceKind grown, int by) {
        int held = held();
        kind = grown;
        full = Math.max(0, full + by);
        max = full;
        hold(Math.max(0, Math.min(full, held + by)));
    }

    /** Follows the strictest of the limits that name it. */
    void limit(List<Change.Limit> limits) {
        max = full;
        losesExcess = false;
        for (Change.Limit limit : limits) {
            String which = limit.resources();
            if (which.equals(kind.key())
                    || (which.equals("slots") && kind.slotLevel() > 0)
                    || (which.equals("school") && kind.school())) {
                double share = Math.max(0, full * limit.share());
                max = Math.min(max, (int) (limit.roundUp() ? Math.ceil(share) : share));
                losesExcess |= limit.losesExcess();
            }
        }
        hold(held());
    }
}
