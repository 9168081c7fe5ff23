package houserule.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.campaign.Campaign;
import houserule.compendium.Compendium;
import houserule.input.CampaignPaths;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.input.Yaml;
import houserule.scenario.CampaignKnowledge;
import houserule.statblock.format.JsonTrees;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The fixtures, and a small world of rules, spells and monsters to import them into. */
final class Samples {
    static final List<String> STALKERS = List.of(
            "stalker-pdf.txt",
            "stalker-homebrewery.md",
            "stalker-gmbinder.md",
            "stalker-obsidian.md",
            "stalker-5etools.json",
            "stalker-open5e-v1.json",
            "stalker-open5e-v2.json",
            "stalker-foundry-1.json",
            "stalker-foundry-5.json");

    private static final String NEWT =
            "Newt\nSmall beast\nArmor Class 12\nHit Points 9\nSpeed 20 ft.\nSTR DEX CON INT WIS CHA\n10 12 10 3 10 5\n";

    static final Compendium SHIPPED = Compendium.open(List.of());

    static final KnownContent KNOWN = new KnownContent() {
        @Override
        public boolean hasTrait(String key) {
            return Set.of(
                            "pack-tactics",
                            "regeneration",
                            "charge",
                            "aura",
                            "parry",
                            "swarm",
                            "legendary-resistance",
                            "home-made")
                    .contains(key);
        }

        @Override
        public Optional<Node.Fields> spell(String name) {
            return among(
                    name,
                    "[{name: Spark, level: 0, damage: 1d8}, {name: Glow, level: 0}, {name: Mend Bone}, {name: Sour Arrow}]");
        }

        @Override
        public Optional<Node.Fields> monster(String name) {
            return among(name, """
                    - name: Toll Keeper
                      ac: 12
                      hp: 20
                      traits: [pack-tactics]
                      attacks: [{name: Staff, to_hit: 3, damage: 1d6}]
                      multiattack: {Staff: 2}
                    """);
        }

        @Override
        public Compendium compendium() {
            return SHIPPED;
        }
    };

    private Samples() {}

    private static Optional<Node.Fields> among(String name, String yaml) {
        return Yaml.parse(yaml, "known").asList().stream()
                .map(Node::asFields)
                .filter(each -> each.get("name").asWord().key().equals(Names.key(name)))
                .findFirst();
    }

    static String text(String file) {
        return TextFile.read(Path.of("src/test/resources/houserule/statblock", file));
    }

    static JsonNode yaml(String text) {
        return JsonTrees.of(Yaml.parse(text, "expected"));
    }

    static JsonNode all(String text) {
        return JsonTrees.of(new Node.Items(List.copyOf(StatBlocks.read(text, "test", KNOWN)), Place.of("test")));
    }

    static JsonNode one(String text) {
        JsonNode all = all(text);
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    /** A pasted block with these rows after its abilities. */
    static JsonNode with(String rows) {
        return one(NEWT + rows);
    }

    /** The same among all the shipped rules and spells, with a check that a scenario would take it. */
    static JsonNode real(String rows) {
        Node.Fields newt = StatBlocks.read(NEWT + rows, "test", Real.KNOWN).get(0);
        Real.KNOWN.spellOut(newt);
        return JsonTrees.of(newt);
    }

    private static final class Real {
        static final CampaignKnowledge KNOWN =
                Campaign.open(CampaignPaths.at(Shipped.path(""))).knowledge();
    }
}
