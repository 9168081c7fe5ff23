name: Hex adds a d6 to each beam
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [hex, eldritch blast], slots: {1: 1}, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
        - {round: 1, who: Ada, cast: eldritch blast, target: Orc}
    rolls: {Ada.attack: [10, 10], Ada.damage: [1, 1], Ada.hex: [6, 5]}
  - expect: {Orc: {current_hp: 87}}
---
name: Hex adds nothing to a friend's hit
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [hex], slots: {1: 1}}
  - {name: Bo, hp: 40, initiative: 80, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {Bo.attack: 10}
  - expect: {Orc: {current_hp: 95}}
---
name: Cause Fear frightens
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [cause fear], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: cause fear, target: Orc}
    rolls: {Orc.save: [12, 12]}
  - expect: {Orc: {conditions: [frightened]}}
---
name: Charm Monster charms a beast
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [charm monster], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, type: beast}
      turns:
        - {round: 1, who: Ada, cast: charm monster, target: Orc}
    rolls: {Orc.save: 12}
  - expect: {Orc: {conditions: [charmed]}}
---
name: Compelled Duel ends when a friend joins in
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [compelled duel], slots: {1: 1}}
  - {name: Bo, hp: 40, initiative: 80, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: compelled duel, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {Orc.save: 12, Bo.attack: 10}
  - expect: {Orc: {without: [called-to-a-duel]}}
---
name: Compelled Duel ends when the caster attacks another
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [compelled duel], slots: {1: 1}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
      turns:
        - {round: 1, who: Ada, cast: compelled duel, target: Orc}
        - {round: 1, who: Ada, attack: Imp}
    rolls: {Orc.save: 12, Ada.attack: 2}
  - expect: {Orc: {without: [called-to-a-duel]}}
---
name: Crown of Madness turns a blow on a friend
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [crown of madness], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: crown of madness, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Orc.save: [12, 12], Orc.attack: 19}
  - expect: {Imp: {current_hp: 94}}
---
name: Crown of Madness is let go when its wearer stands alone
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [crown of madness], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [10, 0]}
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: crown of madness, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Orc.save: [12, 12]}
  - expect: {Orc: {without: [maddened]}}
---
name: Maximilian's Earthen Grasp crushes and holds
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [maximilian's earthen grasp], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: maximilian's earthen grasp, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 12}
  - expect: {Orc: {current_hp: 88, conditions: [restrained]}}
---
name: Phantasmal Force hurts each turn
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [phantasmal force], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: phantasmal force, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Pyrotechnics blinds
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [pyrotechnics], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [10, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: pyrotechnics, at: [10, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12}
  - expect: {Orc: {conditions: [blinded]}}
---
name: Grasping Vine drags its victim out of reach
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [grasping vine], slots: {4: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 30, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: grasping vine, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: 12}
  - expect: {Ada: {current_hp: 40}}
---
name: Silvery Barbs rolls a hit again
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [silvery barbs], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 0, damage: 30 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.attack: [19, 2]}
  - expect: {Ada: {current_hp: 40, conditions: [silvery-barbs]}}
---
name: A dictated turn moves Hex for no slot
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [hex], slots: {1: 2}, attacks: [{name: Jab, to_hit: 5, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 1, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: hex, target: Foe}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 15, hex: 4}}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Foe: {current_hp: 193}, Ada: {resources: {slot-1: 1}}}
---
name: Not while its victim stands
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [hex], slots: {1: 2}, attacks: [{name: Jab, to_hit: 5, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: hex, target: Foe}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Ada: {resources: {slot-1: 1}}}
# tells: no Hex
---
name: Wrathful Smite is thrown off by a check, which the fear hampers
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [wrathful smite, phantasmal force, ensnaring strike], slots: {2: 2}, attacks: [{name: Jab, to_hit: 5, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], saves: {wis: 9}}
      turns:
        - {round: 1, who: Ada, cast: wrathful smite}
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, Foe.save: 1}}
        - {round: 1, who: Foe, action: escape, rolls: {escape: 14}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: with disadvantage (frightened): 14 against DC 15, failure
# never tells: success
---
name: A phantasm is seen through by Investigation
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [wrathful smite, phantasmal force, ensnaring strike], slots: {2: 2}, attacks: [{name: Jab, to_hit: 5, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], skills: {investigation: 5}}
      turns:
        - {round: 1, who: Ada, cast: phantasmal force, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, action: escape, rolls: {escape: 10}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {without: [phantasmal-force]}}
---
name: Acrobatics is no way out of Ensnaring Strike
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [wrathful smite, phantasmal force, ensnaring strike], slots: {2: 2}, attacks: [{name: Jab, to_hit: 5, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], skills: {acrobatics: 9}}
      turns:
        - {round: 1, who: Ada, cast: ensnaring strike}
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, Foe.save: 1}}
        - {round: 1, who: Foe, action: escape, rolls: {escape: 14}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: 14 against DC 15, failure
