name: The fixed value of each hit die, plus Constitution, and current hit points rise as much
rules: [level-up-hit-points]
party:
  - {name: A, hp: 10, hit_die: d6}
  - {name: B, hp: 10, hit_die: d8}
  - {name: C, hp: 10, hit_die: d10}
  - {name: D, hp: 10, current_hp: 3, hit_die: d12, abilities: {con: 14}}
steps:
  - level_up: {who: party}
  - expect: {A: {max_hp: 14}, B: {max_hp: 15}, C: {max_hp: 16}, D: {level: 2, max_hp: 19, current_hp: 12}}
---
name: A roll gives at least 1
rules: [level-up-hit-points]
party: [{name: Ada, hp: 10, abilities: {con: 6}}]
steps:
  - level_up: {who: Ada, hit_points: roll}
    rolls: {hit-points: 1}
  - level_up: {who: Ada, hit_points: roll}
    rolls: {hit-points: 8}
  - expect: {Ada: {max_hp: 17}}
---
name: A table can change the default and the values, and a step still chooses
rules: [level-up-hit-points]
settings: {level-up-hit-points: {hit_points: roll, d8: 8}}
party: [{name: Ada, hp: 10}]
steps:
  - level_up: {who: Ada}
    rolls: {hit-points: 2}
  - level_up: {who: Ada, hit_points: average}
  - expect: {Ada: {max_hp: 20}}
