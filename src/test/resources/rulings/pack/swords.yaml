name: A defensive flourish adds its die to damage and armor class
rules: []
party:
  - {name: Ada, class: bard, subclass: swords, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4, flourish: 5}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 189}, Ada: {current_hp: 60, resources: {bardic-inspiration: 2}}}
---
name: A slashing flourish cuts another too
rules: []
party:
  - {name: Ada, class: bard, subclass: swords, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, tactics: {prefer: [slashing-flourish]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4, flourish: 5}}
        - {round: 1, who: Foe}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
  - expect: {Foe: {current_hp: 189}, Other: {current_hp: 195}}
---
name: Two attacks have one flourish
rules: []
party:
  - {name: Ada, class: bard, subclass: swords, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe], rolls: {attack: [15, 15], damage: [4, 4], flourish: 5}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 183}}
---
name: A master's flourish is free
rules: []
party:
  - {name: Ada, class: bard, subclass: swords, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4, flourish: 5}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {bardic-inspiration: 3}}}
# tells: flourish
---
name: It flourishes, and inspires nobody
rules: []
party:
  - {name: Ada, class: bard, subclass: swords, level: 6, slots: {1: 0, 2: 0, 3: 0}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, Ada.attack: 15}
# tells: flourish
# never tells: Bardic Inspiration
