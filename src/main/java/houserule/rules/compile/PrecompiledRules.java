package houserule.rules.compile;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rule files that the build compiled into the program. Their classes lie among the program's own, where Java's class
 * archive can hold them, and an index has the rest of what the cache would.
 */
final class PrecompiledRules {
    private static final String INDEX = Compiled.PACKAGES.replace('.', '/') + "index";

    static final PrecompiledRules OF_THE_PROGRAM = new PrecompiledRules(PrecompiledRules.class.getClassLoader());

    private final ClassLoader loader;
    private final Map<String, Compiled> byPackage = new HashMap<>();
    private @Nullable String program;

    PrecompiledRules(ClassLoader loader) {
        this.loader = loader;
        URL index = loader.getResource(INDEX);
        if (index != null) {
            try (InputStream stream = index.openStream()) {
                DataInputStream in = new DataInputStream(new BufferedInputStream(stream));
                String builtBy = in.readUTF();
                // Classes in a folder may have been compiled again since the index was written.
                program = index.getProtocol().equals("jar") ? builtBy : null;
                for (int left = in.readInt(); left > 0; left--) {
                    Compiled file = Compiled.from(in);
                    byPackage.put(file.packageName(), file);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The program's fingerprint as the build worked it out, if it is sure to hold still. */
    Optional<String> programFingerprint() {
        return Optional.ofNullable(program);
    }

    Optional<FileClasses> find(String packageName) {
        return Optional.ofNullable(byPackage.get(packageName)).map(file -> new FileClasses(file, loader));
    }

    /** Adds compiled files to a folder of classes. */
    static void write(List<Compiled> files, Path classes) throws IOException {
        Path index = classes.resolve(INDEX);
        Files.createDirectories(index.getParent());
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(index))) {
            out.writeUTF(Fingerprint.ofProgram());
            out.writeInt(files.size());
            for (Compiled file : files) {
                out.write(file.withoutClasses().toBytes());
                for (Map.Entry<String, byte[]> type : file.classes().entrySet()) {
                    Path path = classes.resolve(type.getKey().replace('.', '/') + ".class");
                    Files.createDirectories(path.getParent());
                    Files.write(path, type.getValue());
                }
            }
        }
    }
}
