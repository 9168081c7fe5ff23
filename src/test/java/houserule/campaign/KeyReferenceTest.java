package houserule.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class KeyReferenceTest {
    @Test
    void thePageIsWhatTheRecordsSay() throws IOException {
        Path page = Path.of("docs/reference.md");
        if (System.getProperty("refresh") != null) {
            Files.writeString(page, KeyReference.markdown());
        }
        assertThat(page)
                .as("refresh it with: mvn test -Dtest=KeyReferenceTest -Drefresh")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(KeyReference.markdown());
    }
}
