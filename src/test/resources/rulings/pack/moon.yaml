name: It becomes a bear and attacks in one turn
rules: []
party:
  - {name: Ada, class: druid, subclass: moon, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: takes the form of Brown Bear
# tells: Ada attacks Foe with Claws
---
name: A slot mends the form
rules: []
party:
  - {name: Ada, class: druid, subclass: moon, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 20}]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Ada.combat-wild-shape: 5}
  - expect: {Ada: {current_hp: 19, resources: {slot-1: 2}}}
---
name: At level 5 its bite is not magical
rules: []
party:
  - {name: Ada, class: druid, subclass: moon, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: [15, 1], damage: 6}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 195}}
---
name: Primal Strike makes it so
rules: []
party:
  - {name: Ada, class: druid, subclass: moon, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: [15, 1], damage: 6}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 189}}
# tells: Polar Bear
---
name: An elemental takes both uses
rules: []
party:
  - {name: Ada, class: druid, subclass: moon, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Elemental Wild Shape}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 114, resources: {wild-shape: 0}}}
