name: The balm spends half its level in dice, until the pool is dry
rules: []
party:
  - {name: Ada, class: druid, subclass: dreams, level: 4, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, resources: {summer-balm: {current: 3}}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Balm of the Summer Court, target: Bo, rolls: {healing: 7}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Balm of the Summer Court, target: Bo}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 8, temp_hp: 2}, Ada: {resources: {summer-balm: 1}}}
---
name: Hidden Paths carry a friend
rules: []
party:
  - {name: Ada, class: druid, subclass: dreams, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Foe: [8, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Send by Hidden Paths, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {resources: {hidden-paths: 2}}}
# tells: Bo appears at [7, 0]
