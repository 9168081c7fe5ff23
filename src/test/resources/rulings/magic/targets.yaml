name: Chain Lightning leaps 30 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [chain lightning], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: chain lightning, target: [Orc, Gob]}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {damage: 40}
  - expect: {Gob: {current_hp: 60}}
---
name: Chain Lightning doesn't leap 35 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [chain lightning], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: chain lightning, target: [Orc, Gob]}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {damage: 40}
  - expect: {Gob: {current_hp: 100}}
---
name: Hold Person takes two 30 feet apart
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hold person], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: [Orc, Gob]}
  - expect: {Gob: {conditions: [paralyzed]}}
---
name: Hold Person takes only one of two 35 feet apart
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hold person], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: hold person, target: [Orc, Gob]}
  - expect: {Gob: {without: [paralyzed]}}
---
name: Acid Splash takes two 5 feet apart
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [acid splash]}
steps:
  - fight:
      max_rounds: 1
      map: ["........"]
      positions: {Ada: [0, 0], Orc: [3, 0], Gob: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: acid splash, target: [Orc, Gob]}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {damage: 4}
  - expect: {Gob: {current_hp: 96}}
---
name: Acid Splash takes only one of two 10 feet apart
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [acid splash]}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [3, 0], Gob: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: acid splash, target: [Orc, Gob]}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {damage: 4}
  - expect: {Gob: {current_hp: 100}}
---
name: A creature in between is half cover for a Dexterity save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [disintegrate], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Gob: [4, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {Orc.save: 13}
  - expect: {Orc: {current_hp: 100}}
---
name: Sacred Flame ignores that cover
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [sacred flame]}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Gob: [4, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {Orc.save: 13, damage: 5}
  - expect: {Orc: {current_hp: 95}}
---
name: Vicious Mockery is lost on the deaf
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [vicious mockery]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, conditions: [deafened]}
      turns:
        - {round: 1, who: Ada, cast: vicious mockery, target: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Color Spray passes over the blind
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [color spray], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, initiative: 0, hp: 10, conditions: [blinded]}
        - {name: Gob, initiative: -30, hp: 20}
      turns:
        - {round: 1, who: Ada, cast: color spray, target: Orc}
    rolls: {pool: 25}
  - expect: {Gob: {conditions: [blinded]}}
---
name: Command has its target grovel on its own turn
# never tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [command], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, attacks: [{name: Bow, to_hit: 0, range: 150/600, damage: 6 piercing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Bo: [0, 0], Ada: [9, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: command, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
  - expect: {Orc: {conditions: [prone]}}
---
name: Command needs a creature that hears
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [command], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, conditions: [deafened]}
      turns:
        - {round: 1, who: Ada, cast: command, target: Orc}
  - expect: {Orc: {without: [prone]}}
---
name: And one that knows a language
# tells: can't affect Orc
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [command], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {monster: ape, name: Orc, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: command, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {without: [prone]}}
---
name: A charm ends when the caster's side does harm
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [charm person], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: charm person, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {without: [charmed]}}
---
name: It outlasts harm from others
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [charm person], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Gob, hp: 100, initiative: -30, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: charm person, target: Orc}
        - {round: 1, who: Gob, attack: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {conditions: [charmed], current_hp: 94}}
---
name: A wound gives advantage against Hideous Laughter
# tells: Hideous Laughter, with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hideous laughter], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {attack: 15}
---
name: Its other saves have none
# never tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hideous laughter], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: Orc}
  - expect: {Orc: {conditions: [laughing]}}
---
name: A shapechanger shrugs off Polymorph
# tells: success without a roll
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [polymorph], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {monster: doppelganger, name: Orc, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {without: [polymorph]}}
---
name: Eyebite takes a new victim on each turn, charm or no
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [eyebite], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, abilities: {int: 1}}
        - {name: Gob, hp: 100, initiative: -30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, abilities: {int: 1}, condition_immunities: [charmed]}
        - {name: Imp, hp: 100, initiative: -60, abilities: {int: 1}}
      turns:
        - {round: 1, who: Ada, cast: eyebite, target: Orc}
        - {round: 2, who: Ada, use: eyebite, target: Gob}
  - expect: {Gob: {conditions: [asleep]}}
