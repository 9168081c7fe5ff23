package houserule.rules;

import houserule.game.Spelled;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.rules.compile.Compiled;
import houserule.rules.text.Outline;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** What only a whole folder can tell: whether the names that one file uses are made in another. */
final class CrossChecks {
    private final Map<RuleFile, MadeNames> made = new LinkedHashMap<>();
    private final Supplier<List<RuleFile>> shipped;

    /** @param shipped the program's own house rules, which are read only if a name is found nowhere else */
    CrossChecks(List<RuleFile> files, Supplier<List<RuleFile>> shipped) {
        this.shipped = shipped;
        files.forEach(file -> made.put(file, new MadeNames(file.outline())));
    }

    Set<String> traits(Collection<RuleFile> files) {
        return names(files, MadeNames::traits);
    }

    Set<String> conditions() {
        return names(made.keySet(), MadeNames::conditions);
    }

    private Set<String> names(Collection<RuleFile> files, Function<MadeNames, Set<String>> kind) {
        return files.stream()
                .map(made::get)
                .flatMap(names -> kind.apply(names).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    boolean mayMake(String condition) {
        return made.values().stream().anyMatch(names -> names.mayMake(condition));
    }

    /** Deleting one house rule must not break another that asks about its conditions. */
    private boolean shippedMayMake(String condition) {
        return shipped.get().stream().anyMatch(file -> new MadeNames(file.outline()).mayMake(condition));
    }

    void checkMentions(List<RuleFile> files, Content content, Mistakes mistakes) {
        Set<String> traits = union(traits(made.keySet()), Objects.requireNonNullElse(content.traits(), Set.of()));
        for (RuleFile file : files) {
            for (Compiled.Mention mention : file.classes().mentions()) {
                String name = mention.name();
                String key = Names.key(name);
                if (mention.as() == Spelled.As.CONDITION
                        && !content.conditions().contains(key)
                        && !mayMake(key)
                        && !shippedMayMake(key)) {
                    Set<String> known = union(conditions(), content.conditions());
                    file.source()
                            .report(
                                    mistakes,
                                    mention.line(),
                                    Names.unknown("condition", name, known)
                                            + (Names.closest(name, known).isPresent()
                                                    ? ""
                                                    : " To make a new one, write condition(" + Names.quote(name)
                                                            + ")."));
                } else if (file.shelf() != RuleFile.Shelf.SRD
                        && mention.as() == Spelled.As.TRAIT
                        && content.traits() != null) {
                    slip("trait", name, traits)
                            .ifPresent(message -> file.source()
                                    .report(
                                            mistakes,
                                            mention.line(),
                                            message + " If it is a trait of your own, put @trait(" + Names.quote(name)
                                                    + ") on the rule."));
                } else if (file.shelf() != RuleFile.Shelf.SRD
                        && mention.as() == Spelled.As.SPELL
                        && content.spells() != null
                        && !content.spells().contains(key)) {
                    slip("spell", name, content.spells())
                            .ifPresent(message -> file.source().report(mistakes, mention.line(), message));
                }
            }
        }
    }

    /** What to say of a name that is a letter or two from a known one. One that is like no other may be a DM's own. */
    static Optional<String> slip(String what, String name, Set<String> known) {
        String key = Names.key(name);
        LevenshteinDistance edits = new LevenshteinDistance(key.length() < 6 ? 1 : 2);
        List<String> near = known.stream()
                .filter(other -> edits.apply(key, other) >= 0)
                .sorted()
                .toList();
        return near.isEmpty() || near.contains(key) ? Optional.empty() : Optional.of(Names.unknown(what, name, near));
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
                    List<String> others = made.keySet().stream()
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

    /** A rule may have the name of the one that it replaces. */
    static List<Rulebook.Entry> withoutReplaced(List<Rulebook.Entry> entries, List<RuleFile> inPlay) {
        Set<String> replaced = inPlay.stream()
                .flatMap(file -> file.outline().rules().stream())
                .filter(rule -> rule.attributes().enabled())
                .flatMap(rule -> rule.replaced().stream())
                .collect(Collectors.toSet());
        return replaced.isEmpty()
                ? entries
                : entries.stream()
                        .filter(entry -> {
                            String key = Names.key(entry.name().name());
                            return !replaced.contains(key)
                                    || entry.rule().replaced().contains(key);
                        })
                        .toList();
    }
}
