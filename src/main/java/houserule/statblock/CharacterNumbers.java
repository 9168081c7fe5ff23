package houserule.statblock;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Skill;
import houserule.input.Names;
import houserule.statblock.format.JsonTrees;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lets a character's own numbers win over its build's. It writes only what differs, so that the rest follows a new level. */
record CharacterNumbers(DraftBuild draft, JsonNode sheet) {
    private static final List<String> AS_WRITTEN = List.of(
            "size", "age", "carrying", "fly", "swim", "climb", "darkvision", "blindsight", "tremorsense", "truesight");
    private static final List<String> DEFENSES =
            List.of("resistances", "immunities", "vulnerabilities", "condition_immunities");

    void settle() {
        ObjectNode keys = draft.keys;
        JsonNode built = draft.spelledOut();
        JsonNode plain =
                draft.with(build -> build.withObjectProperty("choices").remove(FeatureNames.TABLE.notOnTheSheet()));
        add("ac_bonus", sheet.path("ac").asInt() - plain.path("ac").asInt() - fromEffects(built, "/ac"));
        add("speed_bonus", sheet.path("speed").asInt(30) - built.path("speed").asInt(30));
        AS_WRITTEN.stream()
                .filter(key -> sheet.has(key)
                        && !sheet.get(key).asText().equals(built.path(key).asText(key.equals("size") ? "medium" : "0")))
                .forEach(key -> keys.set(key, sheet.get(key)));
        for (String list : DEFENSES) {
            JsonTrees.items(sheet.path(list)).stream()
                    .filter(defense -> !DraftBuild.namesIn(built, list).contains(SheetBuilder.key(defense)))
                    .forEach(defense -> keys.withObjectProperty("add")
                            .withArrayProperty(list)
                            .add(defense));
        }
        bonuses(
                "saves",
                built,
                Arrays.stream(Ability.values()).collect(Collectors.toMap(Names::key, Names::key)),
                "/bonus/saves");
        bonuses(
                "skills",
                built,
                Arrays.stream(Skill.values())
                        .collect(Collectors.toMap(Names::key, skill -> Names.key(skill.ability()))),
                "/bonus/checks");
        casting(built);
    }

    private void add(String key, int difference) {
        if (difference != 0) {
            draft.keys.withObjectProperty("add").put(key, difference);
        }
    }

    /** What its items always add, which the sheet has counted and play will add again. */
    private static int fromEffects(JsonNode built, String path) {
        return JsonTrees.items(built.path("effects")).stream()
                .mapToInt(effect -> effect.at(path).asInt())
                .sum();
    }

    /** @param abilities by each save or skill, its ability */
    private void bonuses(String list, JsonNode built, Map<String, String> abilities, String effects) {
        ObjectNode differing = JsonTrees.object();
        ArrayNode trained = draft.keys.arrayNode();
        boolean plain = true;
        for (Map.Entry<String, String> each : new TreeMap<>(abilities).entrySet()) {
            int bare = draft.modifier(each.getValue());
            int extra = bonus(sheet, list, each.getKey(), bare) - bare;
            int own = extra == 0 ? 0 : extra - fromEffects(built, effects);
            if (bare + own != bonus(built, list, each.getKey(), bare)) {
                differing.put(each.getKey(), bare + own);
            }
            if (own != 0) {
                trained.add(each.getKey());
            }
            plain &= own == 0 || own == draft.proficiency();
        }
        if (!differing.isEmpty()) {
            draft.keys.set(list, plain ? trained : differing);
        }
    }

    private int bonus(JsonNode creature, String list, String key, int bare) {
        JsonNode all = creature.path(list);
        if (all.isObject()) {
            return all.propertyStream()
                    .filter(each -> Names.key(each.getKey()).equals(key))
                    .mapToInt(each -> each.getValue().asInt())
                    .findFirst()
                    .orElse(bare);
        }
        return bare + (DraftBuild.namesIn(creature, list).contains(key) ? draft.proficiency() : 0);
    }

    private void casting(JsonNode built) {
        ObjectNode keys = draft.keys;
        String ability = sheet.path("spell_ability").asText();
        if (sheet.has("slots")) {
            keys.set("slots", sheet.get("slots"));
        }
        if (!built.has("spell_ability") && !ability.isEmpty()) {
            keys.put("spell_ability", ability);
        }
        // Items that we have add to these by themselves.
        if (ability.equals(built.path("spell_ability").asText(ability)) && !keys.has("gear")) {
            int usual = draft.proficiency() + draft.modifier(ability);
            Map.of("spell_dc", 8 + usual, "spell_attack", usual).entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .filter(number -> sheet.path(number.getKey()).asInt(number.getValue()) != number.getValue())
                    .forEach(number -> keys.set(number.getKey(), sheet.get(number.getKey())));
        }
    }
}
