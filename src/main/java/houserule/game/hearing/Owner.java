package houserule.game.hearing;

/** A trait, action or condition without which a rule can't match, and who must have it. */
public record Owner(Holder holder, Kind kind, String key) {
    /** The key that stands for any action which is paid for with some resource. */
    public static String paidWith(String resource) {
        return "paid with " + resource;
    }

    /** The same for all whose resource starts with the same word as this one does. */
    public static String paidWithA(String resource) {
        return paidWith(resource.split("-", 2)[0] + "-");
    }

    public enum Holder {
        /** The creature that the event happens to, or that acts in it. */
        SUBJECT,
        /** The other creature of the event: its target, or else its source. */
        COUNTERPART,
        /** Any creature of the run. */
        ANYONE,
        /** The event is about it. */
        TOPIC
    }

    public enum Kind {
        TRAIT,
        ACTION,
        /** A condition or a mark or, as a topic, a counter. */
        CONDITION
    }
}
