name: Unarmored Defense follows a Constitution or Wisdom that age has changed
rules: [aging]
party:
  - {name: Bram, class: barbarian, age: 44, abilities: {dex: 14, con: 14}}
  - {name: Mei, class: monk, age: 44, abilities: {dex: 14, wis: 15}}
  - {name: Ada, class: barbarian, age: 44, abilities: {dex: 14, con: 14}, armor: scale mail}
steps:
  - expect: {Bram: {ac: 14}, Mei: {ac: 14}, Ada: {ac: 16}}
  - wait: 1 year
    rolls: {aging-bane: [3, 3, 3], aging-boon: [2, 2, 2]}
  - expect: {Bram: {ac: 13}, Mei: {ac: 15}, Ada: {ac: 16}}
---
name: A sorcerer quickens no cantrip at a creature that it knows to be immune
rules: []
party: [{name: Sol, class: sorcerer, level: 4, knows: [Ember]}]
steps:
  - fight: {max_rounds: 1, distance: 60, enemies: [{name: Ember, hp: 200, speed: 0, immunities: [fire], attacks: [{name: Fist, to_hit: 5, damage: 20}]}]}
  - expect: {Sol: {resources: {sorcery-points: 4}}}
  - fight: {max_rounds: 1, distance: 60, enemies: [{name: Clod, hp: 200, speed: 0, attacks: [{name: Fist, to_hit: 5, damage: 20}]}]}
  - expect: {Sol: {resources: {sorcery-points: 2}}}