---
name: Divine Word sends a fiend home at any hit points
# tells: Orc is out of the fight
# never tells: Gob is out of
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [divine word], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, type: fiend}
        - {name: Gob, initiative: -30, hp: 30, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Imp, hp: 100, initiative: -60}
      turns:
        - {round: 1, who: Ada, cast: divine word, target: [Orc, Gob]}
  - expect: {Gob: {conditions: [stunned, blinded, deafened]}}
---
name: A banished fiend stays away after the minute
# tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [banishment], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 11
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, type: fiend}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Orc}
---
name: A banished native comes back
# never tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [banishment], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 11
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Orc}
  - expect: {Orc: {without: [banished]}}
---
name: So does a fiend, if the spell ends early
# never tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [banishment, bless], slots: {4: 2}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, type: fiend}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Orc}
        - {round: 2, who: Ada, cast: bless, target: Ada}
  - expect: {Orc: {without: [banished]}}
---
name: A minotaur walks out of a Maze
# tells: in-a-maze
# never tells: for maze
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [maze], slots: {8: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {monster: minotaur, name: Orc, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: maze, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {without: [in-a-maze]}}
---
name: Dismissal sends a fiend home, and ends the spell
# tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dispel evil and good], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: dispel evil and good}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, type: fiend}
      turns:
        - {round: 1, who: Ada, use: dispel evil and good, target: Orc}
    rolls: {attack: 15}
  - expect: {Ada: {without: [dispel-evil-and-good]}}
---
name: Dispel Evil and Good knows no aberrations
# tells: Orc attacks Ada
# never tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dispel evil and good], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: dispel evil and good}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: aberration}
      turns:
        - {round: 1, who: Orc, attack: Ada}
        - {round: 1, who: Ada}
---
name: Protection from Evil and Good keeps off the whole of a fiend's domination
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [protection from evil and good], slots: {1: 1}, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: protection from evil and good}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [dominate person], slots: {5: 2}, type: fiend}
      turns:
        - {round: 1, who: Orc, cast: dominate person, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [dominated]}}
---
name: Dominate Person lasts 10 minutes from a slot of level 6
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dominate person], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: dominate person, target: Bo}
  - wait: 9 minutes
  - expect: {Bo: {conditions: [dominated]}}
  - wait: 1 minute
  - expect: {Bo: {without: [dominated]}}
---
name: Calm Emotions only holds a fear back
# never tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [calm emotions], slots: {2: 1}}
steps:
  - gain: {who: Ada, condition: frightened}
  - cast: {who: Ada, spell: calm emotions}
  - check: {who: Ada, skill: athletics, dc: 10}
  - wait: 2 minutes
  - expect: {Ada: {conditions: [frightened]}}
---
name: Dispel Magic checks for each higher spell
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dispel magic], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 70, spell_dc: 15, spells: [stoneskin, death ward], slots: {4: 2}}
steps:
  - cast: {who: Bo, spell: stoneskin}
  - cast: {who: Bo, spell: death ward}
  - cast: {who: Ada, spell: dispel magic, target: Bo}
    rolls: {dispel-magic: [20, 2]}
  - expect: {Bo: {conditions: [death-ward], without: [stoneskin]}}
---
name: Hunter's Mark adds nothing to a spell attack
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hunter's mark, fire bolt], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: hunter's mark, target: Orc}
        - {round: 1, who: Ada, cast: fire bolt, target: Orc}
    rolls: {attack: 15, damage: 5}
  - expect: {Orc: {current_hp: 95}}
---
name: Mirror Image fools no blindsight
# never tells: for mirror-image
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mirror image], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: mirror image}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], blindsight: 30}
      turns:
        - {round: 1, who: Orc, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 94}}
