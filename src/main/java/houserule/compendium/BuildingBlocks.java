package houserule.compendium;

/** The catalogs that a hero is built from. */
record BuildingBlocks(
        Catalog classes,
        Subclasses subclasses,
        Catalog options,
        Catalog species,
        Catalog features,
        Catalog gear,
        Catalog monsters) {}
