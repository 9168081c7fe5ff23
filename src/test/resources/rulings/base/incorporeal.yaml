name: The incorporeal pass through a wall and an enemy as through difficult terrain
rules: []
party:
  - {name: Ada, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Foe: [0, 0], Ada: [3, 0]}
      map: [".#..."]
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], traits: [incorporeal-movement]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, move: [4, 0], action: disengage}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: to [4, 0] (30 feet)
---
name: Others find no way
rules: []
party:
  - {name: Ada, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Foe: [0, 0], Ada: [3, 0]}
      map: [".#..."]
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, move: [4, 0], action: disengage}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: there is no way
