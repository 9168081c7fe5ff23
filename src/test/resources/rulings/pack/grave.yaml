name: Circle of Mortality heals the fallen in full
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: cure wounds, target: Bo, rolls: {healing: 1}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 11}}
---
name: Path to the Grave doubles one hit
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Path to the Grave, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 192}}
# tells: no longer doomed
---
name: Sentinel at Death's Door makes a critical hit a plain one
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 20}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {resources: {sentinel-at-deaths-door: 2}}}
---
name: Keeper of Souls heals by the hit dice of the dead
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 10}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], hp: 45, current_hp: 1}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 20}}
---
name: It dooms an enemy for a heavy blow that comes next
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, slots: {1: 0}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 30}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Path to the Grave
---
name: It spends no turn on a feeble one
rules: []
party:
  - {name: Ada, class: cleric, subclass: grave, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, slots: {1: 0}}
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
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: Path to the Grave
