name: Grease catches a walker, and no flier
# tells: Orc is prone
# never tells: Gob is prone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [grease], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, speed: 0}
        - {name: Gob, hp: 100, initiative: -30, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: grease, target: Orc}
---
name: Entangle catches a walker, and no flier
# tells: Orc is restrained
# never tells: Gob is restrained
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [entangle], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, speed: 0}
        - {name: Gob, hp: 100, initiative: -30, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: entangle, target: Orc}
---
name: Black Tentacles catches a walker, and no flier
# tells: Orc is restrained
# never tells: Gob is restrained
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [black tentacles], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, speed: 0}
        - {name: Gob, hp: 100, initiative: -30, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: black tentacles, target: Orc}
---
name: Sleet Storm catches a walker, and no flier
# tells: Orc is prone
# never tells: Gob is prone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [sleet storm], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, speed: 0}
        - {name: Gob, hp: 100, initiative: -30, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: sleet storm, target: Orc}
---
name: Earthquake catches a walker, and no flier
# tells: Orc is prone
# never tells: Gob is prone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [earthquake], slots: {8: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, speed: 0}
        - {name: Gob, hp: 100, initiative: -30, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: earthquake, target: Orc}
---
name: Spike Growth spares a flier
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spike growth], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, speed: 10, fly: 60, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: spike growth, target: Orc}
        - {round: 1, who: Orc, move: [6, 0]}
  - expect: {Orc: {current_hp: 100}}
---
name: Entangle is escaped with a Strength check, and no skill
# tells: Strength for escape: 14 against DC 15, failure
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [entangle], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, skills: {athletics: 9}}
      turns:
        - {round: 1, who: Ada, cast: entangle, target: Orc}
        - {round: 1, who: Orc, action: escape}
    rolls: {escape: 14}
---
name: Black Tentacles crush the held with no save, who may twist free
# tells: 15 against DC 15, success
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [black tentacles], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, abilities: {dex: 20}}
      turns:
        - {round: 1, who: Ada, cast: black tentacles, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc, action: escape}
        - {round: 2, who: Ada}
    rolls: {Orc.save: 2, damage: [10, 10], escape: 10}
  - expect: {Orc: {current_hp: 80}}
---
name: A web walker crosses a Web at its whole speed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [web], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["..........", "..........", ".........."]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, traits: [web-walker], attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: web, at: [6, 1]}
        - {round: 1, who: Orc, move: [1, 0], attack: Ada}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 94}}
---
name: One who is pushed out of a Web is free of it
# tells: Orc is restrained
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [web, thunderwave], slots: {2: 2}}
steps:
  - fight:
      max_rounds: 2
      map: ["..........", "..........", ".........."]
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: web, at: [3, 1]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: thunderwave, target: Orc}
        - {round: 2, who: Orc}
  - expect: {Orc: {without: [restrained]}}
---
name: Spirit Guardians halve a flier's speed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spirit guardians], slots: {3: 1}, ac: 40}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: ["...........", "..........."]
      positions: {Ada: [3, 0], Orc: [0, 1], Bo: [7, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, speed: 0, fly: 30, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], tactics: {focus: [Bo]}}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
  - expect: {Bo: {current_hp: 100}}
