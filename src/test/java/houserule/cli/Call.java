package houserule.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One call of the program, made in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new Terminal(new PrintWriter(out), new PrintWriter(err), "houserule", false), arguments(words));
        return new Call(status, out.toString(), err.toString());
    }

    static String[] arguments(Object... words) {
        return Stream.of(words).map(String::valueOf).toArray(String[]::new);
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
