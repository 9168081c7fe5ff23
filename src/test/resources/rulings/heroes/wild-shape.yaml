name: A druid is itself again after a fight that is won, and heals
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 0, conditions: [stable]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 1, initiative: -50}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 19}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: at least 1}, Ada: {without: [wild-shape]}}
---
name: A Moon druid whose friends are well stays a beast
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50, subclass: moon}
  - {name: Bo, initiative: -90, hp: 20, attacks: [{name: Club, to_hit: 5, damage: 3 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 1, initiative: -50}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 19}}
  - expect: {Ada: {conditions: [wild-shape]}}
---
name: It leaves its form with a bonus action, and then casts
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, action: revert}
        - {round: 2, who: Ada, cast: poison spray, target: Foe, rolls: {Foe.save: 1, damage: 7}}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [wild-shape]}, Foe: {current_hp: 193}}
---
name: A polymorphed druid can't
rules: []
party:
  - {name: Ada, class: druid, level: 8, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, action: revert}
        - {round: 2, who: Foe}
# tells: no form that it can leave
---
name: It leaves its form for a friend who is failing death saves
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Bo.death-save: 5}
  - expect: {Ada: {without: [wild-shape]}}
---
name: But not for one who is holding on
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Bo.death-save: 15}
  - expect: {Ada: {conditions: [wild-shape]}}
---
name: A stunned druid keeps its form, and an unconscious one loses it
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - gain: {who: Ada, condition: stunned}
  - expect: {Ada: {conditions: [wild-shape]}}
  - gain: {who: Ada, condition: unconscious}
  - expect: {Ada: {without: [wild-shape]}}
---
name: It keeps its skills in a form
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50, abilities: {int: 10}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - {check: {who: Ada, skill: nature, dc: 13}, rolls: {check: 10}}
# tells: success
---
name: Its spell keeps its DC in a form
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50, abilities: {wis: 18}}
steps:
  - fight:
      distance: 60
      max_rounds: 3
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: call lightning, target: Foe, rolls: {Foe.save: 15, damage: 10}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Wild Shape}
        - {round: 2, who: Foe}
        - {round: 3, who: Ada, use: call lightning, target: Foe, rolls: {Foe.save: 15, damage: 10}}
        - {round: 3, who: Foe}
  - expect: {Foe: {current_hp: 190}}
---
name: It takes a fresh form without leaving the old one
rules: []
party:
  - {name: Ada, class: druid, level: 2, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - damage: {who: Ada, amount: 5}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - expect: {Ada: {current_hp: 11, conditions: [wild-shape], resources: {wild-shape: 0}}}
---
name: A druid and barbarian rages as a beast
rules: []
party:
  - {name: Ada, initiative: 50, classes: [{class: druid, level: 2}, barbarian]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Rage, attack: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {conditions: [wild-shape, raging]}}
---
name: Land's Stride passes through thorns unhurt
rules: []
party:
  - {name: Ada, class: druid, level: 6, initiative: 50, hp: 50}
steps:
  - fight:
      map: ['.T...']
      terrain: {T: {name: thorns, damage: 4 piercing}}
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
  - expect: {Ada: {current_hp: 50}}
---
name: At level 5 they hurt
rules: []
party:
  - {name: Ada, class: druid, level: 5, initiative: 50, hp: 50}
steps:
  - fight:
      map: ['.T...']
      terrain: {T: {name: thorns, damage: 4 piercing}}
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
  - expect: {Ada: {current_hp: 46}}
