# What several classes share, and what a scenario can name under feats or styles. Each is a layer, as a class's level is.

- name: Full Caster
  kind: spellcasting
  multiclass: {caster_levels: $level, slots_from: full caster}
  levels:
    1: {slots: {1: 2}}
    2: {slots: {1: 3}}
    3: {slots: {1: 4, 2: 2}}
    4: {slots: {2: 3}}
    5: {slots: {3: 2}}
    6: {slots: {3: 3}}
    7: {slots: {4: 1}}
    8: {slots: {4: 2}}
    9: {slots: {4: 3, 5: 1}}
    10: {slots: {5: 2}}
    11: {slots: {6: 1}}
    13: {slots: {7: 1}}
    15: {slots: {8: 1}}
    17: {slots: {9: 1}}
    18: {slots: {5: 3}}
    19: {slots: {6: 2}}
    20: {slots: {7: 2}}
- name: Half Caster
  kind: spellcasting
  multiclass: {caster_levels: $(level / 2), slots_from: full caster}
  levels:
    2: {slots: {1: 2}}
    3: {slots: {1: 3}}
    5: {slots: {1: 4, 2: 2}}
    7: {slots: {2: 3}}
    9: {slots: {3: 2}}
    11: {slots: {3: 3}}
    13: {slots: {4: 1}}
    15: {slots: {4: 2}}
    17: {slots: {4: 3, 5: 1}}
    19: {slots: {5: 2}}
- name: Third Caster
  kind: spellcasting
  multiclass: {caster_levels: $(level / 3), slots_from: full caster}
  levels:
    3: {slots: {1: 2}}
    4: {slots: {1: 3}}
    7: {slots: {1: 4, 2: 2}}
    10: {slots: {2: 3}}
    13: {slots: {3: 2}}
    16: {slots: {3: 3}}
    19: {slots: {4: 1}}

# Fighting styles
- {name: Archery, kind: style, suits: [ranged], training: [{name: archery, for: [ranged], to_hit: 2}]}
- {name: Defense, kind: style, ac_bonus: $armored}
- {name: Dueling, kind: style, suits: [melee, one-handed], training: [{name: dueling, for: [melee, one-handed], damage: 2}]}
- {name: Great Weapon Fighting, kind: style, suits: [melee, two-handed], traits: [great-weapon-fighting]}
- {name: Protection, kind: style, suits: [melee, one-handed], traits: [protection]}
- {name: Two-Weapon Fighting, kind: style, suits: [off-hand], training: [{name: two-weapon fighting, for: [off-hand], full_damage: true}]}

# Feats
- {name: Grappler, needs: {scores: [str]}, traits: [grappler]}
# The SRD has no such feat. This stands in if no pack brings it, so that the name never gives the halfling's trait.
- {name: Lucky, not_simulated: [the Lucky feat]}
