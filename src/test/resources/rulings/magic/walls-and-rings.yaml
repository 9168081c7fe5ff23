name: A ring of fire is hot inside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: ring, at: [8, 3]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: It is not hot outside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: ring, at: [11, 3]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: An outward ring is hot for 10 feet outside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: outward ring, at: [12, 3]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: It is not hot for 15
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: outward ring, at: [13, 3]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Nor is it hot inside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: outward ring, at: [8, 3]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: A wall can be hot on its near side
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: near side, at: [10, 3]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: Then it is not hot on its far side
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, option: near side, at: [7, 3]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: A wall that is laid along the way spares its caster's side
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, along: [[4, 2], [12, 2]]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: It is hot on the other
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 0], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, along: [[4, 2], [12, 2]]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: A wall of 65 feet is too long
# tells: at most 60 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, along: [[2, 3], [14, 3]]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: A Wall of Fire has no corners
# tells: doesn't bend
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of fire], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, level: 6, along: [[8, 1], [8, 4], [9, 4]]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: A ring of thorns spares one inside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of thorns], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of thorns, option: ring, at: [8, 3]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: It slashes one that leaves
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wall of thorns], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wall of thorns, option: ring, at: [8, 3]}
        - {round: 1, who: Orc, move: [11, 3]}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: A Wind Wall bends to catch an enemy
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[5, 1], [8, 1], [8, 4]]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: It misses one that it bends around
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [8, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[5, 1], [9, 1], [9, 4]]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: A Wind Wall holds gas back
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [3, 3], Orc: [18, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, spell_dc: 90, immunities: [poison], spells: [cloudkill], slots: {5: 1}}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[4, 0], [4, 6]]}
        - {round: 1, who: Orc, cast: cloudkill, at: [6, 3]}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
  - expect: {Ada: {current_hp: 100}}
---
name: Gas spreads where the wall is not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [3, 3], Orc: [18, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, spell_dc: 90, immunities: [poison], spells: [cloudkill], slots: {5: 1}}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[12, 0], [12, 6]]}
        - {round: 1, who: Orc, cast: cloudkill, at: [6, 3]}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Orc.damage: 20}
  - expect: {Ada: {current_hp: 80}}
---
name: One in gaseous form is stopped by a Wind Wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [2, 3], Orc: [5, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, conditions: [gaseous-form], attacks: [{name: Slam, to_hit: 50, damage: 5 bludgeoning, properties: unarmed}]}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[4, 0], [4, 6]]}
        - {round: 1, who: Orc, move: [3, 3]}
        - {round: 1, who: Orc, attack: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: Others walk through it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [wind wall], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [2, 3], Orc: [5, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Slam, to_hit: 50, damage: 5 bludgeoning, properties: unarmed}]}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[4, 0], [4, 6]]}
        - {round: 1, who: Orc, move: [3, 3]}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: A reversed Magic Circle keeps a fiend in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle, option: reversed}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [5, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}], type: fiend}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
  - expect: {Ada: {current_hp: 100}}
---
name: It lets a giant out
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle, option: reversed}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [5, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}], type: giant}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: Its captive has disadvantage against those outside
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle, option: reversed}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [5, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, type: fiend, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 5 piercing}]}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: Its captive can't frighten those outside
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle, option: reversed}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [5, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, type: fiend, actions: [{name: Glare, range: 100, save: wis, dc: 40, condition: frightened, duration: 1 hour}]}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Orc, use: Glare, target: Ada}
  - expect: {Ada: {without: [frightened]}}
---
name: A giant in it can
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle, option: reversed}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [5, 3], Orc: [7, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, type: giant, actions: [{name: Glare, range: 100, save: wis, dc: 40, condition: frightened, duration: 1 hour}]}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Orc, use: Glare, target: Ada}
  - expect: {Ada: {conditions: [frightened]}}
---
name: A fiend that fails its save does not teleport into a Magic Circle
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 10, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [6, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}], type: fiend, spells: [misty step], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: misty step}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: 9}
  - expect: {Ada: {current_hp: 100}}
---
name: One that makes it does
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 10, saves: {con: 50}, spells: [magic circle], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: magic circle}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [6, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}], type: fiend, spells: [misty step], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: misty step}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: 10, attack: 10}
  - expect: {Ada: {current_hp: 95}}
