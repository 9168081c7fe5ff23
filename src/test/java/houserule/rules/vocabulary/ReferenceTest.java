package houserule.rules.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    @Test
    void theManualListsTodaysVocabulary() throws IOException {
        Path page = Path.of("docs/vocabulary.md");
        if (System.getProperty("refresh") != null) {
            Files.writeString(page, Reference.markdown());
        }
        assertThat(Reference.markdown()).contains("### RunStarted", "| `note(String text)` |");
        assertThat(page)
                .as("refresh it with: mvn test -Dtest=ReferenceTest -Drefresh")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(Reference.markdown());
    }

    @Test
    void noTwoPublishedTypesOrBareConstantsShareAName() {
        assertThat(Published.types()).extracting(Class::getSimpleName).doesNotHaveDuplicates();
        assertThat(Published.BARE_ENUMS.stream()
                        .flatMap(type -> Published.fields(type).stream())
                        .map(Member::getName))
                .doesNotHaveDuplicates();
    }

    /** A lambda handed over on Setup could hold a variable that outlives a run, and an array could be written to. */
    @Test
    void theVocabularyTakesNoLambdaAndGivesNoArray() {
        assertThat(Published.types().stream().flatMap(type -> Published.methods(type).stream()))
                .isNotEmpty()
                .noneMatch(method -> method.getReturnType().isArray())
                .noneMatch(method -> Arrays.stream(method.getParameterTypes())
                        .anyMatch(type -> type.isAnnotationPresent(FunctionalInterface.class)));
    }
}
