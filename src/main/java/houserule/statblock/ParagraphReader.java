package houserule.statblock;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.dice.Dice;
import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.Trait;
import houserule.input.Names;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.format.RawStatBlock.Feature;
import houserule.statblock.format.Section;
import houserule.statblock.prose.ActionProse;
import houserule.statblock.prose.CuedProse;
import houserule.statblock.prose.MultiattackProse;
import houserule.statblock.prose.Self;
import houserule.statblock.prose.SelfActionProse;
import houserule.statblock.prose.Title;
import houserule.statblock.prose.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the paragraphs of a stat block into attacks, actions, traits and spells, and notes what is left of them. */
final class ParagraphReader {
    /** In characters. A longer paragraph is not read. */
    static final int LONGEST = 6000;

    private static final Pattern LEGENDARY_COUNT =
            Wording.pattern("(?:take|uses:) (\\d{1,2}|one|two|three|four|five)\\b");
    /** What the words before the legendary actions usually say. */
    private static final Pattern USUAL_PREAMBLE = Wording.pattern(
            "it can take (?:\\d{1,2}|one|two|three|four|five) legendary actions?(?:, choosing from the (?:following )?options(?: below)?)?"
                    + "|only one (?:legendary action )?(?:option )?can be used at a time,? and only at the end of another creature's turn"
                    + "|it regains (?:all )?(?:spent|expended) (?:legendary actions|uses) at the start of (?:each of )?its turns?"
                    + "|(?:legendary action uses: )?\\d|immediately after another creature's turn, it can expend a use to take one of the following actions");

    private static final Pattern MYTHIC = Wording.pattern(
            "(?:if|when) it (?:would be|is) reduced to 0 hit points, "
                    + "(?:its current hit point total instead resets to|it doesn't die or fall unconscious\\. instead, it regains) (\\d{1,4})(?: hit points)?[,.]?");
    private static final Pattern SWALLOWS = Wording.pattern(
            "^" + Wording.USER + " makes (?:one|an?) ([\\w ]{1,30}?) attack against an? ([^.]{1,80}?grappling)\\. "
                    + "if the attack hits, (?:the target|that creature) (?:takes the bite's damage, the target )?(?=is (?:also )?swallowed)");
    private static final Pattern AVERAGED =
            Wording.pattern("\\b(\\d{1,4}) ?\\(([1-9]\\d? ?d ?[1-9]\\d{0,2}(?: ?[+-] ?\\d{1,3})?)\\)");
    private static final Pattern TO_HIT =
            Wording.pattern("\\d to hit|Hit:|\\+\\d{1,2},? \\(?\\d{1,2}d\\d|one of the following");
    private static final Pattern MOVES_FIRST = Wording.pattern("^(" + Wording.USER
            + " (?:can )?(?:moves?|flies) up to (?:half )?its (?:fly(?:ing)? )?speed),? and (?:it )?(?=makes )");
    private static final Pattern OFFERS =
            Wording.pattern("(?!if |when |while )[^\\n]{0,300}?(?:one|either) of (?:the following|these)");
    private static final Pattern OPTIONS = Wording.pattern(Wording.USER + " (?:can )?(?:uses?|" + Wording.NOUN
            + "(?: out)?) one of the following(?: " + Wording.NOUN + "){0,3} ?(?:[.:]|$)");
    private static final Pattern OPTION = Pattern.compile(
            "(?:^|(?<=[.:\\n]))\\s?(?:- )?(\\p{Lu}[\\p{L}'-]{1,20}(?: \\p{Lu}[\\p{L}'-]{1,20}){1,3})\\.\\s");
    private static final Pattern ONCE_A_ROUND = Wording.pattern(" ?(?:failure or success: )?" + Wording.USER
            + " can't take this action again until the start of its next turn\\.?");

    private final SheetBuilder draft;
    private final ObjectNode sheet;
    /** The action whose recharge or uses the next options share, if the last paragraph offered a choice. */
    private @Nullable Title offer;

    private @Nullable String firstOption;

    ParagraphReader(SheetBuilder draft) {
        this.draft = draft;
        this.sheet = draft.sheet;
    }

