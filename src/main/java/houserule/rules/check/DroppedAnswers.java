package houserule.rules.check;

import houserule.game.api.Effect;
import houserule.game.api.Offer;
import houserule.game.api.Rolling;
import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Role;
import houserule.rules.check.Term.Call;
import houserule.rules.vocabulary.Does;
import houserule.rules.vocabulary.Published;
import java.util.Optional;

/** Finds a statement that works something out, and does nothing with it. */
final class DroppedAnswers {
    private DroppedAnswers() {}

    static Optional<Remark> in(Piece piece) {
        if (piece.role() != Role.STATEMENT || !(piece.term() instanceof Call call)) {
            return Optional.empty();
        }
        Call first = call;
        boolean rolled = call.calls("roll");
        while (first.receiver() instanceof Call before && before.type() == call.type()) {
            first = before;
            rolled |= first.calls("roll");
        }
        int line = piece.line();
        if (call.type() == Offer.class && first.calls("offer") && !call.calls("taken")) {
            return Optional.of(Remark.mistake(
                    line, "this offer is never put to the creature. Write if ( offer(...).isTaken() ) { ... }."));
        } else if (first.calls("startSave", "startCheck") && !rolled) {
            return Optional.of(Remark.mistake(
                    line,
                    "this roll is never made. Write if ( " + first.name() + "(...).roll().isFailure() ) { ... }."));
        } else if (first.method().getDeclaringClass() == Rolling.class) {
            return Optional.of(Remark.warning(
                    line,
                    "nothing depends on this roll, so what follows happens however it falls. Put it in an if, as in: if ( "
                            + first.name() + "(...)" + (first.type() == int.class ? " > 10" : ".isFailure()")
                            + " ) { ... }"));
        }
        boolean onlyLooks = call.isPublished()
                ? Published.does(call.method()) == Does.LOOKS
                        && call.type() != Effect.class
                        && call.type() != Offer.class
                : call.method().getDeclaringClass() == Math.class;
        return onlyLooks
                ? Optional.of(Remark.mistake(
                        line,
                        call.name() + " only gives an answer, and nothing is done with it. Test it under \"when\","
                                + " or in an if."))
                : Optional.empty();
    }
}
