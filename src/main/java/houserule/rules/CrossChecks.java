package houserule.rules;

import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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

    /** Reports the names in some of the compiled files that are wrong, and gives warnings of the doubtful ones. */
    List<Mistake> checkMentions(
            List<RuleFile> files, List<RuleFile> compiled, Content content, boolean thorough, Mistakes mistakes) {
        List<Mistake> warnings = new ArrayList<>();
        for (RuleFile file : files) {
            new MentionCheck(file, all, compiled, names, content, thorough)
                    .remarks()
                    .distinct()
                    .forEach(remark -> {
                        if (remark.refuses()) {
                            file.source().report(mistakes, remark.line(), remark.message());
                        } else {
                            warnings.add(file.source().mistake(remark.line(), remark.message()));
                        }
                    });
        }
        return warnings;
    }

    /** Definitions of one name add up, so two tables of exhaustion would both hold. */
    static void checkExhaustion(List<Rulebook.Entry> entries, Mistakes mistakes) {
        List<Rulebook.Entry> tables = entries.stream()
                .filter(entry -> entry.rule().when().at(0).is("Setup")
                        && entry.rule().annotated("addsTo").isEmpty())
                .filter(entry -> definesExhaustion(entry.file().outline(), entry.rule()))
                .toList();
        for (Rulebook.Entry entry : tables) {
            Rulebook.Entry first = tables.get(0);
            if (!entry.file().equals(first.file())
                    && entry.file().outline().rules().stream()
                            .allMatch(rule -> rule.annotated("addsTo").isEmpty())) {
                String name = Names.quote(first.name().name());
                entry.file()
                        .source()
                        .report(
                                mistakes,
                                entry.rule().line(),
                                "the rule " + name + " of " + first.file().label()
                                        + " says what exhaustion does too, so both tables would hold. To use yours alone, write @replaces("
                                        + name + ") before \"when\". To add to that one, write @addsTo(" + name + ").");
            }
        }
    }

    private static boolean definesExhaustion(Outline outline, Outline.Rule rule) {
        Predicate<Passage> defines = code -> code.tokens().stream()
                .anyMatch(token -> token.is("exhaustionLevel")
                        || (token.isString() && token.value().matches("exhaustion-[1-6]?")));
        return defines.test(rule.then())
                || outline.functions().stream()
                        .anyMatch(function -> rule.then().mentions(function.name()) && defines.test(function.body()));
    }

    /** Reports each name in {@code @replaces} that no other rule in the folder has. */
    void checkReplaced(List<RuleFile> files, Mistakes mistakes) {
        for (RuleFile file : files) {
            for (Outline.Rule rule : file.outline().rules()) {
                for (Outline.Annotation replaces : Stream.of("replaces", "addsTo")
                        .flatMap(name -> rule.annotated(name).stream())
                        .toList()) {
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
