package houserule.game.state;

import houserule.game.api.Creature;
import houserule.game.api.D20Roll;
import houserule.game.api.Event;
import houserule.game.api.Game;
import houserule.game.api.Previewed;
import houserule.game.api.Question;
import houserule.game.api.Step;
import houserule.game.block.CompiledAction;
import houserule.game.block.StatBlock;
import houserule.game.hearing.Answers;
import houserule.game.hearing.Hearing;
import houserule.game.hearing.Listeners;
import houserule.game.hearing.Owner;
import houserule.game.log.Log;
import houserule.game.log.LogEntry;
import houserule.game.log.RuleName;
import houserule.game.log.RuleUse;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The half of a game that deals with its rules: it hands them events and questions, and knows which of them is firing. */
public abstract sealed class Dispatcher implements Game, Rules.Listener permits GameState {
    private final List<@Nullable RuleName> firing = new ArrayList<>();
    private final Log silence = new Log(Log.Telling.SILENT, this::firing);
    private final IdentityHashMap<StatBlock, Listeners> listeners = new IdentityHashMap<>();
    private @Nullable Rules rules;
    private Hearing hearing = new Hearing(List.of());
    private Log log = silence;
    private int[] firings = {};
    private int previewing;
    private @Nullable Consumer<RuleName> audience;
    private @Nullable Event repeated;
    private Predicate<RuleName> spent = rule -> false;

    Dispatcher() {}

    /** The rules are opened on the game, so they come after it. */
    final void connect(Rules opened, int houseRules) {
        rules = opened;
        hearing = new Hearing(opened.channels());
        firings = new int[houseRules];
    }

    final void beginTelling(Log.Telling telling) {
        log = telling == Log.Telling.SILENT ? silence : new Log(telling, this::firing);
        firings = new int[firings.length];
        firing.clear();
        hearing.beginRun();
        previewing = 0;
    }

    @Override
    public Log log() {
        return log;
    }

    /** Lets the rules see an event, and gives it back as they left it. */
    public <E extends Event> E raise(E event) {
        fire(event, hearing.openChannel(event.getClass()));
        return event;
    }

