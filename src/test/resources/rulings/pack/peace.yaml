name: The bonded add a d4
rules: []
party:
  - {name: Ada, class: cleric, subclass: peace, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 7, emboldening-bond: 3}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 197}}
---
name: Not when they are 35 feet apart
rules: []
party:
  - {name: Ada, class: cleric, subclass: peace, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [7, 0], Foe: [8, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 7}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: for emboldening-bond
---
name: One steps in for a friend who would drop
rules: []
party:
  - {name: Ada, class: cleric, subclass: peace, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 5}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [5, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 48}, Bo: {current_hp: 5}}
# tells: Ada appears at
---
name: Nobody steps in for a scratch
rules: []
party:
  - {name: Ada, class: cleric, subclass: peace, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Bo: {current_hp: 28}}
---
name: The balm reaches as far as it can walk
rules: []
party:
  - {name: Ada, class: cleric, subclass: peace, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
  - {name: Di, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [7, 0], Di: [9, 0], Foe: [20, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Balm of Peace, rolls: {balm-of-peace: [2, 2]}}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Di}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 17, Cy.initiative: 14, Di.initiative: 11, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 6}, Cy: {current_hp: 6}, Di: {current_hp: 1}}
