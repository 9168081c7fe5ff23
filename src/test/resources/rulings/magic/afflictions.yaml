name: Hold Person holds until a save at the end of a turn
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hold person], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [12, 12]}
  - expect: {Orc: {conditions: [paralyzed]}}
---
name: A later save ends it
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hold person], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [12, 13]}
  - expect: {Orc: {without: [paralyzed]}}
---
name: Hold Person does nothing to the undead
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hold person], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, type: undead, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [paralyzed]}}
---
name: Power Word Stun allows no save at first
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [power word stun], slots: {8: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: power word stun, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 12}
  - expect: {Orc: {conditions: [stunned]}}
---
name: Power Word Kill kills at 100 hit points
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [power word kill], slots: {9: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [dead]}}
---
name: Power Word Kill fails at 101
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [power word kill], slots: {9: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 101}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 101}}
---
name: Disintegrate kills a PC that it drops
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [disintegrate], slots: {6: 1}}
  - {name: Bo, hp: 60}
steps:
  - cast: {who: Ada, spell: disintegrate, target: Bo}
    rolls: {damage: 20, save: 1}
  - expect: {Bo: {conditions: [dead]}}
---
name: Harm leaves 1 hit point
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [harm], slots: {6: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: harm, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: 70, Orc.save: 1}
  - expect: {Orc: {current_hp: 1, max_hp: 1}}
---
name: Acid Arrow burns once more
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [acid arrow], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: acid arrow, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: 15, Ada.damage: [10, 5]}
  - expect: {Orc: {current_hp: 35}}
---
name: Acid Arrow splashes for half on a miss
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [acid arrow], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: acid arrow, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: 2, Ada.damage: 10}
  - expect: {Orc: {current_hp: 45}}
---
name: Confusion wastes a turn on a 6
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [confusion], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: confusion, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 1], Orc.confusion: 6}
  - expect: {Ada: {current_hp: 40}}
---
name: Confusion has it lash out on a 7
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [confusion], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: confusion, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 1], Orc.confusion: 7, Orc.attack: 15}
  - expect: {Ada: {current_hp: 34}}
---
name: Confusion leaves it free on a 9
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [confusion], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: confusion, target: Orc}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1, Orc.confusion: 9}
  - expect: {Ada: {current_hp: 34}}
---
name: A phantasm wounds on a failed save
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [phantasmal killer], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: phantasmal killer, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 12], Ada.damage: 20}
  - expect: {Orc: {current_hp: 30}}
---
name: A phantasm that is shaken off does not
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [phantasmal killer], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: phantasmal killer, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 13]}
  - expect: {Orc: {current_hp: 50}}
---
name: Three failures turn flesh to stone
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [flesh to stone], slots: {6: 1}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: flesh to stone, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 1, 1, 1]}
  - expect: {Orc: {conditions: [petrified]}}
---
name: Three successes end it
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [flesh to stone], slots: {6: 1}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: flesh to stone, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [1, 13, 13, 13]}
  - expect: {Orc: {without: [petrified, restrained]}}
---
name: Ray of Enfeeblement halves a club
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [ray of enfeeblement], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: ray of enfeeblement, target: Orc}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: 15}
  - expect: {Ada: {current_hp: 37}}
---
name: Plane Shift removes its victim
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [plane shift], slots: {7: 1}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 50, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: plane shift, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: 15, Orc.save: 12}
  - expect: {Ada: {current_hp: 40}}
---
name: A check of 20 leads out of a Maze
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [maze], slots: {8: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: maze, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.maze: 20}
  - expect: {Orc: {without: [in-a-maze]}}
---
name: A 19 does not
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [maze], slots: {8: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: maze, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.maze: 19}
  - expect: {Orc: {conditions: [in-a-maze]}}
---
name: The last of a side is let out of its cage
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [wall of force], slots: {5: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [caged]}, Ada: {resources: {slot-5: {current: 0}}}}
---
name: Sleep takes the weakest first
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [sleep], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 15}
        - {name: Imp, hp: 6}
      turns:
        - {round: 1, who: Ada, cast: sleep, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.pool: 20}
  - expect: {Orc: {without: [asleep]}, Imp: {conditions: [asleep]}}
---
name: Dispel Magic ends a spell of level 3
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [dispel magic, fly], slots: {3: 2}}
  - {name: Bo, hp: 30}
steps:
  - cast: {who: Ada, spell: fly, target: Bo}
  - cast: {who: Ada, spell: dispel magic, target: Bo}
  - expect: {Bo: {without: [fly]}}
---
name: Dispel Magic needs a check against a higher spell
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [dispel magic, death ward], slots: {3: 2, 4: 1}}
  - {name: Bo, hp: 30}
steps:
  - cast: {who: Ada, spell: death ward, target: Bo}
  - cast: {who: Ada, spell: dispel magic, target: Bo}
    rolls: {dispel-magic: 13}
  - expect: {Bo: {conditions: [death-ward]}}
  - cast: {who: Ada, spell: dispel magic, target: Bo}
    rolls: {dispel-magic: 14}
  - expect: {Bo: {without: [death-ward]}}
