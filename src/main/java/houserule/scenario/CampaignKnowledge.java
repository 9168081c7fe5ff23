package houserule.scenario;

import houserule.compendium.Compendium;
import houserule.game.block.StatBlock;
import houserule.input.Node;
import houserule.input.Texts;
import houserule.rules.RuleFolder;
import houserule.statblock.KnownContent;
import houserule.statblock.ShippedTraits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an imported creature can be joined to. */
public record CampaignKnowledge(Compendium compendium, Set<String> traits, Set<String> basicActions)
        implements KnownContent {
    public CampaignKnowledge(Compendium compendium, RuleFolder rules) {
        this(compendium, rules.traits(), rules.names().basicActions());
    }

    /** A creature with what it starts from filled in, and with all that a scenario would list as not simulated. */
    public Node.Fields spellOut(Node creature) {
        return spellOut(creature, new WrittenNames());
    }

    /** The same, and its names are added to some others. */
    public Node.Fields spellOut(Node creature, WrittenNames names) {
        return spellOut(creature, names, sources(null, Texts.SAVED)).fields();
    }

    /** A creature spelled out, and as it would be played. */
    public record Whole(Node.Fields fields, StatBlock block) {}

    /** The same for one whose files must lie in a folder, and may have unsaved text. */
    public Whole spellOut(Node creature, Path root, Texts texts) {
        return spellOut(creature, new WrittenNames(), sources(root, texts));
    }

    /** Such a creature with its monster or file filled in, but not its class. */
    public Node.Fields startOf(Node creature, Path root, Texts texts) {
        return sources(root, texts).start(creature).fields();
    }

    private CreatureLoader sources(@Nullable Path root, Texts texts) {
        return new CreatureLoader(new Editions(compendium, compendium.edition()), () -> this, root, texts);
    }

    private Whole spellOut(Node creature, WrittenNames names, CreatureLoader sources) {
        Node.Fields start = sources.start(creature).fields();
        String name = Objects.requireNonNullElse(CreatureLoader.nameOf(start), "Creature");
        Node.Fields named = start.with("name", name);
        Node.Fields whole = CreatureLoader.isBuild(named) ? compendium.build(named) : named;
        StatBlock block = sources.block(whole, name, Map.of());
        names.addAll(sources.names());
        List<Node> gaps = new ScenarioCreatures(List.of(), List.of(block))
                        .notSimulated(trait -> traits.contains(trait)
                                || ShippedTraits.of(compendium.of(whole).edition())
                                        .contains(trait))
                        .stream()
                        .<Node>map(gap -> new Node.Word(gap.substring((name + ": ").length()), whole.place()))
                        .toList();
        return new Whole(whole.with("not_simulated", new Node.Items(gaps, whole.place())), block);
    }

    @Override
    public boolean hasTrait(String key) {
        return traits.contains(key);
    }
}
