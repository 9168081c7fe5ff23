name: In a beast's shape a cloak and a brooch do nothing, and a dwarf still resists poison
rules: []
party:
  - {name: Ada, class: druid, level: 8, hp: 50, species: dwarf, gear: [cloak of protection, brooch of shielding, potion of healing], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Jab, save: dex, dc: 10, damage: 10 force + 10 poison}]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, use: Jab, target: Ada}
    rolls: {save: 9}
  - expect: {Ada: {current_hp: 19}}
---
name: Back in its own they work again
rules: []
party:
  - {name: Ada, class: druid, level: 8, hp: 50, species: dwarf, gear: [cloak of protection, brooch of shielding, potion of healing], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Jab, save: dex, dc: 10, damage: 10 force + 10 poison}]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Ada, action: revert}
        - {round: 1, who: Foe, use: Jab, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 40}}
# tells: cloak-of-protection
---
name: A beast drinks no potion
rules: []
party:
  - {name: Ada, class: druid, level: 8, hp: 50, species: dwarf, gear: [cloak of protection, brooch of shielding, potion of healing], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 2, who: Ada, use: Potion of Healing, target: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
# tells: it has no Potion of Healing in this form
