package houserule.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.input.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardsTest {
    private static final String REFUSAL = "touches only scenario, rule and content files inside the campaign folder";
    private static final String PRIVATE = "name: Private\nhp: 5\n";

    @TempDir
    Path home;

    private Den den;
    private String host;
    private String page;

    @BeforeEach
    void open() throws IOException {
        den = Den.furnished(home.resolve("campaign"));
        host = den.address().getAuthority();
        page = den.address().getPath();
        Files.writeString(home.resolve("private.yaml"), PRIVATE);
    }

    @AfterEach
    void close() {
        den.close();
    }

    /** Java's own client won't send another Host. This always connects to the test's own workbench. */
    private String send(String method, String path, String... headers) throws IOException {
        try (Socket socket = new Socket(den.address().getHost(), den.address().getPort())) {
            socket.getOutputStream()
                    .write((method + " " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers)
                                    + "\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static String message(JsonNode answer) {
        return answer.at("/mistakes/0/message").asText();
    }

    @Test
    void itListensOnLoopbackAndSaysWhenItsPortIsTaken() throws IOException {
        assertThat(InetAddress.getByName(den.address().getHost()).isLoopbackAddress())
                .isTrue();
        assertThatThrownBy(() -> Workbench.open(den.root, den.address().getPort()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is in use");
    }

    @Test
    void nothingIsServedWithoutTheToken() throws IOException {
        assertThat(send("GET", page, "Host: " + host))
                .startsWith("HTTP/1.1 200")
                .contains("script-src 'self';");
        assertThat(send("GET", page.substring(0, page.length() - 1), "Host: " + host))
                .contains("Location: " + page);
        try (Den other = new Den(home.resolve("other"))) {
            for (String wrong :
                    List.of("/", page.substring(0, 20) + "/", other.address().getPath())) {
                assertThat(send("GET", wrong, "Host: " + host)).startsWith("HTTP/1.1 403");
                assertThat(send("GET", wrong + "js/main.js", "Host: " + host)).startsWith("HTTP/1.1 403");
                assertThat(send("POST", wrong + "api/campaign", "Host: " + host))
                        .startsWith("HTTP/1.1 403")
                        .doesNotContain("duel");
            }
        }
    }

    @Test
    void anotherHostIsRefusedEvenWithTheToken() throws IOException {
        int port = den.address().getPort();
        assertThat(send("GET", page, "Host: localhost:" + port)).startsWith("HTTP/1.1 200");
        for (String other : List.of("elsewhere.invalid:" + port, "localhost.invalid:" + port, "localhost")) {
            assertThat(send("GET", page, "Host: " + other)).startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void anotherOriginIsRefusedEvenWithTheToken() throws IOException {
        String call = page + "api/campaign";
        assertThat(send("POST", call, "Host: " + host, "Origin: http://" + host))
                .contains("duel");
        for (String other : List.of("http://elsewhere.invalid", "null", "http://" + host + "0")) {
            assertThat(send("POST", call, "Host: " + host, "Origin: " + other)).startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void aRequestPastTheLimitWritesNothing() throws Exception {
        Workbench.Save big = new Workbench.Save("scenarios/big.yaml", "#".repeat(Workbench.MOST_BYTES), "");
        assertThat(den.post("save", big).statusCode()).isEqualTo(413);
        assertThat(den.root.resolve(big.file())).doesNotExist();
        assertThat(den.post("save", Map.of("file", Den.DUEL)).statusCode()).isEqualTo(400);
    }

    @Test
    void onlyThePagesOwnFilesAreServed() throws IOException {
        for (String path : List.of("../Gate.class", "%2e%2e/Gate.class", "js/%2e%2e/%2e%2e/Gate.class", Den.DUEL)) {
            assertThat(send("GET", page + path, "Host: " + host)).matches("(?s)HTTP/1.1 40[034].*");
        }
    }

    @Test
    void pathsThatLeaveTheCampaignOrNameOtherFilesAreRefused() throws Exception {
        den.write("settings.yaml", PRIVATE);
        den.write("diary/monday.md", PRIVATE);
        den.write("scenarios/.hidden.yaml", PRIVATE);
        for (String file : List.of(
                "../private.yaml",
                "scenarios/../../private.yaml",
                "scenarios\\..\\..\\private.yaml",
                home.resolve("private.yaml").toString(),
                "settings.yaml",
                "diary/monday.md",
                "scenarios/.hidden.yaml",
                "scenarios/start.sh",
                "rules/house/keen.yaml")) {
            assertUntouchable(file);
        }
        assertThat(den.call("campaign", Map.of()).get("files"))
                .map(JsonNode::asText)
                .containsExactly(Den.DUEL, Den.KEEN);
    }

    @Test
    void linksThatLeaveTheCampaignAreNotFollowed() throws Exception {
        Files.createSymbolicLink(den.root.resolve("scenarios/link.yaml"), home.resolve("private.yaml"));
        Files.createSymbolicLink(den.root.resolve("scenarios/dangling.yaml"), home.resolve("new.yaml"));
        Files.createSymbolicLink(den.root.resolve("monsters"), home);
        for (String file : List.of(
                "scenarios/link.yaml", "scenarios/dangling.yaml", "monsters/private.yaml", "monsters/new.yaml")) {
            assertUntouchable(file);
        }
        assertThat(home.resolve("new.yaml")).doesNotExist();
        assertThat(den.call("campaign", Map.of()).get("files")).hasSize(2);

        assertThat(message(against("{file: link.yaml}"))).contains("outside the campaign folder");
        assertThat(message(against("{file: ../../private.yaml}"))).contains("outside the campaign folder");
        assertThat(message(against("{monster: private}"))).contains(REFUSAL);
        Files.createSymbolicLink(den.root.resolve("rules/house/linked.drl"), home.resolve("private.yaml"));
        assertThat(message(against("{name: Rat, hp: 1}"))).contains(REFUSAL);
    }

    private JsonNode against(String enemy) throws Exception {
        return den.call("ask", Den.sim(Map.of(Den.DUEL, "party: [{name: Ada, hp: 5}]\nenemies: [" + enemy + "]"), 1));
    }

    private void assertUntouchable(String file) throws Exception {
        assertThat(message(den.call("read", new Workbench.Named(file))))
                .as(file)
                .contains(REFUSAL);
        assertThat(message(den.call("save", new Workbench.Save(file, "changed", ""))))
                .as(file)
                .contains(REFUSAL);
        assertThat(home.resolve("private.yaml")).hasContent(PRIVATE);
    }

    @Test
    void theNewerCallsNeedTheTokenAndTouchNothingOutside() throws Exception {
        assertThat(den.calls()).contains("ask", "delete");
        for (String call : den.calls()) {
            assertThat(send("POST", page + "api/" + call, "Host: elsewhere.invalid"))
                    .startsWith("HTTP/1.1 403");
            assertThat(send("POST", "/wrong/api/" + call, "Host: " + host)).startsWith("HTTP/1.1 403");
            assertThat(send("POST", page + "api/" + call, "Host: " + host, "Origin: null"))
                    .startsWith("HTTP/1.1 403");
        }
        assertThat(den.post("keep", new Safekeeping.Draft("big", "#".repeat(Workbench.MOST_BYTES)))
                        .statusCode())
                .isEqualTo(413);

        String outside = "../private.yaml";
        EditorState desk = new EditorState(Den.DUEL, Map.of());
        EditorState straying = new EditorState(Den.DUEL, Map.of("rules/house/../../../x.drl", ""), "x");
        Mentions mentions = new Mentions(desk, outside, "Private");
        assertThat(List.of(
                        den.call("merge", new TextMerge.Asked(outside, "", "")),
                        den.call("mentions", mentions),
                        den.call("rename", new Mentions.Renaming(mentions, "Public", List.of())),
                        den.call("controls", new Controls.Asked(desk, outside)),
                        den.call("sighting", new RuleSighting.Asked(straying, 1, 1))))
                .allSatisfy(answer -> assertThat(message(answer)).contains(REFUSAL));
        assertThat(message(den.call("manual", new ManualPages.Asked("../shipped/NOTICE"))))
                .contains("unknown page");
        assertThat(send("GET", page + "manual/../shipped/NOTICE", "Host: " + host))
                .matches("(?s)HTTP/1.1 40[034].*");

        den.write("parties/us.yaml", "party: [{file: ../../private.yaml}]");
        assertThat(message(den.call("controls", new Controls.Asked(desk, "parties/us.yaml"))))
                .contains("outside the campaign folder");

        Path elsewhere = Files.createDirectory(home.resolve("elsewhere"));
        Files.createSymbolicLink(den.root.resolve(Safekeeping.FOLDER), elsewhere);
        assertThat(message(den.call("keep", new Safekeeping.Draft("a", "b")))).contains(REFUSAL);
        assertThat(message(den.call("drafts", Map.of()))).contains(REFUSAL);
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void preparingAnEveningTouchesNothingOutside() throws Exception {
        Files.createSymbolicLink(den.root.resolve("scenarios/link.yaml"), home.resolve("private.yaml"));
        den.write("notes.yaml", PRIVATE);
        EditorState desk = new EditorState(Den.DUEL, Map.of());
        for (String outside : List.of("../private.yaml", "scenarios/link.yaml", "notes.yaml", ".houserule/x.yaml")) {
            EditorState straying = new EditorState(outside, Map.of());
            assertThat(List.of(
                            den.call("delete", new Workbench.Named(outside)),
                            den.call("save", new Workbench.Save(outside, Den.DUEL_TEXT, "")),
                            den.call("moving", new FileMove(desk, outside, "")),
                            den.call("moving", new FileMove(desk, Den.DUEL, outside)),
                            den.call("party", new PartyMove(Den.DUEL, Den.DUEL_TEXT, outside, "")),
                            den.call("sheets", straying),
                            den.call("options", new HeroOptions.Asked(straying, "2014")),
                            den.call("layout", new FightLayout.Asked(straying, List.of(), 0)),
                            den.call(
                                    "ask",
                                    new LabRequest(
                                            "page", 1, straying, LabRequest.Kind.ADVICE, 1, 1, List.of(), "hard"))))
                    .allSatisfy(
                            answer -> assertThat(message(answer)).as(outside).contains(REFUSAL));

            den.write(Safekeeping.FOLDER + "/deleted/1-00000000.txt", outside + "\n" + Den.DUEL_TEXT);
            assertThat(message(den.call("restore", new DeletedFiles.Wanted("1-00000000"))))
                    .contains(REFUSAL);
        }
        assertThat(message(den.call("restore", new DeletedFiles.Wanted("../../../private"))))
                .contains("no such file");
        assertThat(message(den.call("delete", new Workbench.Named("rules/core/movement.drl"))))
                .contains("no such file");
        assertThat(List.of(home.resolve("private.yaml"), den.root.resolve("notes.yaml")))
                .allSatisfy(file -> assertThat(file).hasContent(PRIVATE));

        EditorState linking = new EditorState(
                Den.DUEL,
                Map.of(
                        Den.DUEL,
                        "party: [{file: link.yaml}]\nenemies: [{name: Rat, hp: 1, next_phase: {file: ../../private.yaml}}]"));
        assertThat(List.of(
                        den.call("sheets", linking),
                        den.call(
                                "import", new Bestiary.Pasted(desk, "name: A\nfile: " + home.resolve("private.yaml")))))
                .allSatisfy(answer -> assertThat(answer.toString())
                        .contains("outside the campaign folder")
                        .doesNotContain("Private"));
        assertThat(den.call("controls", new Controls.Asked(linking, Den.DUEL)).toString())
                .doesNotContain("Private");
        assertThat(den.call("layout", new FightLayout.Asked(linking, List.of(), 0))
                        .get("tokens"))
                .isEmpty();

        Path elsewhere = Files.createDirectory(home.resolve("elsewhere"));
        Files.createSymbolicLink(den.root.resolve("scenarios/parties"), elsewhere);
        assertThat(message(den.call("start", new CampaignStart("2014", List.of(), true))))
                .contains(REFUSAL);
        Files.move(den.root.resolve(Safekeeping.FOLDER), home.resolve("aside"));
        Files.createSymbolicLink(den.root.resolve(Safekeeping.FOLDER), elsewhere);
        assertThat(message(den.call("delete", new Workbench.Named(Den.DUEL)))).contains(REFUSAL);
        assertThat(message(den.call("deleted", Map.of()))).contains(REFUSAL);
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(den.read(Den.DUEL)).isEqualTo(Den.DUEL_TEXT);
    }

    @Test
    void aLoopingRuleIsNamedAndTheNextBatchPlays() throws Exception {
        String looping = Den.KEEN_TEXT.replace("$hit.add(settings.extra);", "while (settings.extra > 0) { }");
        JsonNode stopped = den.call("ask", Den.sim(Map.of(Den.KEEN, looping), 1000));
        assertThat(stopped.at("/mistakes/0/file").asText()).isEqualTo(Den.KEEN);
        assertThat(message(stopped)).contains("That stopped run 1.");
        assertThat(den.call("ask", Den.sim(Map.of(), 50)).at("/batch/runs").asInt())
                .isEqualTo(50);
    }

    @Test
    void aFileThatChangedOnDiskIsNotOverwritten() throws Exception {
        String version =
                den.call("read", new Workbench.Named(Den.DUEL)).get("version").asText();
        den.write(Den.DUEL, "theirs");
        JsonNode refused = den.call("save", new Workbench.Save(Den.DUEL, "mine", version));
        assertThat(refused.at("/disk/text").asText()).isEqualTo("theirs");
        den.call("save", new Workbench.Save(Den.DUEL, "a new file of the same name", ""));
        assertThat(den.read(Den.DUEL)).isEqualTo("theirs");

        den.call(
                "save",
                new Workbench.Save(Den.DUEL, "mine", refused.at("/disk/version").asText()));
        assertThat(den.read(Den.DUEL)).isEqualTo("mine");
        assertThat(den.root.resolve("scenarios").toFile().list()).containsExactly("duel.yaml");
    }
}
