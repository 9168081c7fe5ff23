package houserule.rules.text;

import houserule.dice.Dice;
import houserule.game.api.Creature;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;

/** Reads a table. It becomes a function that rolls on it, and settings for its die and the top of each row. */
final class TableReader {
    private static final String EXAMPLE = "a row, as in 5-7 : \"limp\"";

    private final Cursor cursor;
    private final Source source;
    private final Token name;
    private final List<Row> rows = new ArrayList<>();
    private final List<Outline.Annotation> dice;

    private record Row(int from, int to, Token result, String doc) {}

    /** @param cursor just after {@code extends Table} */
    TableReader(Token name, Cursor cursor, NavigableMap<Integer, String> comments) {
        this.name = name;
        this.cursor = cursor;
        source = cursor.source();
        dice = cursor.annotations();
        Dice rolled = dice();
        while (cursor.hasMore()) {
            int from = number();
            int to = cursor.skip("-") || cursor.skip("to") ? number() : from;
            if (!cursor.skip(":") || !cursor.peek().isString()) {
                throw cursor.expected(EXAMPLE);
            }
            Token result = cursor.next();
            cursor.skip(",");
            cursor.skip(";");
            add(new Row(from, to, result, comments.getOrDefault(result.line(), "")), Math.max(1, rolled.lowest()));
        }
        if (rows.size() < 2) {
            throw source.bad(name.line(), "a table needs two rows or more, such as 5-7 : \"limp\".");
        } else if (!dice.isEmpty() && last().to != rolled.highest()) {
            throw source.bad(
                    last().result.line(),
                    "the rows end at " + last().to + ", and the dice at " + rolled.highest() + ".");
        }
    }

    private Dice dice() {
        try {
            for (Outline.Annotation annotation : dice) {
                if (!annotation.name().equals("dice") || annotation.values().size() != 1) {
                    throw new Unreadable("a table takes only @dice, as in @dice(\"2d6\").");
                }
            }
            return dice.isEmpty() ? Dice.NONE : Dice.parse(dice.get(0).values().get(0));
        } catch (Unreadable e) {
            throw source.bad(dice.get(0).line(), String.valueOf(e.getMessage()));
        }
    }

    private int number() {
        if (!cursor.peek().text().matches("\\d{1,4}")) {
            throw cursor.expected(EXAMPLE);
        }
        return Integer.parseInt(cursor.next().text());
    }

    private Row last() {
        return rows.get(rows.size() - 1);
    }

    private void add(Row row, int lowest) {
        int next = rows.isEmpty() ? lowest : last().to + 1;
        if (row.to < row.from) {
            throw source.bad(row.result.line(), "write the lower number first.");
        } else if (row.from != next) {
            throw source.bad(
                    row.result.line(),
                    (row.from > next
                                    ? "no row has " + next
                                    : rows.isEmpty() ? "the dice can't show " + row.from : "two rows have " + row.from)
                            + ". Start this one at " + next + ".");
        }
        rows.add(row);
    }

    Outline.Table table() {
        String text = name.text();
        return new Outline.Table(
                text,
                "roll" + Character.toUpperCase(text.charAt(0)) + text.substring(1),
                rows.stream().map(row -> row.result.value()).toList());
    }

    /** @param alone whether it is the file's only table, so that its settings need no name before them */
    List<Outline.Field> settings(boolean alone) {
        String prefix = alone ? "" : Names.snake(name.text()) + "_";
        List<Outline.Field> fields = new ArrayList<>();
        for (Row row : rows.subList(0, rows.size() - 1)) {
            String word = Names.key(row.result.value()).replaceAll("[^a-z0-9]+", "_");
            String plain = prefix + (word.matches("[a-z].*") ? "" : "row_") + word + "_up_to";
            boolean taken = fields.stream().anyMatch(field -> field.name().equals(plain));
            fields.add(field(
                    taken ? plain + "_" + row.to : plain,
                    row.to,
                    List.of(),
                    "The highest roll that gives " + row.result.value() + "."
                            + (row.doc.isEmpty() ? "" : " " + row.doc),
                    row.result.line()));
        }
        if (dice.isEmpty()) {
            fields.add(field(
                    (alone ? "table_" : prefix) + "die",
                    last().to,
                    List.of(new Outline.Annotation("min", List.of("1"), name.line())),
                    "The sides of the die for the " + purpose() + " table.",
                    name.line()));
        }
        return fields;
    }

    private Outline.Field field(String key, int value, List<Outline.Annotation> limits, String doc, int line) {
        return new Outline.Field(
                key, "int", new Node.Word(String.valueOf(value), source.place(line)), limits, doc, line);
    }

    private String purpose() {
        return Names.key(Names.snake(name.text()));
    }

    Outline.Function function(boolean alone) {
        List<Outline.Field> settings = settings(alone);
        String rolled = dice.isEmpty()
                ? "\"1d\" + settings." + settings.get(settings.size() - 1).name()
                : '"' + dice().toString() + '"';
        StringBuilder body = new StringBuilder("{ int roll = roller.roll(" + rolled + ", \"" + purpose() + "\"); ");
        for (int i = 0; i < rows.size() - 1; i++) {
            body.append("if (roll <= settings." + settings.get(i).name() + ") return " + quoted(rows.get(i)) + "; ");
        }
        return new Outline.Function(
                passage("String " + table().function() + "(" + Creature.class.getName() + " roller)"),
                passage(body + "return " + quoted(last()) + "; }"));
    }

    private static String quoted(Row row) {
        return row.result.text().startsWith("'") ? "\"\" + " + row.result.text() : row.result.text();
    }

    private Passage passage(String code) {
        return new Passage(new Lexer(Source.of(source.file(), code))
                .tokens().tokens().stream()
                        .map(token -> new Token(token.kind(), token.text(), name.line(), token.start()))
                        .toList());
    }
}
