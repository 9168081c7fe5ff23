package houserule.statblock.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A sentence cut into clauses, as far as it can be.
 *
 * @param clauses those that no unread word can bear on
 * @param readTo where they end
 * @param stuckAt where the first word is that no clause accounts for
 */
record Sentence(List<Said> clauses, int readTo, int stuckAt) {
    /** Words that make what stands before them depend on something. */
    private static final Pattern PROVISO = Wording.pattern(
            "\\b(?:if|when|whenever|while|unless|provided|as long as|every|each|per|only|instead|against|after|on a)\\b");

    private static final Pattern NEW_CLAUSE = Wording.pattern("(?:[,;]|and\\b|or\\b|plus\\b|but\\b)");

    record Said(Clause clause, MatchResult words) {}

    static Sentence of(String text) {
        List<Said> clauses = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            Said next = text.charAt(at) == ' ' ? null : clauseAt(text, at);
            if (next != null) {
                clauses.add(next);
                at = next.words.end();
            } else if (text.charAt(at) == ' ') {
                at++;
            } else {
                return cutShort(text, clauses, at);
            }
        }
        return new Sentence(clauses, at, at);
    }

    private static @Nullable Said clauseAt(String text, int at) {
        for (Clause clause : Clause.values()) {
            Matcher words =
                    clause.pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
            if (words.lookingAt()) {
                return new Said(clause, words.toMatchResult());
            }
        }
        return null;
    }

    /** What is safe of some clauses when the words from this place on aren't understood. */
    static Sentence cutShort(String text, List<Said> clauses, int at) {
        int kept = clauses.size();
        boolean runsOn = kept > 0
                && clauses.get(kept - 1).clause.role != Clause.Importance.LEAD
                && !NEW_CLAUSE.matcher(text).region(at, text.length()).lookingAt();
        Matcher proviso = PROVISO.matcher(text).region(at, text.length());
        if (proviso.find() && !text.startsWith("or ", at) && !text.startsWith("plus ", at)) {
            // It may govern all that has the same subject, but a hit's first damage only if it follows that at once.
            int floor = kept > 0 && clauses.get(0).clause.isDamage() && (kept > 1 || proviso.start() > at) ? 1 : 0;
            boolean opensClause = proviso.start() == at && text.startsWith("and ", at - "and ".length());
            while (!opensClause && kept > floor && !clauses.get(kept - 1).clause.isSubject()) {
                kept--;
            }
        } else if (runsOn && (kept > 1 || !clauses.get(0).clause.isDamage())) {
            while (kept > 1 && clauses.get(kept - 1).clause.role == Clause.Importance.DETAIL) {
                kept--;
            }
            kept--;
        }
        while (kept > 0 && clauses.get(kept - 1).clause.role == Clause.Importance.LEAD) {
            kept--;
        }
        return new Sentence(
                clauses.subList(0, kept),
                kept == 0 ? 0 : clauses.get(kept - 1).words.end(),
                at);
    }
}
