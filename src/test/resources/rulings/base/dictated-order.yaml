name: A rage that is written before the attack adds to it
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, abilities: {str: 16}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Rage, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 1}
  - expect: {Foe: {current_hp: 194}}
---
name: Written after it, it does not
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, abilities: {str: 16}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, use: Rage}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 1}
  - expect: {Foe: {current_hp: 196}, Ada: {conditions: [raging]}}
---
name: A flurry waits for the attack, wherever it is written
rules: []
party:
  - {name: Ada, class: monk, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe, attack: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: A rogue who disengages before its move provokes nothing
rules: []
party:
  - {name: Ada, class: rogue, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [1, 0], Foe: [0, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, attacks: [{name: Club, to_hit: 5, damage: 1}]}
      turns:
        - {round: 1, who: Ada, use: Cunning Disengage, move: [5, 0]}
        - {round: 1, who: Foe}
# never tells: Foe attacks
---
name: One who does so after it does
rules: []
party:
  - {name: Ada, class: rogue, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [1, 0], Foe: [0, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, attacks: [{name: Club, to_hit: 5, damage: 1}]}
      turns:
        - {round: 1, who: Ada, move: [5, 0], use: Cunning Disengage}
        - {round: 1, who: Foe}
# tells: Foe attacks
---
name: A spell on another waits for the move
rules: []
party:
  - {name: Ada, class: cleric, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [5, 0], Foe: [0, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: inflict wounds, target: Foe, move: [1, 0]}
        - {round: 1, who: Foe}
# tells: Ada attacks Foe with Inflict Wounds
---
name: A fighter has Extra Attack with its fists
rules: []
party:
  - {name: Ada, class: fighter, level: 5, abilities: {str: 18}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike}
        - {round: 1, who: Foe}
    rolls: {attack: [10, 10]}
  - expect: {Foe: {current_hp: 190}}
---
name: One who changes shape attacks in the new one
rules: []
party:
  - {name: Ada, class: druid, level: 2, add: {actions: [{name: Wild Shape, takes: bonus-action}]}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape, attack: Foe}
        - {round: 1, who: Foe}
# tells: with Bite
# never tells: Scimitar
---
name: A legendary action is no part of its own turn
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, legendary: [{name: Slam, damage: 5}]}
      turns:
        - {round: 1, who: Foe, use: Slam, target: Ada}
        - {round: 1, who: Ada}
# tells: a legendary action comes after another's turn
---
name: A listed target that is dead by then is named
rules: []
party:
  - {name: Ada, class: fighter, level: 5, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
        - {name: Two, hp: 1, ac: 1, initiative: -90}
      turns:
        - {round: 1, who: Ada, attack: [Two, Two]}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {attack: 10}
# tells: Two is not in the fight any more
---
name: The orders of one who is dying are named as skipped
rules: []
party:
  - {name: Ada, hp: 9, current_hp: 0, initiative: 50}
  - {name: Bo, hp: 9}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {death-save: 10}
# tells: Ada's dictated turn in round 1 was skipped
---
name: Lay on Hands is not spent on the undead
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50}
  - {name: Bo, hp: 50, current_hp: 1, type: undead}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Lay on Hands in full, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {lay-on-hands: 25}}}
# tells: was skipped: Lay on Hands in full can't affect Bo
