name: Second Wind heals a d10 and its level, once a rest
rules: []
party:
  - {name: Ada, class: fighter, level: 3, current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Second Wind, rolls: {healing: 4}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 12, resources: {second-wind: 0}}}
  - rest: {length: short}
  - expect: {Ada: {resources: {second-wind: 1}}}
---
name: Action Surge gives a second Attack action, once
rules: []
party:
  - {name: Ada, class: fighter, level: 2, weapons: [longsword], without: [torch], improvises: false}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.attack: [15, 15, 15], Ada.damage: [1, 1, 1]}
  - expect: {Foe: {current_hp: 182}}
  - expect: {Ada: {resources: {action-surge: 0}}}
---
name: It isn't spent on a turn that was dictated
rules: []
party:
  - {name: Ada, class: fighter, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 194}}
  - expect: {Ada: {resources: {action-surge: 1}}}
---
name: A champion's 19 is critical
rules: []
party:
  - {name: Ada, class: fighter, level: 3}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 40}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: Its 18 is not
rules: []
party:
  - {name: Ada, class: fighter, level: 3}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 40}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 18}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 200}}
---
name: At level 15 it is
rules: []
party:
  - {name: Ada, class: fighter, level: 15}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 40}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 18}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: Indomitable rolls a failed save again
rules: []
party:
  - {name: Ada, class: fighter, level: 9, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 15, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: [2, 19]}
  - expect: {Ada: {current_hp: 100, resources: {indomitable: 0}}}
---
name: It isn't spent on a hopeless one
rules: []
party:
  - {name: Ada, class: fighter, level: 9, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 25, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 2}
  - expect: {Ada: {current_hp: 90, resources: {indomitable: 1}}}
---
name: Survivor heals at half
rules: []
party:
  - {name: Ada, class: fighter, level: 18, hp: 100, current_hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 60}}
---
name: It does not above half
rules: []
party:
  - {name: Ada, class: fighter, level: 18, hp: 100, current_hp: 51}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 51}}
---
name: Action Surge still gives an action to one who gave its own up
rules: [quick-turns]
party:
  - {name: Ada, class: fighter, level: 2, weapons: [longsword], tactics: {quick_turn: [action]}}
steps:
  - fight: {map: none, max_rounds: 2, enemies: [{name: Foe, hp: 200}]}
    rolls: {Ada.attack: 15, Ada.damage: 1}
  - expect: {Foe: {current_hp: 194}, Ada: {resources: {action-surge: 0}}}
