package houserule.rules.text;

import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a rule file. Conditions and code are left as passages for the compilers.
 *
 * @param mistakes what kept a part from being read; the other parts are still here
 * @param compilable whether only rules were lost, so that compiling the rest would find no false mistakes
 */
public record Outline(
        Source source,
        Passage all,
        String summary,
        List<Import> imports,
        List<Declaration> declarations,
        List<Function> functions,
        List<Table> tables,
        List<Rule> rules,
        List<Mistake> mistakes,
        boolean compilable) {
    public static final int MOST_CHARACTERS = 256 << 10;
    public static final String SETTINGS = "Settings";
    public static final String CREATURE_FIELDS = "CreatureFields";
    public static final String TACTICS = "Tactics";

    public static Outline read(Path file) {
        return read(file, Texts.SAVED);
    }

    public static Outline read(Path file, Texts texts) {
        Source source = new Source(file.toString(), List.of());
        try {
            String text = texts.read(file);
            if (text.length() > MOST_CHARACTERS) {
                throw source.bad(0, "the file is past the limit of " + (MOST_CHARACTERS >> 10) + " KB. Split it.");
            }
            source = Source.of(file.toString(), text);
            return of(source);
        } catch (BadInput e) {
            return new Outline(
                    source,
                    new Passage(List.of()),
                    "",
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    e.mistakes(),
                    false);
        }
    }

    /** Throws {@link BadInput} if the text can't even be split into words. */
    public static Outline of(Source source) {
        return new OutlineReader(source).read();
    }

    public record Import(String name, boolean isStatic, int line) {}

    public record Annotation(String name, List<String> values, int line) {}

    public record Declaration(String name, boolean isStep, String doc, List<Field> fields, int line) {}

    /** A declared field, with its type as written, such as {@code int} or {@code List<String>}. */
    public record Field(
            String name, String type, @Nullable Node initial, List<Annotation> annotations, String doc, int line) {
        public Optional<Annotation> annotation(String wanted) {
            return annotations.stream()
                    .filter(each -> each.name().equals(wanted))
                    .findFirst();
        }

        /** The keys of the only words allowed, or none if any is. */
        public List<String> oneOf() {
            return keys(annotations, "oneOf");
        }

        public String snakeName() {
            return Names.snake(name);
        }
    }

    /** A table, which is among the functions and the settings too. */
    public record Table(String name, String function, List<String> results) {}

    /** A function. Its head runs from the return type to the end of the parameters, and its body has its braces. */
    public record Function(Passage head, Passage body) {
        public String name() {
            return head.at(IntStream.range(0, head.size())
                                    .filter(i -> head.at(i).is("("))
                                    .findFirst()
                                    .orElse(0)
                            - 1)
                    .text();
        }
    }

    /**
     * One rule.
     *
     * @param when its conditions, after those of any rule that it extends; empty if it only switches others off
     */
    public record Rule(
            String name,
            int line,
            int lastLine,
            List<Annotation> annotations,
            Attributes attributes,
            Passage when,
            Passage then) {
        public List<String> traits() {
            return keys(annotations, "trait");
        }

        public List<String> spells() {
            return keys(annotations, "spell");
        }

        /** The keys of the names that its author vouches for, though nothing else knows them. */
        public List<String> ownNames() {
            return keys(annotations, "own");
        }

        /** The keys of the names of the rules that it takes out of play. */
        public List<String> replaced() {
            return keys(annotations, "replaces");
        }

        public List<Annotation> annotated(String wanted) {
            // Loading any scenario asks this of every rule.
            List<Annotation> found = new ArrayList<>(0);
            for (Annotation each : annotations) {
                if (each.name().equals(wanted)) {
                    found.add(each);
                }
            }
            return found;
        }

        public boolean canFire() {
            return attributes.enabled() && !when.isEmpty();
        }
    }

    public record Attributes(int salience, boolean enabled, boolean noLoop) {}

    public Optional<Declaration> declaration(String name) {
        return declarations.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    private static List<String> keys(List<Annotation> annotations, String name) {
        return annotations.stream()
                .filter(each -> each.name().equals(name))
                .flatMap(each -> each.values().stream())
                .map(Names::key)
                .toList();
    }
}
