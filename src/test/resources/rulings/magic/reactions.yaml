name: Shield turns a hit by 4 into a miss
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [shield], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40, resources: {slot-1: {current: 0}}}}
---
name: Shield is kept back from a hit by 5
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [shield], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 34, resources: {slot-1: {current: 1}}}}
---
name: Tactics can forbid Shield
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [shield], slots: {1: 1}, tactics: {never: [shield]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 34}}
---
name: Shield stops Magic Missile
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [shield], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40, resources: {slot-1: {current: 0}}}}
---
name: Hellish Rebuke answers a wound
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hellish rebuke], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: 12, Orc.save: 12}
  - expect: {Orc: {current_hp: 38}}
---
name: Hellish Rebuke lets a miss pass
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hellish rebuke], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 50}}
---
name: Counterspell stops a spell of its own level
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [fireball], slots: {3: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: fireball, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}, Orc: {resources: {slot-3: {current: 0}}}}
---
name: Counterspell stops a higher spell on a check of 10 plus its level
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [blight], slots: {4: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.counterspell: 14}
  - expect: {Ada: {current_hp: 40}}
---
name: Counterspell fails one short of that
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [blight], slots: {4: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.counterspell: 13, Orc.damage: 30, Ada.save: 1}
  - expect: {Ada: {current_hp: 10}}
---
name: Counterspell takes a slot to match
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1, 4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [blight], slots: {4: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40, resources: {slot-3: {current: 1}, slot-4: {current: 0}}}}
---
name: A spell of level 1 is not worth countering
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [burning hands], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: burning hands, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.damage: 10, Ada.save: 1}
  - expect: {Ada: {current_hp: 30, resources: {slot-3: {current: 1}}}}
---
name: One who failed to identify a spell may waste a Counterspell on it
rules: [identify-spell]
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [burning hands], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: burning hands, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.identify-spell: 1, Ada.counterspell-guess: 4}
  - expect: {Ada: {resources: {slot-3: {current: 0}}}}
---
name: One who failed to identify a spell may let it pass
rules: [identify-spell]
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [burning hands], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: burning hands, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.identify-spell: 1, Ada.counterspell-guess: 3}
  - expect: {Ada: {resources: {slot-3: {current: 1}}}}
---
name: A ward that was cast before the fight is neither identified nor countered
rules: [identify-spell]
party:
  - {name: Ada, class: wizard, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [counterspell], slots: {3: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
  - expect: {Ada: {conditions: [mage-armor]}, Orc: {resources: {slot-3: {current: 1}}}}
---
name: Nobody counters what an archmage cast before the fight
rules: []
party:
  - {name: Ada, hp: 900, initiative: 100, spell_dc: 15, spells: [counterspell], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [archmage]
      turns: [{round: 1, who: Ada}, {round: 1, who: Archmage}]
  - expect: {Archmage: {conditions: [stoneskin]}}
# never tells: casts Counterspell
