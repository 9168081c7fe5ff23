name: A curse on its attacks spoils those on the caster
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: attacks}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: It spoils no others
# never tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}}
  - {name: Bo, hp: 100}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3], Bo: [2, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: attacks}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {attack: 15}
  - expect: {Bo: {current_hp: 95}}
---
name: A curse on its actions wastes one on a failed save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 10, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: actions}
    rolls: {Orc.save: [1, 9]}
  - expect: {Ada: {current_hp: 100}}
---
name: On a success it acts
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 10, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: actions}
    rolls: {Orc.save: [1, 10], attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: A curse on strength spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: str, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: strength}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: A curse on dexterity spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: dex, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: dexterity}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: A curse on constitution spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: con, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: constitution}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: A curse on intelligence spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: int, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: intelligence}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: A curse on wisdom spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: wis, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: wisdom}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: A curse on charisma spoils its saves
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: cha, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: charisma}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 2]}
  - expect: {Orc: {current_hp: 96}}
---
name: It spoils no other save
# never tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [bestow curse], slots: {6: 1}, actions: [{name: Spark, takes: bonus action, range: 30, save: dex, dc: 10, damage: 4 fire}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, level: 6, target: Orc, option: strength}
        - {round: 1, who: Ada, use: Spark, target: Orc}
    rolls: {Orc.save: [1, 15]}
  - expect: {Orc: {current_hp: 100}}
---
name: Enhance Ability helps with strength, and gives no hit points
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: strength}
  - check: {who: Ada, ability: str, dc: 10}
    rolls: {check: 15}
  - expect: {Ada: {temp_hp: 0}}
---
name: Enhance Ability helps with dexterity, and gives no hit points
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: dexterity}
  - check: {who: Ada, ability: dex, dc: 10}
    rolls: {check: 15}
  - expect: {Ada: {temp_hp: 0}}
---
name: Enhance Ability helps with intelligence, and gives no hit points
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: intelligence}
  - check: {who: Ada, ability: int, dc: 10}
    rolls: {check: 15}
  - expect: {Ada: {temp_hp: 0}}
---
name: Enhance Ability helps with wisdom, and gives no hit points
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: wisdom}
  - check: {who: Ada, ability: wis, dc: 10}
    rolls: {check: 15}
  - expect: {Ada: {temp_hp: 0}}
---
name: Enhance Ability helps with charisma, and gives no hit points
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: charisma}
  - check: {who: Ada, ability: cha, dc: 10}
    rolls: {check: 15}
  - expect: {Ada: {temp_hp: 0}}
---
name: Bull's Strength carries twice as much, while it lasts
rules: [encumbrance]
party:
  - {name: Ada, hp: 100, carrying: 90, spells: [enhance ability], slots: {2: 1}}
steps:
  - expect: {Ada: {conditions: [encumbered]}}
  - cast: {who: Ada, spell: enhance ability, option: strength}
  - expect: {Ada: {without: [encumbered]}}
  - wait: 2 hours
  - expect: {Ada: {conditions: [encumbered]}}
---
name: With Cat's Grace a fall of 20 feet is harmless
# tells: pushed to [2, 0]
rules: []
party:
  - {name: Ada, hp: 100, saves: {con: 50}, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: dexterity}
  - fight:
      max_rounds: 1
      map: ["..O"]
      terrain: {O: {name: pit, depth: 20}}
      positions: {Orc: [0, 0], Ada: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 50, actions: [{name: Gust, range: 30, push: 5, affects: enemies}]}
      turns:
        - {round: 1, who: Orc, use: Gust, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: With Cat's Grace a fall of 30 feet hurts
# tells: falls
rules: []
party:
  - {name: Ada, hp: 100, saves: {con: 50}, spells: [enhance ability], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: enhance ability, option: dexterity}
  - fight:
      max_rounds: 1
      map: ["..O"]
      terrain: {O: {name: pit, depth: 30}}
      positions: {Orc: [0, 0], Ada: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 50, actions: [{name: Gust, range: 30, push: 5, affects: enemies}]}
      turns:
        - {round: 1, who: Orc, use: Gust, target: Ada}
        - {round: 1, who: Ada}
    rolls: {fall: 9}
  - expect: {Ada: {current_hp: 91}}
---
name: Claws are +1, magical, and slash with a d6
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [alter self], slots: {6: 1}, attacks: [{name: Punch, to_hit: 0, damage: 1 bludgeoning, properties: unarmed}]}
steps:
  - cast: {who: Ada, spell: alter self, option: claws}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, ac: 11, resistances: [nonmagical], immunities: [bludgeoning]}
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 10, damage: 5}
  - expect: {Orc: {current_hp: 94}}
---
name: Gills are no weapon
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [alter self], slots: {6: 1}, attacks: [{name: Punch, to_hit: 0, damage: 1 bludgeoning, properties: unarmed}]}
steps:
  - cast: {who: Ada, spell: alter self}
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, ac: 11}
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 10}
  - expect: {Orc: {current_hp: 100}, Ada: {conditions: [water-breathing]}}
---
name: An action changes gills for fangs
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [alter self], slots: {6: 1}, attacks: [{name: Punch, to_hit: 0, damage: 1 bludgeoning, properties: unarmed}]}
steps:
  - cast: {who: Ada, spell: alter self}
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, ac: 11, resistances: [nonmagical], immunities: [bludgeoning]}
      turns:
        - {round: 1, who: Ada, action: grow fangs}
        - {round: 2, who: Ada, attack: Orc}
    rolls: {attack: 10, damage: 5}
  - expect: {Orc: {current_hp: 94}}
---
name: Under water with claws
# tells: holding
rules: []
party:
  - {name: Ada, hp: 100, conditions: [underwater, far-from-air], spells: [alter self], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: alter self, option: claws}
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 100}]
      turns:
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: Under water with gills
# never tells: holding
rules: []
party:
  - {name: Ada, hp: 100, conditions: [underwater, far-from-air], spells: [alter self], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: alter self}
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 100}]
      turns:
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
