package houserule.compendium;

import houserule.game.sheet.Armor;
import houserule.input.Node;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the entry that an item's name means: "+1 longsword", "scroll of fireball", "flame tongue greatsword". */
record ItemNames(Catalog gear) {
    private static final Pattern PLUS = Pattern.compile("\\+ ?(\\d{1,2}) ?(.+)|(.+?),? ?\\(?\\+ ?(\\d{1,2})\\)?");
    private static final Pattern SCROLL = Pattern.compile("(?:spell-)?scroll-(?:of-)?(.+)");
    private static final Pattern KIND_LAST = Pattern.compile("(.{1,60}?)(?: of (.{1,60}))? \\((.{1,30})\\)");
    private static final String ANY_SCROLL = "scroll of a spell";

    /** What a magic item's own name may say in place of the weapon or armor that it is. */
    private static final List<String> SORTS = List.of("", "sword", "weapon", "axe", "armor");

    Node.Fields get(Node.Word word) {
        Matcher plus = PLUS.matcher(word.text());
        Node.Word name = new Node.Word(withoutBonus(word.text()), word.place());
        Node.Fields item = find(name).orElseGet(() -> gear.get(name));
        return plus.matches()
                ? item.with(
                        "bonus", new Node.Word(Objects.requireNonNullElse(plus.group(1), plus.group(4)), word.place()))
                : item;
    }

    Optional<Node.Fields> find(Node.Word name) {
        return gear.find(name.text())
                .or(() -> gear.find(Armor.bareKey(name.text())))
                .or(() -> kindLast(name.text()))
                .or(() -> scroll(name))
                .or(() -> reshaped(name));
    }

    static String withoutBonus(String name) {
        Matcher plus = PLUS.matcher(name);
        return plus.matches() ? Objects.requireNonNullElse(plus.group(2), plus.group(3)) : name;
    }

    /** As shops and character sheets sort them: "Potion of Healing (Greater)", "Ioun Stone (Agility)". */
    private Optional<Node.Fields> kindLast(String name) {
        Matcher parts = KIND_LAST.matcher(name);
        return parts.matches()
                ? gear.find(
                        parts.group(1) + " of " + parts.group(3) + (parts.group(2) == null ? "" : " " + parts.group(2)))
                : Optional.empty();
    }

    private Optional<Node.Fields> scroll(Node.Word name) {
        Matcher scroll = SCROLL.matcher(name.key());
        return scroll.matches()
                ? gear.find(ANY_SCROLL)
                        .map(any -> any.with("name", name).with("kind", new Node.Word(scroll.group(1), name.place())))
                : Optional.empty();
    }

    /** A magic weapon or armor in another shape than its entry's. */
    private Optional<Node.Fields> reshaped(Node.Word name) {
        Map<String, Node.Fields> written = gear.entriesWithTheirPast();
        String words = "-" + name.key() + "-";
        return written.values().stream()
                .filter(shape -> shape.get("item") == null && words.contains("-" + keyOf(shape) + "-"))
                .sorted(Comparator.comparing(ItemNames::keyOf))
                .flatMap(shape -> SORTS.stream()
                        .flatMap(sort -> gear.find(words.replace(keyOf(shape), sort)).stream())
                        .filter(magic -> Stream.of("damage", "worn")
                                .anyMatch(key -> magic.get(key) != null && shape.get(key) != null))
                        .flatMap(magic -> startingFrom(shape, keyOf(magic), new HashMap<>(written)).stream()))
                .findFirst()
                .map(item -> item.with("name", name));
    }

    /** An entry with a shape in place of the plain item that it starts from. Nothing, if it is plain itself. */
    private static Optional<Node.Fields> startingFrom(Node.Fields shape, String key, Map<String, Node.Fields> unread) {
        Node.Fields entry = unread.remove(key);
        return entry != null && entry.get("item") instanceof Node.Word start
                ? Optional.of(
                        startingFrom(shape, start.key(), unread).orElse(shape).overriddenBy(entry.without("item")))
                : Optional.empty();
    }

    private static String keyOf(Node.Fields entry) {
        return MergedLayers.required(entry, "name").key();
    }
}