---
name: Faerie Fire only suspends invisibility
# tells: Club, with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [faerie fire], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: faerie fire, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
  - expect: {Orc: {conditions: [invisible]}}
---
name: It is no help to a blind attacker
# tells: Club, with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [faerie fire], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], conditions: [blinded]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: faerie fire, target: Orc}
        - {round: 1, who: Bo, attack: Orc}
---
name: Chill Touch hampers the undead through the caster's next turn
# tells: Club, with disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [chill touch]}
steps:
  - fight:
      max_rounds: 2
      map: ["......."]
      positions: {Ada: [2, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [0, 0]}
        - {round: 2, who: Orc}
    rolls: {Ada.attack: 15}
---
name: True Strike helps against its target on the next turn
# tells: Club, with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [true strike], attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: true strike, target: Orc}
        - {round: 2, who: Ada, attack: Orc}
---
name: It helps against no other
# tells: attacks Gob
# never tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [true strike], attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: true strike, target: Orc}
        - {round: 2, who: Ada, attack: Gob}
---
name: Nondetection foils a divination
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [nondetection], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: nondetection}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [hunter's mark], slots: {1: 2}}
      turns:
        - {round: 1, who: Orc, cast: hunter's mark, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [hunters-mark]}}
---
name: The red ray of a Prismatic Spray burns one who is immune to acid
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [prismatic spray], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, immunities: [acid]}
      turns:
        - {round: 1, who: Ada, cast: prismatic spray, target: Orc}
    rolls: {damage: 40, ray: 1}
  - expect: {Orc: {current_hp: 60}}
---
name: The orange ray of a Prismatic Spray spares one who is immune to acid
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [prismatic spray], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, immunities: [acid]}
      turns:
        - {round: 1, who: Ada, cast: prismatic spray, target: Orc}
    rolls: {damage: 40, ray: 2}
  - expect: {Orc: {current_hp: 100}}
---
name: The indigo ray turns to stone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [prismatic spray], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: prismatic spray, target: Orc}
    rolls: {ray: 6}
  - expect: {Orc: {current_hp: 100, conditions: [petrified]}}
---
name: The violet ray casts out
# tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [prismatic spray], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: prismatic spray, target: Orc}
        - {round: 2, who: Ada}
    rolls: {ray: 7}
---
name: Flesh to Stone is for good after its minute
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [flesh to stone], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: flesh to stone, target: Orc}
  - wait: 2 minutes
  - expect: {Orc: {conditions: [petrified]}}
---
name: It is undone if concentration ends first
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [flesh to stone, bless], slots: {6: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: flesh to stone, target: Orc}
  - cast: {who: Ada, spell: bless}
  - wait: 2 minutes
  - expect: {Orc: {without: [petrified]}}
---
name: Finger of Death raises a humanoid
# tells: Ada's Zombie
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [finger of death], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, initiative: 0, hp: 10}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: finger of death, target: Orc}
        - {round: 2, who: Ada}
---
name: It raises no beast
# never tells: Zombie
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [finger of death], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, initiative: 0, hp: 10, type: beast}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: finger of death, target: Orc}
        - {round: 2, who: Ada}
  - expect: {Orc: {conditions: [dead]}}
---
name: Telekinesis grips on a won contest
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc}
    rolls: {Ada.check: 15, Orc.check: 5}
  - expect: {Orc: {conditions: [restrained]}}
---
name: Telekinesis loses a tie
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc}
    rolls: {Ada.check: 10, Orc.check: 10}
  - expect: {Orc: {without: [restrained]}}
---
name: Compulsion drives its target away
# tells: to [9, 0]
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [compulsion], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".............."]
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: compulsion, target: Orc}
        - {round: 1, who: Orc}
---
name: Confusion sends its target wandering on a 1
# tells: to [11, 0]
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [confusion], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".............."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: confusion, target: Orc}
        - {round: 1, who: Orc}
    rolls: {confusion: 1, direction: 3}
