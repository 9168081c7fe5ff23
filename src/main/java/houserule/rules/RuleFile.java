package houserule.rules;

import houserule.game.api.Creature;
import houserule.game.hearing.Owner;
import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Shipped;
import houserule.input.Texts;
import houserule.input.Unreadable;
import houserule.rules.compile.FileClasses;
import houserule.rules.compile.Fingerprint;
import houserule.rules.compile.RuleCache;
import houserule.rules.text.Outline;
import houserule.rules.text.Source;
import houserule.rules.text.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** One file of a rules folder. It is read at once, and compiled only when something needs its classes. */
final class RuleFile {
    enum Origin {
        SRD,
        HOUSE,
        EXAMPLES
    }

    private static final Path PACKS = Shipped.path("packs");

    private final Origin shelf;
    private final String label;
    private final Outline outline;
    private final boolean asShipped;
    private final boolean theDms;
    private final RuleCache cache;
    private final Map<String, List<DeclaredField>> fields = new HashMap<>();
    private final List<Mistake> faultyFields = new ArrayList<>();
    private @Nullable FileClasses classes;
    private @Nullable String digest;
    private final Map<Integer, List<Channels.Seat>> seats = new ConcurrentHashMap<>();
    private final Map<Integer, Boolean> timeless = new ConcurrentHashMap<>();
    private final Map<Integer, Map<Class<?>, List<List<Owner>>>> ways = new ConcurrentHashMap<>();

    RuleFile(Origin shelf, Path path, RuleCache cache, Texts texts) {
        String name = path.getFileName().toString();
        String key = Names.key(name.substring(0, name.lastIndexOf('.')));
        this.shelf = shelf;
        boolean inAPack = path.startsWith(PACKS);
        String pack = inAPack
                ? Names.key(PACKS.relativize(path.resolveSibling("")).toString().replaceAll("[/\\\\](rules\\b)?", " "))
                : String.valueOf(path.resolveSibling("").getFileName());
        this.label = shelf == Origin.SRD ? pack + "/" + key : key;
        asShipped = shelf == Origin.SRD
                && (inAPack || isCopy(path, Shipped.path("rules").resolve(pack).resolve(name)));
        this.outline = Outline.read(path, texts);
        theDms = shelf != Origin.SRD
                && !isShippedText(Shipped.path("rules").resolve(pack).resolve(name), outline);
        this.cache = cache;
        outline.declarations().forEach(this::declare);
    }

