name: Colossus Slayer needs a wounded target
rules: []
party:
  - {name: Ada, class: ranger, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longbow, rolls: {attack: [15, 15], damage: [1, 1], colossus-slayer: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 182}}
---
name: It comes once a turn
rules: []
party:
  - {name: Ada, class: ranger, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, current_hp: 199}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longbow, rolls: {attack: [15, 15], damage: [1, 1], colossus-slayer: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 181}}
---
name: After a hit, the same attacker needs 4 more
rules: []
party:
  - {name: Ada, class: ranger, level: 7, hp: 100, ac: 15}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}], multiattack: {Club: 3}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: [15, 18, 19]}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 80}}
---
name: An off-hand attack adds no modifier
rules: []
party:
  - {name: Ada, class: ranger, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Shortsword, rolls: {attack: 2}}
        - {round: 1, who: Ada, attack: Foe, with: Off-hand Shortsword, rolls: {attack: 15, damage: 4}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 196}}
---
name: With Two-Weapon Fighting it does
rules: []
party:
  - {name: Ada, class: ranger, level: 1, styles: [two-weapon fighting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Shortsword, rolls: {attack: 2}}
        - {round: 1, who: Ada, attack: Foe, with: Off-hand Shortsword, rolls: {attack: 15, damage: 4}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 193}}
