# What the Summon spells call, in one form each and with the numbers of the spell's lowest level. rules/spell-summons.drl
# adds the caster's attack bonus and what a higher slot gives. The trait's amount is the hit points for each such level.

- name: Summoned Beast
  cr: 0
  type: beast
  size: small
  ac: 13
  hp: 30
  climb: 30
  darkvision: 60
  abilities: {str: 18, dex: 11, con: 16, int: 4, wis: 14, cha: 5}
  traits: [{name: summoned-spirit, amount: 5}, pack-tactics]
  attacks: [{name: Bite, to_hit: 0, damage: 1d8+6 piercing}]

- name: Summoned Fey
  cr: 0
  type: fey
  size: small
  ac: 15
  hp: 30
  speed: 40
  darkvision: 60
  abilities: {str: 13, dex: 16, con: 14, int: 14, wis: 11, cha: 16}
  condition_immunities: [charmed]
  traits: [{name: summoned-spirit, amount: 10}]
  attacks: [{name: Blade, to_hit: 0, damage: 1d6+6 piercing + 1d6 force}]
  actions:
    - {name: Angry Step, takes: bonus action, affects: self, duration: until this turn ends, worth: 3,
       condition: {name: angry-step, advantage: [attacks], ends_on: use}}

- name: Summoned Undead
  cr: 0
  type: undead
  ac: 14
  hp: 20
  darkvision: 60
  abilities: {str: 12, dex: 16, con: 15, int: 4, wis: 10, cha: 9}
  immunities: [necrotic, poison]
  condition_immunities: [exhaustion, frightened, paralyzed, poisoned]
  traits: [{name: summoned-spirit, amount: 10}]
  attacks: [{name: Bolt, to_hit: 0, range: 150, damage: 2d4+6 necrotic, properties: [spell]}]

- name: Summoned Aberration
  cr: 0
  type: aberration
  ac: 15
  hp: 40
  fly: 30
  hover: true
  darkvision: 60
  abilities: {str: 16, dex: 10, con: 15, int: 16, wis: 10, cha: 6}
  immunities: [psychic]
  traits: [{name: summoned-spirit, amount: 10}]
  attacks: [{name: Ray, to_hit: 0, range: 150, damage: 1d8+7 psychic, properties: [spell]}]
  multiattack: {Ray: 2}

- name: Summoned Construct
  cr: 0
  type: construct
  ac: 17
  hp: 40
  darkvision: 60
  abilities: {str: 18, dex: 10, con: 18, int: 14, wis: 11, cha: 5}
  resistances: [poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [{name: summoned-spirit, amount: 15}, {name: harmful-body, damage: 1d10 fire}]
  attacks: [{name: Fist, to_hit: 0, damage: 1d8+8 bludgeoning}]
  multiattack: {Fist: 2}

- name: Summoned Elemental
  cr: 0
  type: elemental
  ac: 15
  hp: 50
  speed: 40
  darkvision: 60
  abilities: {str: 18, dex: 15, con: 17, int: 4, wis: 10, cha: 16}
  resistances: [piercing, slashing]
  immunities: [poison]
  condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  traits: [{name: summoned-spirit, amount: 10}]
  attacks: [{name: Fist, to_hit: 0, damage: 1d10+8 bludgeoning}]
  multiattack: {Fist: 2}

- name: Summoned Celestial
  cr: 0
  type: celestial
  size: large
  ac: 16
  hp: 40
  fly: 40
  darkvision: 60
  abilities: {str: 16, dex: 14, con: 16, int: 10, wis: 14, cha: 16}
  resistances: [radiant]
  condition_immunities: [charmed, frightened]
  traits: [{name: summoned-spirit, amount: 10}]
  attacks: [{name: Bow, to_hit: 0, range: 150/600, damage: 2d6+7 radiant}]
  multiattack: {Bow: 2}
  actions: [{name: Mend, uses: 1, range: touch, heal: 2d8+5, only: {others: true}}]

- name: Summoned Fiend
  cr: 0
  type: fiend
  size: large
  ac: 18
  hp: 40
  speed: 40
  fly: 60
  darkvision: 60
  abilities: {str: 13, dex: 16, con: 15, int: 10, wis: 10, cha: 16}
  resistances: [fire]
  immunities: [poison]
  condition_immunities: [poisoned]
  traits: [{name: summoned-spirit, amount: 15}, magic-resistance]
  devils_sight: 60
  attacks: [{name: Flame, to_hit: 0, range: 150, damage: 2d6+9 fire, properties: [spell]}]
  multiattack: {Flame: 3}
