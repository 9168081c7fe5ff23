name: A friend whom it heals attacks
rules: []
party:
  - {name: Ada, class: cleric, subclass: order, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: healing word, target: Bo, rolls: {attack: 15}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 197}}
---
name: A spell on an enemy gives no attack
rules: []
party:
  - {name: Ada, class: cleric, subclass: order, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: guiding bolt, target: Foe}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: Bo attacks
---
name: An enchantment takes a bonus action, and an evocation does not
rules: []
party:
  - {name: Ada, class: cleric, subclass: order, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: guiding bolt, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {embodiment-of-the-law: 2}}}
# tells: Hold Person (level 2) on Foe as a bonus action
---
name: Order's Wrath adds to one hit of a friend
rules: []
party:
  - {name: Ada, class: cleric, subclass: order, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 1, divine-strike: 2}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 15, orders-wrath: 10}}
        - {round: 1, who: Cy, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 181}}
