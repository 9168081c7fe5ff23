package houserule.statblock.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.Ability;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Place;
import houserule.statblock.prose.Markup;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A creature as some file has it: lines and paragraphs as they would be printed, and any numbers already worked out. */
public final class RawStatBlock {
    public static final int MOST_FEATURES = 300;
    public static final String REVISED_EDITION = "2024";
    /** Among the notes, it marks a block as of that edition. It is printed only where the edition can't be played. */
    public static final String REVISED = "Written for the 2024 rules, and played under the 2014 rules.";

    private final String name;
    private final Place place;
    private final Map<HeaderLine, String> lines = new EnumMap<>(HeaderLine.class);
    private final ObjectNode numbers = JsonTrees.object();
    private final List<Feature> features = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private @Nullable Base base;
    private @Nullable CharacterDetails hero;

    /** A named paragraph. Its data is the action as the file's own fields give it, or empty. */
    public record Feature(Section section, String title, String text, ObjectNode data) {}

    /** The monster that a block is a variant of, less the sections that it rewrites and the features that it removes. */
    public record Base(String monster, Set<Section> rewritten, List<String> removed) {}

    RawStatBlock(String name, Place place) {
        this.name = Numbers.plain(Markup.plain(name));
        this.place = place;
    }

    public String name() {
        return name;
    }

    public Place place() {
        return place;
    }

    /** What the line says, or nothing. */
    public String line(HeaderLine line) {
        return lines.getOrDefault(line, "");
    }

    /** Fields of the sheet that need no more reading. They win over the lines and the prose. */
    public ObjectNode numbers() {
        return numbers;
    }

    public List<Feature> features() {
        return features;
    }

    /** What is left out of the simulation. */
    public Set<String> notes() {
        return notes;
    }

    public Optional<Base> base() {
        return Optional.ofNullable(base);
    }

    public Optional<CharacterDetails> hero() {
        return Optional.ofNullable(hero);
    }

    void basedOn(Base monster) {
        base = monster;
    }

    void playedAs(CharacterDetails character) {
        hero = character;
    }

    /** Adds words to a line. */
    void add(HeaderLine line, String text) {
        String plain = Numbers.plain(Markup.plain(text));
        if (!plain.isEmpty() && line(line).length() <= HeaderLine.LONGEST) {
            lines.merge(line, plain, (before, more) -> before + " " + more);
        }
    }

    void add(Section section, String title, String text) {
        add(section, title, text, JsonTrees.object());
    }

    void add(Section section, String title, String text, ObjectNode data) {
        if (features.size() == MOST_FEATURES) {
            throw new BadInput(
                    place, Names.quote(name) + " is past the limit of " + MOST_FEATURES + " traits and actions.");
        }
        features.add(new Feature(
                section, Numbers.plain(Markup.plain(title)).replaceFirst("[.:]$", ""), Markup.plain(text), data));
    }

    void score(Ability ability, JsonNode score) {
        if (!JsonTrees.text(score).isEmpty()) {
            numbers.withObjectProperty("abilities").put(Names.key(ability), JsonTrees.text(score));
        }
    }
}
