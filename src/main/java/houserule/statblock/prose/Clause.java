package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.ABILITY;
import static houserule.statblock.prose.Wording.AMOUNT;
import static houserule.statblock.prose.Wording.CONDITION;
import static houserule.statblock.prose.Wording.COUNT;
import static houserule.statblock.prose.Wording.DAMAGE;
import static houserule.statblock.prose.Wording.NOUN;
import static houserule.statblock.prose.Wording.USER;
import static houserule.statblock.prose.Wording.USERS;

import java.util.regex.Pattern;

/** The pieces that a hit or a failed save is told in. They are tried in this order; {@link EffectProse} carries them out.
 * None has a wildcard that could pass over a word of the game. */
@SuppressWarnings("ImmutableEnumChecker") // a Pattern is immutable
enum Clause {
    IMMUNE_AFTER(
            Importance.EFFECT,
            "(?:(?:if|when) (?:" + Part.TARGET + "'s|the|its) " + Part.SAVE
                    + " (?:is successful|succeeds)|(?:if |when |once )?" + Part.TARGET
                    + "(?: that| who)? (?:succeeds(?: on (?:the|this|its|a) " + Part.SAVE
                    + ")?|saves successfully|successfully saves|makes a successful " + Part.SAVE + "|makes the "
                    + Part.SAVE
                    + ")|on a success(?:ful " + Part.SAVE
                    + ")?|success:)(,? or (?:if )?the (?:effect|condition) ends (?:for|on) it)?,?(?: "
                    + Part.TARGET + ")? (?:is|becomes) immune to (?:(?:this|that|the) )?(?:(?:" + Self.MARK + "|" + NOUN
                    + ")'s? |its )?(?:" + NOUN + " |of ){1,4}for (?:the next )?(?:24 hours|one day|1 day)"),
    SAVE_AFTER(
            Importance.DETAIL,
            "an? successful dc ?(\\d{1,2}) (" + ABILITY + ") " + Part.SAVE + " (?:halves the " + Part.HARM
                    + "|reduces (?:the )?"
                    + Part.HARM + " (?:by|to) half)( and (?:prevents|negates) (?:the )?(?:" + CONDITION
                    + " condition|poisoning|blindness|deafness|paralysis|exhaustion))?"),
    VENOM(
            Importance.EFFECT,
            "if the poison damage reduces the target to 0 hit points, the target is stable but poisoned (?:and paralyzed for 1 hour(?:, even after regaining hit points)?|for 1 hour, even after"
                    + " regaining hit points, and is paralyzed while poisoned(?: in)? this way)"),
    /** What the base game does anyway, or what touches no creature. */
    IDLE(
            Importance.EFFECT,
            "(?:when " + Self.MARK
                    + " moves, (?:the grappled (?:creature|target)|any (?:creature|target) it is grappling) moves with it"
                    + "|(?:the " + NOUN + "|it|" + USERS + "(?: " + NOUN
                    + "){1,2}) (?:also )?ignites (?:any )?flammable objects"
                    + "(?: in (?:the|that) area)? that aren't being worn or carried)"),
    REPEAT_ON_DAMAGE(
            Importance.EFFECT,
            "(?:whenever|each time) " + Part.TARGET + " takes damage, " + Part.TARGET + " (?:can repeat|repeats) the "
                    + Part.SAVE + Part.ENDING),
    REPEAT(
            Importance.EFFECT,
            "(?:(?:can|may|must) repeat|repeats?|repeating) (?:the|this|its) " + Part.SAVE
                    + " (?:at the (start|end) of|on) (?:each of (?:its|their) turns|(?:its|their|each) turns?)"
                    + Part.ENDING),
    REPEAT_LAST(
            Importance.EFFECT,
            "at the (start|end) of each of its turns, " + Part.TARGET + " (?:can repeat|repeats) the " + Part.SAVE
                    + Part.ENDING),
    SUCCESS_ENDS(Importance.DETAIL, "on a success(?:ful save)?, the effect ends(?: on (?:the target|it|itself))?"),
    HALF_BY_SAVE(
            Importance.DETAIL,
            "(?:,? ?or (?:takes? )?(?:one-)?half (?:as much |that |the )?(?:(" + Wording.DAMAGE_TYPE
                    + ") )?(?:damage )?(?:with|on) a successful|,? ?(?=dc ?\\d{1,2} \\w{3,12} " + Part.SAVE
                    + " for half)) ?dc ?(\\d{1,2}) (" + ABILITY + ") " + Part.SAVE + "(?: for half(?: damage)?)?"),
    HALF(
            Importance.EFFECT,
            "(?:(?:or|and) (?:takes? |taking )?half (?:as much|that|the)?(?: ?damage)? (?:on|with) a success(?:ful (?:one|"
                    + Part.SAVE + "))?|(?:on a success(?:ful " + Part.SAVE + ")?,?|success:|if the " + Part.SAVE
                    + " (?:is successful|succeeds),|" + Part.TARGET + " that (?:succeeds(?: on the " + Part.SAVE
                    + ")?|saves)) (?:(?:" + Part.TARGET + " )?takes? )?(?:only )?half (?:as much |the )?(?:"
                    + Wording.DAMAGE_TYPE + " )?damage(?: only)?(?:,? (?:and|but) (?:(?:isn't|is not|aren't|are not) "
                    + Part.SPARED + "(?:(?:,|,? n?or|,? and) " + Part.SPARED
                    + "){0,3}|suffers no (?:other|additional) effects?))?|\\(?half on a? ?(?:success|save)\\)?)"),
    FAILS_BY(
            Importance.LEAD,
            "(?:if (?:the " + Part.SAVE + " fails|" + Part.TARGET + " fails(?: (?:the|this|its) " + Part.SAVE
                    + ")?)|(?:on a )?failure) by (\\d{1,2}) or more[,:]"),
    ON_FAILURE(
            Importance.LEAD,
            "(?:on a (?:failed " + Part.SAVE + "|failure|fail\\b)(?:,|(?= " + Part.TARGET + "\\b))|failure:|if (?:the "
                    + Part.SAVE
                    + "|" + Part.TARGET + ") fails(?: the " + Part.SAVE + ")?,|(?:" + Part.TARGET
                    + "|those) (?:that|who) fails?(?: (?:the|this|its) " + Part.SAVE + ")?(?! by))"),
    SAVE(
            Importance.LEAD,
            "(?:(?:must (?:also |then |each )?|has to )?(?:succeeds? (?:on|at)|makes? on|makes?|succeed|pass) (?:an? )?(?:successful )?)?dc ?(\\d{1,2}) ("
                    + ABILITY + ") " + Part.SAVE + "s?(?: against (?:this magic|(disease|poison)|being " + CONDITION
                    + "))?"),
    SAVE_DC_LAST(
            Importance.LEAD,
            "(?:must (?:succeed on|make) an? )?(" + ABILITY + ") " + Part.SAVE + ":? \\(?dc ?(\\d{1,2})\\)?"),
    ON_HIT(Importance.LEAD, "(?:if the attack hits|on a hit),"),
    IF_TARGET(
            Importance.LEAD,
            "if (?:the target(?: creature)?|the creature|it)(?: is|'s) ([^,.]{1,99}?)(?:,(?! or )|(?= it (?:must|is)\\b))"),
    SIZED(Importance.LEAD, "an? (" + Wording.SIZE + "(?:-sized)? or smaller (?:target|creature))"),
    WHILE(
            Importance.LEAD,
            "(?:(?:while|as long as) (?:" + Part.TARGET + " is )?(cursed|" + CONDITION + ")(?: (?:in )?this way)?,"
                    + "|until (?:this|the) (grapple|poison) ends,|(?:the|an?) (cursed|" + CONDITION
                    + ") (?:target|creature)"
                    + "|an? (?:target|creature) (" + CONDITION + ") (?:in )?this way)"),
    FOLLOWING(Importance.DETAIL, "(?:is subjected to|must make) the following (?:effect|saving throw)"),
    BESIDES(Importance.LEAD, "(?:in addition|additionally),"),
    TWO_HANDS(
            Importance.DETAIL,
            "(?:or )?(" + DAMAGE
                    + ") (?:if|when) (?:used|wielded) (?:(?:with|in) (?:two|both) hands|two-handed)(?: to make a melee attack| in melee)?"),
    AT_RANGE(Importance.DETAIL, "in melee,? or (" + DAMAGE + ") at range"),
    THINNED(
            Importance.DETAIL,
            "[-,]? ?or (" + DAMAGE + "(?: (?:plus|and) " + DAMAGE + "){0,3}) if " + USER
                    + "(?: has half (?:(?:of )?its (?:hit points|hp) or (?:fewer|less)|or fewer (?:of its )?hit points)|(?: is|'s) bloodied)"),
    EACH_TURN(
            Importance.EFFECT,
            "(?:tak(?:es?|ing) (" + DAMAGE + ")|loses? (" + AMOUNT
                    + ") hit points) at the (?:start|beginning) of (?:each of its turns|its turn)"),
    HURT(
            Importance.EFFECT,
            "(?:(?:(?:also )?takes?|taking|suffers?|plus|\\+) ?(?:an (?:extra|additional) )?)?(" + DAMAGE + ")"),
    UNTYPED(Importance.EFFECT, "^(" + AMOUNT + ")(?=\\.|,| plus |$)"),
    IF_FAILED(Importance.DETAIL, "on a fail(?:ed " + Part.SAVE + "|ure)"),
    CURSE(Importance.EFFECT, "(?:be|is|becomes?) cursed"),
    CURSE_LIFTS(
            Importance.DETAIL,
            "(?:the|this) curse lasts until (?:it is )?(?:lifted|removed) by (?:an? |the )?remove curse(?: spell)?(?: or (?:similar|other) magic)?"),
    SWALLOW(
            Importance.EFFECT,
            "(?:be|is) (?:also )?swallowed(?: whole)?(?: by " + USER + ")?(?:,? and the grapple ends)?"),
    AFFLICT(
            Importance.EFFECT,
            "(?:also )?(?:(?:be|is|are|becomes?|becoming|falls?|falling|has the|have the|gains? the) |(?<=it)'s )?(?:also )?(?:magically )?(?:knocked )?("
                    + CONDITION + ")(?: conditions?)?(?: (?:by|with|of) (?:" + USER + "|" + NOUN + ")(?!'))?"),
    ESCAPE(Importance.DETAIL, "\\(escape dc ?(\\d{1,2})\\)"),
    LIMBS(Importance.DETAIL, "from one of (" + COUNT + ") " + NOUN),
    BREAK_FREE(
            Importance.EFFECT,
            "(?:as an action, " + Part.TARGET
                    + " can|can use (?:an|its) action to) make a dc (\\d{1,2}) strength check, (?:" + NOUN
                    + " |the ){1,4}on a success"),
    FOR_TIME(
            Importance.DETAIL,
            "(?:(?:these|the|this|both) effects? lasts? )?for (?:(" + COUNT + ")|(" + AMOUNT
                    + ")) (round|minute|hour|day)s?"),
    UNTIL_TURN(
            Importance.DETAIL,
            "(?:(?:these|the|this|both) effects? lasts? )?until the (start|beginning|end) of (the (?:target|creature)'s|"
                    + USERS + ") next turn"),
    UNTIL_REST(Importance.DETAIL, "until " + Part.TARGET + " (?:finishes|completes) a (short|long)(?: or long)? rest"),
    AS_LONG(
            Importance.DETAIL,
            "(?:for the same duration|(?:while|as long as it is) (" + CONDITION
                    + ")(?: (?:in )?this way)?(?=\\.|$)|until (?:this|the) (grapple) ends)"),
    HOLDS_ONE(
            Importance.EFFECT,
            "(?:" + USER + " (?:can't|cannot) (?:use (?:" + USERS + "|this|that|the same) (?:attack|" + NOUN + "(?: "
                    + NOUN
                    + ")?(?: attack)?) (?:on|against)|make " + NOUN + " attacks against|" + NOUN
                    + ") (?:(?:another|a different) (?:target|creature)|other (?:targets|creatures))|if " + USER
                    + " isn't already " + NOUN + " a creature|" + USER
                    + " can (?:grapple only one (?:target|creature) at a time|" + NOUN
                    + " only the grappled (?:creature|target))|(?:the|this|that) " + NOUN
                    + " can't be used (?:to attack|on|against) (?:a different|another) (?:target|creature))"),
    HOLDS(
            Importance.EFFECT,
            USER + " (?:has (" + COUNT + ") " + NOUN + ", each of which can grapple (?:only )?one (?:target|creature)"
                    + "|can grapple up to (" + COUNT + ") (?:targets|creatures))(?: at (?:a time|once|one time))?"),
    PUSH(
            Importance.EFFECT,
            "(?:(?:be|is|are) )?(pushed|pulled|knocked back)(?: back)? (?:up to )?(\\d{1,3}) ft(?: straight| directly)?(?: back| away)?"
                    + "(?: (?:from|towards?) " + USER + ")?"),
    DRAIN(
            Importance.EFFECT,
            "(?:have )?(?:its|the target's) hit point maximum (?:is reduced|reduced|decreases) by an amount equal to"
                    + " the (?:(" + Wording.DAMAGE_TYPE + ") )?damage (?:taken|dealt)"),
    DRAIN_RULES(
            Importance.DETAIL,
            "(?:(?:this|the) reduction lasts until " + Part.TARGET + " (?:finishes|completes) a long rest"
                    + "|the target dies if (?:this (?:effect|attack) reduces its hit point maximum|its hit point maximum is reduced) to 0)"),
    LEECH(
            Importance.EFFECT,
            USER + " regains hit points equal to (half )?(?:that amount|the (?:(" + Wording.DAMAGE_TYPE
                    + ") )?damage (?:dealt|taken|the target takes))"),
    MOVES_ON(
            Importance.EFFECT,
            Self.MARK + " can then (?:fly|move|swim) up to (half )?" + USERS + " (?:(fly|swim)(?:m?ing)? )?speed"
                    + "( without provoking opportunity attacks)?"),
    HEAL(Importance.EFFECT, "(?:magically )?regains (" + AMOUNT + ") hit points"),
    BARRED(
            Importance.EFFECT,
            "(?:can't|cannot|(?:be|is) unable to) (regain hit points|(?:take|use) reactions|cast spells"
                    + "|make more than one attack (?:on|during) its turn)"),
    ACTS_ONCE(Importance.EFFECT, "can (?:take|use) either an action or a bonus action on its turn,(?: but)? not both"),
    SLOWED(
            Importance.EFFECT,
            "(?:have |has )?(?:its|their|the target's) speed (?:is )?(?:halved|reduced by half|(?:reduced|decreases) by (\\d{1,3}) ft"
                    + "|(?:reduced to|drops to|becomes) (0)(?: ft)?)"),
    HINDERED(
            Importance.EFFECT,
            "(?:has|have|suffers?) disadvantage on (" + Part.ROLLS + "(?:(?:,| and|, and) (?:on )?" + Part.ROLLS
                    + "){0,4})"),
    EXHAUST(
            Importance.EFFECT,
            "(?:gains?|suffers?|takes?) (" + COUNT + ") (?:levels? of exhaustion|exhaustion levels?)"),
    DIE(Importance.EFFECT, "(?<=or )die\\b"),
    WAKES(
            Importance.EFFECT,
            "(?:(?:" + Part.TARGET
                    + " wakes(?: up)?|this effect ends for a creature) if|or until) (?:it|the creature) takes damage"
                    + "(,? or (?:if )?(?:another|a|some) ?(?:creature|one) (?:takes|uses) (?:an|its) action to (?:shake it awake|wake it))?"),
    IF_NO_LARGER(Importance.DETAIL, "if it(?: is|'s) (?:an? )?(" + Wording.SIZE + ") or smaller(?: creature)?"),
    WHO(Importance.LEAD, Part.TARGET + "\\b"),
    /** Only a save has an "or" that isn't a choice. */
    OR_ELSE(Importance.LEAD, "or(?= (?:take|be|become|fall|have|its|it|die|lose|gain|suffer)\\b)"),
    JOIN(Importance.LEAD, "(?:and\\b|then\\b|unless " + Self.MARK + " is incapacitated|[,;.])");

