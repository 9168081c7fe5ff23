name: A beast grows with its ranger
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 4, abilities: {wis: 16}}
steps:
  - level_up: Ada
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada's Companion, attack: Foe, rolls: {attack: 9, damage: 1}}
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 194}, Ada's Companion: {max_hp: 30, current_hp: 30, ac: 16}}
---
name: A slot calls it back after the fight
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 3, abilities: {wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 50 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: "Ada's Companion", rolls: {attack: 19}}
        - {round: 1, who: Ada's Companion}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
  - expect: {Ada: {resources: {slot-1: 2}}, Ada's Companion: {current_hp: 20}}
---
name: With no slot it stays dead, until a long rest brings another
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 3, abilities: {wis: 16}, resources: {slot-1: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 50 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: "Ada's Companion", rolls: {attack: 19}}
        - {round: 1, who: Ada's Companion}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
  - expect: {Ada's Companion: {conditions: [dead]}}
  - rest: long
  - expect: {Ada's Companion: {current_hp: 20}}
---
name: At level 15 it shares a spell on itself
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 15, abilities: {wis: 16}}
steps:
  - cast: {who: Ada, spell: stoneskin}
  - expect: {Ada's Companion: {conditions: [stoneskin]}}
---
name: At level 14 it does not share a spell on itself
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 14, abilities: {wis: 16}}
steps:
  - cast: {who: Ada, spell: stoneskin}
  - expect: {Ada's Companion: {without: [stoneskin]}}
---
name: A wolf among its companions is trained, and a warhorse is not
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 5, abilities: {wis: 16}, companions: [warhorse, wolf]}
steps:
  - expect: {Ada's Wolf: {ac: 16, max_hp: 20, current_hp: 20}, Ada's Warhorse: {ac: 11}}
---
name: Commanding the wolf costs one of its two attacks
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 5, hp: 100, ac: 15, companions: [wolf], spells: [],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 5 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 1, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada's Wolf, attack: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Ada.attack: 15}
  - expect: {Foe: {current_hp: 188}}
# tells: sends Ada's Wolf in
---
name: Another hero's wolf is not trained
rules: []
party:
  - {name: Ada, class: ranger, subclass: beast master, level: 5, abilities: {wis: 16}, companions: [warhorse]}
  - {name: Bo, hp: 9, companions: [wolf]}
steps:
  - expect: {Bo's Wolf: {ac: 13}}
