package houserule.statblock.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sentence cut into clauses, as far as it can be. Of those that start at one word, the longest is taken. */
record Sentence(String text, List<Said> clauses) {
    private static final List<Clause> GRAMMAR = Stream.of(
                    AfflictionClauses.ALL,
                    SaveClauses.ALL,
                    HoldClauses.ALL,
                    EndingClauses.ALL,
                    LastingClauses.ALL,
                    HarmClauses.ALL,
                    LinkClauses.ALL)
            .flatMap(List::stream)
            .toList();

    /** Words that make what stands before them depend on something. */
    private static final Pattern PROVISO = Wording.pattern(
            "\\b(?:if|when|whenever|while|unless|provided|as long as|every|each|per|only|instead|against|after|on a)\\b");

    private static final Pattern NEW_CLAUSE = Wording.pattern("(?:;|,? ?(?:and|or|plus|but|then|taking|which)\\b)");

    /** The readings of some words, in the grammar's order. They all take the same words. */
    record Said(List<Reading> readings) {
        Clause.Role role() {
            return readings.get(0).clause.role();
        }

        int start() {
            return readings.get(0).words.start();
        }

        int end() {
            return readings.get(0).words.end();
        }
    }

    record Reading(Clause clause, MatchResult words) {}

    static Sentence of(String text, String name) {
        List<Said> clauses = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            List<Reading> readings = text.charAt(at) == ' ' ? List.of() : longestAt(text, at, name);
            if (!readings.isEmpty()) {
                clauses.add(new Said(readings));
                at = readings.get(0).words.end();
            } else if (text.charAt(at) == ' ') {
                at++;
            } else {
                break;
            }
        }
        return new Sentence(text, clauses);
    }

    private static List<Reading> longestAt(String text, int at, String name) {
        List<Reading> longest = new ArrayList<>();
        int end = at + 1;
        for (Clause clause : GRAMMAR) {
            Matcher words = clause.pattern()
                    .matcher(text)
                    .region(at, text.length())
                    .useTransparentBounds(true)
                    .useAnchoringBounds(false);
            if (words.lookingAt() && words.end() >= end && Color.namesOnly(words, text, name)) {
                if (words.end() > end) {
                    longest.clear();
                }
                end = words.end();
                longest.add(new Reading(clause, words.toMatchResult()));
            }
        }
        return longest;
    }

    /** The sentence without one reading, which made no sense. If those words have no other, it is read no further. */
    Sentence without(int clause) {
        List<Reading> readings = clauses.get(clause).readings;
        List<Said> rest = new ArrayList<>(clauses.subList(0, readings.size() > 1 ? clauses.size() : clause));
        if (readings.size() > 1) {
            rest.set(clause, new Said(readings.subList(1, readings.size())));
        }
        return new Sentence(text, rest);
    }

    /** Where the first word is that no clause accounts for. */
    int stuckAt() {
        int end = clauses.isEmpty() ? 0 : clauses.get(clauses.size() - 1).end();
        return text.length() - text.substring(end).stripLeading().length();
    }

    /** The clauses that no unread word can bear on. */
    List<Said> safe() {
        int at = stuckAt();
        int kept = clauses.size();
        if (at == text.length()) {
            return clauses;
        }
        // What a bare comma sets off is an aside on the clause before it.
        boolean aside = kept > 0
                && text.startsWith(",", clauses.get(kept - 1).start())
                && clauses.get(kept - 1).role() == Clause.Role.JOIN;
        int before = aside ? kept - 1 : kept;
        boolean runsOn = before > 0
                && !clauses.get(before - 1).role().leads()
                && !NEW_CLAUSE.matcher(text).region(at, text.length()).lookingAt();
        Matcher proviso = PROVISO.matcher(text).region(at, text.length());
        if (proviso.find() && !text.startsWith("or ", at) && !text.startsWith("plus ", at)) {
            // It may govern all that has the same subject, but a hit's first damage only if it follows that at once.
            int floor = kept > 0 && clauses.get(0).role() == Clause.Role.DAMAGE && (kept > 1 || proviso.start() > at)
                    ? 1
                    : 0;
            boolean opensClause = proviso.start() == at && text.startsWith("and ", at - "and ".length());
            while (!opensClause && kept > floor && clauses.get(kept - 1).role() != Clause.Role.SUBJECT) {
                kept--;
            }
        } else if (runsOn && (before > 1 || clauses.get(0).role() != Clause.Role.DAMAGE)) {
            kept = before;
            while (kept > 1 && clauses.get(kept - 1).role() == Clause.Role.DETAIL) {
                kept--;
            }
            kept -= kept > 1 || clauses.get(0).role() != Clause.Role.DAMAGE ? 1 : 0;
        }
        while (kept > 0 && clauses.get(kept - 1).role().leads()) {
            kept--;
        }
        return clauses.subList(0, kept);
    }
}
