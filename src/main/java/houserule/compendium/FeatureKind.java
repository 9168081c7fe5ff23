package houserule.compendium;

import houserule.input.Binder;
import houserule.input.Node;

/** What an entry among the features is, by its {@code kind}. */
public enum FeatureKind {
    FEAT,
    STYLE,
    BACKGROUND,
    SPELLCASTING;

    public static FeatureKind of(Node.Fields feature) {
        Node kind = feature.get("kind");
        return kind == null ? FEAT : Binder.read(kind, FeatureKind.class);
    }

    /** A campaign's own entry may be a gift or a boon, so it is paid for only if it says that it is a feat. */
    static boolean costsAnIncrease(Node.Fields feature) {
        return of(feature) == FEAT && (feature.get("kind") != null || Catalog.isShipped(feature.place()));
    }
}
