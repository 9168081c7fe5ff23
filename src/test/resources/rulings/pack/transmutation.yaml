name: The stone steadies its Constitution
rules: []
party:
  - {name: Ada, class: wizard, subclass: transmutation, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Spit, range: 30, save: con, dc: 15, damage: 20 acid}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Spit, target: Ada, rolls: {Ada.save: 12}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 60}}
---
name: Or resists an element
rules: []
party:
  - {name: Ada, class: wizard, subclass: transmutation, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {stone: acid}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Spit, range: 30, save: dex, dc: 15, damage: 20 acid}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Spit, target: Ada, rolls: {Ada.save: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 50}}
---
name: Shapechanger makes it a bear
rules: []
party:
  - {name: Ada, class: wizard, subclass: transmutation, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Shapechanger}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 34}}
---
name: Panacea heals all, and costs the stone
rules: []
party:
  - {name: Ada, class: wizard, subclass: transmutation, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {stone: speed}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1, conditions: [poisoned]}
steps:
  - expect: {Ada: {speed: 40}}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Panacea, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {speed: 30}, Bo: {current_hp: 40, without: [poisoned]}}
---
name: The stone of Constitution adds proficiency
rules: []
party:
  - {name: Ada, class: wizard, subclass: transmutation, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - {save: {who: Ada, ability: con, dc: 13}, rolls: {save: 10}}
# tells: success
