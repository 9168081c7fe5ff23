package houserule.rules.compile;

import houserule.rules.vocabulary.Published;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;

/** Short, stable stand-ins for texts. */
public final class Fingerprint {
    private static final class Program {
        static final String FINGERPRINT =
                PrecompiledRules.OF_THE_PROGRAM.programFingerprint().orElseGet(Fingerprint::program);
    }

    private Fingerprint() {}

    /** Stands for all that compiled rules depend on: the vocabulary, this compiler, the sandbox and Drools. */
    public static String ofProgram() {
        return Program.FINGERPRINT;
    }

    /** Drools' own account of its version would give the program's, once both are in one jar. */
    private static String droolsVersion() {
        try (InputStream in = Fingerprint.class.getResourceAsStream("/drools.versions.properties")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String program() {
        StringBuilder facts = new StringBuilder(droolsVersion());
        for (Class<?> type : Published.types()) {
            facts.append('\n')
                    .append(type.getName())
                    .append(type.getSuperclass())
                    .append(Arrays.toString(type.getInterfaces()));
            Published.fields(type).forEach(field -> facts.append(field.toGenericString()));
        }
        CRC32 code = new CRC32();
        for (String folder :
                List.of("rules/check", "rules/compile", "rules/sandbox", "rules/text", "rules/vocabulary")) {
            Published.classFiles(folder).values().forEach(code::update);
        }
        facts.append(Published.signatures()).append(code.getValue());
        return of(facts.toString());
    }

    public static String of(String text) {
        return HexFormat.of().formatHex(digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    static byte[] digest(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
