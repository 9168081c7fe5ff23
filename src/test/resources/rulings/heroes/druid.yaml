name: A wolf's hit points go first, and the rest carries over
rules: []
party:
  - {name: Ada, class: druid, level: 2, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 15 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 96, without: [wild-shape], resources: {wild-shape: 1}}}
---
name: Natural Recovery brings back a slot
rules: []
party:
  - {name: Ada, class: druid, level: 2, resources: {slot-1: {current: 0}}}
steps:
  - rest: {length: short}
  - expect: {Ada: {resources: {slot-1: 1}}}
---
name: Nature's Ward keeps out a fey's fear
rules: []
party:
  - {name: Ada, class: druid, level: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: fey}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [frightened]}}
---
name: It doesn't keep out a fiend's
rules: []
party:
  - {name: Ada, class: druid, level: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: fiend}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [frightened]}}
---
name: A beast that fails its save can't strike the druid
rules: []
party:
  - {name: Ada, class: druid, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}], type: beast}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {natures-sanctuary: 17}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 100}}
---
name: One that passes can
rules: []
party:
  - {name: Ada, class: druid, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}], type: beast}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, natures-sanctuary: 18}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 90}}
