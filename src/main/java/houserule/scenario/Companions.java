package houserule.scenario;

import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.sheet.CreatureSheet;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The creatures that go with another: its familiar, beast or steed. */
record Companions(CreatureReader.Entry master, CreatureLoader sources) {
    /** Those that are written or, for a hero who says nothing of any, those that its class and its spells give it. */
    List<Node> written(StatBlock block) {
        CreatureSheet sheet = block.sheet();
        List<Node> all = new ArrayList<>(sheet.count() == 0 ? List.of() : sheet.companions());
        if (sheet.count() > 0
                && master.fields().get("companions") == null
                && (master.role() == Role.PARTY || sheet.readyMade())) {
            block.repertoire().spells().stream()
                    .map(castings -> castings.get(0))
                    .filter(spell -> spell.paidWith().isEmpty() || spell.is(spell.paidWith()))
                    .flatMap(spell -> Stream.ofNullable(spell.sheet().companion()))
                    .forEach(called -> {
                        if (!all.contains(called)
                                && !(isFamiliar(called) && all.stream().anyMatch(Companions::isFamiliar))) {
                            all.add(called);
                        }
                    });
        }
        return all;
    }

    /** A companion that comes with a level, and the stat blocks of its master that have it. */
    record Later(Fields keys, Set<StatBlock> masters) {}

    /** Those that the scenario's levels may bring, by name. Each is as the first level that has it makes it. */
    Map<String, Later> later() {
        Map<String, Later> later = new LinkedHashMap<>();
        Set<StatBlock> levels = master.block().withLaterLevels();
        if (master.role() != Role.PARTY || levels.size() == 1) {
            return later;
        }
        for (StatBlock block : levels) {
            for (Node companion : written(block)) {
                Fields keys = named(companion);
                later.computeIfAbsent(nameOf(keys), name -> new Later(keys, new LinkedHashSet<>()))
                        .masters()
                        .add(block);
            }
        }
        later.values().removeIf(each -> each.masters().contains(master.block()));
        return later;
    }

    private static String nameOf(Fields companion) {
        return Names.key(String.valueOf(CreatureLoader.nameOf(companion)));
    }

    private static boolean isFamiliar(Node companion) {
        Node flag = companion instanceof Fields keys ? keys.get("familiar") : null;
        return flag != null && Binder.read(flag, Boolean.class);
    }

    /** Those of a creature outside the party are more of its own list. */
    Role role() {
        return master.role() == Role.PARTY ? Role.COMPANION : master.role();
    }

    /** One that was saved names its edition already, if that isn't the usual one. */
    private Fields inItsMastersEdition(Fields companion) {
        Node edition = master.fields().get(Edition.KEY);
        return edition == null || companion.get(Edition.KEY) != null || companion.get("saved") != null
                ? companion
                : companion.with(Edition.KEY, edition);
    }

    /** One of them as an entry of its own, named after its master unless it has a name. */
    Fields named(Node companion) {
        Fields written = inItsMastersEdition(CreatureLoader.phaseFields(companion));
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
