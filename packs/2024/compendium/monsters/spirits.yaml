# What spells call, with the numbers of the spell's lowest level. rules/spell-spirits.drl adds the caster's attack bonus and DC, and
# what a higher slot gives. The amount of called-spirit is the hit points for each such level.

- name: Draconic Spirit
  cr: 0
  type: dragon
  size: large
  ac: 19
  hp: 50
  fly: 60
  swim: 30
  blindsight: 30
  darkvision: 60
  abilities: {str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14}
  resistances: [acid, cold, fire, lightning, poison]
  condition_immunities: [charmed, frightened, poisoned]
  traits: [{name: called-spirit, amount: 10}]
  attacks: [{name: Rend, to_hit: 0, reach: 10, damage: 1d6+9 piercing}]
  multiattack: {Rend: 2}
  actions:
    - {name: Spirit Breath, takes: free, uses: 1, per: turn, requires: attacked, area: 30 ft cone, save: dex, dc: 15, half: true, damage: 2d6 fire}

- name: Summoned Wasp
  cr: 0
  type: beast
  size: large
  ac: 15
  hp: 30
  speed: 40
  climb: 40
  fly: 40
  darkvision: 60
  abilities: {str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3}
  traits: [{name: called-spirit, amount: 10}]
  attacks: [&jab {name: Poison Jab, to_hit: 0, reach: 10, damage: 1d6+7 piercing + 1d4 poison}]
  multiattack: {Poison Jab: 2}

- name: Summoned Spider
  monster: Summoned Wasp
  fly: 0
  attacks:
    - *jab
    - {name: Web Bolt, to_hit: 0, range: 60, damage: 1d10+7 bludgeoning, condition: {name: web-bolt, speed_at_most: 0},
       duration: until my next turn starts}
  multiattack: [{Poison Jab: 2}, {Web Bolt: 2}, {Poison Jab: 1, Web Bolt: 1}]

- name: Summoned Centipede
  monster: Summoned Wasp
  fly: 0
  actions: [{name: Venomous Spew, takes: bonus action, range: 10, sight: true, save: con, dc: 15, condition: poisoned,
             duration: until my next turn starts}]

- name: Animated Object
  cr: 0
  type: construct
  ac: 15
  hp: 10
  blindsight: 30
  abilities: {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  immunities: [poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [called-spirit]
  attacks: [{name: Slam, to_hit: 0, damage: 1d4+3 force}]

- {name: Large Animated Object, monster: Animated Object, size: large, hp: 20, attacks: [{name: Slam, to_hit: 0, damage: 2d6+3 force}]}
- {name: Huge Animated Object, monster: Animated Object, size: huge, hp: 40, attacks: [{name: Slam, to_hit: 0, damage: 2d12+3 force}]}

- name: Otherworldly Steed
  cr: 0
  type: celestial
  size: large
  ac: 12
  hp: 25
  speed: 60
  abilities: {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
  traits: [called-spirit, life-bond]
  attacks: [{name: Otherworldly Slam, to_hit: 0, damage: 1d8+2 radiant}]
  actions: [{name: Healing Touch, takes: bonus action, uses: 1, per: long-rest, range: touch, heal: 2d8+2}]
