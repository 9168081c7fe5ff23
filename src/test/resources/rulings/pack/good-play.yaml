name: A paladin and sorcerer smites a lone enemy in reach
# tells: Ada smites
# never tells: Ada casts
rules: []
party:
  - {name: Ada, hp: 100, classes: [{class: paladin, level: 6}, {class: sorcerer, level: 5}], spells: [magic missile, fireball]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 20, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, attack: [19, 1]}
---
name: It casts at one that is out of reach
# tells: Ada casts
rules: []
party:
  - {name: Ada, hp: 100, classes: [{class: paladin, level: 6}, {class: sorcerer, level: 5}], spells: [magic missile, fireball]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 20, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It casts Fireball at a crowd
# tells: Ada casts Fireball
rules: []
party:
  - {name: Ada, hp: 100, classes: [{class: paladin, level: 6}, {class: sorcerer, level: 5}], spells: [magic missile, fireball]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc 1: [6, 0], Orc 2: [6, 1], Orc 3: [7, 0], Orc 4: [7, 1]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, count: 4, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20}
---
name: A crossbow that needs loading shoots once, even at an enemy that resists it
# never tells: a miss
rules: []
party:
  - {name: Ada, class: fighter, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longsword, light crossbow], without: [action surge], knows: [Orc], tactics: {hold_position: true}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [15, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, attack: 19, damage: 5}
  - expect: {Orc: {current_hp: 196}}
---
name: A battle smith sends in its defender, and keeps its slots
# tells: Ada commands Steel Defender
# never tells: Branding Smite
rules: []
party:
  - {name: Ada, class: artificer, level: 5, subclass: battle smith, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [], tactics: {never: [heroism, warding bond]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A diviner spends no portent on a familiar
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: divination, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, companions: [{monster: owl, familiar: true}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada's Owl}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, portent: [1, 1]}
  - expect: {Ada: {resources: {portent: 2}}}
---
name: Prayer of Healing is said between fights for two who are scratched, and not for one
rules: []
party:
  - {name: Ada, class: cleric, level: 5, subclass: light, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [prayer of healing]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
  - {name: Cy, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - damage: {who: Bo, amount: 12}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
  - expect: {Ada: {resources: {slot-2: 3}}}
  - damage: {who: Cy, amount: 12}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
  - expect: {Ada: {resources: {slot-2: 2}}}
