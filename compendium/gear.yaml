# Weapons, armor and other gear for ready-made builds. docs/heroes.md explains the keys.

# Weapons
- {name: Club, damage: 1d4 bludgeoning, weight: 2, tags: [melee, simple, light, martial-arts]}
- {name: Dagger, damage: 1d4 piercing, range: 20/60, weight: 1, tags: [melee, simple, finesse, light, martial-arts]}
- {name: Greatclub, damage: 1d8 bludgeoning, weight: 10, tags: [melee, simple, two-handed]}
- {name: Handaxe, damage: 1d6 slashing, range: 20/60, weight: 2, tags: [melee, simple, light, martial-arts]}
- {name: Javelin, damage: 1d6 piercing, range: 30/120, weight: 2, tags: [melee, simple, martial-arts]}
- {name: Light Hammer, damage: 1d4 bludgeoning, range: 20/60, weight: 2, tags: [melee, simple, light, martial-arts]}
- {name: Mace, damage: 1d6 bludgeoning, weight: 4, tags: [melee, simple, martial-arts]}
- {name: Quarterstaff, damage: 1d6 bludgeoning, versatile: 1d8, weight: 4, tags: [melee, simple, martial-arts, polearm]}
- {name: Sickle, damage: 1d4 slashing, weight: 2, tags: [melee, simple, light, martial-arts]}
- {name: Spear, damage: 1d6 piercing, versatile: 1d8, range: 20/60, weight: 3, tags: [melee, simple, martial-arts, polearm]}
- {name: Light Crossbow, also_called: ["crossbow, light"], damage: 1d8 piercing, range: 80/320, weight: 5, tags: [ranged, simple, loading, two-handed, crossbow]}
- {name: Dart, damage: 1d4 piercing, range: 20/60, weight: 0.25, tags: [ranged, simple, finesse]}
- {name: Shortbow, damage: 1d6 piercing, range: 80/320, weight: 2, tags: [ranged, simple, two-handed, bow]}
- {name: Sling, damage: 1d4 bludgeoning, range: 30/120, weight: 0, tags: [ranged, simple]}
- {name: Battleaxe, damage: 1d8 slashing, versatile: 1d10, weight: 4, tags: [melee]}
- {name: Flail, damage: 1d8 bludgeoning, weight: 2, tags: [melee]}
- {name: Glaive, damage: 1d10 slashing, reach: 10, weight: 6, tags: [melee, heavy, two-handed, polearm], if_small: spear}
- {name: Greataxe, damage: 1d12 slashing, weight: 7, tags: [melee, heavy, two-handed], if_small: battleaxe}
- {name: Greatsword, damage: 2d6 slashing, weight: 6, tags: [melee, heavy, two-handed], if_small: longsword}
- {name: Halberd, damage: 1d10 slashing, reach: 10, weight: 6, tags: [melee, heavy, two-handed, polearm]}
- {name: Lance, damage: 1d12 piercing, reach: 10, weight: 6, tags: [melee],
   gives: {traits: [lance]}}
- {name: Longsword, damage: 1d8 slashing, versatile: 1d10, weight: 3, tags: [melee]}
- {name: Maul, damage: 2d6 bludgeoning, weight: 10, tags: [melee, heavy, two-handed], if_small: warhammer}
- {name: Morningstar, damage: 1d8 piercing, weight: 4, tags: [melee]}
- {name: Pike, damage: 1d10 piercing, reach: 10, weight: 18, tags: [melee, heavy, two-handed]}
- {name: Rapier, damage: 1d8 piercing, weight: 2, tags: [melee, finesse]}
- {name: Scimitar, damage: 1d6 slashing, weight: 3, tags: [melee, finesse, light]}
- {name: Shortsword, damage: 1d6 piercing, weight: 2, tags: [melee, finesse, light, martial-arts]}
- {name: Trident, damage: 1d6 piercing, versatile: 1d8, range: 20/60, weight: 4, tags: [melee]}
- {name: War Pick, damage: 1d8 piercing, weight: 2, tags: [melee]}
- {name: Warhammer, damage: 1d8 bludgeoning, versatile: 1d10, weight: 2, tags: [melee]}
- {name: Whip, damage: 1d4 slashing, reach: 10, weight: 3, tags: [melee, finesse]}
- {name: Unarmed Strike, also_called: [unarmed, fists], damage: 1 bludgeoning, tags: [melee], properties: [unarmed]}
- {name: Net, damage: 0 bludgeoning, range: 5/15, weight: 3, tags: [ranged, loading],
   then: [{range: 15, only: {max_size: large}, condition: [restrained, stuck], escape: 10, escape_with: [str]}],
   gives: {traits: [{name: breakable-net, dc: 10, amount: 5, types: [bludgeoning, piercing]}]}}
