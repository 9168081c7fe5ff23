package houserule.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import houserule.lab.Lab;
import houserule.lab.Progress;
import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.ScenarioLoader;
import houserule.lab.question.BatchPlan;
import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A small campaign, with a workbench open on it. */
final class Den implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String DUEL = "scenarios/duel.yaml";
    static final String DUEL_TEXT = """
            # Tuesday's game.
            name: The duel
            party:
              - name: Ada     # Sam plays her
                ac: 15
                hp: 24
                attacks: [{name: Sword, to_hit: 5, damage: 1d8+3 slashing}]
            enemies:
              # They come from the east.
              - {name: Brute, count: 2, ac: 12, hp: 14, attacks: [{name: Club, to_hit: 4, damage: 1d8+2 bludgeoning}]}
            map: ["........", "..#.....", "....~~.."]
            positions: {Ada: [0, 0], Brute 1: [7, 0], Brute 2: [7, 2]}
            """;
    static final String KEEN = "rules/house/keen.drl";
    static final String KEEN_TEXT = """
            // Keen edges. A PC's hit deals more, and leaves a dent.
            declare Settings
                extra : int = 2 @min(0) @max(30)    // The damage that it adds.
            end
            rule "A PC's hit deals more"
            when
                $hit : Hit( attacker.pc )
            then
                $hit.add(settings.extra);
                $hit.target().gain(condition("dented-badly"));
            end
            """;

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final AtomicLong ASKED = new AtomicLong();

    final Path root;
    private final Workbench workbench;

    Den(Path root) throws IOException {
        this.root = Files.createDirectories(root);
        workbench = Workbench.open(root, 0);
    }

    static Den furnished(Path root) throws IOException {
        Den den = new Den(root);
        den.write(DUEL, DUEL_TEXT);
        den.write(KEEN, KEEN_TEXT);
        return den;
    }

    URI address() {
        return workbench.address();
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }

    String read(String file) throws IOException {
        return Files.readString(root.resolve(file));
    }

    /** What the command line would make of a scenario as it is saved. */
    ScenarioOdds odds(String scenario, int runs) {
        return new Lab(BatchPlan.of(1, runs), Progress.UNWATCHED, new ScenarioLoader())
                .sim(ScenarioRequest.of(root.resolve(scenario)).inRulesDir(root.resolve("rules")));
    }

    List<String> calls() {
        return workbench.calls();
    }

    HttpResponse<Stream<String>> post(String call, Object body) throws Exception {
        return post(address(), call, body);
    }

    private static HttpResponse<Stream<String>> post(URI address, String call, Object body) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(address.resolve("api/" + call))
                        .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofLines());
    }

    /** The last line of the answer. */
    JsonNode call(String call, Object body) throws Exception {
        return call(address(), call, body);
    }

    static JsonNode call(URI address, String call, Object body) throws Exception {
        return JSON.readTree(post(address, call, body)
                .body()
                .reduce((earlier, later) -> later)
                .orElseThrow());
    }

    static LabRequest sim(Map<String, String> unsaved, long runs) {
        return new LabRequest(
                "page",
                ASKED.incrementAndGet(),
                new EditorState(DUEL, unsaved),
                LabRequest.Kind.SIM,
                1,
                runs,
                List.of(),
                "");
    }

    @Override
    public void close() {
        workbench.close();
    }
}
