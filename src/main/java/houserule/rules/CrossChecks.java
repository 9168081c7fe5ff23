package houserule.rules;

import houserule.game.Spelled;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.rules.compile.Compiled;
import houserule.rules.text.Outline;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What only a whole folder can tell: whether the names that one file uses are made in another. */
final class CrossChecks {
    private final List<RuleFile> all;
    private final RuleNames names;

    CrossChecks(List<RuleFile> all, RuleNames names) {
        this.all = all;
        this.names = names;
    }

    void checkMentions(List<RuleFile> files, Content content, Mistakes mistakes) {
        for (RuleFile file : files) {
            for (Compiled.Mention mention : file.classes().mentions()) {
                if (mention.as() == Spelled.As.CONDITION || file.shelf() != RuleFile.Origin.SRD) {
                    fault(mention, content)
                            .ifPresent(message -> file.source().report(mistakes, mention.line(), message));
                }
            }
        }
    }

    private Optional<String> fault(Compiled.Mention mention, Content content) {
        String name = mention.name();
        String key = Names.key(name);
        if (mention.as() == Spelled.As.CONDITION
                && !names.mayName(Spelled.As.NEW_CONDITION, key)
                && !content.conditions().contains(key)) {
            Set<String> known = union(names.literals(Spelled.As.NEW_CONDITION), content.conditions());
            return Optional.of(Names.unknown("condition", name, known)
                    + (Names.closest(name, known).isPresent()
                            ? ""
                            : " To make a new one, write condition(" + Names.quote(name) + ")."));
        } else if (mention.as() == Spelled.As.TRAIT
                && !names.ownTraits().contains(key)
                && !content.traits().contains(key)) {
            return Names.slip("trait", name, union(names.ownTraits(), content.traits()))
                    .map(message -> message + " If it is a trait of your own, put @trait(" + Names.quote(name)
                            + ") on the rule.");
        }
        return mention.as() == Spelled.As.SPELL && !content.spells().contains(key)
                ? Names.slip("spell", name, content.spells())
                : Optional.empty();
    }

    private static Set<String> union(Set<String> some, Set<String> more) {
        Set<String> union = new TreeSet<>(some);
        union.addAll(more);
        return union;
    }

    /** Reports each name in {@code @replaces} that no other rule in the folder has. */
    void checkReplaced(List<RuleFile> files, Mistakes mistakes) {
        for (RuleFile file : files) {
            for (Outline.Rule rule : file.outline().rules()) {
                for (Outline.Annotation replaces : rule.annotated("replaces")) {
                    List<String> others = all.stream()
                            .flatMap(each -> each.outline().rules().stream())
                            .filter(other -> !other.equals(rule))
                            .map(Outline.Rule::name)
                            .toList();
                    for (String name : replaces.values()) {
                        if (others.stream().map(Names::key).noneMatch(Names.key(name)::equals)) {
                            file.source().report(mistakes, replaces.line(), Names.unknown("rule", name, others));
                        }
                    }
                }
            }
        }
    }

    /** A rule may have the name of the one that it replaces. A house rule also replaces whatever an edition has put in that one's place. */
    static List<Rulebook.Entry> withoutReplaced(List<Rulebook.Entry> entries, List<RuleFile> inPlay) {
        Set<String> replaced = replacedBy(inPlay.stream());
        Set<String> byTheHouse = replacedBy(inPlay.stream().filter(file -> file.shelf() != RuleFile.Origin.SRD));
        return replaced.isEmpty()
                ? entries
                : entries.stream()
                        .filter(entry -> {
                            String key = Names.key(entry.name().name());
                            boolean yields = entry.file().shelf() == RuleFile.Origin.SRD
                                    && entry.rule().replaced().stream().anyMatch(byTheHouse::contains);
                            return !yields
                                    && (!replaced.contains(key)
                                            || entry.rule().replaced().contains(key));
                        })
                        .toList();
    }

    private static Set<String> replacedBy(Stream<RuleFile> files) {
        return files.flatMap(file -> file.outline().rules().stream())
                .filter(rule -> rule.attributes().enabled())
                .flatMap(rule -> rule.replaced().stream())
                .collect(Collectors.toSet());
    }
}