    private static boolean isCopy(Path file, Path original) {
        try {
            return Files.mismatch(file, original) < 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Whether it is a file of the base game just as the program has it, whose names needn't be checked on each load. */
    boolean isAsShipped() {
        return asShipped;
    }

    /** By its text, since that may be an editor's and not yet saved. */
    private static boolean isShippedText(Path original, Outline outline) {
        try {
            return Files.exists(original)
                    && Files.readAllLines(original).equals(outline.source().lines());
        } catch (IOException e) {
            return false;
        }
    }

    /** Whether it is a house rule or an example that somebody has written or changed. */
    boolean isTheDms() {
        return theDms;
    }

    /** Of what it says, comments and layout aside. */
    String digest() {
        String known = digest;
        if (known == null) {
            known = Fingerprint.of(
                    outline.all().tokens().stream().map(Token::text).collect(Collectors.joining(" ")));
            digest = known;
        }
        return known;
    }

    /** For each class of event that a rule waits for, the owners of each way in which it does. */
    Map<Class<?>, List<List<Owner>>> ways(int position) {
        return ways.computeIfAbsent(
                position, rule -> Channels.ways(this, outline.rules().get(rule)));
    }

    List<Channels.Seat> seats(int position) {
        return seats.computeIfAbsent(position, rule -> Channels.seats(this, rule));
    }

    /** Whether a rule can reach the state of a run only through its event, since it does without the game itself. */
    boolean isTimeless(int position) {
        return timeless.computeIfAbsent(
                position,
                rule -> !outline.rules().get(rule).when().mentions("game")
                        && !outline.rules().get(rule).then().mentions("game")
                        && outline.functions().stream()
                                .noneMatch(function -> function.body().mentions("game")));
    }

    private void declare(Outline.Declaration declaration) {
        List<DeclaredField> declared = new ArrayList<>();
        for (Outline.Field written : declaration.fields()) {
            try {
                DeclaredField field = new DeclaredField(written);
                checkFits(declaration, field, declared);
                declared.add(field);
            } catch (Unreadable e) {
                faultyFields.add(source().mistake(written.line(), String.valueOf(e.getMessage())));
            } catch (BadInput e) {
                faultyFields.add(source().mistake(
                                written.line(),
                                "the default won't do: " + e.mistakes().get(0).message()));
            }
        }
        fields.put(declaration.name(), List.copyOf(declared));
    }

    private static void checkFits(Outline.Declaration declaration, DeclaredField field, List<DeclaredField> earlier) {
        boolean isSettings = declaration.name().equals(Outline.SETTINGS);
        Class<?> item = field.fieldType().item();
        if (earlier.stream().anyMatch(other -> other.name().equals(field.name()))) {
            throw new Unreadable("the field " + field.name() + " is declared twice. Remove one.");
        } else if (declaration.isStep()
                && (field.name().equals("who") || field.name().equals("skip"))) {
            throw new Unreadable("every step already has " + field.name() + ". Remove this line, or rename the field.");
        } else if ((isSettings || declaration.isStep()) && SourceVersion.isKeyword(field.name())) {
            throw new Unreadable(field.name() + " is a word that Java keeps for itself. Give the field another name.");
        } else if (isSettings && field.isRequired()) {
            throw new Unreadable("a setting needs a default, as in dc : int = 15.");
        } else if (item == Creature.class && (!declaration.isStep() || field.defaultValue() != null)) {
            throw new Unreadable("only a step can name a creature, and with no default. Use a String.");
        } else if (item == Object.class && (isSettings || declaration.isStep())) {
            throw new Unreadable("Object is only for CreatureFields and Tactics. Use String or List.");
        }
    }

    Origin shelf() {
        return shelf;
    }

    /** The rule's key, or for the base game something like {@code srd/conditions}. */
    String label() {
        return label;
    }

    Outline outline() {
        return outline;
    }

    Source source() {
        return outline.source();
    }

    List<DeclaredField> fields(String declaration) {
        return fields.getOrDefault(declaration, List.of());
    }

    List<DeclaredStep> steps() {
        return outline.declarations().stream()
                .filter(Outline.Declaration::isStep)
                .map(step -> new DeclaredStep(this, step))
                .toList();
    }

    /** Whether it could be read. It may still fail to compile. */
    boolean isReadable() {
        return outline.mistakes().isEmpty() && faultyFields.isEmpty();
    }

    /** Throws {@link BadInput} with all of the file's mistakes. */
    synchronized FileClasses classes() {
        if (classes == null) {
            List<Mistake> mistakes = new ArrayList<>(outline.mistakes());
            mistakes.addAll(faultyFields);
            try {
                FileClasses compiled =
                        outline.compilable() && faultyFields.isEmpty() ? cache.classes(label, outline) : null;
                classes = mistakes.isEmpty() ? compiled : null;
            } catch (BadInput e) {
                mistakes.addAll(e.mistakes());
            }
            if (classes == null) {
                mistakes.sort(Comparator.comparingInt(mistake -> mistake.place().line()));
                throw new BadInput(mistakes);
            }
        }
        return classes;
    }

    /** Compiles files on all cores, and keeps their mistakes. Gives those that had none. */
    static List<RuleFile> compile(Collection<RuleFile> files, Mistakes mistakes) {
        List<List<Mistake>> found =
                files.parallelStream().map(RuleFile::mistakes).toList();
        found.forEach(each -> each.forEach(mistake -> mistakes.add(mistake.place(), mistake.message())));
        List<RuleFile> inOrder = List.copyOf(files);
        return IntStream.range(0, found.size())
                .filter(i -> found.get(i).isEmpty())
                .mapToObj(inOrder::get)
                .toList();
    }

    private List<Mistake> mistakes() {
        try {
            classes();
            return List.of();
        } catch (BadInput e) {
            return e.mistakes();
        }
    }
}
