name: Knowledge of the Ages lends a skill
rules: []
party:
  - {name: Ada, class: cleric, subclass: knowledge, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - {check: {who: Ada, skill: athletics, dc: 12}, rolls: {check: 10}}
  - expect: {Ada: {resources: {channel-divinity: 0}}}
# tells: success
---
name: It is not spent on a skill that it has
rules: []
party:
  - {name: Ada, class: cleric, subclass: knowledge, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - check: {who: Ada, skill: arcana, dc: 12}
  - expect: {Ada: {resources: {channel-divinity: 1}}}
---
name: A mind that is read takes a suggestion with no save
rules: []
party:
  - {name: Ada, class: cleric, subclass: knowledge, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Read Thoughts, target: Foe, rolls: {Foe.save: 13}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Planted Suggestion, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: standing-aside
---
name: A mind that resists takes none
rules: []
party:
  - {name: Ada, class: cleric, subclass: knowledge, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Read Thoughts, target: Foe, rolls: {Foe.save: 14}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Planted Suggestion, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: standing-aside
