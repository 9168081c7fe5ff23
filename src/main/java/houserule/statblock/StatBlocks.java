package houserule.statblock;

import houserule.game.sheet.CreatureSheet;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.input.Texts;
import houserule.input.Unreadable;
import houserule.statblock.format.Formats;
import houserule.statblock.format.RawStatBlock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the creatures of a file, in any format that docs/import.md lists, as a scenario would spell them out. */
public final class StatBlocks {
    /** The creatures that could be read, and why each of the others couldn't. */
    public record Imported(List<Node.Fields> creatures, List<Mistake> refused) {}

    private StatBlocks() {}

    public static List<Node.Fields> read(Path file, KnownContent known) {
        return read(TextFile.read(file), file.toString(), known);
    }

    /** All of the creatures, or a refusal if any is faulty. */
    public static List<Node.Fields> read(String text, String source, KnownContent known) {
        Imported reading = readEach(text, source, known);
        if (!reading.refused.isEmpty()) {
            throw new BadInput(reading.refused);
        }
        return reading.creatures;
    }

    /** Reads on past a faulty creature, so that one can't spoil a bestiary. It throws only if none is left. */
    public static Imported readEach(String text, String source, KnownContent known) {
        List<Node.Fields> creatures = new ArrayList<>();
        List<Mistake> refused = new ArrayList<>();
        for (Formats.Found found : Formats.find(text, source)) {
            try {
                creatures.add(spellOut(found, source, known));
            } catch (BadInput e) {
                refused.addAll(e.mistakes());
            }
        }
        if (creatures.isEmpty()) {
            throw new BadInput(refused);
        }
        return new Imported(creatures, refused);
    }

    /** One creature of the file, whatever state the others are in. */
    public static Node.Fields pick(Path file, Node.Word name, KnownContent known) {
        return pick(file, Texts.SAVED, name, known);
    }

    public static Node.Fields pick(Path file, Texts texts, Node.Word name, KnownContent known) {
        List<Formats.Found> all = Formats.find(texts.read(file), file.toString());
        List<Formats.Found> named = all.stream()
                .filter(found -> Names.key(found.name()).equals(name.key()))
                .toList();
        if (named.size() != 1) {
            throw new BadInput(
                    name.place(),
                    "in " + file + ": "
                            + (named.isEmpty()
                                    ? Names.unknown(
                                            "creature",
                                            name.text(),
                                            all.stream()
                                                    .map(Formats.Found::name)
                                                    .toList())
                                    : named.size() + " creatures are called " + name.describe()
                                            + ". Rename all but one."));
        }
        return spellOut(named.get(0), file.toString(), known);
    }

    private static Node.Fields spellOut(Formats.Found found, String source, KnownContent known) {
        if (found instanceof Formats.Sheet own) {
            Node.Fields fields = own.fields();
            boolean build = (fields.get("class") != null || fields.get("classes") != null)
                    && !(fields.get("ready_made") instanceof Node.Word flag
                            && flag.key().matches("false|no|off"));
            if (!build && fields.get("monster") == null && fields.get("file") == null) {
                Binder.read(fields.get("name") == null ? fields.with("name", "Creature") : fields, CreatureSheet.class);
            }
            return fields;
        }
        try {
            RawStatBlock block = ((Formats.Foreign) found).block().get();
            Node.Fields sheet = new SheetBuilder(block, known).finish();
            return block.hero()
                    .map(hero -> CharacterBuild.of(block, hero, sheet, known))
                    .orElse(sheet);
        } catch (Unreadable e) {
            throw new BadInput(Place.of(source), "in " + Names.quote(found.name()) + ": " + e.getMessage());
        }
    }
}
