name: Elemental Weapon deals the type that was chosen
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [elemental weapon], slots: {6: 1}, attacks: [{name: Axe, to_hit: 0, damage: 5 slashing}, {name: Sword, to_hit: 0, damage: 5 slashing}]}
steps:
  - cast: {who: Ada, spell: elemental weapon, option: fire}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, vulnerabilities: [fire]}
      turns:
        - {round: 1, who: Ada, attack: Orc, with: Axe}
    rolls: {attack: 8, elemental-weapon: 4}
  - expect: {Orc: {current_hp: 87}}
---
name: It adds no damage to another weapon
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [elemental weapon], slots: {6: 1}, attacks: [{name: Axe, to_hit: 0, damage: 5 slashing}, {name: Sword, to_hit: 0, damage: 5 slashing}]}
steps:
  - cast: {who: Ada, spell: elemental weapon, option: fire}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, attack: Orc, with: Sword}
    rolls: {attack: 10}
  - expect: {Orc: {current_hp: 95}}
---
name: Nor does it help that one to hit
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [elemental weapon], slots: {6: 1}, attacks: [{name: Axe, to_hit: 0, damage: 5 slashing}, {name: Sword, to_hit: 0, damage: 5 slashing}]}
steps:
  - cast: {who: Ada, spell: elemental weapon, option: fire}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, attack: Orc, with: Sword}
    rolls: {attack: 9}
  - expect: {Orc: {current_hp: 100}}
---
name: Earth Tremor makes loose ground difficult
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [earth tremor], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: earth tremor, option: loose ground}
        - {round: 1, who: Orc, move: [1, 3]}
        - {round: 1, who: Orc, attack: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: It leaves firm ground as it was
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [earth tremor], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: earth tremor}
        - {round: 1, who: Orc, move: [1, 3]}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: A spell that isn't played still takes concentration
rules: []
party:
  - {name: Ada, hp: 40, spells: [bless, catnap, skill empowerment], slots: {5: 3}}
steps:
  - cast: {who: Ada, spell: bless}
  - cast: {who: Ada, spell: catnap}
  - expect: {Ada: {conditions: [bless]}}
  - cast: {who: Ada, spell: skill empowerment}
  - expect: {Ada: {without: [bless]}}
---
name: Disarming Attack knocks a weapon down on a save of 12
# tells: Foe picks up its weapon
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, choices: {maneuvers: [disarming attack, commanding presence, tactical assessment]},
     tactics: {prefer: [disarming attack]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 15, attacks: [{name: Mace, to_hit: 0, damage: 12}]}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1, superiority-die: 5, Foe.maneuver: 12}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 189}}
---
name: A save of 13 holds on to it
# never tells: Foe picks up its weapon
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, choices: {maneuvers: [disarming attack, commanding presence, tactical assessment]},
     tactics: {prefer: [disarming attack]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 15, attacks: [{name: Mace, to_hit: 0, damage: 12}]}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1, superiority-die: 5, Foe.maneuver: 13}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 189}}
---
name: A Healing Spirit heals one who starts a turn in it, and not one beside it
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 1
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [4, 0], Orc: [15, 0]}
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
    rolls: {healing: [6, 4]}
  - expect: {Bo: {current_hp: 14}, Cy: {current_hp: 10}}
---
name: So it does with no map
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
    rolls: {healing: [6, 4]}
  - expect: {Bo: {current_hp: 14}, Cy: {current_hp: 10}}
---
name: It heals one who walks through
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 1
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [5, 0], Orc: [15, 0]}
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo, move: [1, 0]}
        - {round: 1, who: Cy, move: [2, 0]}
    rolls: {healing: [6, 4, 3]}
  - expect: {Bo: {current_hp: 14}, Cy: {current_hp: 13}}
---
name: It moves 30 feet
# never tells: regains 0
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 2
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [9, 0], Orc: [15, 0]}
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada, use: healing spirit, target: Cy}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
    rolls: {healing: [6, 4, 6, 3]}
  - expect: {Bo: {current_hp: 14}, Cy: {current_hp: 13}}
---
name: It does not move 35
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 2
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [10, 0], Orc: [15, 0]}
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada, use: healing spirit, target: Cy}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
    rolls: {healing: [6, 4, 6]}
  - expect: {Bo: {current_hp: 14}, Cy: {current_hp: 10}}
---
name: It is gone after its last healing
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}, spell_ability: wis, abilities: {wis: 12}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60}
  - {name: Cy, hp: 40, current_hp: 10, initiative: 30, speed: 60}
steps:
  - fight:
      max_rounds: 3
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [3, 0], Cy: [5, 0], Orc: [15, 0]}
      enemies: [{name: Orc, hp: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo}
        - {round: 3, who: Cy}
    rolls: {healing: [6, 4, 3]}
  - expect: {Bo: {current_hp: 17}, Cy: {current_hp: 10}}
---
name: Beacon of Hope doesn't make its coming a healing
rules: []
party:
  - {name: Ada, hp: 40, initiative: 90, spells: [healing spirit], slots: {2: 1}}
  - {name: Bo, hp: 40, current_hp: 10, initiative: 60, conditions: [beacon of hope]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 100}]
      turns:
        - {round: 1, who: Ada, cast: healing spirit, target: Bo}
  - expect: {Bo: {current_hp: 16}}
