package houserule.rules.compile;

import houserule.input.Names;
import houserule.rules.sandbox.AllowList;
import houserule.rules.text.Outline;
import houserule.rules.vocabulary.Published;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalBranchDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.NamedConsequenceDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Holds a rule's patterns to what can match: working memory has one event in it, and nothing else. */
final class PatternCheck {
    private static final String EVENT_FIRST =
            "a rule starts with the event that it waits for, such as RunStarted() or TurnStarted().";

    /** Drools builds a rule once for each way through its {@code or}s. */
    private static final int MOST_WAYS = 64;

    private final Outline outline;
    private final Imports imports;
    private final FileMistakes mistakes;
    private final int lineOffset;

    PatternCheck(Outline outline, Imports imports, FileMistakes mistakes, int lineOffset) {
        this.outline = outline;
        this.imports = imports;
        this.mistakes = mistakes;
        this.lineOffset = lineOffset;
    }

    /** @param first whether nothing comes before it in the rule */
    void check(BaseDescr element, boolean first) {
        if (ways(element) > MOST_WAYS) {
            refuse(
                    element,
                    "the \"or\"s of this rule combine in more than " + MOST_WAYS
                            + " ways. Join tests with || inside one pattern.");
        } else if (element instanceof PatternDescr pattern) {
            pattern(pattern, first);
        } else if (element instanceof AndDescr and) {
            for (int i = 0; i < and.getDescrs().size(); i++) {
                check(and.getDescrs().get(i), first && i == 0);
            }
        } else if (element instanceof OrDescr or) {
            or.getDescrs().forEach(branch -> check(branch, first));
        } else if (element instanceof NamedConsequenceDescr || element instanceof ConditionalBranchDescr) {
            refuse(
                    element,
                    "named consequences aren't supported. Write if and else after \"then\", or make two rules.");
        } else if (first) {
            refuse(element, EVENT_FIRST + " Put this after it.");
        } else if (element instanceof ConditionalElementDescr group && !(element instanceof EvalDescr)) {
            group.getDescrs().forEach(inner -> check(inner, false));
        }
    }

    private static double ways(BaseDescr element) {
        if (element instanceof PatternDescr pattern && pattern.getSource() instanceof AccumulateDescr accumulate) {
            return ways(accumulate.getInput());
        }
        if (!(element instanceof ConditionalElementDescr group) || element instanceof EvalDescr) {
            return 1;
        }
        DoubleStream parts = group.getDescrs().stream().mapToDouble(PatternCheck::ways);
        return element instanceof OrDescr ? parts.sum() : parts.reduce(1, (some, more) -> some * more);
    }

    private void pattern(PatternDescr pattern, boolean first) {
        String name = pattern.getObjectType();
        Class<?> type = imports.type(name);
        boolean isStep =
                outline.declaration(name).filter(Outline.Declaration::isStep).isPresent();
        boolean isEvent = isStep || (type != null && Published.isEvent(type));
        BaseDescr source = pattern.getSource();
        if (name.equals(Outline.SETTINGS)) {
            refuse(pattern, "settings need no pattern. Write settings.NAME wherever you need one.");
        } else if (type == null && !isStep) {
            refuse(
                    pattern,
                    source == null && first
                            ? unknownEvent(name)
                            : Names.unknown("type", name, AllowList.types().keySet()));
        } else if (!pattern.getBehaviors().isEmpty()) {
            refuse(
                    pattern,
                    "an event is gone once its rules have fired, so there are no windows. Count with a creature's counter.");
        } else if (first && (source != null || !isEvent)) {
            refuse(pattern, EVENT_FIRST + (source == null ? " " + name + " is not an event." : " Put this after it."));
        } else if (!first && source == null) {
            refuse(
                    pattern,
                    isEvent
                            ? "a rule sees one event at a time, so it could never see " + name
                                    + " as well. Join the two with \"or\", or have one rule leave a mark on a creature that another asks for."
                            : "say where this " + name + " comes from, as in: Creature( ... ) from game.creatures");
        } else if (source instanceof AccumulateDescr accumulate) {
            if (!accumulate.isExternalFunction()) {
                refuse(
                        pattern,
                        "accumulate takes count, sum, min, max, average or collectList, and no code of its own. For more, write a function.");
            }
            check(accumulate.getInput(), false);
        } else if (source instanceof CollectDescr collect) {
            check(collect.getInputPattern(), false);
        } else if (source != null && !(source instanceof FromDescr)) {
            refuse(
                    pattern,
                    "entry points and windows aren't supported. Take things from the event or the game, as in: from game.creatures");
        }
    }

    private String unknownEvent(String name) {
        List<String> events = Stream.concat(
                        outline.declarations().stream()
                                .filter(Outline.Declaration::isStep)
                                .map(Outline.Declaration::name),
                        Published.types().stream().filter(Published::isEvent).map(Class::getSimpleName))
                .toList();
        Optional<String> said = TableTalk.event(name);
        if (said.isPresent()) {
            return "unknown event " + Names.quote(name) + ". Did you mean "
                    + (said.get().contains("(") ? said.get() : Names.quote(said.get())) + "?";
        }
        return Names.unknown("event", name, events)
                + (Names.closest(name, events).isPresent()
                        ? ""
                        : " A step of your own needs \"declare " + name + " extends Step\" in this file.");
    }

    private void refuse(BaseDescr element, String message) {
        mistakes.add(lineOffset + Math.max(1, element.getLine()), message);
    }
}
