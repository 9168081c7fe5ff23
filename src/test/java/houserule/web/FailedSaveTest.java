package houserule.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * A save that the system refuses loses nothing. The workbench runs as a process of its own, which can write no file past
 * 32 KB, so that a longer one breaks off half way as on a full disk. Under root it also gives up the right to ignore permissions.
 */
@EnabledOnOs({OS.LINUX, OS.MAC})
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FailedSaveTest {
    private static final String TOO_LONG = Den.DUEL_TEXT + "# A note.\n".repeat(10_000);

    private Path root;
    private Process server;
    private URI address;

    /** Serves a folder until the test closes its input, or ends. */
    public static final class Server {
        private Server() {}

        public static void main(String[] folder) throws IOException {
            try (Workbench workbench = Workbench.open(Path.of(folder[0]), 0)) {
                System.out.println(workbench.address());
                System.in.readAllBytes();
            }
        }
    }

    @BeforeAll
    void serve(@TempDir Path home) throws Exception {
        root = home;
        Path probe = Files.createFile(home.resolve(".probe"));
        allow(".probe", "r--r--r--");
        String asAnyone = Files.isWritable(probe) ? "setpriv --inh-caps=-all --bounding-set=-dac_override " : "";
        assumeTrue(
                new ProcessBuilder("sh", "-c", asAnyone + "true").start().waitFor() == 0,
                "Root can't be held to permissions here.");
        server = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 64 && exec " + asAnyone + "\"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Server.class.getName(),
                        root.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        address = URI.create(new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8)).readLine());
    }

    @AfterAll
    void stop() throws Exception {
        if (server != null) {
            server.getOutputStream().close();
            server.waitFor();
        }
    }

    private void allow(String file, String permissions) throws IOException {
        Files.setPosixFilePermissions(root.resolve(file), PosixFilePermissions.fromString(permissions));
    }

    private String scenario(String folder, String text) throws IOException {
        String file = "scenarios/" + folder + "/duel.yaml";
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
        return file;
    }

    private JsonNode save(String file, String text) throws Exception {
        return Den.call(address, "save", new Workbench.Save(file, text, CampaignFolder.digest(Den.DUEL_TEXT)));
    }

    private void assertRefused(JsonNode answer, String why, String file, String text) throws Exception {
        assertThat(answer.at("/mistakes/0/message").asText()).contains(why);
        assertThat(root.resolve(file)).hasContent(text);
        assertThat(root.resolve(file).getParent().toFile().list()).containsExactly("duel.yaml");
        assertThat(Den.call(address, "deleted", Map.of())).isEmpty();
    }

    @Test
    void withNoPermissionTheFileStaysAndTheSameSaveWorksLater() throws Exception {
        String file = scenario("locked", Den.DUEL_TEXT);
        allow(file, "r--r--r--");
        assertRefused(save(file, "mine"), "don't have permission", file, Den.DUEL_TEXT);

        allow(file, "rw-r--r--");
        allow("scenarios/locked", "r-xr-xr-x");
        assertRefused(save(file, "mine"), "don't have permission", file, Den.DUEL_TEXT);
        assertRefused(
                Den.call(address, "delete", new Workbench.Named(file)), "don't have permission", file, Den.DUEL_TEXT);

        allow("scenarios/locked", "rwxr-xr-x");
        save(file, "mine");
        assertThat(root.resolve(file)).hasContent("mine");
    }

    @Test
    void aWriteThatRunsOutOfRoomLeavesTheFileAndTheLastDraftWhole() throws Exception {
        String file = scenario("full", Den.DUEL_TEXT);
        Den.call(address, "keep", new Safekeeping.Draft("file:" + file, "an earlier edit"));
        assertRefused(save(file, TOO_LONG), "can't be written", file, Den.DUEL_TEXT);
        assertRefused(
                Den.call(address, "keep", new Safekeeping.Draft("file:" + file, TOO_LONG)),
                "can't be written",
                file,
                Den.DUEL_TEXT);
        assertThat(Den.call(address, "drafts", Map.of()).findValuesAsText("value"))
                .containsExactly("an earlier edit");

        save(file, "shorter");
        assertThat(root.resolve(file)).hasContent("shorter");
    }

    @Test
    void aFileIsNotDeletedIfThereIsNoRoomForTheWayBack() throws Exception {
        String file = scenario("long", TOO_LONG);
        assertRefused(Den.call(address, "delete", new Workbench.Named(file)), "can't be written", file, TOO_LONG);
    }
}
