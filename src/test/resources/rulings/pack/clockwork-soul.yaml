name: Restore Balance takes an enemy's advantage away
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: clockwork soul, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [shield]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], conditions: [restrained]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: restores the balance
# never tells: with advantage
---
name: It is not spent on a plain roll
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: clockwork soul, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [shield]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {resources: {restore-balance: 2}}}
---
name: A bastion's dice are spent once
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: clockwork soul, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [shield]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bastion of Law, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15, bastion-of-law: 10}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe, attack: Bo, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 26}}
---
name: In a trance a 1 is a 10
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: clockwork soul, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [shield]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Trance of Order}
        - {round: 1, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: 1, damage: 3}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 197}}
