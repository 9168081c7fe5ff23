package houserule.rules;

import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.input.Shipped;
import houserule.input.Texts;
import houserule.rules.compile.Compiled;
import houserule.rules.compile.RuleCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;

/** The step of the build that compiles the shipped rules, so that no DM waits for them. */
public final class Precompiler {
    private Precompiler() {}

    /** Takes the folder of the program's classes, and a folder to work in. */
    public static void main(String[] args) throws IOException {
        Path classes = Path.of(args[0]);
        Path scratch = Path.of(args[1]);
        delete(classes.resolve(Compiled.PACKAGES.replace('.', '/')));
        delete(scratch);
        RuleCache cache = new RuleCache(scratch);
        try {
            RuleFolder rules = new RuleFolder(Shipped.path("rules"), cache, Texts.SAVED);
            Edition.all().forEach(edition -> rules.in(edition, Set.of()).validate());
        } catch (BadInput e) {
            // A checkout's rules are a DM's to edit. One with a mistake is left out, and reported when it is used.
        }
        cache.addToProgram(classes);
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