    void read() {
        // Traits and routines name actions and spells, so those are read first.
        List<Feature> later = new ArrayList<>();
        for (Feature written : draft.block.features()) {
            if (Names.key(written.title()).matches("regional-effects?")) {
                continue;
            }
            if (LairReader.isIn(written) && written.text().length() <= LONGEST) {
                LairReader.read(written, draft);
            } else if (written.section() == Section.OTHER) {
                draft.note(written.title(), written.text());
            } else if (written.text().length() > LONGEST) {
                draft.note(written.title(), "past the limit of " + LONGEST + " characters");
            } else if (SpellMatcher.isIn(written)) {
                SpellMatcher.read(written, draft);
            } else if (written.title().isEmpty() || Names.key(written.title()).equals("legendary-action-uses")) {
                preamble(written);
            } else {
                Feature feature = marked(written);
                if (isMultiattack(feature)
                        || feature.section() == Section.REACTIONS
                        || feature.section() == Section.MYTHIC_ACTIONS
                        || mayBeATrait(feature)
                        || !(options(feature) || action(feature))) {
                    later.add(feature);
                }
            }
        }
        later.stream()
                .filter(feature -> feature.section() == Section.ACTIONS && !isMultiattack(feature))
                .forEach(feature -> draft.unplayed.add(Title.of(feature.title()).name()));
        later.sort(Comparator.comparing(ParagraphReader::isMultiattack));
        for (Feature feature : later) {
            if (isMultiattack(feature)) {
                multiattack(feature);
            } else if (!late(feature)) {
                draft.note(feature.title(), feature.text());
            }
        }
        if (draft.list("traits").stream()
                .anyMatch(trait -> SheetBuilder.key(trait).equals("swallow"))) {
            Stream.of("attacks", "actions", "legendary")
                    .flatMap(key -> draft.list(key).stream())
                    .filter(action -> action.has("to_hit") || action.has("save"))
                    .forEach(action ->
                            JsonTrees.append(((ObjectNode) action).withObjectProperty("only"), "without", "swallowed"));
        }
        Set<String> names = Stream.of("attacks", "actions")
                .flatMap(key -> draft.list(key).stream())
                .map(SheetBuilder::key)
                .collect(Collectors.toSet());
        if (draft.block.base().isPresent()) {
            sheet.withArrayProperty("multiattack")
                    .removeIf(choice -> choice.propertyStream()
                            .anyMatch(part -> !names.contains(Names.key(part.getKey()))
                                    && draft.known.spell(part.getKey()).isEmpty()));
            sheet.withArrayProperty("legendary")
                    .removeIf(each -> draft.block.base().get().rewritten().contains(Section.ACTIONS)
                            && each.path("does").isTextual()
                            && each.path("does").asText().matches("\\p{Lu}.*")
                            && !names.contains(SheetBuilder.key(each.path("does"))));
        }
    }

    /** The paragraph as the prose readers take it. A limit in its last sentence moves to its name. */
    private Feature marked(Feature feature) {
        String text = draft.self.mark(feature.text());
        String shorter = ONCE_A_ROUND.matcher(text).replaceFirst("");
        return new Feature(
                feature.section(),
                feature.title() + (shorter.equals(text) ? "" : " (1/turn)"),
                shorter,
                feature.data());
    }

    /** A trait's rule goes before an action of the same words. */
    private static boolean mayBeATrait(Feature feature) {
        return (feature.section() == Section.TRAITS || feature.section() == Section.BONUS_ACTIONS)
                && feature.data().isEmpty()
                && !TO_HIT.matcher(feature.text()).find();
    }

    private boolean late(Feature feature) {
        Title title = Title.of(feature.title());
        if (feature.section() == Section.MYTHIC_ACTIONS) {
            return sheet.has("next_phase") && (action(feature) || routine(feature));
        }
        return mythic(feature, title)
                || new TraitReader(draft, title, feature.text()).read()
                || (mayBeATrait(feature) && action(feature))
                || (!title.hasUnreadLimit()
                        && (feature.section() == Section.REACTIONS
                                ? reaction(feature, title)
                                : aura(feature, title) || swallows(feature, title) || routine(feature)));
    }

