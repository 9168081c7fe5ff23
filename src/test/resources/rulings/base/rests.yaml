name: A short rest spends hit dice until one would mostly be wasted
rules: []
party: [{name: Ada, level: 4, hp: 30, current_hp: 14, hit_die: d10, abilities: {con: 14}}]
steps:
  - rest: short
    rolls: {hit-die: [5, 4]}
  - expect: {Ada: {current_hp: 27, resources: {hit-dice: {current: 2, max: 4}}}}
---
name: A long rest restores hit points, slots, half the hit dice and one level of exhaustion, once in 24 hours
rules: []
party:
  - {name: Ada, level: 5, hp: 30, current_hp: 3, temp_hp: 4, exhaustion: 3, slots: {1: 4},
     resources: {slot-1: {current: 0}, hit-dice: {current: 0}}}
steps:
  - rest: long
  - expect: {Ada: {current_hp: 30, temp_hp: 0, exhaustion: 2, resources: {slot-1: 4, hit-dice: 2}}}
  - wait: 15 hours 59 minutes
  - rest: long
  - expect: {Ada: {exhaustion: 2}}
  - rest: long
  - expect: {Ada: {exhaustion: 1, resources: {hit-dice: 4}}}
---
name: A short rest brings back only what it should, and no rest refills an item
rules: []
party:
  - name: Ada
    hp: 9
    items: {torch: 3}
    resources: {ki: {max: 3, current: 0, per: short rest}, luck: {max: 3, current: 0}, torch: {current: 1}}
steps:
  - rest: short
  - expect: {Ada: {resources: {ki: 3, luck: 0}}}
  - rest: long
  - expect: {Ada: {resources: {luck: 3, torch: 1}}}
---
name: A level adds the fixed value or the roll, with Constitution, and at least 1
rules: []
party:
  - {name: Ada, hp: 12, current_hp: 5, hit_die: d10, abilities: {con: 14}}
  - {name: Pip, hp: 3, hit_die: d6, abilities: {con: 4}}
steps:
  - level_up: Ada
  - level_up: {who: Pip, hit_points: roll}
    rolls: {hit-points: 1}
  - expect: {Ada: {level: 2, max_hp: 20, current_hp: 13, resources: {hit-dice: {max: 2}}}, Pip: {max_hp: 4}}
---
name: A repeat stops as soon as its until holds
rules: []
party: [{name: Ada, hp: 20}]
npcs: [{name: Dummy, hp: 100}]
steps:
  - repeat:
      until: {Ada: {current_hp: below 12}}
      steps: [damage: {who: [Ada, Dummy], amount: 3}]
  - expect: {Ada: {current_hp: 11}, Dummy: {current_hp: 91}}
---
name: Years pass at once
rules: []
party: [{name: Ada, hp: 9, age: 20}]
steps:
  - travel: 20 years 364 days
  - expect: {Ada: {age: 40}}
---
name: Ten minutes pass between two fights, unless the second follows immediately
rules: []
party: [{name: Ada, hp: 9, conditions: [{name: poisoned, duration: 5 minutes}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 1}]}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 1}], immediately: true}
  - expect: {Ada: {conditions: [poisoned]}}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 1}]}
  - expect: {Ada: {without: [poisoned]}}
