name: Mage Armor is up for the first fight, and paid for once
rules: []
party:
  - {name: Ada, class: wizard, level: 2}
steps:
  - expect: {Ada: {ac: 12}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {ac: 15, resources: {slot-1: 2}}}
---
name: Arcane Recovery brings back half its level, once
rules: []
party:
  - {name: Ada, class: wizard, level: 7, resources: {slot-3: {current: 0}, slot-1: {current: 0}}}
steps:
  - rest: {length: short}
  - rest: {length: short}
  - expect: {Ada: {resources: {slot-3: 1, slot-1: 1}}}
---
name: It is kept when no slot is spent
rules: []
party:
  - {name: Ada, class: wizard, level: 7}
steps:
  - rest: {length: short}
  - expect: {Ada: {resources: {arcane-recovery: 1}}}
---
name: An evoker's Fireball spares a friend
rules: []
party:
  - {name: Ada, class: wizard, level: 5}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [9, 0], Foe: [10, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0], rolls: {damage: 8}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {current_hp: 192}}
  - expect: {Bo: {current_hp: 40}}
---
name: A sorcerer's does not
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [9, 0], Foe: [10, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0], rolls: {damage: 8}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2, Bo.save: 2}
  - expect: {Foe: {current_hp: 192}}
  - expect: {Bo: {current_hp: 32}}
---
name: Potent Cantrip deals half on a save
rules: []
party:
  - {name: Ada, class: wizard, level: 6}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: acid splash, target: Foe, rolls: {damage: 10}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 20}
  - expect: {Foe: {current_hp: 195}}
---
name: At level 5 it deals none
rules: []
party:
  - {name: Ada, class: wizard, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: acid splash, target: Foe, rolls: {damage: 10}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 20}
  - expect: {Foe: {current_hp: 200}}
---
name: Empowered Evocation adds Intelligence to Fire Bolt, and not to Acid Splash
rules: []
party:
  - {name: Ada, class: wizard, level: 10}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 2, who: Ada, cast: acid splash, target: Foe, rolls: {damage: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {current_hp: 191}}
---
name: Overchannel maximizes one Fireball
rules: []
party:
  - {name: Ada, class: wizard, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Foe}
        - {round: 2, who: Ada, cast: fireball, target: Foe, rolls: {damage: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: [2, 2]}
  - expect: {Foe: {current_hp: 134}}
---
name: Sculpt Spells spares one more ally than the level, and the frailest first
rules: []
party:
  - {name: Ada, class: wizard, subclass: evocation, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 20, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Di, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 1], Bo: [1, 1], Cy: [2, 1], Di: [3, 1], Foe: [9, 9]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: burning hands, at: [3, 1], rolls: {damage: 10, Di.save: 1}}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Di}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 17, Cy.initiative: 14, Di.initiative: 11, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 20}, Cy: {current_hp: 30}, Di: {current_hp: 30}}
---
name: A second Overchannel costs 2d12 a level, which a crowd is worth
rules: []
party:
  - {name: Ada, class: wizard, subclass: evocation, level: 14, hp: 99, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, resources: {overchannel: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Rat, count: 6, hp: 200}
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Rat 1, rolls: {overchannel: 20}}
    rolls: {Ada.initiative: 20}
  - expect: {Ada: {current_hp: 79}}
# tells: 6d12
---
name: One enemy isn't worth it
rules: []
party:
  - {name: Ada, class: wizard, subclass: evocation, level: 14, hp: 99, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, resources: {overchannel: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 99}}
# never tells: overchannels
