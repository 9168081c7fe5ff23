name: A shot at one who is behind a minor illusion has disadvantage
# tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [3, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: A shot at one who is behind a silent image has disadvantage
# tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [silent image], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: silent image, at: [3, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: A shot at one who is behind a major image has disadvantage
# tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [major image], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: major image, at: [3, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: An image that is not between them hides nobody
# never tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [2, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [0, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: The first arrow through an image gives it away
# tells: unseen target
# tells: Orc attacks Ada with Bow: 15
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [1, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 90}}
---
name: Truesight is not fooled
# never tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}], truesight: 60}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [1, 0]}
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: Investigation that meets the DC finds an image out
# never tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [1, 0]}
        - {round: 1, who: Orc, action: investigate, rolls: {investigate: 13}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: Investigation that falls short does not
# tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [1, 0]}
        - {round: 1, who: Orc, action: investigate, rolls: {investigate: 12}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: Whoever walks through an image finds it out
# tells: Orc sees through Ada's Minor Illusion
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [5, 0]}
        - {round: 1, who: Orc, move: [5, 0]}
---
name: One can hide behind an image
# tells: hidden
# never tells: plain view
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: minor illusion, at: [1, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, action: hide, rolls: {hide: 20}}
        - {round: 2, who: Orc}
---
name: A Silent Image that is moved off hides nobody
# never tells: unseen target
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [silent image], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 2
      map: [".............."]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: silent image, at: [3, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: silent image, at: [11, 0]}
        - {round: 2, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: Tactics cast an image when they are told to
# tells: unseen target
# tells: casts Minor Illusion
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true, prefer: [minor illusion]}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: Left to themselves they do not
# never tells: unseen target
# never tells: casts Minor Illusion
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [minor illusion], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Orc, attack: Ada, with: bow, rolls: {attack: 15}}
  - expect: {Ada: {current_hp: 95}}
---
name: A friend comes through a Dimension Door
# tells: Bo appears at
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [dimension door], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: dimension door, target: Bo, at: [20, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
---
name: It leads through a wall
# tells: Bo appears at
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [dimension door], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["............#..........."]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: dimension door, target: Bo, at: [20, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 100}}
---
name: Aimed at a square that is taken, it hurts them both
# never tells: appears at
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [dimension door], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: dimension door, target: Bo, at: [8, 0], rolls: {damage: 14}}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 86}, Bo: {current_hp: 86}}
---
name: One who is 10 feet off stays behind
# tells: Ada appears at
# never tells: Bo appears
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [dimension door], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [2, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: dimension door, target: Bo, at: [20, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
---
name: So does a larger one
# tells: Ada appears at
# never tells: Bo appears
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [dimension door], slots: {1: 1, 2: 1, 3: 1, 4: 1}, size: small}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: dimension door, target: Bo, at: [20, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
---
name: Berries that one doesn't need go to another
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [goodberry], slots: {1: 1, 2: 1, 3: 1, 4: 1}, current_hp: 96}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, current_hp: 50}
steps:
  - cast: {who: Ada, spell: goodberry, target: Ada}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 56}}
---
name: A berry is eaten in a fight
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [goodberry], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, current_hp: 50}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: goodberry, option: keep, target: Ada}
        - {round: 1, who: Bo, action: eat-berry}
        - {round: 1, who: Orc}
  - expect: {Bo: {current_hp: 51}}
---
name: After a day the berries do nothing
# tells: no berry at hand
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [goodberry], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: goodberry}
  - wait: 25 hours
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, action: eat-berry}
        - {round: 1, who: Orc}
---
name: A dying friend is fed a berry
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [goodberry], slots: {1: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: goodberry}
  - damage: {who: Bo, amount: 100}
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
  - expect: {Bo: {current_hp: 1}}
---
name: Wide growth slows an enemy 80 feet from its middle
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [plant growth], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".............................."]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: plant growth, option: wide, at: [23, 0]}
        - {round: 1, who: Orc, move: [1, 0], attack: Ada, with: club}
  - expect: {Ada: {current_hp: 100}}
