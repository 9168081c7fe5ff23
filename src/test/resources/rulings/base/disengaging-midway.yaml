name: One who disengages as it sets off is safe from a second enemy too
rules: []
party:
  - {name: Ada, hp: 50, attacks: [{name: Club, to_hit: 5, damage: 1}], initiative: 50}
  - {name: Bo, hp: 50, attacks: [{name: Club, to_hit: 5, damage: 1}]}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Bo: [0, 2], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, traits: [nimble-escape]}
      turns:
        - {round: 1, who: Foe, move: [6, 1]}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
# never tells: opportunity attack
---
name: One who does not is struck by both
rules: []
party:
  - {name: Ada, hp: 50, attacks: [{name: Club, to_hit: 5, damage: 1}], initiative: 50}
  - {name: Bo, hp: 50, attacks: [{name: Club, to_hit: 5, damage: 1}]}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Bo: [0, 2], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Foe, move: [6, 1]}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
# tells: Ada makes an opportunity attack
# tells: Bo makes an opportunity attack