    private boolean mythic(Feature feature, Title title) {
        Matcher said = MYTHIC.matcher(Self.neutral(feature.text()));
        if (!Wording.lower(feature.title()).contains("mythic")
                || !said.lookingAt()
                || draft.block.base().isPresent()) {
            return false;
        }
        sheet.putObject("next_phase").put("hp", said.group(1));
        if (said.end() < said.regionEnd()) {
            draft.note(
                    title.bare() + ", of which the new hit points and the mythic actions are played", feature.text());
        }
        return true;
    }

    private boolean aura(Feature feature, Title title) {
        Optional<ActionProse> aura = CuedProse.aura(feature.text())
                .filter(cued -> title.limits().isEmpty() && feature.section() != Section.LEGENDARY_ACTIONS)
                .map(cued -> cued.outcome(title.name()));
        if (aura.isEmpty() || !addAll(aura.get(), title, "auras")) {
            return false;
        }
        JsonNode action = aura.get().actions().get(0);
        if (action.has("condition") && !action.has("duration")) {
            draft.note(title.bare(), "what it gives lasts a round.");
        }
        return true;
    }

    private boolean reaction(Feature feature, Title title) {
        CuedProse cued = CuedProse.reaction(feature.text()).orElse(null);
        if (cued == null) {
            return false;
        } else if (cued.strikesBack()) {
            return addAll(cued.outcome(title.name()), title, "reactions");
        }
        ActionProse prose = ActionProse.read(title.name(), cued.body());
        if (prose.actions().isEmpty()) {
            prose = taken(title, cued.body());
        } else if (cued.cue().size() > 1) {
            // How near and how plain to see the cause must be would be taken for the action's own range.
            return false;
        }
        prose.actions().forEach(action -> action.setAll(cued.cue()));
        return addAll(prose, title, "reactions");
    }

    /** An attack on a creature that it holds, which swallows that one. */
    private boolean swallows(Feature feature, Title title) {
        Matcher said = SWALLOWS.matcher(feature.text());
        Optional<JsonNode> attack = (said.find()
                        ? MultiattackProse.named(said.group(1), draft.options())
                        : Optional.<String>empty())
                .flatMap(name -> draft.list("attacks").stream()
                        .filter(each -> JsonTrees.text(each).equals(name))
                        .findFirst());
        if (attack.isEmpty()) {
            return false;
        }
        ActionProse prose = ActionProse.outcome(title.name(), feature.text().substring(said.end()));
        for (ObjectNode action : prose.actions()) {
            action.setAll(attack.get().<ObjectNode>deepCopy().retain("to_hit", "reach", "damage", "properties"));
            if (!ActionProse.only(said.group(2), action)) {
                return false;
            }
        }
        return feature.section() == Section.ACTIONS && addAll(prose, title, "actions");
    }

    /** Adds the actions to one of the sheet's lists and notes the rest, if there are any and the simulator takes them. */
    private boolean addAll(ActionProse prose, Title title, String list) {
        if (draft.isTaken(title.name()) || !isUsable(prose)) {
            return false;
        }
        for (ObjectNode action : prose.actions()) {
            settle(action.setAll(title.limits())).remove(List.of("takes", "cost"));
            sheet.withArrayProperty(list).add(action);
        }
        note(prose, title);
        return true;
    }

    private boolean isUsable(ActionProse prose) {
        return !prose.actions().isEmpty()
                && prose.actions().stream()
                        .allMatch(action ->
                                action.path(ActionProse.TRAITS).valueStream().allMatch(this::canHave)
                                        && draft.binds(
                                                withFeet(action.deepCopy()).without(ActionProse.TRAITS),
                                                ActionSheet.class));
    }

    /** Whether the creature can have a trait that an action needs: it has each trait once. */
    private boolean canHave(JsonNode trait) {
        return draft.binds(trait, Trait.class)
                && draft.list("traits").stream()
                        .noneMatch(had -> SheetBuilder.key(had).equals(SheetBuilder.key(trait))
                                && had.has("damage")
                                && trait.has("damage")
                                && !had.get("damage").equals(trait.get("damage")));
    }

    /** Turns a share of a speed into feet. */
    private ObjectNode withFeet(ObjectNode action) {
        JsonNode gait = action.remove(SelfActionProse.OF_SPEED);
        if (gait != null) {
            int speed = sheet.path(gait.asText()).asInt(sheet.path("speed").asInt(30));
            action.put("moves", (int) (speed * action.path("moves").asDouble()));
        }
        return action;
    }

