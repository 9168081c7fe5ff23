name: Legendary Resistance is no help where there is no save
rules: []
party:
  - {name: Ada, initiative: 100, spell_dc: 15, spells: [irresistible dance], slots: {6: 1}, hp: 900, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {monster: adult white dragon, name: Orc, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: irresistible dance, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {conditions: [dancing]}}
---
name: Reduce takes 1d4 off a blow
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [enlarge/reduce], slots: {2: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: enlarge/reduce, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 15, reduced: 3}
  - expect: {Ada: {current_hp: 97}}
---
name: A friend needs no save to enter a Resilient Sphere
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [resilient sphere], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {dex: 50}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: resilient sphere, target: Bo}
  - expect: {Bo: {conditions: [in-a-sphere]}}
---
name: Plane Shift takes linked friends away
# tells: Bo is out of the fight
# never tells: Cy is out of
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [plane shift], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 70}
  - {name: Cy, hp: 100, initiative: 45}
steps:
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [2, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: plane shift, target: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
---
name: Dispel Magic on a summoner leaves its servants
# tells: Orc casts Dispel Magic
# never tells: breaks loose
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure elemental], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: conjure elemental}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, initiative: 0, spell_dc: 15, spells: [dispel magic], slots: {9: 2}, hp: 900}
      turns:
        - {round: 1, who: Orc, cast: dispel magic, target: Ada}
        - {round: 1, who: Ada}
---
name: Heat Metal hampers nobody who is immune to fire
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [heat metal], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, armor: plate, immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: heat metal, target: Orc}
  - expect: {Orc: {conditions: [heat-metal], without: [scalded]}}
---
name: Protection from Poison gives no advantage against Poison Spray
# tells: save against Poison Spray
# never tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [protection from poison], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: protection from poison}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [poison spray], slots: {1: 2}}
      turns:
        - {round: 1, who: Orc, cast: poison spray, target: Ada}
        - {round: 1, who: Ada}
---
name: It does against being poisoned
# tells: with advantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [protection from poison], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: protection from poison}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, actions: [{name: Spit, save: con, dc: 12, damage: 4 poison, condition: poisoned}]}
      turns:
        - {round: 1, who: Orc, use: Spit, target: Ada}
        - {round: 1, who: Ada}
---
name: Mist resists plain fire
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gaseous form], slots: {3: 1}, saves: {con: 50}}
steps:
  - cast: {who: Ada, spell: gaseous form}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, actions: [{name: Breath, damage: 10 fire}]}
      turns:
        - {round: 1, who: Orc, use: Breath, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 95}}
---
name: Mist takes all of magical fire
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gaseous form], slots: {3: 1}, saves: {con: 50}}
steps:
  - cast: {who: Ada, spell: gaseous form}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, actions: [{name: Breath, damage: 10 fire, properties: [magical]}]}
      turns:
        - {round: 1, who: Orc, use: Breath, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 90}}
---
name: A Sunbeam's glow burns a vampire spawn
# tells: Orc takes 20 radiant
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [sunbeam], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............", "............", "............", "............", "............"]
      positions: {Ada: [0, 0], Gob: [0, 4], Orc: [8, 0]}
      enemies:
        - {monster: vampire spawn, name: Orc, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: sunbeam, target: Gob}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
---
name: An enemy inside a globe casts as it likes
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [globe of invulnerability], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["......"]
      positions: {Ada: [0, 0], Orc: [2, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [magic missile], slots: {1: 2}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
  - expect: {Ada: {current_hp: at most 94}}
---
name: One who is charmed by two harms neither
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [charm person], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, spell_dc: 15, spells: [charm person], slots: {1: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: charm person, target: Orc}
        - {round: 1, who: Bo, cast: charm person, target: Orc}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 100}}
---
name: Pass without Trace helps at 30 feet
# tells: = 25
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [pass without trace], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 70, conditions: [invisible]}
steps:
  - cast: {who: Ada, spell: pass without trace, target: Bo}
  - fight:
      max_rounds: 1
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [6, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Bo, action: hide}
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Bo.hide: 15}
---
name: Pass without Trace does not at 35
# never tells: = 25
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [pass without trace], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 70, conditions: [invisible]}
steps:
  - cast: {who: Ada, spell: pass without trace, target: Bo}
  - fight:
      max_rounds: 1
      map: ["................"]
      positions: {Ada: [0, 0], Bo: [7, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Bo, action: hide}
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Bo.hide: 15}
---
name: A friend shakes it out of a Hypnotic Pattern
# tells: Orc is entranced
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hypnotic pattern], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
        - {name: Gob, hp: 100, initiative: -30, saves: {wis: 50}}
      turns:
        - {round: 1, who: Ada, cast: hypnotic pattern, target: Orc}
        - {round: 1, who: Gob, action: wake, target: Orc}
  - expect: {Orc: {without: [entranced]}}
---
name: Dispel Magic sends a summoned wolf away
# tells: Dire Wolf 1 is out of the fight
# never tells: Dire Wolf 2 is out of the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure animals], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      reinforcements: [{round: 9, enemies: [dire wolf]}]
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [dispel magic], slots: {3: 2}}
      turns:
        - {round: 1, who: Ada, cast: conjure animals}
        - {round: 1, who: Orc, cast: dispel magic, target: Dire Wolf}
