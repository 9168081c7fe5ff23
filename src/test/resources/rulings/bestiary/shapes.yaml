name: "A dragon keeps its hit points in another shape, but not its hide"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Torch, to_hit: 50, damage: 100 fire}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Human Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {current_hp: 446, max_hp: 546, ac: 10, abilities: {str: 10, cha: 28}}}
---
name: "A dragon that changes back keeps its wounds"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Torch, to_hit: 50, damage: 100 fire}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Human Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 10}}
        - {round: 2, who: M, action: change-back}
        - {round: 2, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {current_hp: 446, ac: 22}}
---
name: "A dragon that drops in another shape is dead"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Torch, to_hit: 50, damage: 100 fire}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, current_hp: 50, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Beast Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {conditions: [dead]}}
---
name: "A dragon has no breath in another shape"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Beast Form}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Fire Breath, target: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A dragon keeps its Legendary Resistance in another shape"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [hold monster], slots: {5: 1}, spell_dc: 60}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, tactics: {prefer: [legendary-resistance]}, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Human Form}
        - {round: 1, who: A, cast: hold monster, target: M}
  - expect: {M: {resources: {legendary-resistance: 2}}}
---
name: "A dragon in a mage's shape has no spells"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, add: {actions: [{name: Mage Form, affects: self, becomes: mage, worth: -1000}]}, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Mage Form}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 3, who: A}
  - expect: {A: {current_hp: at least 170}, M: {ac: at most 15}}
---
name: "A deva keeps its resistances in another shape"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Torch, to_hit: 50, damage: 100 radiant}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: deva, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Human Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {current_hp: 86, ac: 10}}
---
name: "Polymorph still lends a dragon the hit points of its form"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [polymorph], slots: {4: 1}, spell_dc: 60}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Torch, to_hit: 50, damage: 100 force}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ancient gold dragon, name: M, legendary_actions: 0, traits: [changes-shape-wholly], initiative: 50}]
      turns:
        - {round: 1, who: A, cast: polymorph, target: M}
        - {round: 1, who: B, attack: M, rolls: {attack: 10}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 447}}
