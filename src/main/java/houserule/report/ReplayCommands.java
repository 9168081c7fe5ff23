package houserule.report;

import houserule.lab.finding.ScenarioOdds;
import houserule.scenario.ScenarioRequest;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes commands that a user can paste into a shell. The program is what they call this one. */
public record ReplayCommands(String program) {
    private static final Pattern BARE = Pattern.compile("[\\p{L}\\p{N}_./:=+-]+");
    private static final Pattern BARE_ON_WINDOWS = Pattern.compile("[\\p{L}\\p{N}_./:=+\\\\-]+");

    public String run(ScenarioRequest request, long seed, long run) {
        return line("run", request, "--seed", Long.toString(seed), "--replay", Long.toString(run));
    }

    public String sim(ScenarioOdds odds) {
        return line(
                "sim",
                odds.subject().request(),
                "--seed",
                Long.toString(odds.seed()),
                "--runs",
                Long.toString(odds.runs()));
    }

    /** The options that make some changes. */
    static String sets(Map<String, String> set) {
        return join(set.entrySet().stream().flatMap(each -> Stream.of("--set", each.getKey() + "=" + each.getValue())));
    }

    private String line(String command, ScenarioRequest request, String... options) {
        String file = request.file().toString();
        List<String> words = new ArrayList<>(List.of(program, command, file.startsWith("-") ? "./" + file : file));
        words.addAll(List.of(options));
        if (request.rulesDir() != null) {
            words.addAll(List.of("--rules-dir", request.rulesDir().toString()));
        }
        request.with().forEach(rule -> words.addAll(List.of("--with", rule)));
        request.without().forEach(rule -> words.addAll(List.of("--without", rule)));
        request.sets().forEach(set -> words.addAll(List.of("--set", set)));
        return join(words.stream());
    }

    /** A command that is typed in another folder than this one. */
    public String elsewhere(String... words) {
        String anywhere = Path.of(program).getNameCount() > 1
                ? Path.of(program).toAbsolutePath().normalize().toString()
                : program;
        return join(Stream.concat(Stream.of(anywhere), Stream.of(words)));
    }

    private static String join(Stream<String> words) {
        return words.map(ReplayCommands::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        if (File.separatorChar == '\\') {
            return BARE_ON_WINDOWS.matcher(word).matches() ? word : '"' + word.replace("\"", "\"\"") + '"';
        }
        return BARE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