    /** Raises an event that some rules have seen in an earlier run, for the others. */
    void raiseAgain(Event event, Predicate<RuleName> seenBy) {
        repeated = event;
        spent = seenBy;
        raise(event);
        repeated = null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // an equal event that a consequence raises is a new one
    public boolean isSpent(RuleName rule, Event event) {
        return event == repeated && spent.test(rule);
    }

    /** The rules that an event would fire, were it raised now. */
    public List<RuleName> matching(Event event) {
        int channel = hearing.openChannel(event.getClass());
        return channel < 0 ? List.of() : Objects.requireNonNull(rules).matching(event, channel, groups(event, channel));
    }

    /** Has the rules carry out a step that one of them declared. */
    public Step take(Step step) {
        fire(step, hearing.openChannel(Step.class));
        return step;
    }

    /** Learns what the rules would make of an event, from those that touch nothing else. Nothing is told or counted. */
    public <E extends Previewed> E preview(E event) {
        int channel = hearing.openChannel(event.getClass());
        fireHarmless(event, channel, groups(event, channel));
        return event;
    }

    /** Has the rules answer a question. What comes back may be an earlier question that was just the same. */
    public <Q extends Question> Q ask(Q question) {
        int channel = hearing.openChannel(question.getClass());
        long groups = groups(question, channel);
        if (groups == 0) {
            return question;
        }
        Answers answers = hearing.answers(channel, groups);
        Object facts = answers == null ? null : question.facts();
        @SuppressWarnings("unchecked") // a channel has questions of one class
        Q known = answers == null || facts == null ? null : (Q) answers.get(channel, facts);
        if (known == null) {
            fireHarmless(question, channel, groups);
            if (answers != null && facts != null && !question.isPersonal()) {
                answers.keep(channel, facts, question);
            }
        }
        Q answered = known == null ? question : known;
        RuleName rule = answered.answeredBy();
        // Questions are asked far more often than anything comes of them, so an answer counts once in a run.
        if (rule != null && rule.house() >= 0 && firings[rule.house()] == 0 && answered.countsWhenAsked()) {
            firings[rule.house()] = 1;
        }
        return answered;
    }

    private long groups(Event event, int channel) {
        if (channel < 0) {
            return 0;
        }
        long groups = hearing.groups(channel, listenersOn(event.subject()), listenersOn(event.counterpart()));
        return hearing.hasTopics(channel) ? groups | hearing.groupsAbout(channel, event.topic()) : groups;
    }

    private void fire(Event event, int channel) {
        long groups = groups(event, channel);
        if (groups != 0) {
            Objects.requireNonNull(rules).fire(event, channel, groups);
        }
    }

    private void fireHarmless(Event event, int channel, long groups) {
        long harmless = groups == 0 ? 0 : groups & hearing.harmless(channel);
        if (harmless != 0) {
            Log told = log;
            log = silence;
            previewing++;
            Objects.requireNonNull(rules).fire(event, channel, harmless);
            previewing--;
            log = told;
        }
    }

    private Listeners listenersOn(@Nullable Creature creature) {
        return creature == null ? hearing.nobody() : Combatant.of(creature).listeners();
    }

    /** The rules that a stat block's traits and actions own. */
    public Listeners listenersOf(StatBlock block) {
        Listeners known = listeners.get(block);
        if (known == null) {
            known = hearing.of(
                    block.traits().stream()
                            .map(trait -> Names.key(trait.name()))
                            .toList(),
                    block.repertoire().everything().stream()
                            .flatMap(Dispatcher::keys)
                            .toList());
            listeners.put(block, known);
        }
        return known;
    }

    private static Stream<String> keys(CompiledAction action) {
        Stream<CompiledAction> parts = Stream.concat(action.riders().stream(), Stream.ofNullable(action.grants()));
        return Stream.concat(
                Stream.of(action.key(), Owner.paidWith(action.paidWith()), Owner.paidWithA(action.paidWith())),
                parts.flatMap(Dispatcher::keys));
    }

    /** Shows someone each rule that fires or answers a question from now on. A preview is no firing. */
    public void showFiringsTo(@Nullable Consumer<RuleName> someone) {
        audience = someone;
    }

    public Hearing hearing() {
        return hearing;
    }

    public boolean isPreviewing() {
        return previewing > 0;
    }

    public void tell(Event event) {
        raise(event);
    }

    /** False if no rule could match an event of this class, so that it needn't be built. */
    public boolean hears(Class<? extends Event> type) {
        return hearing.openChannel(type) >= 0;
    }

    /** The same, for an event that has only this creature and an action of its own in it. */
    public boolean hears(Class<? extends Event> type, Combatant subject) {
        int channel = hearing.openChannel(type);
        return channel >= 0 && hearing.hearsActionsOf(channel, subject.listeners());
    }

    @Override
    public void started(RuleName rule, Event event) {
        firing.add(rule);
        credit(rule);
        if (audience != null && (previewing == 0 || isOnlyEverAsked(event))) {
            audience.accept(rule);
        }
        if (log.explains()) {
            log.add(
                    LogEntry.Type.RULE,
                    null,
                    "\"" + rule.name() + "\" fires on " + event.getClass().getSimpleName() + " (line "
                            + rule.place().line() + ").");
        }
    }

    @Override
    public void finished() {
        firing.remove(firing.size() - 1);
    }

    /** Nothing is rolled for a passive score, so its preview is all that there is of it. */
    private static boolean isOnlyEverAsked(Event event) {
        return event instanceof Question
                || (event instanceof D20Roll roll && roll.purpose().equals("passive"));
    }

    /** The rule that is behind what happens now. */
    @Override
    public @Nullable RuleName firing() {
        return firing.isEmpty() ? null : firing.get(firing.size() - 1);
    }

    /** Does something in the name of a rule that set it up earlier. */
    public void onBehalfOf(@Nullable RuleName rule, Runnable consequence) {
        firing.add(rule);
        consequence.run();
        finished();
    }

    /** Counts a firing for a rule, or an occasion on which something that it defined made a difference. */
    public void credit(@Nullable RuleName rule) {
        if (rule != null && rule.house() >= 0 && previewing == 0) {
            firings[rule.house()]++;
        }
    }

    @Override
    public void dontCount() {
        RuleName rule = firing();
        if (rule != null && rule.house() >= 0 && previewing == 0) {
            firings[rule.house()] = Math.max(0, firings[rule.house()] - 1);
        }
    }

    public RuleUse ruleUse() {
        return Objects.requireNonNull(rules).use();
    }

    public int[] firings() {
        return firings;
    }

    /** How many rules are under way, one within another. */
    public int depth() {
        return firing.size();
    }
}
