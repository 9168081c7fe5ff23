package houserule.web.builder;

import houserule.input.Node;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.rules.vocabulary.Published;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** All of {@code phrases.yaml}, by id and in its order. */
record Phrasebook(
        Map<String, Blank> blanks,
        Map<String, Occasion> occasions,
        Map<String, Phrase> tests,
        Map<String, Phrase> effects,
        Map<String, Phrase> amounts) {
    static final Phrasebook SHIPPED = read();

    private interface Reader<T> {
        T read(String id, String group, Node.Fields written);
    }

    private static Phrasebook read() {
        Node.Fields top = Yaml.read(Shipped.path("../web/builder/phrases.yaml").normalize())
                .asFields();
        Map<String, Blank> blanks = new LinkedHashMap<>();
        for (Node.Entry entry : entries(top, "blanks")) {
            String name = entry.name().text();
            blanks.put(name, Blank.read(name, entry.value().asFields()));
        }
        return new Phrasebook(
                blanks,
                grouped(top, "when", Occasion::read),
                grouped(top, "only_if", Phrase::read),
                grouped(top, "then", Phrase::read),
                grouped(top, "amounts", Phrase::read));
    }

    private static <T> Map<String, T> grouped(Node.Fields top, String key, Reader<T> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        for (Node.Entry group : entries(top, key)) {
            for (Node.Entry entry : group.value().asFields().entries()) {
                String id = entry.name().text();
                all.put(id, reader.read(id, group.name().text(), entry.value().asFields()));
            }
        }
        return all;
    }

    private static List<Node.Entry> entries(Node.Fields fields, String key) {
        return fields.get(key) instanceof Node.Fields map ? map.entries() : List.of();
    }

    static String text(Node.Fields fields, String key, String otherwise) {
        return fields.get(key) instanceof Node.Word word ? word.text() : otherwise;
    }

    static Map<String, String> texts(Node.Fields fields, String key) {
        Map<String, String> texts = new LinkedHashMap<>();
        entries(fields, key).forEach(entry -> texts.put(entry.name().text(), ((Node.Word) entry.value()).text()));
        return texts;
    }

    static List<String> words(Node.Fields fields, String key) {
        return Stream.ofNullable(fields.get(key))
                .flatMap(node -> node.asList().stream())
                .map(item -> item.asWord().text())
                .toList();
    }

    static Class<?> type(String name) {
        return Objects.requireNonNull(Published.byName().get(name), name);
    }
}
