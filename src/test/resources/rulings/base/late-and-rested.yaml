name: One who is late isn't there before its round
rules: []
party: [{name: Ada, hp: 30, ac: 1}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, count: 2, hp: 9, attacks: [{name: Axe, to_hit: 30, damage: 5}]}]
      late: {Orc 2: 3}
      rolls: {attack: [10, 10]}
  - expect: {Ada: {current_hp: 20}}
---
name: It acts in the round that it comes in
rules: []
party: [{name: Ada, hp: 30, ac: 1}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, count: 2, hp: 9, attacks: [{name: Axe, to_hit: 30, damage: 5}]}]
      late: {Orc 2: 2}
      rolls: {Orc 1.attack: [10, 10], Orc 2.attack: 10}
  - expect: {Ada: {current_hp: 15}}
---
name: The fight waits for a whole group that is late
rules: []
party: [{name: Ada, hp: 30, attacks: [{name: Axe, to_hit: 30, damage: 50}]}]
steps:
  - fight:
      enemies: [{name: Orc, count: 2, hp: 9}]
      late: {Orc: 3}
  - expect: {Orc 1: {conditions: dead}, Orc 2: {conditions: dead}}
---
name: A rest before a fight gives back what a short rest does
rules: []
party: [{name: Ada, hp: 30, resources: {grit: {max: 2, current: 0, per: short rest}, luck: {max: 2, current: 0}}}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 9}], rest_before: short}
  - expect: {Ada: {resources: {grit: 2, luck: 0}}}
---
name: Without it nothing comes back
rules: []
party: [{name: Ada, hp: 30, resources: {grit: {max: 2, current: 0, per: short rest}}}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 9}]}
  - expect: {Ada: {resources: {grit: 0}}}
