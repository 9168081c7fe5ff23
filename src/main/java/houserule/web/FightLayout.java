package houserule.web;

import houserule.combat.FightPlan;
import houserule.game.block.Identity;
import houserule.game.grid.Grid;
import houserule.game.grid.Legend;
import houserule.game.grid.MapRows;
import houserule.game.grid.Square;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Place;
import houserule.input.YamlText;
import houserule.lab.play.ScenarioLoader;
import houserule.scenario.FightSheet;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A fight's map and who starts where. A faulty scenario gives as much as can be read, so that the map can mend it.
 *
 * @param rows none for an open field
 * @param complete whether the scenario loads, without which only those with a written position have a square
 */
record FightLayout(List<String> rows, MapView map, List<Token> tokens, boolean complete) {
    /** @param index the fight's among all of the scenario's, which the path leads to */
    record Asked(EditorState desk, List<Object> path, int index) {}

    /**
     * @param later whether it comes after the fight has started
     * @param written its key under {@code positions}, or nothing
     */
    record Token(
            String name,
            boolean friendly,
            int size,
            @Nullable Square square,
            boolean later,
            String written) {}

    static FightLayout of(Asked asked, CampaignFolder folder) {
        EditorState desk = asked.desk;
        Fields top = desk.read(desk.scenario(), folder);
        if (!(Controls.at(top, asked.path) instanceof Fields fight)) {
            throw new BadInput(Place.of(desk.scenario()), "it has no such fight.");
        }
        ScenarioLoader loader = desk.loader(folder);

        Scenario whole = load(desk.request(folder), loader);
        if (whole != null && asked.index >= 0 && asked.index < whole.fights().size()) {
            FightPlan plan = whole.fights().get(asked.index).plan();
            return on(plan.grid(), tokens(whole, asked.index, fight, plan.positions()), true);
        }
        Scenario bare = load(desk.request(folder).withText(YamlText.of(creaturesAlone(top, fight))), loader);
        return on(typedMap(fight), bare == null ? List.of() : tokens(bare, 0, fight, Map.of()), false);
    }

    private static FightLayout on(@Nullable Grid grid, List<Token> tokens, boolean complete) {
        return grid == null || grid.isOpen()
                ? new FightLayout(List.of(), MapView.NONE, tokens, complete)
                : new FightLayout(grid.rows(), MapView.of(grid), tokens, complete);
    }

    private static @Nullable Scenario load(ScenarioRequest request, ScenarioLoader loader) {
        try {
            return loader.load(request).scenario();
        } catch (BadInput toldWithTheOdds) {
            return null;
        }
    }

    private static @Nullable Grid typedMap(Fields fight) {
        try {
            Node map = fight.get("map");
            return map == null
                    ? null
                    : MapRows.read(
                            map,
                            Legend.of(Binder.read(fight.only("terrain"), FightSheet.class)
                                    .terrain()));
        } catch (BadInput toldWithTheOdds) {
            return null;
        }
    }

    private static Fields creaturesAlone(Fields top, Fields fight) {
        Fields step = Controls.items(fight.get("enemies")).isEmpty()
                ? Fields.empty(top.place()).with("wait", "1 round")
                : Fields.empty(top.place()).with("fight", fight.only("enemies", "allies"));
        return top.only("party", "edition", "rules").with("steps", new Node.Items(List.of(step), top.place()));
    }

    private static List<Token> tokens(Scenario scenario, int index, Fields written, Map<String, Square> squares) {
        List<Identity> starters = new ArrayList<>(scenario.members().stream()
                .filter(each -> each.role().goesWithTheParty())
                .toList());
        Set<Identity> all = new LinkedHashSet<>(starters);
        scenario.fights().stream().skip(index).findFirst().ifPresent(fight -> {
            starters.addAll(fight.plan().allies());
            starters.addAll(fight.plan().enemies());
            all.addAll(fight.allies());
            all.addAll(fight.enemies());
        });
        Map<String, Node.Entry> pins = new HashMap<>();
        for (Node.Entry pin :
                written.get("positions") instanceof Fields positions ? positions.entries() : List.<Node.Entry>of()) {
            all.stream()
                    .filter(each -> each.answersTo(pin.name().key()))
                    .findFirst()
                    .ifPresent(each -> pins.put(each.key(), pin));
        }
        return all.stream()
                .map(each -> {
                    Node.Entry pin = pins.get(each.key());
                    return new Token(
                            each.name(),
                            each.role().friendly(),
                            each.block().sheet().size().squares(),
                            squares.isEmpty() && pin != null ? square(pin.value()) : squares.get(each.key()),
                            !starters.contains(each),
                            pin == null ? "" : pin.name().text());
                })
                .toList();
    }

    private static @Nullable Square square(Node written) {
        try {
            return Binder.read(written, Square.class);
        } catch (BadInput toldWithTheOdds) {
            return null;
        }
    }
}
