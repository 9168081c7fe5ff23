name: A warlock opens a day of fights with Hex
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, initiative: 50, add: {spells: [hex]}}
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Foe, hp: 200, initiative: -50}]}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Imp, hp: 200, initiative: -50}]}
# tells: casts Hex (level 3) on Foe
---
name: For the last fight it weighs Hex as any spell
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, initiative: 50, add: {spells: [hex]}}
steps:
  - fight: {max_rounds: 1, enemies: [{name: Foe, count: 4, hp: 20, initiative: -50}]}
# never tells: casts Hex