---
name: Cast before a fight, they are there when it opens
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spirit guardians], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: spirit guardians}
  - fight:
      max_rounds: 1
      map: ["......"]
      positions: {Ada: [0, 0], Orc: [2, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {damage: 10}
  - expect: {Orc: {current_hp: 90}}
---
name: They are gone after 10 minutes
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spirit guardians], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: spirit guardians}
  - wait: 10 minutes
  - fight:
      max_rounds: 1
      map: ["......"]
      positions: {Ada: [0, 0], Orc: [2, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Silence deafens, and stops thunder
# tells: Orc
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [silence], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 70, spell_dc: 15, spells: [shatter], slots: {2: 2}}
steps:
  - fight:
      max_rounds: 1
      map: ["............", "............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: silence, at: [9, 1]}
        - {round: 1, who: Bo, cast: shatter, at: [9, 1]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Hypnotic Pattern can be cast in it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [silence], slots: {2: 1}, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - fight:
      max_rounds: 1
      map: ["............", "............"]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [hypnotic pattern], slots: {3: 2}}
      turns:
        - {round: 1, who: Ada, cast: silence, at: [9, 1]}
        - {round: 1, who: Orc, cast: hypnotic pattern, at: [1, 0]}
  - expect: {Ada: {conditions: [entranced]}}
---
name: Fireball spreads around a corner
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [fireball], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".........", "......#..", "......#.."]
      positions: {Ada: [0, 0], Orc: [7, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [5, 2]}
        - {round: 1, who: Orc}
    rolls: {damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: It gets through no wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [fireball], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["......#..", "......#..", "......#.."]
      positions: {Ada: [0, 0], Orc: [7, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [5, 2]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Confusion reaches 15 feet from a slot of level 5
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [confusion], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: confusion, at: [6, 0]}
        - {round: 1, who: Orc}
    rolls: {confusion: 9}
  - expect: {Orc: {conditions: [confusion]}}
---
name: Confusion doesn't reach 15 feet from a slot of level 4
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [confusion], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: confusion, at: [6, 0]}
        - {round: 1, who: Orc}
  - expect: {Orc: {without: [confusion]}}
---
name: Gust of Wind blows fog away
# tells: Orc's Fog Cloud ends.
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: [".................."]
      positions: {Ada: [0, 0], Orc: [14, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [fog cloud], slots: {1: 2}}
      turns:
        - {round: 1, who: Orc, cast: fog cloud, at: [6, 0]}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, cast: gust of wind, at: [6, 0]}
        - {round: 2, who: Orc}
---
name: A step against it costs double
# tells: [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: 50}}
      turns:
        - {round: 1, who: Ada, cast: gust of wind, target: Orc}
        - {round: 1, who: Orc, move: [3, 0]}
---
name: A step with it does not
# tells: [6, 0] (5 feet)
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: 50}}
      turns:
        - {round: 1, who: Ada, cast: gust of wind, target: Orc}
        - {round: 1, who: Orc, move: [6, 0]}
---
name: A Wall of Thorns costs 20 feet a square, and slashes
# tells: (20 feet)
# tells: slashing damage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [wall of thorns], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: wall of thorns, at: [4, 0]}
        - {round: 1, who: Orc, move: [3, 0]}
---
name: A Blade Barrier gives three-quarters cover
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [blade barrier], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Bow, to_hit: 0, range: 150/600, damage: 6 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: blade barrier, at: [4, 0]}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 14}
  - expect: {Ada: {current_hp: 100}}
---
name: A Wind Wall turns an arrow
# tells: Orc attacks Ada
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [wind wall], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Bow, to_hit: 0, range: 150/600, damage: 6 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wind wall, at: [4, 0]}
        - {round: 1, who: Orc, attack: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: A Wind Wall behind the archer doesn't
# tells: Orc attacks Ada
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [wind wall], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Bow, to_hit: 0, range: 150/600, damage: 6 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wind wall, at: [10, 0]}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 94}}
---
name: An Antilife Shell keeps the living off
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [antilife shell], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: humanoid}
      turns:
        - {round: 1, who: Ada, cast: antilife shell}
  - expect: {Ada: {current_hp: 100}}
---
name: An Antilife Shell lets the undead in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [antilife shell], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: antilife shell}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 94}}
---
name: A Magic Circle keeps a fiend out of the next fight
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [magic circle], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: magic circle}
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: fiend}
      turns:
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: So does hallowed ground
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [hallow], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: hallow}
  - fight:
      max_rounds: 1
      map: [".................."]
      positions: {Ada: [0, 0], Orc: [14, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}], type: fiend, speed: 80}
      turns:
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: Forbiddance burns the undead alone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [forbiddance], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: forbiddance}
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {Ada: [0, 0], Orc: [5, 0], Gob: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, type: undead}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
    rolls: {damage: 30}
  - expect: {Orc: {current_hp: 70}, Gob: {current_hp: 100}}
---
name: A globe shelters a friend, even from a higher slot
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [globe of invulnerability], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Bo: [2, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [magic missile], slots: {7: 2}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: magic missile, target: Bo}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 100}}
---
name: It stays behind when its caster leaves
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [globe of invulnerability], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [magic missile], slots: {1: 2}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Ada, move: [4, 0]}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
  - expect: {Ada: {current_hp: at most 94}}
