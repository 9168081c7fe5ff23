package houserule.scenario;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import houserule.game.grid.Grid;
import houserule.game.grid.Lamp;
import houserule.game.grid.Legend;
import houserule.game.grid.Square;
import houserule.game.grid.ThinWalls;
import houserule.game.grid.ThinWalls.Line;
import houserule.input.BadInput;
import houserule.input.FileErrors;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.input.Yaml;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the walls, doors and lights of a Universal VTT file, which is JSON with all its lengths in squares. The picture,
 * which is nearly all of such a file, streams past unread.
 */
final class UniversalVtt {
    static final int MOST_MEGABYTES = 500;
    static final int MOST_POINTS = 200_000;
    static final int MOST_FITTINGS = 2000;

    /** All walls end to end, in squares. Drawing them takes time by their length. */
    private static final int MOST_WALL = 1_000_000;

    private static final int TOKENS_IN_A_POINT = 6;
    private static final Pattern ENDING = Pattern.compile("(?is).*\\.(dd2vtt|df2vtt|uvtt)");
    private static final List<String> LISTS = List.of("line_of_sight", "objects_line_of_sight", "portals", "lights");

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Yaml.MOST_NESTING)
                    .maxStringLength(TextFile.MOST_BYTES)
                    .maxTokenCount((long) TOKENS_IN_A_POINT * MOST_POINTS)
                    .build())
            .build());

    /** One wall, door or light, or the map's measures, with the line that it starts on. */
    private record Item(String key, JsonNode value, Place place) {}

    private record Point(double x, double y) {}

    private final String file;
    private final Consumer<String> notes;
    private final List<Item> items = new ArrayList<>();
    private Point origin = new Point(0, 0);
    private Point middle = origin;
    private double scale = 1;

    private UniversalVtt(String file, Consumer<String> notes) {
        this.notes = notes;
        this.file = file;
    }

    static boolean isNamedBy(String path) {
        return ENDING.matcher(path).matches();
    }

    /** @param notes takes what had to be guessed */
    static Grid read(Path file, Legend legend, Consumer<String> notes) {
        UniversalVtt reader = new UniversalVtt(file.toString(), notes);
        Place whole = Place.of(file.toString());
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInput(whole, "this is not a file. If it is a folder, name a file in it.");
            } else if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
                throw new BadInput(
                        whole,
                        "the map is past the limit of " + MOST_MEGABYTES + " MB. Export it with a smaller picture.");
            }
            try (JsonParser parser = JSON.createParser(Files.newInputStream(file))) {
                reader.gather(parser);
            }
        } catch (StreamConstraintsException e) {
            throw new BadInput(
                    whole,
                    "the map is past the limit of about " + MOST_POINTS + " points of wall, or of " + Yaml.MOST_NESTING
                            + " levels of nesting. Export a part of it.");
        } catch (JsonProcessingException e) {
            throw new BadInput(
                    new Place(
                            reader.file,
                            e.getLocation() == null ? 0 : e.getLocation().getLineNr()),
                    (e.getOriginalMessage().contains("end-of-input")
                                    ? "the map is cut off."
                                    : "this is not valid JSON, as a Universal VTT file is.")
                            + " Export it again.");
        } catch (CharConversionException e) {
            throw new BadInput(whole, "this is not text, as a Universal VTT file is. Export the map again.");
        } catch (IOException e) {
            throw FileErrors.reading(file, e);
        }
        return reader.grid(legend);
    }

    private void gather(JsonParser parser) throws IOException {
        boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
        while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken start = parser.nextToken();
            if (key.equals("resolution")) {
                keep(key, parser);
            } else if (!LISTS.contains(key) || start == JsonToken.VALUE_NULL) {
                parser.skipChildren();
            } else if (start == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    keep(key, parser);
                }
            } else {
                throw new BadInput(place(parser), Names.quote(key) + " is not a list. Export the map again.");
            }
        }
    }

    private Place place(JsonParser parser) {
        return new Place(file, parser.currentTokenLocation().getLineNr());
    }

    private void keep(String key, JsonParser parser) throws IOException {
        Place place = place(parser);
        items.add(new Item(key, JSON.readTree(parser), place));
    }

    private List<Item> all(String key) {
        return items.stream().filter(item -> item.key.equals(key)).toList();
    }

    private Grid grid(Legend legend) {
        Item resolution = all("resolution").stream()
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        Place.of(file),
                        "this is not a Universal VTT map: it has no \"resolution\". Export the map in that format."));
        Point size = point(resolution.value.path("map_size"), resolution, "map_size");
        // A picture may end in a sliver of a square.
        Grid.requireSize(Math.round(size.x), Math.round(size.y), resolution.place);
        int width = (int) Math.round(size.x);
        int height = (int) Math.round(size.y);
        if (resolution.value.hasNonNull("map_origin")) {
            origin = point(resolution.value.path("map_origin"), resolution, "map_origin");
        }
        middle = new Point(width / 2.0, height / 2.0);
        // Only Dungeon Alchemist draws in perspective, and it writes every wall as a piece of its own.
        if (all("line_of_sight").stream().allMatch(wall -> wall.value.size() == 2)) {
            scale = Perspective.scale(walls(), width, height);
        }
        List<Line> walls = walls();
        List<Line> shut = new ArrayList<>();
        List<Line> open = new ArrayList<>();
        for (Item portal : fittings("portals")) {
            List<Line> across = lines(portal.value.path("bounds"), portal);
            if (across.size() != 1) {
                throw new BadInput(portal.place, "this door has no \"bounds\" of two points. Export the map again.");
            }
            (portal.value.path("closed").asBoolean(true) ? shut : open).addAll(across);
        }
        if (!open.isEmpty()) {
            notes.accept(
                    "A map file doesn't tell a window from an arch or an open door, so creatures can walk through all of those.");
        }
        if (Stream.of(walls, shut, open)
                        .flatMap(List::stream)
                        .mapToDouble(Line::span)
                        .sum()
                > MOST_WALL) {
            throw new BadInput(
                    Place.of(file),
                    "the map's walls are past the limit of " + MOST_WALL + " squares in all. Export a part of it.");
        }
        return Grid.drawn(width, height, new ThinWalls(width, height, walls, shut, open), lamps(width, height), legend);
    }

    private List<Line> walls() {
        return Stream.concat(all("line_of_sight").stream(), all("objects_line_of_sight").stream())
                .flatMap(wall -> lines(wall.value, wall).stream())
                .toList();
    }

    private List<Item> fittings(String key) {
        List<Item> found = all(key);
        if (found.size() > MOST_FITTINGS) {
            throw new BadInput(
                    found.get(MOST_FITTINGS).place,
                    "the map is past the limit of " + MOST_FITTINGS + " " + key + ". Export a part of it.");
        }
        return found;
    }

    /** A light is bright for half its range, as a torch is. */
    private List<Lamp> lamps(int width, int height) {
        List<Lamp> lamps = new ArrayList<>();
        for (Item light : fittings("lights")) {
            Point at = point(light.value.path("position"), light, "position");
            double range = Math.min(Grid.MOST_SQUARES, number(light.value.path("range"), light, "range"));
            if (range > 0
                    && light.value.path("intensity").asDouble(1) > 0
                    && at.x >= 0
                    && at.y >= 0
                    && at.x <= width
                    && at.y <= height) {
                int bright = (int) Math.round(range / 2);
                Square square = new Square(Math.min(width - 1, (int) at.x), Math.min(height - 1, (int) at.y));
                lamps.add(new Lamp(
                        square, bright * Square.FEET, Math.max(0, (int) Math.round(range) - bright) * Square.FEET));
            }
        }
        return lamps;
    }

    private List<Line> lines(JsonNode points, Item item) {
        if (!points.isArray() && !points.isMissingNode()) {
            throw new BadInput(
                    item.place,
                    "this entry of " + Names.quote(item.key) + " is not a list of points. Export the map again.");
        }
        List<Point> corners =
                points.valueStream().map(point -> point(point, item, "point")).toList();
        return IntStream.range(1, corners.size())
                .mapToObj(i -> new Line(corners.get(i - 1).x, corners.get(i - 1).y, corners.get(i).x, corners.get(i).y))
                .toList();
    }

    /** A map that is cut from a larger one keeps that one's coordinates, and says where its own corner is. */
    private Point point(JsonNode point, Item item, String what) {
        double x = number(point.path("x"), item, what + "'s x") - origin.x;
        double y = number(point.path("y"), item, what + "'s y") - origin.y;
        return scale == 1
                ? new Point(x, y)
                : new Point(middle.x + (x - middle.x) / scale, middle.y + (y - middle.y) / scale);
    }

    private static double number(JsonNode value, Item item, String what) {
        double number = value.isNumber() || value.isTextual() ? value.asDouble(Double.NaN) : Double.NaN;
        if (!Double.isFinite(number) || Math.abs(number) > MOST_WALL) {
            throw new BadInput(
                    item.place,
                    "under " + Names.quote(item.key) + ", a " + what + " is "
                            + (value.isMissingNode()
                                    ? "missing"
                                    : Names.quote(value.asText()) + ", which is no number of squares")
                            + ". Export the map again.");
        }
        return number;
    }
}
