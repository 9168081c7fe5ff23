# What the features of some subclasses call.

- {name: Shadow Hound, monster: Dire Wolf, size: medium, type: monstrosity, traits: [pack-tactics, incorporeal-movement]}

# The DM's to play: here it fights and heals, and casts no spells.
- name: Surge Unicorn
  cr: 5
  type: celestial
  size: large
  ac: 12
  hp: 67
  speed: 50
  darkvision: 60
  abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immunities: [poison]
  condition_immunities: [charmed, paralyzed, poisoned]
  traits: [{name: charge, range: 20, attack: Horn, damage: 2d8, action: Knockdown}, magic-resistance]
  attacks:
    - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning, properties: magical}
    - {name: Horn, to_hit: 7, damage: 1d8+4 piercing, properties: magical}
  multiattack: {Hooves: 1, Horn: 1}
  actions:
    - {name: Healing Touch, uses: 3, range: touch, heal: 2d8+2, cures: [poisoned, diseased], cures_all: true}
    - {name: Knockdown, triggered: true, save: str, dc: 15, condition: prone}
  legendary: [{name: Kick, does: Hooves}, {name: Heal Self, cost: 3, affects: self, heal: 2d8+2}]

- {name: Spore Zombie, monster: Zombie, hp: 1}