---
name: No spell reaches into an Antimagic Field
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [antimagic field], slots: {8: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [magic missile], slots: {9: 2}}
      turns:
        - {round: 1, who: Ada, cast: antimagic field}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: A Spiritual Weapon strikes 25 feet on
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spiritual weapon], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["..........."]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
        - {round: 2, who: Ada, use: spiritual weapon, target: Gob}
        - {round: 2, who: Orc}
        - {round: 2, who: Gob}
    rolls: {attack: [15, 15], damage: [5, 5]}
  - expect: {Gob: {current_hp: 95}}
---
name: A Spiritual Weapon strikes nothing beyond 25 feet on
# never tells: attacks Gob
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spiritual weapon], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [2, 0], Gob: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
        - {round: 2, who: Ada, use: spiritual weapon, target: Gob}
        - {round: 2, who: Orc}
        - {round: 2, who: Gob}
  - expect: {Gob: {current_hp: 100}}
---
name: A Flaming Sphere rolls only 30 feet
# tells: only as far as [9, 0]
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [flaming sphere], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["................"]
      positions: {Ada: [0, 0], Orc: [3, 0], Gob: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
        - {name: Gob, hp: 100, initiative: -30}
      turns:
        - {round: 1, who: Ada, cast: flaming sphere, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
        - {round: 2, who: Ada, use: flaming sphere, target: Gob}
        - {round: 2, who: Orc}
        - {round: 2, who: Gob}
  - expect: {Gob: {current_hp: 100}}
---
name: A Guardian of Faith strikes one who moves beside it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [guardian of faith], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........."]
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: guardian of faith, target: Orc}
        - {round: 1, who: Orc, move: [7, 0]}
  - expect: {Orc: {current_hp: 80}}
---
name: The hound bites as its master's turn starts
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [faithful hound], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["......."]
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: faithful hound, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {attack: 15, damage: 20}
  - expect: {Orc: {current_hp: 80}}
---
name: Call Lightning is no use under a roof
# never tells: Call Lightning
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [call lightning], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      ceiling: 20
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: It is under the sky
# tells: casts Call Lightning
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [call lightning], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Orc}
---
name: A Storm of Vengeance changes by the round
# tells: thunder damage
# tells: acid damage
# tells: lightning damage
# tells: bludgeoning damage
# tells: cold damage
# tells: storm-lashed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [storm of vengeance], slots: {9: 1}}
steps:
  - fight:
      max_rounds: 5
      map: none
      enemies:
        - {name: Orc, initiative: 0, hp: 300, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: storm of vengeance, target: Orc}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
        - {round: 4, who: Ada}
        - {round: 5, who: Ada}
---
name: Fire Storm spares no friend
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [fire storm], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - fight:
      max_rounds: 1
      map: ["............."]
      positions: {Ada: [0, 0], Bo: [8, 0], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: fire storm, target: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {damage: 30}
  - expect: {Bo: {current_hp: 70}}
---
name: The undead need no breath in a Stinking Cloud
# tells: Orc attacks
# never tells: retching
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [stinking cloud], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, type: undead, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: stinking cloud, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
---
name: Hail has melted after the next turn of its caster
# tells: [9, 0] (10 feet)
# tells: [11, 0] (10 feet)
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [ice storm], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: [".............."]
      positions: {Ada: [0, 0], Orc: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: ice storm, target: Orc}
        - {round: 1, who: Orc, move: [9, 0]}
        - {round: 2, who: Orc, move: [11, 0]}
        - {round: 2, who: Ada}
---
name: An undead priest's Spirit Guardians are necrotic
# tells: necrotic damage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [spirit guardians], slots: {3: 1}, type: undead}
steps:
  - fight:
      max_rounds: 1
      map: ["......"]
      positions: {Ada: [0, 0], Orc: [2, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Orc}
---
name: Sleet puts out a torch
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [sleet storm], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, conditions: [lit-torch]}
      turns:
        - {round: 1, who: Ada, cast: sleet storm, target: Orc}
  - expect: {Orc: {without: [lit-torch]}}
