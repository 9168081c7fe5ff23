name: From level 5 a weak fiend is banished
rules: []
party:
  - {name: Ada, class: cleric, subclass: arcana, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: fiend, cr: 1/2}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Arcane Abjuration, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: banished
---
name: A stronger one is only turned
rules: []
party:
  - {name: Ada, class: cleric, subclass: arcana, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: fiend, cr: 1}
      turns:
        - {round: 1, who: Ada, use: Arcane Abjuration, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: turned
# never tells: banished
---
name: Healing breaks a spell of its level
rules: []
party:
  - {name: Ada, class: cleric, subclass: arcana, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], spell_dc: 30, spells: [hold person], slots: {2: 1}}
      turns:
        - {round: 1, who: Foe, cast: hold person, target: Bo}
        - {round: 1, who: Ada, cast: cure wounds, level: 2, target: Bo}
        - {round: 1, who: Bo}
    rolls: {Foe.initiative: 20, Ada.initiative: 14, Bo.initiative: 8}
# tells: breaks a spell on Bo
---
name: A lower slot breaks none
rules: []
party:
  - {name: Ada, class: cleric, subclass: arcana, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], spell_dc: 30, spells: [hold person], slots: {2: 1}}
      turns:
        - {round: 1, who: Foe, cast: hold person, target: Bo}
        - {round: 1, who: Ada, cast: cure wounds, level: 1, target: Bo}
        - {round: 1, who: Bo}
    rolls: {Foe.initiative: 20, Ada.initiative: 14, Bo.initiative: 8}
# never tells: breaks a spell
