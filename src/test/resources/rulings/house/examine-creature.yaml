name: The total sets the lore, on both sides of each step
rules: [examine-creature]
party: [{name: Ada, hp: 20}]
npcs: [{name: A, hp: 1}, {name: B, hp: 1}, {name: C, hp: 1}, {name: D, hp: 1}, {name: E, hp: 1}, {name: F, hp: 1}]
steps:
  - hazard:
      - examine: {who: Ada, target: A}
      - examine: {who: Ada, target: B}
      - examine: {who: Ada, target: C}
      - examine: {who: Ada, target: D}
      - examine: {who: Ada, target: E}
      - examine: {who: Ada, target: F}
    rolls: {examine: [9, 10, 14, 15, 19, 20]}
  - expect: {Ada: {counters: {"lore:A": 0, "lore:B": 1, "lore:C": 1, "lore:D": 2, "lore:E": 2, "lore:F": 3}}}
---
name: The party shares the best that anyone recalls
rules: [examine-creature]
party: [{name: Ada, hp: 20}, {name: Bram, hp: 20}, {name: Cleo, hp: 20}]
npcs: [{name: Old Troll, hp: 84, type: giant}]
steps:
  - examine: {who: [Ada, Bram], target: Old Troll}
    rolls: {Ada.examine: 15, Bram.examine: 10}
  - expect: {party: {counters: {"lore:Old Troll": 2}}}
---
name: On a 20 the party stops using what is resisted before it has tried it
rules: [examine-creature]
party:
  - name: Ada
    hp: 20
    attacks: [{name: Torch, to_hit: 5, damage: 10 fire}, {name: Club, to_hit: 5, damage: 7 bludgeoning}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Ember, hp: 50, immunities: [fire]}]}
    rolls: {examine: 20, Ada.attack: 15}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Cinder, hp: 50, immunities: [fire]}]}
    rolls: {examine: 19, Ada.attack: 15}
  - expect: {Ember: {current_hp: 43}, Cinder: {current_hp: 50}, Ada: {counters: {"lore:Ember": 3, "lore:Cinder": 2}}}
---
name: Lore from before the scenario still counts
rules: [examine-creature]
party:
  - name: Ada
    hp: 20
    counters: {"lore:Ember": 3}
    attacks: [{name: Torch, to_hit: 5, damage: 10 fire}, {name: Club, to_hit: 5, damage: 7 bludgeoning}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Ember, hp: 50, immunities: [fire]}]}
    rolls: {examine: 1, Ada.attack: 15}
  - expect: {Ember: {current_hp: 43}}
---
name: The counter is named as the step names the target
rules: [examine-creature]
party: [{name: Ada, hp: 20}]
npcs: [{monster: orc, count: 2}]
steps:
  - examine: {who: Ada, target: Orc}
    rolls: {examine: 15}
  - expect: {Ada: {counters: {"lore:Orc": 2}}}
