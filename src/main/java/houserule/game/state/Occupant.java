package houserule.game.state;

import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import org.jspecify.annotations.Nullable;

/** The part of a creature that is somewhere: its square, its height, and whom it rides in or on. */
public abstract sealed class Occupant permits Combatant {
    private @Nullable Square square;
    private boolean supposing;
    private boolean placeWasAsked;
    private int altitude;
    private boolean cramped;

    /** The side of its size, which is asked for far more often than it changes. */
    private int squares;

    private @Nullable Combatant host;

    Occupant() {}

    public abstract Combatant self();

    private static Occupant own(Combatant creature) {
        return creature;
    }

    /** The top left square of its space; null where there is no grid. */
    public @Nullable Square square() {
        if (supposing) {
            placeWasAsked = true;
        }
        return host == null ? square : own(host).square;
    }

    /** Has it seem to stand somewhere, for a preview, until {@link #stopSupposing}. */
    public void suppose(@Nullable Square at) {
        square = at;
        supposing = true;
    }

    void forgetPlaceWasAsked() {
        placeWasAsked = false;
    }

    /** Puts it back. True if the rules that took part in the preview asked where it stood. */
    public boolean stopSupposing(@Nullable Square real) {
        square = real;
        supposing = false;
        return placeWasAsked;
    }

    /** The creature that it is inside of, if any. */
    public @Nullable Combatant host() {
        return host;
    }

    /** Whether it is inside its host, and not only carrying that one. */
    public boolean isEnclosed() {
        return host != null && self().cannot(Barred.LEAVE_SOURCE);
    }

    void followHost(Battle battle) {
        Combatant outer =
                self().sourceBarring(self().cannot(Barred.LEAVE_SOURCE) ? Barred.LEAVE_SOURCE : Barred.THROW_RIDER);
        if (outer != null && host == null && outer.host() == null && !equals(outer)) {
            battle.field().vacate(self());
            host = outer;
        } else if (outer == null && host != null) {
            square = own(host).square == null ? square : own(host).square;
            host = null;
            resized();
        }
    }

    /** The side of the space that it takes up, in squares: that of its size, or one less between narrow walls. */
    public int space() {

        return cramped && squares > 1 ? squares - 1 : squares;
    }

    void measure() {
        squares = self().size().squares();
    }

    void setCramped(boolean value) {
        cramped = value;
    }

    /** Squares above the floor; below it, in a pit, if negative. */
    public int altitude() {
        return host == null ? altitude : own(host).altitude;
    }

    /** For {@link Field}, which keeps track of who is where. */
    public void setPosition(@Nullable Square at, int height) {
        square = at;
        altitude = height;
    }

    void resized() {
        Battle battle = self().game().battle();
        if (battle != null && self().isPresent() && host == null) {
            battle.field().refit(self());
        }
    }

    void leaveSquare() {
        host = null;
        cramped = false;
        setPosition(null, 0);
    }

    void findFooting(Battle battle) {
        if (square != null && (altitude != 0 || battle.field().grid().hasRelief())) {
            battle.field().ground().dropIfUnsupported(self());
        }
    }
}
