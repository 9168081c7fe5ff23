name: A halfling rolls a 1 again, and keeps a 2
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: halfling}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [1, 15], damage: 1}}
        - {round: 2, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 195}}
---
name: Luck helps saves and checks too
rules: []
party:
  - {name: Ada, class: fighter, level: 1, hp: 100, species: halfling}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 15, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: [1, 19]}
  - check: {who: Ada, ability: str, dc: 10}
    rolls: {check: [1, 12]}
  - expect: {Ada: {current_hp: 100}}
---
name: A half-orc stays up once
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: half-orc}
  - {name: Bo, hp: 40}
steps:
  - damage: {who: Ada, amount: 12}
  - expect: {Ada: {current_hp: 1}}
  - damage: {who: Ada, amount: 1}
  - expect: {Ada: {current_hp: 0}}
---
name: It doesn't survive a blow that kills outright
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: half-orc}
  - {name: Bo, hp: 40}
steps:
  - damage: {who: Ada, amount: 24}
  - expect: {Ada: {conditions: [dead]}}
---
name: A half-orc's critical hit has a third die
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: half-orc}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 20, damage: 24}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 171}}
---
name: A dwarf resists poison, and has a hit point more each level
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: hill dwarf}
steps:
  - damage: {who: Ada, amount: 10, type: poison}
  - expect: {Ada: {max_hp: 34, current_hp: 29, speed: 25}}
---
name: Sleep can't take an elf
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: elf}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, spells: [sleep], slots: {1: 1}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, cast: sleep, target: Ada, rolls: {pool: 30}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [unconscious]}}
---
name: It takes a human
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: human}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, spells: [sleep], slots: {1: 1}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, cast: sleep, target: Ada, rolls: {pool: 30}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [unconscious]}}
---
name: A blue dragonborn breathes 3d6 lightning at level 6
rules: []
party:
  - {name: Ada, class: fighter, level: 6, species: blue dragonborn}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, vulnerabilities: [lightning]}]
      turns:
        - {round: 1, who: Ada, use: Breath Weapon, target: Foe, rolls: {damage: 18}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {current_hp: 164}}
---
name: A tiefling rebukes once a day
rules: []
party:
  - {name: Ada, class: fighter, level: 3, hp: 100, species: tiefling}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2, Ada.damage: 30}
  - expect: {Foe: {current_hp: 170}}
