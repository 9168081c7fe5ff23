package houserule.game.sheet;

import houserule.game.Vocabulary;

@Vocabulary("A type of damage. Nothing resists UNTYPED damage, short of resisting all.")
public enum DamageType {
    ACID,
    BLUDGEONING,
    COLD,
    FIRE,
    FORCE,
    LIGHTNING,
    NECROTIC,
    PIERCING,
    POISON,
    PSYCHIC,
    RADIANT,
    SLASHING,
    THUNDER,
    UNTYPED;

    public int bit() {
        return 1 << ordinal();
    }
}
