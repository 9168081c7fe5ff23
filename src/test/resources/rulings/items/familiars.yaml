name: Nobody spends Revivify on a familiar
# tells: ten minutes between
# never tells: Revivify
rules: []
party:
  - {name: Ada, class: wizard, add: {spells: [find familiar]}}
  - {name: Bo, class: cleric, level: 5, spells: [revivify]}
steps:
  - damage: {who: Ada's Owl, amount: 5}
  - fight: {enemies: [rat]}
  - fight: {enemies: [rat]}
---
name: A wizard who knows Find Familiar has an owl, and calls it back in a long rest
rules: []
party:
  - {name: Ada, class: wizard, level: 3, add: {spells: [find familiar, shocking grasp]}}
steps:
  - damage: {who: Ada's Owl, amount: 5}
  - rest: short
  - expect: {Ada's Owl: {conditions: [dead]}}
  - rest: long
  - expect: {Ada's Owl: {current_hp: 1, without: [dead]}}
---
name: Written companions take the place of the owl
# tells: Ada's turn
# never tells: Owl
rules: []
party:
  - {name: Ada, class: wizard, level: 3, add: {spells: [find familiar, shocking grasp]}, companions: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A scroll of Find Familiar brings no owl
# tells: Ada's turn
# never tells: Owl
rules: []
party:
  - {name: Ada, class: wizard, gear: [scroll of find familiar]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A paladin who knows Find Steed has a warhorse that fights
# tells: Ada's Warhorse attacks Orc
rules: []
party:
  - {name: Ada, class: paladin, level: 5, add: {spells: [find steed]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A warlock's imp is invisible from the start and helps, and there is no owl
# tells: Ada's Imp uses Invisibility
# tells: Ada's Imp helps
# never tells: Owl
rules: []
party:
  - {name: Ada, class: warlock, level: 3, choices: {pact: chain}, add: {spells: [find familiar]}}
steps:
  - fight:
      distance: 20
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A warlock of the chain gives up its action for a better sting
# tells: Ada's Imp attacks Orc with Sting
rules: []
party:
  - {name: Ada, class: warlock, level: 3, choices: {pact: chain}, add: {spells: [find familiar]}, spells: [chill touch], resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A warlock of the chain keeps a better action of its own
# tells: Ada casts
# never tells: Sting
rules: []
party:
  - {name: Ada, class: warlock, level: 11, choices: {pact: chain}, add: {spells: [find familiar]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A familiar 5 feet from the target and a touch spell
# tells: Pip delivers the spell.
# tells: Orc takes 4 lightning
rules: []
party:
  - {name: Ada, class: wizard, level: 3, add: {spells: [find familiar, shocking grasp]}, companions: [{name: Pip, monster: owl, familiar: true}], tactics: {hold_position: true}}
steps:
  - fight:
      map: [".~~~~~~"]
      positions: {Ada: [0, 0], Pip: [5, 0], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Orc, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Orc}
        - {round: 1, who: Pip}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A familiar 10 feet from the target and a touch spell
# tells: skipped
# never tells: delivers
rules: []
party:
  - {name: Ada, class: wizard, level: 3, add: {spells: [find familiar, shocking grasp]}, companions: [{name: Pip, monster: owl, familiar: true}], tactics: {hold_position: true}}
steps:
  - fight:
      map: [".~~~~~~"]
      positions: {Ada: [0, 0], Pip: [4, 0], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Pip}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
