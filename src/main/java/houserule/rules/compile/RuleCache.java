package houserule.rules.compile;

import houserule.rules.text.Outline;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiled rule files, kept by content in memory, in the program and in the user's own cache folder. Losing any costs only time. */
public final class RuleCache {
    static final int MOST_FILES = 1000;
    private static final int MOST_IN_MEMORY = 200;
    private static final Duration STALE = Duration.ofDays(1);
    private static final String SUFFIX = ".rules";
    private static final Pattern ENTRY = Pattern.compile("(\\p{XDigit}{64}|draft\\d+)\\" + SUFFIX);
    private static final int DIGEST_BYTES = 32;

    private final Path folder;
    private final PrecompiledRules precompiled;
    private final Map<String, FileClasses> loaded = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, FileClasses> eldest) {
            return size() > MOST_IN_MEMORY;
        }
    });

    public RuleCache(Path folder) {
        this(folder, PrecompiledRules.OF_THE_PROGRAM);
    }

    RuleCache(Path folder, PrecompiledRules precompiled) {
        this.folder = folder;
        this.precompiled = precompiled;
    }

    /** Where this user's cache belongs on this system. */
    public static Path usualFolder(UnaryOperator<@Nullable String> environment) {
        String chosen = environment.apply("HOUSERULE_CACHE");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen);
        }
        String system = System.getProperty("os.name", "");
        String base = environment.apply(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        return base != null && Path.of(base).isAbsolute()
                ? Path.of(base, "houserule")
                : Path.of(
                        System.getProperty("user.home"),
                        system.startsWith("Mac") ? "Library/Caches" : ".cache",
                        "houserule");
    }

    /**
     * A file's classes, compiled if need be.
     *
     * @param label tells apart two files of a folder that have the same text; those of the base game have a slash in it
     */
    public FileClasses classes(String label, Outline outline) {
        String text = label + "\n" + Fingerprint.ofProgram() + "\n"
                + String.join("\n", outline.source().lines());
        String key = Fingerprint.of(text);
        FileClasses known = loaded.get(key);
        if (known != null) {
            return known;
        }
        String packageName = Compiled.PACKAGES + "f" + key.substring(0, 24);
        FileClasses classes = precompiled
                .find(packageName)
                .orElseGet(() -> new FileClasses(
                        readOrCompile(folder.resolve(key + SUFFIX), packageName, outline, !label.contains("/"))));
        return loaded.merge(key, classes, (first, second) -> first);
    }

    private Compiled readOrCompile(Path file, String packageName, Outline outline, boolean isHouseRule) {
        Compiled compiled = read(file)
                .filter(found -> found.packageName().equals(packageName))
                .orElse(null);
        if (compiled == null) {
            compiled = new FileCompiler(outline, packageName, isHouseRule).compile();
            write(file, compiled);
        }
        return compiled;
    }

    /** Adds all that is in the cache folder to a folder of the program's classes. */
    public void addToProgram(Path classes) throws IOException {
        PrecompiledRules.write(
                entries().stream().sorted().flatMap(file -> read(file).stream()).toList(), classes);
    }

    private static Optional<Compiled> read(Path file) {
        try {
            byte[] stored = Files.readAllBytes(file);
            byte[] body = Arrays.copyOfRange(stored, Math.min(DIGEST_BYTES, stored.length), stored.length);
            if (!Arrays.equals(Arrays.copyOf(stored, DIGEST_BYTES), Fingerprint.digest(body))) {
                return Optional.empty();
            }
            if (isStale(file) && Files.isWritable(file)) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            }
            return Optional.of(Compiled.from(new DataInputStream(new ByteArrayInputStream(body))));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static boolean isStale(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified()).plus(STALE).isBefore(Instant.now());
    }

    /** Another process sees the whole entry or none of it. */
    private void write(Path file, Compiled compiled) {
        try {
            byte[] body = compiled.toBytes();
            Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", SUFFIX);
            try {
                Files.write(draft, Fingerprint.digest(body));
                Files.write(draft, body, StandardOpenOption.APPEND);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            prune();
        } catch (IOException | UncheckedIOException e) {
            // With no room or no right to write, the file is compiled again next time.
        }
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            return files.filter(
                            file -> ENTRY.matcher(file.getFileName().toString()).matches())
                    .toList();
        }
    }

    /** Drops the entries used longest ago. The folder may be the user's choice, so nothing else in it is touched. */
    private void prune() throws IOException {
        List<Path> entries = entries();
        if (entries.size() > MOST_FILES) {
            List<Map.Entry<Path, Long>> byAge = entries.stream()
                    .map(file -> Map.entry(file, file.toFile().lastModified()))
                    .sorted(Map.Entry.comparingByValue())
                    .toList();
            for (Map.Entry<Path, Long> old : byAge.subList(0, entries.size() - MOST_FILES * 3 / 4)) {
                Files.deleteIfExists(old.getKey());
            }
        }
    }
}
