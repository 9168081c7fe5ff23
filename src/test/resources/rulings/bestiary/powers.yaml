name: "An archmage starts with Stoneskin"
rules: []
party: [{name: A, hp: 200, initiative: 90, attacks: [{name: Sword, to_hit: 50, damage: 10 slashing}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: archmage, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 94}}
---
name: "A vampire that drops turns to mist"
rules: []
party: [{name: A, hp: 200, initiative: 90, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      light: bright
      enemies: [{monster: vampire, name: M, initiative: 50, hp: 5}]
      turns:
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {M: {without: [dead]}}
---
name: "In sunlight it is destroyed"
rules: []
party: [{name: A, hp: 200, initiative: 90, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      light: sunlight
      enemies: [{monster: vampire, name: M, initiative: 50, hp: 5}]
      turns:
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {M: {conditions: [dead]}}
---
name: "Running water burns a vampire spawn, and stops its regeneration"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 2
      map: ["RR...."]
      terrain: {R: {name: river, water: true}}
      positions: {M: [0, 0], A: [5, 0]}
      enemies: [{monster: vampire spawn, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 2, who: M}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {M: {current_hp: 42}}
---
name: "Children of the Night take their time"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Children of the Night, rolls: {delay: 2}}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "Then they come"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 4
      map: none
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Children of the Night, rolls: {delay: 2}}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 4, who: M}
        - {round: 4, who: A}
  - expect: {A: {current_hp: at most 199}}
---
name: "What a treant animates fights for it"
rules: []
party: [{name: A, hp: 500, initiative: -20, ac: 1, saves: {wis: 50}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: treant, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Animate Trees}
        - {round: 2, who: M}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: at most 495}}
---
name: "What a chain devil animates fights for it"
rules: []
party: [{name: A, hp: 500, initiative: -20, ac: 1, saves: {wis: 50}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: chain devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Animate Chains}
        - {round: 2, who: M, attack: A, rolls: {M.attack: [1, 1]}}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: at most 495}}
---
name: "The trees stop when the treant dies"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {round: 1}, steps: [{gain: {who: A, condition: deafened}}]}]
      enemies: [{monster: treant, name: M, initiative: 50, hp: 5}]
      turns:
        - {round: 1, who: M, use: Animate Trees}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {A: {without: [deafened]}}
---
name: "A wraith raises a specter from one that it has slain"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, ac: 1, saves: {con: 50}}
  - {monster: commoner, name: B, pc: false, initiative: -20}
steps:
  - fight:
      max_rounds: 4
      map: none
      enemies: [{monster: wraith, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: B, rolls: {attack: 15}}
        - {round: 2, who: M, use: Create Specter}
        - {round: 3, who: M}
        - {round: 4, who: M}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 3, who: A}
        - {round: 4, who: A}
    rolls: {attack: [15]}
  - expect: {A: {current_hp: at most 199}}
---
name: "With no corpse it raises none"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 3
      map: none
      enemies: [{monster: wraith, name: M, initiative: 50, tactics: {prefer: [Create Specter], never: [Life Drain]}}]
      turns:
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 3, who: A}
  - expect: {A: {current_hp: at least 188}}
---
name: "A shield guardian takes half of its master's wounds, and turns a near hit"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 0, damage: 11 force}], multiattack: {Hit: 2}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: shield guardian, name: M, initiative: 50}, {monster: ogre, name: N, initiative: 40, traits: [guardian-amulet]}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: N}
        - {round: 1, who: A, attack: N, rolls: {attack: [12, 12]}}
  - expect: {M: {current_hp: 136}, N: {current_hp: 54}}
---
name: "On a 6 the tarrasque turns a spell back"
rules: []
party: [{name: A, hp: 200, initiative: 90, spells: [magic missile], slots: {1: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: tarrasque, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: A, cast: magic missile, target: M, rolls: {carapace: 6}}
        - {round: 1, who: M}
  - expect: {A: {current_hp: at most 199}, M: {current_hp: 676}}
---
name: "On a 5 the tarrasque only sheds it"
rules: []
party: [{name: A, hp: 200, initiative: 90, spells: [magic missile], slots: {1: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: tarrasque, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: A, cast: magic missile, target: M, rolls: {carapace: 5}}
        - {round: 1, who: M}
  - expect: {A: {current_hp: 200}, M: {current_hp: 676}}
---
name: "Water is no shelter from a dragon turtle's steam"
rules: []
party: [{name: A, hp: 200, initiative: -20, conditions: [underwater], saves: {con: -30}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: dragon turtle, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Steam Breath, target: A, rolls: {damage: 40}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 160}}
---
name: "A nightmare's rider resists fire"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      allies: [nightmare]
      mounts: {A: Nightmare}
      distance: 5
      enemies: [{name: M, hp: 9, initiative: 50, attacks: [{name: Torch, to_hit: 50, damage: 10 fire}]}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: A}
        - {round: 1, who: Nightmare}
  - expect: {A: {current_hp: 195}}
---
name: "A solar's sword fights by itself while it shoots"
rules: []
party: [{name: A, hp: 500, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: solar, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Flying Sword}
        - {round: 1, who: M, use: Flying Sword, target: A, rolls: {attack: 15, damage: [4, 6]}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 482}}
---
name: "A djinni's whirlwind restrains"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {str: -30}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: restrained}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: djinni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Create Whirlwind, target: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 199}}
---
name: "Under water a kraken's ink poisons whoever ends a turn in it"
rules: []
party:
  - {name: B, hp: 200}
  - {name: A, hp: 200, initiative: -40, saves: {con: -30}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: kraken, name: M, initiative: 50, conditions: [underwater], tactics: {prefer: [Ink Cloud]}}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
        - {round: 1, who: B}
    rolls: {damage: 10}
  - expect: {A: {current_hp: 190}}
