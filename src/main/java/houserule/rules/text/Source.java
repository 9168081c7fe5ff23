package houserule.rules.text;

import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.Place;
import java.util.List;

/** The text of a rule file, which its mistakes quote. */
public record Source(String file, List<String> lines) {
    private static final int MOST_QUOTED = 200;

    public static Source of(String file, String text) {
        return new Source(file, text.lines().toList());
    }

    public Place place(int line) {
        return new Place(file, line);
    }

    /** A mistake whose message ends with the line itself. */
    public Mistake mistake(int line, String message) {
        if (line < 1 || line > lines.size()) {
            return new Mistake(place(0), message);
        }
        String written = lines.get(line - 1).strip();
        return new Mistake(
                place(line),
                message + "\n    "
                        + (written.length() > MOST_QUOTED ? written.substring(0, MOST_QUOTED) + "..." : written));
    }

    public BadInput bad(int line, String message) {
        return new BadInput(List.of(mistake(line, message)));
    }

    public void report(Mistakes mistakes, int line, String message) {
        Mistake mistake = mistake(line, message);
        mistakes.add(mistake.place(), mistake.message());
    }
}
