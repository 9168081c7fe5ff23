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