---
name: Levitate lifts an enemy out of reach
# tells: levitating
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [levitate], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["....."]
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Orc}
  - expect: {Ada: {current_hp: 100}}
---
name: Reverse Gravity ends in a fall
# tells: 100 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [reverse gravity, bless], slots: {7: 2}}
steps:
  - fight:
      max_rounds: 2
      map: ["..................."]
      positions: {Ada: [0, 0], Orc: [15, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: reverse gravity, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: bless, target: Ada}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: at most 90}}
---
name: Misty Step leads out of a Wall of Force
# tells: Orc casts Misty Step
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [wall of force], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [misty step], slots: {2: 2}}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: wall of force, target: Orc}
  - expect: {Orc: {without: [caged]}}
---
name: Out of a Forcecage it takes a save
# tells: Orc casts Misty Step
# tells: The spell has no effect
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [misty step], slots: {2: 2}, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: forcecage, target: Orc}
---
name: Teleport takes friends within 10 feet along
# tells: Ada is out of the fight
# tells: Bo is out of the fight
# never tells: Cy is out of
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [teleport], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 70}
  - {name: Cy, hp: 100, initiative: 45}
steps:
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {Ada: [0, 0], Bo: [2, 0], Cy: [3, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: teleport}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
---
name: Time Stop gives turns until another is touched
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [time stop, blur, fire bolt], slots: {9: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: time stop}
        - {round: 1, who: Ada, cast: blur}
        - {round: 1, who: Ada, cast: fire bolt, target: Orc}
    rolls: {time-stop: 4, attack: 15, damage: 5}
  - expect: {Ada: {conditions: [blur]}, Orc: {current_hp: 95}}
---
name: Contact Other Plane may break the mind
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [contact other plane], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: contact other plane}
    rolls: {save: 14, damage: 20}
  - expect: {Ada: {current_hp: 80, conditions: [insane]}}
---
name: A nightmare spoils a long rest
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dream], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, current_hp: 50}
steps:
  - cast: {who: Ada, spell: dream, target: Bo}
  - rest: long
    rolls: {nightmare: 10}
  - expect: {Bo: {current_hp: 40}}
---
name: Mass Suggestion lasts 10 days from a slot of level 7
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mass suggestion], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: mass suggestion, target: Bo}
  - wait: 9 days
  - expect: {Bo: {conditions: [standing-aside]}}
---
name: Enthrall is resisted with advantage in a fight
# tells: Enthrall, with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [enthrall], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: enthrall, target: Orc}
  - expect: {Orc: {conditions: [enthralled]}}
---
name: Another spell breaks Modify Memory
# tells: Orc gains spellbound
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [modify memory, bane], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 70, spell_dc: 15, spells: [bane], slots: {1: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: modify memory, target: Orc}
        - {round: 1, who: Bo, cast: bane, target: Orc}
  - expect: {Orc: {without: [spellbound]}}
---
name: Disintegrate destroys a Resilient Sphere, and spares its captive
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [resilient sphere], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Gob, hp: 100, initiative: -30, spell_dc: 15, spells: [disintegrate], slots: {6: 2}}
      turns:
        - {round: 1, who: Ada, cast: resilient sphere, target: Orc}
        - {round: 1, who: Gob, cast: disintegrate, target: Orc}
  - expect: {Orc: {current_hp: 100, without: [in-a-sphere]}}
---
name: Dispel Evil and Good frees a friend of a fiend
# tells: breaks the enchantment on Bo
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [dispel evil and good], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: dispel evil and good}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [charm person], slots: {1: 2}, type: fiend}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: charm person, target: Bo}
        - {round: 2, who: Orc}
  - expect: {Bo: {without: [charmed]}}
---
name: Acid Arrow burns again only as its target ends its turn
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [acid arrow], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, initiative: 0, hp: 12, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: acid arrow, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: [15, 15], Ada.damage: [10, 4]}
  - expect: {Ada: {current_hp: 94}, Orc: {conditions: [dead]}}
