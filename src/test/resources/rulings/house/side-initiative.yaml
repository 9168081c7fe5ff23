name: When the sides tie, the whole party goes first
rules: [side-initiative]
party:
  - {name: Quick, hp: 9, abilities: {dex: 18}, initiative: 0}
  - {name: Slow, hp: 9, abilities: {dex: 6}, initiative: 0, attacks: [{name: Club, to_hit: 30, damage: 9 bludgeoning}]}
steps:
  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 30, damage: 1 slashing}]}]}
    rolls: {Quick.initiative: 10, Slow.initiative: 10, Orc.initiative: 10, Slow.attack: 10}
  - expect: {party: {current_hp: 9}, Orc: {conditions: [dead]}}
---
name: One more, and the enemy does
rules: [side-initiative]
party: [{name: Slow, hp: 9, initiative: 0, attacks: [{name: Club, to_hit: 30, damage: 9 bludgeoning}]}]
steps:
  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 30, damage: 1 slashing}]}]}
    rolls: {Slow.initiative: 10, Orc.initiative: 11, Slow.attack: 10, Orc.attack: 10}
  - expect: {Slow: {current_hp: 8}}
