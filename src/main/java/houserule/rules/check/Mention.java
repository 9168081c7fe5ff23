package houserule.rules.check;

import houserule.game.Spelled;

/**
 * A name that a rule spells out, which only the whole folder and the content can confirm.
 *
 * @param makes whether the rule brings the thing about here, and doesn't only ask for it
 * @param word of a field, the word that it is asked for; else empty
 */
public record Mention(Spelled.As as, String name, int line, boolean makes, String word) {}