---
name: A path that is left out of it does not
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [plant growth], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".............................."]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: plant growth, option: wide, at: [23, 0], except: [[[0, 0], [7, 0]]]}
        - {round: 1, who: Orc, move: [1, 0], attack: Ada, with: club, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: Fog is destroyed in a cube
# tells: Orc casts Magic Missile
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [create or destroy water], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, initiative: 90, spells: [fog cloud], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [4, 0], Bo: [0, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}], spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Bo, cast: fog cloud, at: [4, 0]}
        - {round: 1, who: Ada, cast: create or destroy water, option: clear fog, at: [5, 0]}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
---
name: Fog outside the cube stays
# never tells: Orc casts Magic Missile
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [create or destroy water], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, initiative: 90, spells: [fog cloud], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [4, 0], Bo: [0, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}], spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Bo, cast: fog cloud, at: [4, 0]}
        - {round: 1, who: Ada, cast: create or destroy water, option: clear fog, at: [9, 0]}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
---
name: Rain puts out the flames that it falls on
# tells: catches Bo.
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, conditions: [{name: ablaze, effect: {damage_each_turn: 3 fire}}], spell_dc: 13, spells: [create or destroy water], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, conditions: [{name: ablaze, effect: {damage_each_turn: 3 fire}}]}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [5, 0], Orc: [11, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: create or destroy water, option: rain, at: [6, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 97}, Bo: {current_hp: 100}}
---
name: No arrow reaches one who is up a Rope Trick
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [rope trick], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: rope trick}
        - {round: 1, who: Bo, action: climb-rope}
        - {round: 1, who: Orc, attack: Bo, with: bow}
  - expect: {Bo: {current_hp: 100}}
---
name: The rope is no use from 15 feet off
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [rope trick], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [3, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: rope trick}
        - {round: 1, who: Bo, action: climb-rope}
        - {round: 1, who: Orc, attack: Bo, with: bow, rolls: {attack: 15}}
  - expect: {Bo: {current_hp: 95}}
---
name: One who comes down can be hit
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [rope trick], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: rope trick}
        - {round: 1, who: Bo, action: climb-rope}
        - {round: 1, who: Orc, attack: Bo, with: bow}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo, action: leave-rope}
        - {round: 2, who: Orc, attack: Bo, with: bow, rolls: {attack: 15}}
  - expect: {Bo: {current_hp: 95}}
---
name: A Tiny Hut stops arrows coming in and spells going out, but not its own people's weapons
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [tiny hut, magic missile], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, attacks: [{name: Sling, to_hit: 0, range: 100, damage: 3 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: tiny hut}
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 15}}
        - {round: 1, who: Orc, attack: Bo, with: bow}
  - expect: {Bo: {current_hp: 100}, Orc: {current_hp: 97}}
---
name: No enemy walks into it
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [tiny hut, magic missile], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, attacks: [{name: Sling, to_hit: 0, range: 100, damage: 3 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: tiny hut}
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, move: [2, 0], attack: Bo, with: club}
  - expect: {Bo: {current_hp: 100}}
---
name: It ends when its caster leaves
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [tiny hut, magic missile], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, attacks: [{name: Sling, to_hit: 0, range: 100, damage: 3 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: tiny hut}
  - fight:
      max_rounds: 1
      map: ["............"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, move: [4, 0]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, with: bow, rolls: {attack: 15}}
  - expect: {Bo: {current_hp: 95}}
---
name: It fails around a large creature
rules: []
party:
  - {name: Ada, hp: 100, ac: 10, initiative: 70, tactics: {hold_position: true}, spell_dc: 13, spells: [tiny hut, magic missile], slots: {1: 1, 2: 1, 3: 1, 4: 1}}
  - {name: Bo, hp: 100, ac: 10, initiative: 40, tactics: {hold_position: true}, size: large}
steps:
  - cast: {who: Ada, spell: tiny hut}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, ac: 10, initiative: 20, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5 piercing}, {name: Club, to_hit: 50, damage: 7 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, with: bow, rolls: {attack: 15}}
  - expect: {Bo: {current_hp: 95}}