    private ObjectNode settle(ObjectNode action) {
        action.path(ActionProse.TRAITS).forEach(draft::addTrait);
        if (action.has("shares")) {
            action.remove(List.of("uses", "per", "recharge"));
        }
        return withFeet(action).without(ActionProse.TRAITS);
    }

    private void note(ActionProse prose, Title title) {
        prose.unread().forEach(words -> draft.note(title.bare(), words));
        title.unread().forEach(words -> draft.note(title.bare(), words));
    }

    private static boolean isMultiattack(Feature feature) {
        return Names.key(feature.title()).matches("multi-?attack.*");
    }

    private void preamble(Feature feature) {
        if (feature.section() == Section.LEGENDARY_ACTIONS) {
            Wording.first(LEGENDARY_COUNT, feature.title() + ": " + feature.text())
                    .map(Wording::count)
                    .filter(count -> count != 3)
                    .ifPresent(count -> sheet.put("legendary_actions", count));
            Wording.sentences(draft.self.mark(feature.text())).stream()
                    .filter(said -> !USUAL_PREAMBLE
                            .matcher(Self.neutral(said).replaceFirst("\\.$", ""))
                            .matches())
                    .forEach(said -> draft.note("Legendary actions", said));
        } else if (feature.section() == Section.MYTHIC_ACTIONS) {
            draft.note(feature.text().isEmpty() ? "" : "Mythic actions", feature.text());
        } else {
            draft.note("", feature.text());
        }
    }

    /** A paragraph such as a dragon's breath weapons. Its options stand in it or, in pasted text, after it. */
    private boolean options(Feature feature) {
        if (!OFFERS.matcher(feature.text()).lookingAt()
                || Title.of(feature.title()).limits().isEmpty()
                || feature.text().contains("to hit")) {
            return false;
        }
        offer = Title.of(feature.title());
        firstOption = null;
        List<MatchResult> heads = OPTION.matcher(feature.text()).results().toList();
        for (int i = 0; i < heads.size(); i++) {
            String text = feature.text()
                    .substring(
                            heads.get(i).end(),
                            i + 1 < heads.size()
                                    ? heads.get(i + 1).start()
                                    : feature.text().length());
            if (!action(new Feature(feature.section(), heads.get(i).group(1), text.strip(), JsonTrees.object()))) {
                draft.note(heads.get(i).group(1), text);
                draft.unplayed.add(heads.get(i).group(1));
            }
        }
        if (heads.size() > 1) {
            offer = null;
        }
        String lead = feature.text()
                .substring(
                        0,
                        heads.isEmpty() ? feature.text().length() : heads.get(0).start());
        String more = OPTIONS.matcher(lead).replaceFirst("").strip();
        if (!more.isEmpty()) {
            draft.note(Title.of(feature.title()).bare(), more);
        }
        return true;
    }

    private boolean action(Feature feature) {
        Title title = Title.of(feature.title());
        boolean trait = feature.section() == Section.TRAITS;
        if (title.hasUnreadLimit()) {
            return false;
        }
        String text =
                feature.text().substring(0, RiderReader.start(feature.text())).strip();
        ActionProse prose = FileNumbers.over(ActionProse.read(title.name(), text), feature, title.name());
        // An attack is an action under whatever heading, since pasted text often loses the heading.
        if (!isUsable(prose)
                || (trait
                        && !prose.actions().get(0).has("takes")
                        && !prose.actions().get(0).has("to_hit"))) {
            return false;
        }
        share(prose.actions(), title);
        for (ObjectNode action : prose.actions()) {
            if (action.equals(prose.actions().get(0))
                    || !sheet.has("shield")
                    || !action.path("properties").toString().contains("two-handed")) {
                add(action, title, feature.section());
            }
        }
        note(prose, title);
        new RiderReader(draft)
                .read(
                        title.bare(),
                        feature.text(),
                        prose.actions().get(0).path("name").asText());
        AVERAGED.matcher(feature.text())
                .results()
                .filter(amount -> Math.abs(Integer.parseInt(amount.group(1))
                                - Dice.parse(amount.group(2)).average())
                        > 1)
                .forEach(amount -> draft.note(
                        title.bare(), "the number in \"" + amount.group() + "\" isn't the average; the dice are used"));
        return true;
    }

