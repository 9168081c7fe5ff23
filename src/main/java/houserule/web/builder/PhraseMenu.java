package houserule.web.builder;

import houserule.rules.vocabulary.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the page offers: every sentence, and at each occasion those that the vocabulary allows there. */
public record PhraseMenu(
        List<When> occasions,
        List<Sentence> tests,
        List<Sentence> effects,
        List<Sentence> amounts,
        List<Blank> blanks) {
    /** Each map has, for the phrases on offer, the paths of the things that they can be about. */
    public record When(
            String id,
            String group,
            String say,
            Map<String, String> people,
            Map<String, List<String>> tests,
            Map<String, List<String>> effects,
            Map<String, List<String>> testAmounts,
            Map<String, List<String>> effectAmounts) {}

    /** A phrase without its DRL. Its extras are the blanks that its words don't mention. */
    public record Sentence(
            String id, String group, String say, List<String> extras, List<String> branches, boolean table) {}

    private static final class Made {
        static final PhraseMenu MENU = of(Phrasebook.SHIPPED);
    }

    public static PhraseMenu shipped() {
        return Made.MENU;
    }

    private static PhraseMenu of(Phrasebook book) {
        return new PhraseMenu(
                book.occasions().values().stream().map(each -> when(each, book)).toList(),
                sentences(book.tests(), book),
                sentences(book.effects(), book),
                sentences(book.amounts(), book),
                List.copyOf(book.blanks().values()));
    }

    private static When when(Occasion occasion, Phrasebook book) {
        return new When(
                occasion.id(),
                occasion.group(),
                occasion.say(),
                occasion.people(),
                offered(occasion, book.tests(), true),
                offered(occasion, book.effects(), false),
                offered(occasion, book.amounts(), true),
                offered(occasion, book.amounts(), false));
    }

    private static Map<String, List<String>> offered(Occasion occasion, Map<String, Phrase> phrases, boolean test) {
        List<Thing> things = occasion.things();
        Map<String, List<String>> offered = new LinkedHashMap<>();
        phrases.forEach((id, phrase) -> offered.put(
                id,
                occasion.subjects(phrase, things, test).stream()
                        .map(Thing::path)
                        .toList()));
        offered.values().removeIf(List::isEmpty);
        return offered;
    }

    private static List<Sentence> sentences(Map<String, Phrase> phrases, Phrasebook book) {
        return phrases.values().stream()
                .map(phrase -> new Sentence(
                        phrase.id(),
                        phrase.group(),
                        phrase.say(),
                        phrase.gaps().stream()
                                .filter(gap -> book.blanks().containsKey(gap)
                                        && !phrase.say().contains("{" + gap + "}"))
                                .toList(),
                        phrase.branches(),
                        phrase.table()))
                .toList();
    }
}
