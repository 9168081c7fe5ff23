package houserule.input;

import java.util.List;
import java.util.stream.Collectors;

/** The user's mistakes, to be shown as they are and with no stack trace. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient List<Mistake> mistakes;

    public BadInput(List<Mistake> mistakes) {
        super(mistakes.stream().map(Mistake::toString).collect(Collectors.joining("\n")));
        this.mistakes = List.copyOf(mistakes);
    }

    public BadInput(Place place, String message) {
        this(List.of(new Mistake(place, message)));
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }
}