    private void add(ObjectNode action, Title title, Section section) {
        if (section == Section.BONUS_ACTIONS) {
            action.put("takes", "bonus-action");
        }
        settle(action.setAll(title.limits()));
        String name = action.path("name").asText();
        for (int n = 1; draft.isTaken(action.path("name").asText()); n++) {
            action.put(
                    "name",
                    name + (section == Section.LEGENDARY_ACTIONS && n == 1 ? " (legendary)" : " (" + (n + 1) + ")"));
        }
        if (offer != null
                && title.limits().isEmpty()
                && section == Section.ACTIONS
                && !action.has("to_hit")
                && (action.has("area") || firstOption == null)) {
            if (firstOption == null) {
                firstOption = action.setAll(offer.limits()).path("name").asText();
            } else {
                action.put("shares", firstOption);
            }
        } else {
            offer = null;
        }
        boolean attack = action.has("to_hit") && !action.has("takes");
        (switch (section) {
                    case MYTHIC_ACTIONS ->
                        sheet.withObjectProperty("next_phase").withArrayProperty("legendary");
                    case LEGENDARY_ACTIONS -> sheet.withArrayProperty("legendary");
                    default -> sheet.withArrayProperty(attack ? "attacks" : "actions");
                })
                .add(action);
    }

    private void multiattack(Feature feature) {
        Title title = Title.of(feature.title());
        List<MultiattackProse.Alternative> options = draft.options();
        String text =
                feature.text().substring(0, RiderReader.start(feature.text())).strip();
        MultiattackProse routine = MultiattackProse.read(SpellMatcher.withSpellsNamed(text, draft), options);
        if (title.hasUnreadLimit()
                || !title.limits().isEmpty()
                || routine.choices().isEmpty()) {
            draft.note(feature.title(), feature.text());
            return;
        }
        for (Map<String, Integer> choice : routine.withOtherGrips(options)) {
            choice.forEach(sheet.withArrayProperty("multiattack").addObject()::put);
        }
        note(new ActionProse(List.of(), routine.unread()), title);
        Map<String, Integer> first = routine.choices().get(0);
        new RiderReader(draft)
                .read(
                        title.bare(),
                        feature.text(),
                        routine.choices().size() == 1 && first.size() == 1 ? String.join("", first.keySet()) : "");
    }

    /** An action that takes others. */
    private boolean routine(Feature feature) {
        Title title = Title.of(feature.title());
        ActionProse prose = taken(title, feature.text());
        if (feature.section() == Section.TRAITS
                || title.hasUnreadLimit()
                || prose.actions().isEmpty()) {
            return false;
        }
        prose.actions().forEach(action -> add(action, title, feature.section()));
        note(prose, title);
        return true;
    }

    private ActionProse taken(Title title, String written) {
        String text = MOVES_FIRST.matcher(written).replaceFirst("It ");
        MultiattackProse routine = MultiattackProse.opening(SpellMatcher.withSpellsNamed(text, draft), draft.options());
        List<ObjectNode> actions = new ArrayList<>();
        for (Map<String, Integer> choice : routine.choices()) {
            String which = routine.choices().size() == 1 ? "" : " (" + String.join(", ", choice.keySet()) + ")";
            ObjectNode action = JsonTrees.object().put("name", title.name() + which);
            choice.forEach(
                    (name, times) -> Collections.nCopies(times, name).forEach(action.withArrayProperty("does")::add));
            actions.add(action);
        }
        share(actions, title);
        Stream<String> move = Wording.all(MOVES_FIRST, written);
        return new ActionProse(
                actions, Stream.concat(move, routine.unread().stream()).toList());
    }

    /** The ways of taking one ability have its uses between them. */
    private static void share(List<ObjectNode> actions, Title title) {
        boolean limited = title.limits().has("uses") || title.limits().has("recharge");
        for (int i = 1; limited && i < actions.size(); i++) {
            actions.get(i).set("shares", actions.get(0).get("name"));
        }
    }
}
