package houserule.rules.compile;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.rules.text.Outline;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleCacheTest {
    @TempDir
    Path folder;

    private Outline outline(String note) throws IOException {
        return Outline.read(Files.writeString(
                folder.resolve("mine.drl"), "rule r when RunStarted() then game.note(\"" + note + "\"); end"));
    }

    private RuleCache cache() {
        return new RuleCache(folder.resolve("cache"));
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("cache"))) {
            return files.toList();
        }
    }

    @Test
    void aFileIsCompiledAgainOnlyWhenItsTextChanges() throws IOException {
        String first = cache().classes("mine", outline("a")).packageName();
        Path entry = entries().get(0);
        FileTime written = FileTime.from(Instant.now().minusSeconds(600).truncatedTo(ChronoUnit.SECONDS));
        Files.setLastModifiedTime(entry, written);

        assertThat(cache().classes("mine", outline("a")).rule(0).getName()).startsWith(first);
        assertThat(Files.getLastModifiedTime(entry)).isEqualTo(written);
        assertThat(cache().classes("mine", outline("b")).packageName()).isNotEqualTo(first);
        assertThat(entries()).hasSize(2);
    }

    @Test
    void aDamagedOrHalfWrittenEntryIsRebuilt() throws IOException {
        cache().classes("mine", outline("a"));
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
            Files.write(entry, damaged);
            assertThat(cache().classes("mine", outline("a")).rule(0)).isNotNull();
            assertThat(Files.readAllBytes(entry)).isNotEqualTo(damaged).hasSizeGreaterThan(whole.length * 9 / 10);
        }
    }

    @Test
    void twoCachesCanFillOneFolderAtOnce() throws IOException {
        Outline outline = outline("a");
        assertThat(Stream.of(cache(), cache(), cache())
                        .parallel()
                        .map(cache -> cache.classes("mine", outline).rule(0)))
                .doesNotContainNull();
        assertThat(entries()).hasSize(1);
    }

    @Test
    void anUnchangedCopyOfAPrecompiledFileIsNotCompiled() throws IOException {
        RuleCache atBuildTime = new RuleCache(folder.resolve("build"));
        String built = atBuildTime.classes("mine", outline("a")).packageName();
        atBuildTime.addToProgram(folder.resolve("classes"));
        try (URLClassLoader program =
                new URLClassLoader(
                        new URL[] {folder.resolve("classes").toUri().toURL()},
                        getClass().getClassLoader()) {
                    // The real program's index would hide this one's.
                    @Override
                    public URL getResource(String name) {
                        return findResource(name);
                    }
                }) {
            PrecompiledRules precompiled = new PrecompiledRules(program);
            RuleCache cache = new RuleCache(folder.resolve("cache"), precompiled);

            FileClasses copy = cache.classes("mine", outline("a"));
            assertThat(copy.rule(0).getName()).startsWith(built);
            assertThat(copy.touchesOnlyItsEvent(0)).isFalse();
            assertThat(folder.resolve("cache")).doesNotExist();

            assertThat(cache.classes("mine", outline("edited")).packageName()).isNotEqualTo(built);
            assertThat(entries()).hasSize(1);
            assertThat(precompiled.programFingerprint())
                    .as("trusted outside a jar")
                    .isEmpty();
        }
    }

    @Test
    void worksWhenNothingCanBeWritten() throws IOException {
        Files.writeString(folder.resolve("cache"), "a file in the way");
        assertThat(cache().classes("mine", outline("a")).rule(0)).isNotNull();
    }

    @Test
    void dropsItsOldestEntriesAndNothingElse() throws IOException {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        Path notes = Files.setLastModifiedTime(Files.createFile(cache.resolve("my.rules")), FileTime.fromMillis(0));
        for (int i = 0; i < RuleCache.MOST_FILES; i++) {
            Files.setLastModifiedTime(
                    Files.createFile(cache.resolve("%064d.rules".formatted(i))), FileTime.fromMillis(1000L * i));
        }
        cache().classes("mine", outline("a"));
        assertThat(entries())
                .hasSizeLessThan(RuleCache.MOST_FILES)
                .contains(notes, cache.resolve("%064d.rules".formatted(999)))
                .doesNotContain(cache.resolve("%064d.rules".formatted(0)));
    }

    @Test
    void livesInTheUsersOwnFolderUnlessAnotherIsNamed() {
        assertThat(RuleCache.usualFolder(name -> null)).startsWithRaw(Path.of(System.getProperty("user.home")));
        assertThat(RuleCache.usualFolder(Map.of("HOUSERULE_CACHE", "elsewhere")::get))
                .isEqualTo(Path.of("elsewhere"));
    }
}
