package houserule.scenario;

import houserule.game.block.Role;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.List;
import java.util.Objects;

/** The creatures that go with another: its familiar, beast or steed. */
record Companions(CreatureReader.Entry master, CreatureLoader sources) {
    List<Node> written() {
        return master.block().sheet().count() == 0
                ? List.of()
                : master.block().sheet().companions();
    }

    /** Those of a creature outside the party are more of its own list. */
    Role role() {
        return master.role() == Role.PARTY ? Role.COMPANION : master.role();
    }

    /** One of them as an entry of its own, named after its master unless it has a name. */
    Fields named(Node companion) {
        Fields written = CreatureLoader.phaseFields(companion);
        Fields filled = sources.start(written).fields();
        for (String key : List.of("companions", "pc")) {
            Node value = filled.get(key);
            if (value != null && !(value instanceof Word word && word.key().equals("false"))) {
                throw new BadInput(
                        value.place(),
                        "a companion can't have " + Names.quote(key)
                                + ". Remove that, or move this creature to the party.");
            }
        }
        String kind = Objects.requireNonNullElse(CreatureLoader.nameOf(filled), "Companion");
        return written.get("name") != null ? written : written.with("name", master.name() + "'s " + kind);
    }
}
