package houserule.rules;

import houserule.game.Spelled;
import houserule.input.Mistake;
import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What loads but is unlikely to be meant: rules that can never fire, and steps that do nothing. */
final class Warnings {
    private static final String NEVER = "this rule can never fire: ";

    private final @Nullable Content content;
    private final List<Mistake> found = new ArrayList<>();

    Warnings(@Nullable Content content) {
        this.content = content;
    }

    /** @param files compiled, and with no mistakes */
    List<Mistake> about(List<RuleFile> files) {
        for (RuleFile file : files) {
            unused(file);
            for (Outline.Rule rule : file.outline().rules()) {
                whyNever(file, rule).ifPresent(why -> found.add(file.source().mistake(rule.line(), NEVER + why)));
            }
            if (file.isTheDms()) {
                file.classes()
                        .warnings()
                        .forEach(warning -> found.add(file.source().mistake(warning.line(), warning.message())));
            }
        }
        return found;
    }

    private Optional<String> whyNever(RuleFile file, Outline.Rule rule) {
        if (!rule.attributes().enabled()) {
            return Optional.of("it says \"enabled false\".");
        } else if (isSwitchedOff(rule.when())) {
            return Optional.of("one of its tests is just \"false\".");
        }
        return file.shelf() == RuleFile.Origin.SRD ? Optional.empty() : uncalledFor(rule);
    }

    private static boolean isSwitchedOff(Passage when) {
        int opening = when.isBinding(0) ? 3 : 1;
        List<Passage> tests = when.at(opening).is("(") ? when.arguments(opening) : List.of();
        return !when.mentions("or")
                && (tests.stream().anyMatch(test -> test.joined().equals("false"))
                        || (when.joined().contains("eval(false)") && !when.mentions("not")));
    }

    private Optional<String> uncalledFor(Outline.Rule rule) {
        if (content == null) {
            return Optional.empty();
        }
        Set<String> traits = content.of(Spelled.As.TRAIT);
        Set<String> spells = content.of(Spelled.As.SPELL);
        if (rule.traits().stream().anyMatch(traits::contains)
                || rule.spells().stream().anyMatch(spells::contains)) {
            return Optional.empty();
        }
        return Stream.concat(
                        rule.traits().stream().flatMap(trait -> Names.slip("trait", trait, traits).stream()),
                        rule.spells().stream().map(spell -> Names.unknown("spell", spell, new TreeSet<>(spells))))
                .findFirst();
    }

    private void unused(RuleFile file) {
        Outline outline = file.outline();
        if (file.isTheDms()) {
            unusedSettings(file);
        }
        for (Outline.Declaration step : outline.declarations()) {
            if (step.isStep()
                    && outline.rules().stream()
                            .noneMatch(rule -> rule.when().mentions(step.name())
                                    || rule.when().mentions("Step"))) {
                found.add(file.source()
                        .mistake(
                                step.line(),
                                "no rule in this file waits for " + step.name() + ", so the step does nothing."));
            }
        }
    }

    private void unusedSettings(RuleFile file) {
        Outline outline = file.outline();
        Set<String> words = Stream.concat(
                        outline.rules().stream().map(rule -> rule.when().plus(rule.then())),
                        outline.functions().stream().map(Outline.Function::body))
                .flatMap(code -> code.tokens().stream())
                .filter(Token::isWord)
                .flatMap(word -> Stream.of(word.text(), word.text().replaceFirst("^(get|is)", "")))
                .map(Names::letters)
                .collect(Collectors.toSet());
        outline.declaration(Outline.SETTINGS).stream()
                .flatMap(settings -> settings.fields().stream())
                .filter(setting -> !words.contains(Names.letters(setting.name())))
                .forEach(setting -> found.add(file.source()
                        .mistake(
                                setting.line(),
                                "no rule reads settings." + setting.name() + ", so changing it changes nothing.")));
    }
}
