package houserule.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.Play;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Lamp;
import houserule.game.grid.Legend;
import houserule.game.grid.Square;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UniversalVttTest {
    /** Two rooms of 3 by 3 squares inside a margin of one, with a door in the middle of the wall between them. */
    private static final String ROOMS = """
            {"format": 0.3, "image": "%s",
             "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 5}, "pixels_per_grid": 256},
             "line_of_sight": [
              [{"x": 11, "y": 21}, {"x": 17, "y": 21}, {"x": 17, "y": 24}, {"x": 11, "y": 24}, {"x": 11, "y": 21}],
              [{"x": 14, "y": 21}, {"x": 14, "y": 22.1}], [{"x": 14, "y": 22.9}, {"x": 14, "y": 24}]],
             "portals": [{"bounds": [{"x": 14, "y": 22.11}, {"x": 14, "y": 22.89}], "closed": true}],
             "lights": [{"position": {"x": 16.4, "y": 21.2}, "range": 4}, {"position": {"x": -2, "y": -2}, "range": 5}]}
            """;

    private static final String SCENE = """
            rules: []
            party: [{name: Ada, hp: 30, attacks: [{name: Bow, to_hit: 0, damage: 1, range: 80}]}]
            enemies: [{name: Orc, hp: 50, speed: 0}]
            map: %s
            max_rounds: 1
            %s
            """;

    @TempDir
    Path folder;

    private Grid read(String json) throws IOException {
        return UniversalVtt.read(Files.writeString(folder.resolve("rooms.dd2vtt"), json), Legend.PLAIN, note -> {});
    }

    private Scenario load(String map, String more, Path root) {
        return Scenario.load(
                ScenarioRequest.of(root.resolve("fight.yaml"))
                        .withText(SCENE.formatted(map, more))
                        .confinedTo(root),
                Play.rules());
    }

    private Play play(String json, String more) throws IOException {
        read(json);
        return Play.of(load("rooms.dd2vtt", more, folder), 1);
    }

    @Test
    void thinWallsLeaveEverySquareItsFloorAndLightsKeepTheirPlaces() throws IOException {
        Grid grid = read(ROOMS);

        assertThat(grid.rows()).hasSize(5).containsOnly("........");
        assertThat(grid.cover(1, 1, 3, 3)).isEqualTo(Cover.NONE);
        assertThat(grid.cover(3, 1, 4, 1)).isEqualTo(Cover.TOTAL);
        assertThat(grid.cover(0, 0, 1, 1)).isEqualTo(Cover.TOTAL);
        assertThat(grid.lamps()).containsExactly(new Lamp(new Square(6, 1), 10, 10));
    }

    @ParameterizedTest(name = "closed: {0}, and Ada {1}: {2} shots")
    @CsvSource(delimiter = '|', textBlock = """
            true  | move: [2, 2] | 0
            false | move: [2, 2] | 1
            true  | move: [4, 2] | 1
            """)
    void aShutDoorStopsAShotUntilItIsWalkedThrough(boolean closed, String move, int shots) throws IOException {
        Play play = play(
                ROOMS.replace("true", String.valueOf(closed)),
                "positions: {Ada: [1, 2], Orc: [6, 2]}\nturns: [{round: 1, who: Ada, " + move + ", attack: Orc}]");

        assertThat(play.rolls("Ada", "attack")).hasSize(shots);
    }

    @ParameterizedTest(name = "a lamp of range {0}: {1}")
    @CsvSource({"4, false", "0, true"})
    void aLampOfTheMapShowsWhoeverStandsByIt(int range, boolean unseen) throws IOException {
        Play play = play(
                ROOMS.replace("\"range\": 4", "\"range\": " + range),
                "light: dark\npositions: {Ada: [4, 3], Orc: [6, 1]}\nturns: [{round: 1, who: Ada, attack: Orc}]");
        assertThat(play.story().contains("unseen target")).isEqualTo(unseen);
    }

    /** The outline of a room from [4, 4] to [22, 21] on a map of 27 by 26, with a wall down column line 9. */
    private static String room(double scale, double shift) {
        int[][] walls = {{4, 4, 23, 4}, {23, 4, 23, 22}, {23, 22, 4, 22}, {4, 22, 4, 4}, {9, 4, 9, 22}};
        String point = "{\"x\": %s, \"y\": %s}";
        BiFunction<Integer, Integer, String> seen =
                (x, y) -> point.formatted(13.5 + (x - 13.5) * scale + shift, 13 + (y - 13) * scale + shift);
        return """
                {"format": 0.2, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 27, "y": 26}},
                 "line_of_sight": [%s], "portals": [], "lights": []}
                """.formatted(Arrays.stream(walls)
                .map(wall -> "[" + seen.apply(wall[0], wall[1]) + ", " + seen.apply(wall[2], wall[3]) + "]")
                .collect(Collectors.joining(", ")));
    }

    @ParameterizedTest(name = "walls {0} times too large and {1} aside: the room starts at column {2}")
    @CsvSource({"1.058, 0, 4", "1, 0, 4", "1, -0.6, 3"})
    void wallsInPerspectiveAreSetBackOnTheGridAndOthersStayAsDrawn(double scale, double shift, int first)
            throws IOException {
        Grid grid = read(room(scale, shift));

        assertThat(grid.cover(first - 1, 10, first, 10)).isEqualTo(Cover.TOTAL);
        assertThat(grid.cover(first, 10, first + 4, 10)).isEqualTo(Cover.NONE);
        assertThat(grid.cover(first + 18, 10, first + 19, 10)).isEqualTo(Cover.TOTAL);
    }

    @Test
    void aDoorWithAnEnemyRightBehindItIsOpenedAllTheSame() throws IOException {
        assertThat(play(ROOMS, "positions: {Ada: [3, 2], Orc: [4, 2]}").story()).contains("Ada opens the door");
    }

    @Test
    void nobodyIsGrappledThroughAWall() throws IOException {
        String grapple =
                "positions: {Ada: [3, 1], Orc: [4, 1]}\nturns: [{round: 1, who: Ada, action: grapple, target: Orc}]";

        assertThat(play(ROOMS, grapple).story()).contains("Ada can't grapple: a wall is in the way.");
    }

    @Test
    void theWayToTheNextSquareLeadsRoundTheWall() throws IOException {
        assertThat(play(ROOMS, "positions: {Ada: [3, 1], Orc: [6, 3]}\nturns: [{round: 1, who: Ada, move: [4, 1]}]")
                        .story())
                .containsSubsequence("from [3, 1] to [3, 2]", "Ada opens the door", "from [3, 2] to [4, 1] (10 feet)");
    }

    @Test
    void creaturesWithNoPositionsStartInsideTheWalls() throws IOException {
        read(ROOMS);

        assertThat(load("{file: rooms.dd2vtt}", "distance: 60", folder)
                        .fights()
                        .get(0)
                        .plan()
                        .positions()
                        .values())
                .hasSize(2)
                .allMatch(at -> at.x() >= 1 && at.x() <= 6 && at.y() >= 1 && at.y() <= 3);
    }

    @Test
    void aSlantingCorridorOneSquareWideCanBeWalkedAndNotLeft() throws IOException {
        Grid grid = read("""
                {"resolution": {"map_size": {"x": 6, "y": 6}},
                 "line_of_sight": [[{"x": 0.7, "y": 0}, {"x": 6, "y": 5.3}], [{"x": 0, "y": 0.7}, {"x": 5.3, "y": 6}]]}
                """);
        Region corridor = new Region(grid, new Square(0, 0));

        assertThat(IntStream.range(0, 36).mapToObj(grid::square).filter(at -> corridor.holds(at.x(), at.y())))
                .hasSize(6)
                .allMatch(at -> at.x() == at.y());
    }

    @Test
    void aPictureOfManyMegabytesIsPassedOver() throws IOException {
        assertThat(read(ROOMS.formatted("A".repeat(30 << 20))).width()).isEqualTo(8);
    }

    @ParameterizedTest(name = "{0} as {1}")
    @CsvSource(delimiter = '|', textBlock = """
            "x": 8,       | "x": 501,    | rooms.dd2vtt:2 | each side must be from 1 to 500
            "resolution"  | "other"      | rooms.dd2vtt   | not a Universal VTT map
            "y": 22.9     | "y": "a few" | rooms.dd2vtt:5 | "a few", which is no number
            "bounds"      | "bonds"      | rooms.dd2vtt:6 | no "bounds" of two points
            "range": 5}]} | "range": 5   | rooms.dd2vtt:8 | cut off
            """)
    void aFaultyFileIsRefusedWithItsLine(String good, String bad, String place, String message) {
        assertThatThrownBy(() -> read(ROOMS.replace(good, bad)))
                .hasMessageContaining(place)
                .hasMessageContaining(message);
    }

    @Test
    void aFilePastALimitIsRefused() throws IOException {
        Path huge = folder.resolve("huge.uvtt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((UniversalVtt.MOST_MEGABYTES + 1L) << 20);
        }
        String points = "{\"x\": 1, \"y\": 1}, ".repeat(UniversalVtt.MOST_POINTS);

        assertThatThrownBy(() -> UniversalVtt.read(huge, Legend.PLAIN, note -> {}))
                .hasMessageContaining("limit of 500 MB");
        assertThatThrownBy(() -> read(ROOMS.replace("{\"x\": 14, \"y\": 21},", points)))
                .hasMessageContaining("200000 points");
    }

    @Test
    void theWorkbenchReadsNoMapOutsideItsCampaignNotEvenThroughALink() throws IOException {
        read(ROOMS);
        Path campaign = Files.createDirectory(folder.resolve("campaign"));
        Files.createSymbolicLink(campaign.resolve("link.dd2vtt"), folder.resolve("rooms.dd2vtt"));

        for (String map : List.of("../rooms.dd2vtt", "link.dd2vtt", "{file: ../rooms.dd2vtt}")) {
            assertThatThrownBy(() -> load(map, "", campaign)).hasMessageContaining("outside the campaign folder");
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void anOpeningThatMayBeAWindowIsNamedInTheResult(String closed, int notes) throws IOException {
        read(ROOMS.replace("true", closed));
        assertThat(load("rooms.dd2vtt", "", folder).notes())
                .filteredOn(note -> note.contains("window"))
                .hasSize(notes);
    }
}
