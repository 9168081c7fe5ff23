package houserule.web.builder;

import houserule.input.Names;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** Puts what a DM typed into DRL so that it stays text. */
final class DrlText {
    private static final int LONGEST_LINE = 76;
    private static final int LONGEST_KEY = 80;

    private DrlText() {}

    static String line(String typed) {
        return typed.replaceAll("[\\p{Cc}\\p{Cf}\\p{Z}]+", " ").strip();
    }

    /** Java reads a backslash before a u even inside text, so the two are kept apart. */
    static String quoted(String typed) {
        return '"' + line(typed).replace("\\", "\\\\").replace("\"", "\\\"").replace("\\u", "\\\" + \"u") + '"';
    }

    /** A rule's name can't be put together from pieces, so it does without what would need escaping. */
    static String title(String typed) {
        return '"' + line(typed).replace('\\', '/').replace('"', '\'') + '"';
    }

    static String comment(String typed) {
        return WordUtils.wrap(line(typed), LONGEST_LINE, "\n", false)
                .lines()
                .map(line -> "// " + line + "\n")
                .collect(Collectors.joining());
    }

    /** Letters and digits, with hyphens between. */
    static String key(String typed) {
        return StringUtils.strip(
                StringUtils.truncate(Names.key(typed).replaceAll("[^\\p{L}\\p{N}]+", "-"), LONGEST_KEY), "-");
    }
}
