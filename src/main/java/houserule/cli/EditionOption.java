package houserule.cli;

import houserule.input.Edition;
import houserule.input.Node;
import houserule.input.Place;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The edition that a call asks for. */
final class EditionOption {
    @Option(
            names = "--edition",
            paramLabel = "YEAR",
            description = "The edition of the game. Default: the scenario's or the campaign's.")
    private @Nullable String name;

    Optional<Edition> asked() {
        return Optional.ofNullable(name).map(text -> Edition.named(new Node.Word(text, Place.of("--edition"))));
    }

    /** The same as {@code --set} would say it. */
    List<String> asSets() {
        return asked().map(edition -> Edition.KEY + "=" + edition).stream().toList();
    }
}
