package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.javascript.jscomp.CheckLevel;
import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DiagnosticGroups;
import com.google.javascript.jscomp.JSError;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import houserule.campaign.ScenarioFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Lints the page's scripts and checks their JSDoc types, with a compiler that needs nothing but Java. */
class PageScriptsTest {
    private static final Path SCRIPTS = Path.of("src/main/resources/houserule/web/page/js");
    private static final Path EXTERNS = Path.of("src/test/resources/houserule/web/externs");

    /** These have no types yet, so only their names, imports and unused variables are checked. Add none. */
    private static final Set<String> UNTYPED = Set.of(
            "board.js",
            "dialogs.js",
            "dials.js",
            "dom.js",
            "editor.js",
            "fight.js",
            "main.js",
            "moments.js",
            "odds.js",
            "questions.js",
            "recruit.js",
            "report.js",
            "rules.js",
            "server.js",
            "tiles.js");

    private static final String FAULTY = """
            import { rootOf } from "./prep/spot.js";
            import { withText } from "./ui.js";
            withText(5);
            export function undescribed(a) { return a; }
            /** @type {function(!api.Controls): *} */
            export const misspelled = (now) => now.edtion;
            rootOf(null, "a.yaml").at(1);
            """;

    /** A faulty script goes in with the rest, to show that the checks are awake. */
    @Test
    void onlyAScriptThatIsMeantToBeFaultyHasFaults() throws IOException {
        List<SourceFile> externs =
                new ArrayList<>(CommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.BROWSER));
        externs.addAll(under(EXTERNS));
        List<SourceFile> scripts = new ArrayList<>(under(SCRIPTS));
        scripts.add(SourceFile.fromCode("faulty.js", FAULTY));

        Compiler compiler =
                new Compiler(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        compiler.compile(externs, scripts, strict());

        assertThat(Stream.concat(compiler.getErrors().stream(), compiler.getWarnings().stream())
                        .filter(PageScriptsTest::counts)
                        .map(fault -> fault.getSourceName() + ":" + fault.getLineno() + ": "
                                + ("faulty.js".equals(fault.getSourceName())
                                        ? fault.getType().key
                                        : brief(fault.getDescription()))))
                .containsExactlyInAnyOrder(
                        "faulty.js:3: JSC_TYPE_MISMATCH",
                        "faulty.js:4: JSC_MISSING_JSDOC",
                        "faulty.js:6: JSC_INEXISTENT_PROPERTY",
                        "faulty.js:7: JSC_TYPE_MISMATCH",
                        "faulty.js:7: JSC_TYPE_MISMATCH");
    }

    /** A record type is spelled out in full, which can take a page. */
    private static String brief(String description) {
        return description.replaceAll("\\s+", " ").replaceAll("(\\{.{40}).*?(?= required:|$)", "$1 ...");
    }

    private static boolean counts(JSError fault) {
        return !UNTYPED.contains(String.valueOf(fault.getSourceName()))
                || fault.getDefaultLevel() == CheckLevel.ERROR
                || fault.getType().key.matches(".*(UNUSED|UNDEFINED|UNDECLARED|EXPORT|MODULE|UNREACHABLE).*");
    }

    private static CompilerOptions strict() {
        CompilerOptions options = new CompilerOptions();
        options.setLanguageIn(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        options.setChecksOnly(true);
        WarningLevel.VERBOSE.setOptionsForWarningLevel(options);
        Stream.of(
                        DiagnosticGroups.LINT_CHECKS,
                        DiagnosticGroups.STRICT_CHECK_TYPES,
                        DiagnosticGroups.UNUSED_LOCAL_VARIABLE,
                        DiagnosticGroups.MISSING_RETURN)
                .forEach(group -> options.setWarningLevel(group, CheckLevel.WARNING));
        return options;
    }

    private static List<SourceFile> under(Path folder) throws IOException {
        List<SourceFile> files = new ArrayList<>();
        for (Path file : ScenarioFiles.under(folder, "js")) {
            files.add(
                    SourceFile.fromCode(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file)));
        }
        return files;
    }
}
