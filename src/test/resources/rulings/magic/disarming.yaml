name: A hot weapon is dropped, and makes no opportunity attack
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [heat metal], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Ada, move: [5, 3]}
        - {round: 1, who: Orc}
    rolls: {Ada.damage: 12}
  - expect: {Ada: {current_hp: 100}, Orc: {current_hp: 88}}
---
name: One that saves holds on, and attacks with disadvantage
# tells: with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 1, saves: {con: 50}, spells: [heat metal], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.damage: 12, Orc.attack: 1}
  - expect: {Ada: {current_hp: 100}, Orc: {current_hp: 88}}
---
name: A weapon that is picked up again burns again
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [heat metal], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
        - {round: 2, who: Ada, use: heat metal, target: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.damage: [12, 12], attack: 10}
  - expect: {Ada: {current_hp: 95}, Orc: {current_hp: 76}}
---
name: A wooden club is not heated
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [heat metal], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: The afraid drop their weapons, and leave them behind
# tells: Orc is disarmed
# never tells: picks up
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [fear], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: fear, target: Orc}
  - expect: {Orc: {conditions: [fleeing]}}
---
name: A claw is not dropped
# never tells: disarmed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [fear], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Claw, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: fear, target: Orc}
  - expect: {Orc: {conditions: [fleeing]}}
---
name: One that is pushed from its weapon goes back for it
# tells: picks up its weapon
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [heat metal], slots: {6: 1}, actions: [{name: Gust, takes: bonus action, range: 30, push: 20, affects: enemies}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Ada, use: Gust, target: Orc}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: Until then it has only its other weapons
# tells: its weapon lies on the ground
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [heat metal], slots: {6: 1}, actions: [{name: Gust, takes: bonus action, range: 30, push: 20, affects: enemies}]}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Spear, to_hit: 50, range: 60, damage: 5 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, option: weapon, target: Orc}
        - {round: 1, who: Ada, use: Gust, target: Orc}
        - {round: 1, who: Orc, attack: Ada, with: Spear}
  - expect: {Ada: {current_hp: 100}}
---
name: By suggestion it leaves the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [suggestion], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: suggestion, target: Orc, option: leave}
  - expect: {Ada: {current_hp: 100}, Orc: {conditions: [leaving]}}
---
name: By suggestion it lays down its arms, and bites
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [suggestion], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}, {name: Bite, to_hit: 50, damage: 1 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: suggestion, target: Orc, option: drop}
        - {round: 2, who: Ada}
    rolls: {attack: [10, 10]}
  - expect: {Ada: {current_hp: 98}}
---
name: By mass suggestion it leaves the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [mass suggestion], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: mass suggestion, target: Orc, option: leave}
  - expect: {Ada: {current_hp: 100}, Orc: {conditions: [leaving]}}
---
name: By mass suggestion it lays down its arms, and bites
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 40, saves: {con: 50}, spells: [mass suggestion], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}, {name: Bite, to_hit: 50, damage: 1 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: mass suggestion, target: Orc, option: drop}
        - {round: 2, who: Ada}
    rolls: {attack: [10, 10]}
  - expect: {Ada: {current_hp: 98}}
---
name: One that saves keeps its arms
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 1, saves: {con: 50}, spells: [suggestion], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....................", "....................", "....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 3], Orc: [1, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Mace, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: suggestion, target: Orc, option: drop}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 95}}
---
name: The afraid drop their torches
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, spell_dc: 10, spells: [fear], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, conditions: [lit-torch]}
        - {name: Elf, hp: 100, conditions: [lit-torch]}
      turns:
        - {round: 1, who: Ada, cast: fear, target: Orc, rolls: {Orc.save: 9, Elf.save: 10}}
  - expect: {Orc: {without: [lit-torch]}, Elf: {conditions: [lit-torch]}}
