name: Psychic Blades spend inspiration on damage
rules: []
party:
  - {name: Ada, class: bard, subclass: whispers, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4, psychic-blades: 18}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 178}, Ada: {resources: {bardic-inspiration: 2}}}
---
name: Shadow Lore takes an enemy out of the fight
rules: []
party:
  - {name: Ada, class: bard, subclass: whispers, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Shadow Lore, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
# never tells: Foe attacks
---
name: It shoots for a blade, and inspires nobody
rules: []
party:
  - {name: Ada, class: bard, subclass: whispers, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [0, 1], Foe: [8, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, Ada.attack: 15}
# tells: psychic-blades
# never tells: Bardic Inspiration
