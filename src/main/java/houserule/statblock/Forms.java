package houserule.statblock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.input.Names;
import houserule.statblock.format.JsonTrees;
import houserule.statblock.format.RawStatBlock.Feature;
import houserule.statblock.format.Section;
import houserule.statblock.prose.Title;
import houserule.statblock.prose.Wording;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/**
 * The forms that a block's abilities are limited to, as in "Bite (Wolf or Hybrid Form Only)". The creature fights in the one
 * that has the most of them. The actions of any other need a condition, which an action of that form's name gives.
 */
final class Forms {
    private static final Pattern ONLY = Wording.pattern(
            " ?\\((?:in )?([a-z ,-]{2,60}?) forms?(?: only)?\\)|[,;] ([a-z -]{2,40}?) forms? only(?=\\))");
    private static final Pattern IN_FORM = Wording.pattern(
            "^(?:while )?in (?:its )?([a-z ,-]{2,40}?) form, |,? (?:while )?in (?:its )?([a-z -]{2,40}?) form(?=\\.?$)");

    private static final Pattern BY_FORM =
            Wording.pattern(", depending on (?:its form|(?:what|which) form it is in)(?=\\.|$)");
    private static final Pattern NOT_IN_FORM =
            Wording.pattern(",? if (?:it is )?not in (?:its )?([a-z]{2,20}) form(?=\\.|$)");

    private final SheetBuilder draft;
    private final Map<String, Long> counts;

    /** The form that it fights in; empty if it has none. */
    private final String form;

    private final Map<String, String> others = new LinkedHashMap<>();

    Forms(SheetBuilder draft) {
        this.draft = draft;
        counts = draft.block.features().stream()
                .flatMap(feature -> named(feature.title()).stream())
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()));
        form = counts.keySet().stream()
                .max(Comparator.comparing((String name) -> counts.getOrDefault(name, 0L))
                        .thenComparing(name -> name.matches("hybrid|true")))
                .orElse("");
    }

    private static List<String> named(String title) {
        Matcher only = ONLY.matcher(title);
        return only.find() ? listed(only.group(only.group(1) == null ? 2 : 1)) : List.of();
    }

    private static List<String> listed(String words) {
        return Stream.of(words.split(",? (?:or|and) |, ", -1)).map(Names::key).toList();
    }

    /** The paragraph without its form. Nothing, and a note, if it is of another form and no action. */
    Optional<Feature> inForm(Feature feature) {
        List<String> forms = named(feature.title());
        String title = ONLY.matcher(feature.title()).replaceFirst("");
        if (!forms.isEmpty() && !forms.contains(form)) {
            if (feature.section() != Section.ACTIONS || RoutineReader.isMultiattack(feature)) {
                draft.note(feature.title(), feature.text());
                return Optional.empty();
            }
            others.put(Title.of(title).name(), forms.get(0));
        }
        return Optional.of(new Feature(feature.section(), title, feature.text(), feature.data()));
    }

    /** A multiattack's sentences without the forms that they name. Which attacks it has in its form is told at those attacks. */
    static String inItsForm(String text, SheetBuilder draft) {
        Forms own = new Forms(draft);
        Set<String> known = own.counts.keySet();
        // It never leaves the form that it fights in.
        String always = NOT_IN_FORM
                .matcher(
                        known.isEmpty()
                                ? text
                                : BY_FORM.matcher(text).replaceFirst("").replace("; in ", ". In "))
                .replaceAll(said -> Names.key(said.group(1)).equals(own.form)
                                || !draft.unplayed.contains(WordUtils.capitalize(said.group(1)) + " Form")
                        ? "$0"
                        : "");
        return Wording.sentences(always).stream()
                .map(sentence -> {
                    Matcher said = IN_FORM.matcher(sentence);
                    List<String> forms = said.find() ? listed(said.group(said.group(1) == null ? 2 : 1)) : List.of();
                    return !forms.isEmpty() && known.containsAll(forms)
                            ? StringUtils.capitalize(said.replaceFirst(""))
                            : sentence;
                })
                .collect(Collectors.joining(" "));
    }

    /** Has the actions of other forms wait for those, and says so. */
    void finish() {
        Stream.of("attacks", "actions")
                .flatMap(key -> draft.list(key).stream())
                .forEach(action -> others.forEach((name, other) -> {
                    if (JsonTrees.text(action)
                            .replaceFirst(" \\((?:two-handed|thrown)\\)$", "")
                            .equals(name)) {
                        ((ObjectNode) action).put("requires", other + "-form");
                    }
                }));
        for (String other : new LinkedHashSet<>(others.values())) {
            String name = WordUtils.capitalize(other.replace('-', ' ')) + " Form";
            if (!draft.isTaken(name)) {
                draft.sheet
                        .withArrayProperty("actions")
                        .addObject()
                        .put("name", name)
                        .put("affects", "self")
                        .put("worth", -100)
                        .putObject("condition")
                        .put("name", other + "-form")
                        .put("ac", 0);
            }
        }
        if (!others.isEmpty()) {
            draft.note("Changing form: it fights in its " + form.replace('-', ' ') + " form, and so without "
                    + String.join(", ", others.keySet()) + ".");
        }
    }
}
