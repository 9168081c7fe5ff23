package houserule.session;

import houserule.dice.Dice;
import houserule.game.action.Action;
import houserule.game.creature.Body;
import houserule.game.creature.Creature;
import houserule.game.creature.Resource;
import houserule.game.creature.Resources;
import houserule.game.creature.StatBlock;
import houserule.game.effect.ActiveEffect;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Damage;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.Skill;
import houserule.game.sheet.Time;
import houserule.input.Binder;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Place;
import houserule.input.YamlText;
import houserule.scenario.Scenario;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the party as a run left it, for another scenario's {@code party: {file: ...}}. */
public final class SavedParty {
    private static final Place PLACE = Place.of("the saved party");

    private final Creature creature;
    private final StatBlock block;
    private Fields fields;

    private SavedParty(Creature creature, Fields written) {
        this.creature = creature;
        block = creature.body().own();
        fields = written.without("count");
    }

    public static String yaml(Scenario scenario, Run run) {
        List<Node> members = run.creatures().stream()
                .filter(Creature::isInParty)
                .<Node>map(member -> new SavedParty(
                                member,
                                Objects.requireNonNull(
                                        scenario.written().get(member.identity().groupKey())))
                        .write())
                .toList();
        return YamlText.of(Fields.empty(PLACE).with("party", new Node.Items(members, PLACE)));
    }

    private Fields write() {
        set("name", creature.name());
        if (block.sheet().readyMade()) {
            keepGrowing();
        }
        // A monster with no level goes by its challenge rating.
        if (block.sheet().level() != null || block.sheet().cr() == null || creature.level() != block.level()) {
            set("level", creature.level());
        }
        set("hp", creature.health().baseMaximum());
        set("current_hp", Math.min(creature.health().own(), creature.health().baseMaximum()));
        setUnlessZero("temp_hp", creature.health().temporaryFrom() == null ? creature.tempHp() : 0);
        setUnlessZero("exhaustion", creature.exhaustion());
        set(
                "carrying",
                BigDecimal.valueOf(creature.carrying()).stripTrailingZeros().toPlainString());
        if (creature.age() >= 0) {
            set("age", creature.age());
        }
        if (!block.sheet().readyMade()) {
            followScores();
        }
        writeScores();
        writeSkills();
        setUnlessEmpty("conditions", new Node.Items(conditions(), PLACE));
        setUnlessEmpty(
                "counters",
                map(creature.resources().counters().entrySet().stream().filter(counter -> counter.getValue() != 0)));
        writeResources();
        set("resumed", true);
        return fields;
    }

    /** Numbers that only the saving writes down must not stop a build's later levels from raising them. */
    private void keepGrowing() {
        if (fields.get("grows") != null) {
            return;
        }
        Set<Ability> written = EnumSet.noneOf(Ability.class);
        if (fields.get("abilities") instanceof Fields scores) {
            scores.entries().forEach(score -> written.add(Binder.read(score.name(), Ability.class)));
        }
        setUnlessEmpty(
                "grows",
                words(Stream.concat(
                        Stream.of("hp").filter(key -> fields.get(key) == null),
                        Arrays.stream(Ability.values())
                                .filter(ability -> !written.contains(ability))
                                .map(Names::key))));
    }

    private static Node words(Stream<String> texts) {
        return new Node.Items(texts.<Node>map(text -> new Word(text, PLACE)).toList(), PLACE);
    }

    private void set(String key, Object value) {
        fields = fields.with(key, String.valueOf(value));
    }

    private void setUnlessZero(String key, int value) {
        fields = value == 0 ? fields.without(key) : fields.with(key, String.valueOf(value));
    }

    private void setUnlessEmpty(String key, Node value) {
        boolean empty = value instanceof Fields map
                ? map.entries().isEmpty()
                : value.asList().isEmpty();
        fields = empty ? fields.without(key) : fields.with(key, value);
    }

    private static Fields map(Stream<Map.Entry<String, Integer>> entries) {
        return new Fields(
                entries.map(entry -> new Node.Entry(
                                new Word(entry.getKey(), PLACE),
                                new Word(entry.getValue().toString(), PLACE)))
                        .toList(),
                PLACE);
    }

    private void writeScores() {
        Body body = creature.body();
        if (Arrays.stream(Ability.values()).anyMatch(ability -> body.ownScore(ability) != block.score(ability))) {
            fields = fields.with(
                    "abilities",
                    map(Arrays.stream(Ability.values())
                            .map(ability -> Map.entry(Names.key(ability), body.ownScore(ability)))));
        }
        setUnlessEmpty(
                "ability_max",
                map(Arrays.stream(Ability.values())
                        .filter(ability -> body.maximum(ability) != 20)
                        .map(ability -> Map.entry(Names.key(ability), body.maximum(ability)))));
    }

