name: "A druid who falls asleep is no beast any more"
rules: []
party:
  - {name: A, initiative: 100, class: druid, level: 2}
  - {name: B, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 50, initiative: 0, spells: [sleep], slots: {1: 1}}]
      turns:
        - {round: 1, who: A, use: wild shape}
        - {round: 1, who: B}
        - {round: 1, who: F, cast: sleep, target: A, rolls: {pool: 30}}
  - expect: {A: {conditions: [asleep], without: [wild-shape]}}
---
name: "A champion mends to half between fights, and no further"
rules: []
party:
  - {name: A, initiative: 100, class: fighter, level: 18, hp: 100, abilities: {con: 10}}
steps:
  - damage: {who: A, amount: 80}
  - wait: 10 minutes
  - expect: {A: {current_hp: 55}}
---
name: "No ghost ages a timeless monk"
rules: []
party:
  - {name: A, initiative: 100, class: monk, level: 15, age: 30, tactics: {never: [diamond soul]}, saves: {wis: 0}}
  - {name: B, class: monk, level: 13, age: 30, initiative: 80, saves: {wis: 0}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: ghost, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 1, who: M, use: horrifying visage, rolls: {save: [1, 1], aging: 1}}
  - expect: {A: {age: 30}, B: {age: 40}}
---
name: "The Chains of Carceri are a spell, which can be countered"
# tells: The spell has no effect
rules: []
party:
  - {name: A, initiative: 100, class: warlock, level: 15, choices: {pact: chain, invocations: [chains of carceri]}, companions: [], without: [counterspell]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}], type: fiend, spells: [counterspell], slots: {5: 1}}]
      turns:
        - {round: 1, who: A, use: chains of carceri, target: F, using: counterspell}
        - {round: 1, who: F}
  - expect: {F: {without: [paralyzed]}, A: {resources: {pact-slots: 3}}}
---
name: "A thief lights a torch and attacks in one turn"
rules: []
party:
  - {name: A, initiative: 100, class: rogue, level: 3}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, action: light-torch, attack: F, rolls: {attack: 15}}
        - {round: 1, who: F}
  - expect: {A: {conditions: [lit-torch]}, F: {current_hp: < 200}}
---
name: "The undead are turned round a corner"
rules: []
party:
  - {name: A, initiative: 100, class: cleric, level: 2}
steps:
  - fight:
      max_rounds: 1
      map: [".#.", ".#.", "..."]
      positions: {A: [0, 0], M: [2, 0]}
      enemies: [{name: M, monster: zombie, initiative: 50}]
      turns:
        - {round: 1, who: A, use: turn undead, rolls: {save: 1}}
  - expect: {M: {conditions: [turned]}}
---
name: "A druid of the forest has Tree Stride, and a warlock with Eldritch Sight has Detect Magic"
# tells: B casts Detect Magic
rules: []
party:
  - {name: A, initiative: 100, class: druid, level: 9, choices: {land: forest}}
  - {name: B, class: warlock, level: 2, choices: {invocations: [eldritch sight]}}
steps:
  - cast: {who: A, spell: tree stride}
  - cast: {who: B, spell: detect magic}
  - expect: {A: {resources: {slot-5: 0}}, B: {resources: {pact-slots: 2}}}