- {name: Blowgun, damage: 1 piercing, range: 25/100, weight: 1, tags: [ranged, loading]}
- {name: Hand Crossbow, also_called: ["crossbow, hand"], damage: 1d6 piercing, range: 30/120, weight: 3, tags: [ranged, light, loading, crossbow]}
- {name: Heavy Crossbow, also_called: ["crossbow, heavy"], damage: 1d10 piercing, range: 100/400, weight: 18, tags: [ranged, heavy, loading, two-handed, crossbow]}
- {name: Longbow, damage: 1d8 piercing, range: 150/600, weight: 2, tags: [ranged, heavy, two-handed, bow], if_small: shortbow}

# Armor
- {name: Padded, worn: padded, ac: 11, weight: 8, gives: &noisy {effects: [{name: noisy armor, disadvantage: stealth checks}]}}
- {name: Leather, worn: leather, ac: 11, weight: 10}
- {name: Studded Leather, worn: studded leather, ac: 12, weight: 13}
- {name: Hide, worn: hide, ac: 12, weight: 12}
- {name: Chain Shirt, worn: chain shirt, ac: 13, weight: 20}
- {name: Scale Mail, worn: scale mail, ac: 14, weight: 45, gives: *noisy}
- {name: Breastplate, worn: breastplate, ac: 14, weight: 20}
- {name: Half Plate, worn: half plate, ac: 15, weight: 40, gives: *noisy}
- {name: Ring Mail, worn: ring mail, ac: 14, weight: 40, gives: *noisy}
- {name: Chain Mail, worn: chain mail, ac: 16, weight: 55, strength: 13, gives: *noisy}
- {name: Splint, worn: splint, ac: 17, weight: 60, strength: 15, gives: *noisy}
- {name: Plate, worn: plate, ac: 18, weight: 65, strength: 15, gives: *noisy}
- {name: Light, item: studded leather}
- {name: Medium, item: scale mail}
- {name: Heavy, item: chain mail}
- {name: Shield, worn: shield, ac: 2, weight: 6, tags: [off-hand]}
- {name: Light Shield, item: shield, worn: light}
- {name: Heavy Shield, item: shield, worn: heavy}

# A lit torch is what finishes a troll.
- {name: Torch, weight: 1, gives: {actions: [{name: Torch, to_hit: $str, damage: 1 fire}]}}
- {name: Lantern, weight: 2, gives: {effects: [{name: lantern, bright_light: 30, dim_light: 30}]}}

# The other magic items are in gear/.
- name: Potion of Healing
  weight: 0.5
  gives:
    items: {potion-of-healing: 1}
    actions: [{name: Potion of Healing, range: touch, heal: 2d4+2, spends: {potion-of-healing: 1}}]
- name: Potion of Greater Healing
  weight: 0.5
  gives:
    items: {potion-of-greater-healing: 1}
    actions: [{name: Potion of Greater Healing, range: touch, heal: 4d4+4, spends: {potion-of-greater-healing: 1}}]
- name: Potion of Superior Healing
  weight: 0.5
  gives:
    items: {potion-of-superior-healing: 1}
    actions: [{name: Potion of Superior Healing, range: touch, heal: 8d4+8, spends: {potion-of-superior-healing: 1}}]
- name: Potion of Supreme Healing
  weight: 0.5
  gives:
    items: {potion-of-supreme-healing: 1}
    actions: [{name: Potion of Supreme Healing, range: touch, heal: 10d4+20, spends: {potion-of-supreme-healing: 1}}]
