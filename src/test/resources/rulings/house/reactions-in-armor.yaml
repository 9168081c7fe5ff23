name: A reaction that armor spoils is spent, and its slot is not
rules: [casting-in-armor]
party:
  - {name: Ada, initiative: 95, tactics: {prefer: [hellish rebuke]}, hp: 200, level: 3, armor: heavy, spell_dc: 40, spells: [hellish rebuke], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
        - {name: Gob, initiative: -30, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10, armor-casting-save: 14}}
        - {round: 1, who: Gob, attack: Ada, rolls: {attack: 10}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Gob, attack: Ada, rolls: {attack: 10, armor-casting-save: 15, Ada.damage: 12}}
      map: none
  - expect: {Orc: {current_hp: 200}, Gob: {current_hp: 188}, Ada: {resources: {slot-2: 0}}}
---
name: A Shield at a safe level needs no save in armor
rules: [casting-in-armor]
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, level: 3, ac: 10, armor: heavy, spells: [shield], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 0, damage: 70 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 12}}
      map: none
  - expect: {Ada: {current_hp: 200}}
# never tells: armor-casting-save
