name: Searing Smite adds a d6 for each level, and burns on
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [searing smite], slots: {2: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: searing smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.searing-smite: 12, Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 77, conditions: [searing-smite]}}
---
name: A save puts Searing Smite out
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [searing smite], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: searing smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.searing-smite: 6, Orc.save: 13}
  - expect: {Orc: {current_hp: 89, without: [searing-smite]}}
---
name: A smite waits through a miss, and comes only once
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunderous smite], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}], multiattack: {Sword: 3}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: thunderous smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: [2, 10, 10], Ada.thunderous-smite: 12, Orc.save: 13}
  - expect: {Orc: {current_hp: 78}}
---
name: A smite for melee lets an arrow pass
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunderous smite], slots: {1: 1}, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 5 piercing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: thunderous smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10}
  - expect: {Orc: {current_hp: 95}, Ada: {conditions: [melee-smite]}}
---
name: Thunderous Smite throws its victim out of reach
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunderous smite], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}], multiattack: {Sword: 2}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: thunderous smite}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 10, Ada.thunderous-smite: 12, Orc.save: 12}
  - expect: {Orc: {current_hp: 83}}
---
name: Wrathful Smite frightens
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [wrathful smite], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: wrathful smite}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 10, Ada.wrathful-smite: 6, Orc.save: 12}
  - expect: {Orc: {current_hp: 89, conditions: [frightened]}}
---
name: Wrathful Smite's fear goes with the caster's concentration
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [wrathful smite], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: wrathful smite}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.attack: 10, Ada.wrathful-smite: 6, Orc.save: 12, Orc.attack: 19, Ada.concentration: 1}
  - expect: {Orc: {without: [frightened]}}
---
name: Blinding Smite blinds
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [blinding smite], slots: {3: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: blinding smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.blinding-smite: 24, Orc.save: [12, 12]}
  - expect: {Orc: {current_hp: 71, conditions: [blinded]}}
---
name: Staggering Smite adds 4d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [staggering smite], slots: {4: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: staggering smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.staggering-smite: 24, Orc.save: 12}
  - expect: {Orc: {current_hp: 71}}
---
name: Banishing Smite banishes at 50 hit points
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [banishing smite], slots: {5: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: banishing smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.banishing-smite: 45}
  - expect: {Orc: {current_hp: 50, conditions: [banished]}}
---
name: Banishing Smite only hurts at 51
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [banishing smite], slots: {5: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: banishing smite}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: 10, Ada.banishing-smite: 44}
  - expect: {Orc: {current_hp: 51, without: [banished]}}
---
name: Ensnaring Strike holds and bites
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [ensnaring strike], slots: {2: 1}, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 5 piercing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: ensnaring strike}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 10, Orc.save: 12, Ada.damage: 12}
  - expect: {Orc: {current_hp: 83, conditions: [restrained]}}
---
name: Hail of Thorns bursts around its target
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [hail of thorns], slots: {1: 1}, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 5 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: hail of thorns}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 10, Ada.damage: 10, Orc.save: 12, Imp.save: 13}
  - expect: {Orc: {current_hp: 85}, Imp: {current_hp: 95}, Rat: {current_hp: 100}}
---
name: Lightning Arrow takes the arrow's place, and bursts
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [lightning arrow], slots: {3: 1}, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 5 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: lightning arrow}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 10, Ada.damage: [32, 16], Imp.save: 12}
  - expect: {Orc: {current_hp: 68}, Imp: {current_hp: 84}, Rat: {current_hp: 100}}
---
name: Lightning Arrow deals half on a miss
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [lightning arrow], slots: {3: 1}, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 5 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: lightning arrow}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 2, Ada.damage: [32, 16], Imp.save: 13}
  - expect: {Orc: {current_hp: 84}, Imp: {current_hp: 92}}
---
name: Zephyr Strike helps one attack
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [zephyr strike], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}], multiattack: {Sword: 2}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: zephyr strike}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.attack: [10, 10], Ada.zephyr-strike: 8}
  - expect: {Orc: {current_hp: 82}}
---
name: Zephyr Strike lets its caster walk away
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [zephyr strike], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 30, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: zephyr strike}
        - {round: 1, who: Ada, move: [0, 4]}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 40}}
