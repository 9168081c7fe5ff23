name: A total of 72 stands, in the order rolled
rules: [ability-scores]
party: [{name: Ada, hp: 20}]
steps:
  - roll_abilities: {who: Ada}
    rolls: {ability-score: [8, 16, 10, 14, 11, 13]}
  - expect: {Ada: {abilities: {str: 8, dex: 16, con: 10, int: 14, wis: 11, cha: 13}}}
---
name: A total of 71 takes the array
rules: [ability-scores]
party: [{name: Ada, hp: 20}]
steps:
  - roll_abilities: {who: Ada}
    rolls: {ability-score: [8, 16, 10, 14, 11, 12]}
  - expect: {Ada: {abilities: {str: 17, dex: 15, con: 13, int: 12, wis: 10, cha: 8}}}
---
name: Or it is kept, or rolled again once with 5d6, and no score starts above 20
rules: [ability-scores]
party: [{name: Ada, hp: 20}, {name: Bram, hp: 20, ability_max: {str: 24}}]
steps:
  - roll_abilities: {who: Ada, fallback: keep}
    rolls: {ability-score: [3, 4, 5, 6, 7, 8]}
  - roll_abilities: {who: Bram, fallback: 5d6}
    rolls: {ability-score: [3, 4, 5, 6, 7, 8, 24, 4, 5, 6, 7, 8]}
  - expect: {Ada: {abilities: {str: 3, cha: 8}}, Bram: {abilities: {str: 20, dex: 4, cha: 8}}}
---
name: 5d6 from the start has no fallback
rules: [ability-scores]
party: [{name: Ada, hp: 20}]
steps:
  - roll_abilities: {who: Ada, method: 5d6, fallback: array}
    rolls: {ability-score: [4, 5, 6, 7, 8, 9]}
  - expect: {Ada: {abilities: {str: 4, cha: 9}}}
---
name: A class puts the best score where it wants it most
rules: [ability-scores]
party: [{name: Ada, hp: 20, priorities: [int, con, dex, wis, cha, str]}]
steps:
  - roll_abilities: {who: Ada}
    rolls: {ability-score: [8, 16, 10, 14, 11, 13]}
  - expect: {Ada: {max_hp: 22, abilities: {int: 16, con: 14, dex: 13, wis: 11, cha: 10, str: 8}}}
---
name: One who starts old keeps the bane and the boon on top of rolled scores
rules: [ability-scores, aging]
party: [{name: Ada, hp: 9, age: 50, aging: {banes: [str], boons: [int]}}]
steps:
  - roll_abilities: {who: Ada}
    rolls: {ability-score: [14, 14, 14, 14, 14, 14]}
  - expect: {Ada: {abilities: {str: 13, dex: 14, int: 15}}}
