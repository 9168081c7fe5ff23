name: Fireball reaches 20 feet, and a save halves it
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [fireball], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [10, 0], Imp: [13, 0], Rat: [14, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50}
        - {name: Imp, hp: 50}
        - {name: Rat, hp: 50}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: 30, Orc.save: 12, Imp.save: 13}
  - expect: {Orc: {current_hp: 20}, Imp: {current_hp: 35}, Rat: {current_hp: 50}}
---
name: Spirit Guardians strike an enemy that starts its turn near
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [spirit guardians], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0], Imp: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50}
        - {name: Imp, hp: 50}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: 12, Orc.save: 1, Imp.initiative: 2}
  - expect: {Orc: {current_hp: 38}, Imp: {current_hp: 50}}
---
name: Spike Growth wounds for every 5 feet
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [spike growth], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [10, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [10, 0]}
        - {round: 1, who: Orc, move: [8, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: [3, 4]}
  - expect: {Orc: {current_hp: 43}}
---
name: Magic Missile gains a dart from a higher slot
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [magic missile], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: [1, 2, 3, 4]}
  - expect: {Orc: {current_hp: 36}}
---
name: Fire Bolt has two dice at level 5
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [fire bolt], slots: {1: 1}, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc, rolls: {attack: 15, damage: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 30}}
---
name: Meteor Swarm has more bursts, strikes nobody twice, and spares a melee
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [meteor swarm], slots: {9: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [33, 0], Orc: [39, 0], Elf: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Elf, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: meteor swarm, at: [30, 0]}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 1, who: Elf}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8, Elf.initiative: 2, Ada.damage: [20, 20, 30, 30], Foe.save: 1, Orc.save: 1}
  - expect: {Foe: {current_hp: 160}, Orc: {current_hp: 140}, Elf: {current_hp: 200}}
