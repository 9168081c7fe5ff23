name: Agonizing Blast adds Charisma to each beam
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [15, 15], damage: [1, 1]}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 190}}
---
name: At level 1 it adds nothing
rules: []
party:
  - {name: Ada, class: warlock, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 199}}
  - expect: {Ada: {temp_hp: 0}}
---
name: Felling a foe gives temporary hit points
rules: []
party:
  - {name: Ada, class: warlock, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 5}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: 15, damage: 5}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 4}}
---
name: Fiendish Vigor is up when a fight starts
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 8}}
---
name: Pact slots come back on a short rest
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 1}}}
  - rest: {length: short}
  - expect: {Ada: {resources: {pact-slots: 2}}}
---
name: Repelling Blast pushes a foe out of reach
rules: []
party:
  - {name: Ada, class: warlock, level: 7, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 30, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [19, 19]}}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 100}}
---
name: Without it the foe stays close
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 30, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [19, 19]}}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.attack: 10}
  - expect: {Ada: {current_hp: 90}}
---
name: Dark One's Own Luck turns a near failure
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: str, dc: 10, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 5, dark-ones-own-luck: 6}
  - expect: {Ada: {current_hp: 100}}
---
name: It is kept on a bad one
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: str, dc: 10, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 4}
  - expect: {Ada: {current_hp: 90, resources: {dark-ones-own-luck: 1}}}
---
name: Hurl Through Hell deals 10d10
rules: []
party:
  - {name: Ada, class: warlock, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15, damage: [3, 100]}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 97}}
---
name: It isn't spent on a fiend
rules: []
party:
  - {name: Ada, class: warlock, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: fiend}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15, damage: 3}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 197}}
---
name: Eldritch Master refills the slots between fights
rules: []
party:
  - {name: Ada, class: warlock, level: 20, resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 1}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 4, eldritch-master: 0}}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
---
name: After the last fight it is not used
rules: []
party:
  - {name: Ada, class: warlock, level: 20, resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 1}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 0}}}
