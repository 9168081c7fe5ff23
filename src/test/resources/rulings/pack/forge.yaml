name: A blessed weapon is +1 and magical
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, choices: {blessing: weapon}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 7, damage: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 195}}
---
name: Soul of the Forge resists fire
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Spit, range: 30, save: dex, dc: 15, damage: 20 fire}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Spit, target: Ada, rolls: {Ada.save: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 50}}
---
name: A saint in plate resists a plain blow
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 54}}
---
name: Not in lighter armor
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, armor: breastplate}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 48}}
---
name: The blessing adds 1 to armor, and Soul of the Forge 1 more to heavy armor
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 5}
  - {name: Bo, class: cleric, subclass: forge, level: 6}
steps:
  - expect: {Ada: {ac: 19}, Bo: {ac: 20}}
---
name: A saint in heavy armor resists a plain blow, and not a magical one
rules: []
party:
  - {name: Ada, class: cleric, subclass: forge, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing, properties: [magical]}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Ada: {current_hp: 42}}
