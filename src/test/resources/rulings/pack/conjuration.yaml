name: A conjuration brings back Benign Transposition
rules: []
party:
  - {name: Ada, class: wizard, subclass: conjuration, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, resources: {benign-transposition: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: web, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {benign-transposition: 1}}}
---
name: Focused Conjuration needs no save
rules: []
party:
  - {name: Ada, class: wizard, subclass: conjuration, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: web, target: Other}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 20}}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
# never tells: concentration
---
name: Durable Summons have 30 more hit points
rules: []
party:
  - {name: Ada, class: wizard, subclass: conjuration, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, add: {spells: [conjure animals]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: conjure animals}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: 30 temporary
---
name: It changes places with a friend
rules: []
party:
  - {name: Ada, class: wizard, subclass: conjuration, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [4, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Change Places, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Ada appears at [4, 0]
# tells: Bo appears at [0, 0]
---
name: A large friend stays where it is
rules: []
party:
  - {name: Ada, class: wizard, subclass: conjuration, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], size: large}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [4, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Change Places, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: appears at