    /** What a clause is worth if the rest of its sentence can't be read. */
    enum Importance {
        /** It only leads up to an effect, and goes unread with it. */
        LEAD,
        EFFECT,
        /** It says more of the effect before it. */
        DETAIL
    }

    private static final class Part {
        static final String TARGET = "(?:(?:the|an?|that|each|this) (?:(?:" + CONDITION
                + "|affected|targeted) )?(?:target creature|target|creature|victim|attacker)|it|they)";
        static final String SAVE = "(?:saving throw|save)";
        static final String ROLLS =
                "(?:(?:all|" + ABILITY + ")(?:-based)? )?(?:attack rolls|(?:ability )?checks|saving throws)";
        static final String HARM = "(?:" + Wording.DAMAGE_TYPE + " )?damage";
        static final String SPARED = "(?:pushed(?: back| away)?|pulled|(?:knocked )?" + CONDITION + ")";
        static final String ENDING = "(?:,? (?:and )?end(?:ing|s) the (?:effects?|curse|(?:" + CONDITION
                + " )?condition|poison|paralysis|blindness)(?: on itself| early)? (?:on|with) a success(?:ful " + SAVE
                + ")?)?";
    }

    final Importance role;
    final Pattern pattern;

    boolean isDamage() {
        return this == HURT || this == UNTYPED;
    }

    /** Whether it says whom the clauses after it are about. */
    boolean isSubject() {
        return this == WHO || this == SIZED || this == IF_TARGET;
    }

    Clause(Importance role, String regex) {
        this.role = role;
        this.pattern = Wording.pattern(regex);
    }
}