    /** Written bonuses hold the old scores and level, so they are moved by as much as those have. */
    private void followScores() {
        Body body = creature.body();
        int proficiency = body.proficiencyDrift();
        if (creature.armorDrift() != 0) {
            set("ac", block.sheet().ac() + creature.armorDrift());
        }
        followNumber("initiative", block.sheet().initiative(), body.drift(Ability.DEX));
        followNumber("proficiency", block.sheet().proficiency(), proficiency);
        followNumber("spell_dc", block.sheet().spellDc(), body.drift(block.spellAbility()) + proficiency);
        followNumber("spell_attack", block.sheet().spellAttack(), body.drift(block.spellAbility()) + proficiency);
        if (fields.get("saves") instanceof Fields saves) {
            fields = fields.with(
                    "saves",
                    map(saves.entries().stream()
                            .map(entry -> Map.entry(
                                    entry.name().text(),
                                    creature.saveBonus(Binder.read(entry.name(), Ability.class))))));
        }
        Node attacks = fields.get("attacks");
        if (attacks != null) {
            fields = fields.with(
                    "attacks",
                    new Node.Items(
                            attacks.asList().stream()
                                    .<Node>map(attack -> follow(attack.asFields()))
                                    .toList(),
                            PLACE));
        }
    }

    private void followNumber(String key, @Nullable Integer written, int drift) {
        if (written != null) {
            set(key, written + drift);
        }
    }

    private Fields follow(Fields written) {
        Action attack = block.repertoire()
                .named(Objects.requireNonNull(written.get("name")).asWord().key())
                .get(0);
        Damage damage = attack.sheet().damage();
        Fields moved = attack.sheet().toHit() == null
                ? written
                : written.with("to_hit", String.valueOf(attack.toHit(creature)));
        int drift = attack.isWeapon() ? attack.damageDrift(creature) : 0;
        return damage == null || drift == 0
                ? moved
                : moved.with(
                        "damage",
                        damage.plus(Damage.of(Dice.flat(drift), DamageType.UNTYPED))
                                .toString());
    }

    private void writeSkills() {
        List<Skill> skills =
                Arrays.stream(Skill.values()).filter(creature::isProficient).toList();
        List<String> learned = skills.stream()
                .filter(skill -> !block.isProficient(skill))
                .map(Names::key)
                .toList();
        if (fields.get("skills") instanceof Fields) {
            fields = fields.with(
                    "skills",
                    map(skills.stream().map(skill -> Map.entry(Names.key(skill), creature.skillBonus(skill)))));
        } else if (!learned.isEmpty() && block.sheet().readyMade() && fields.get("skills") == null) {
            Fields added = fields.get("add") instanceof Fields written ? written : Fields.empty(PLACE);
            Stream<String> earlier = Stream.ofNullable(added.get("skills"))
                    .flatMap(list -> list.asList().stream())
                    .map(skill -> skill.asWord().text());
            fields = fields.with("add", added.with("skills", words(Stream.concat(earlier, learned.stream()))));
        } else if (!learned.isEmpty()) {
            fields = fields.with("skills", words(skills.stream().map(Names::key)));
        }
    }

    /** Those that come back by themselves, as being bloodied does, and the effects of spells are left out. */
    private List<Node> conditions() {
        List<Node> conditions = new ArrayList<>();
        for (ActiveEffect effect : creature.effects().active()) {
            boolean ofAnAction =
                    effect.action() != null && creature.game().definitions().condition(effect.name()) == null;
            if ((effect.isShown() || effect.isPlainMark())
                    && !effect.isDependent()
                    && !creature.health().follows(effect)
                    && !ofAnAction
                    && !effect.endsWithATurn()) {
                Long left = effect.timeLeft();
                Word name = new Word(effect.name(), PLACE);
                Fields entry = Fields.empty(PLACE).with("name", name);
                entry = left == null ? entry : entry.with("duration", new Time(Math.max(1, left)).toString());
                entry = effect.equals(creature.health().temporaryFrom())
                        ? entry.with("temp_hp", String.valueOf(creature.tempHp()))
                        : entry;
                entry = effect.isShown() ? entry : entry.with("mark", "true");
                conditions.add(entry.entries().size() == 1 ? name : entry);
            }
        }
        if (creature.isDead()) {
            conditions.add(new Word("dead", PLACE));
        } else if (creature.hp() == 0 && !creature.isDying()) {
            conditions.add(new Word("stable", PLACE));
        }
        return conditions;
    }

    private void writeResources() {
        Fields resources = fields.get("resources") instanceof Fields written ? written : Fields.empty(PLACE);
        for (Resource resource : creature.resources().all()) {
            String key = resource.kind().key();
            Node before = resources.get(key);
            boolean own = block.repertoire().resources().stream()
                    .anyMatch(kind -> kind.key().equals(key)
                            && (kind.max() == resource.full() || key.equals(Resources.HIT_DICE)));
            if (resource.held() < resource.full() || before != null || !own) {
                Fields entry = before instanceof Fields given ? given : Fields.empty(PLACE);
                entry = own && before == null ? entry : entry.with("max", String.valueOf(resource.full()));
                resources = resources.with(key, entry.with("current", String.valueOf(resource.held())));
            }
        }
        setUnlessEmpty("resources", resources);
    }
}
