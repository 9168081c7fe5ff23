name: The Lucky feat buys a second die for a failed save, three times a day, and is not the halfling's luck
rules: []
party: [{name: Ada, class: fighter, level: 7, abilities: {wis: 10}, feats: [lucky]}]
steps:
  - {save: {who: Ada, ability: wis, dc: 15}, rolls: {save: 15}}
  - {save: {who: Ada, ability: wis, dc: 21}, rolls: {save: 1}}
  - expect: {Ada: {resources: {luck-points: 3}}}
  - {save: {who: Ada, ability: wis, dc: 15}, rolls: {save: [2, 16]}}
  - {check: {who: Ada, ability: wis, dc: 15}, rolls: {check: [2, 16]}}
  - {save: {who: Ada, ability: wis, dc: 15}, rolls: {save: [1, 3]}}
  - expect: {Ada: {resources: {luck-points: 0}}}
  - rest: long
  - expect: {Ada: {resources: {luck-points: 3}}}
---
name: Luck turns a miss into a hit and a natural 20 into a miss
rules: []
party:
  - {name: Ada, class: fighter, hp: 20, ac: 15, feats: [{name: lucky}], attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      enemies: [{name: Orc, hp: 10, ac: 12, attacks: [{name: Axe, to_hit: 0, damage: 5}]}]
      map: none
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: [3, 12]}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: [20, 4]}}
  - expect: {Ada: {current_hp: 20, resources: {luck-points: 1}}, Orc: {current_hp: 7}}
---
name: A second die that is worse is not kept, so a death save fails once and not twice
rules: []
party: [{name: Ada, class: fighter, current_hp: 0, feats: [lucky]}, {name: Bo, hp: 9}]
steps:
  - fight:
      enemies: [{name: Post, hp: 10}]
      map: none
      max_rounds: 2
      turns: [{round: 1, who: Bo, action: dodge}, {round: 2, who: Bo, action: dodge}]
    rolls: {Ada.death-save: [5, 1, 5, 1]}
  - expect: {Ada: {without: [dead], resources: {luck-points: 1}}}
