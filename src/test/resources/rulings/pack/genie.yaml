name: Genie's Wrath adds to one beam a turn
rules: []
party:
  - {name: Ada, class: warlock, subclass: genie, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [agonizing blast]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [15, 15], damage: [1, 1]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 195}}
# tells: fire
---
name: A dao resists bludgeoning from level 6
rules: []
party:
  - {name: Ada, class: warlock, subclass: genie, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {genie: dao}}
steps:
  - damage: {who: Ada, amount: 20, type: bludgeoning}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 40}}
