name: A Swashbuckler leaves its enemy to a sturdier ally
rules: []
party:
  - {name: Ada, class: rogue, subclass: swashbuckler, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 150, attacks: [{name: Maul, to_hit: 0, damage: 5}]}
steps:
  - fight:
      positions: {Ada: [6, 5], Foe: [5, 5], Bo: [4, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: Ada moves
# never tells: opportunity
---
name: It stays beside a frailer one
rules: []
party:
  - {name: Ada, class: rogue, subclass: swashbuckler, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [6, 5], Foe: [5, 5], Bo: [4, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# never tells: Ada moves
---
name: A Mobile monk gets beyond a slow enemy
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 4, hp: 100, ac: 15, feats: [mobile],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [6, 5], Foe: [5, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Ada moves
# never tells: opportunity
