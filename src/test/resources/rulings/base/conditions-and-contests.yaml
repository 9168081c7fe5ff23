name: One that fears two is hindered while it sees the first
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Glare, condition: frightened, affects: enemies}]}
        - {name: Two, hp: 200, ac: 10, initiative: -90, conditions: [invisible], actions: [{name: Glare, condition: frightened, affects: enemies}]}
      turns:
        - {round: 1, who: Foe, use: Glare, target: Ada}
        - {round: 1, who: Two, use: Glare, target: Ada}
        - {round: 2, who: Ada, action: search}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Two}
# tells: with disadvantage
---
name: And not while it sees neither
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, conditions: [invisible], actions: [{name: Glare, condition: frightened, affects: enemies}]}
        - {name: Two, hp: 200, ac: 10, initiative: -90, conditions: [invisible], actions: [{name: Glare, condition: frightened, affects: enemies}]}
      turns:
        - {round: 1, who: Foe, use: Glare, target: Ada}
        - {round: 1, who: Two, use: Glare, target: Ada}
        - {round: 2, who: Ada, action: search}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Two}
# never tells: with disadvantage
---
name: A grapple is an attack, and ends Invisibility
rules: []
party:
  - {name: Ada, hp: 50, slots: {2: 1}, spells: [invisibility], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: invisibility, target: Ada}
        - {round: 2, who: Ada, action: grapple, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [invisible]}}
---
name: Help is none
rules: []
party:
  - {name: Ada, hp: 50, slots: {2: 1}, spells: [invisibility], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: invisibility, target: Ada}
        - {round: 2, who: Ada, action: help, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {conditions: [invisible]}}
---
name: An escape from a grapple is a contest, which a 3 can win
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: grapple, target: Foe}
        - {round: 1, who: Foe, action: escape}
    rolls: {check: [15, 1, 2], escape: 3}
  - expect: {Foe: {without: [grappled]}}
---
name: A tie leaves it held
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: grapple, target: Foe}
        - {round: 1, who: Foe, action: escape}
    rolls: {check: [15, 1, 18], escape: 18}
  - expect: {Foe: {conditions: [grappled]}}
---
name: Of two castings of Aid the stronger counts, though it is the older
rules: []
party:
  - {name: Ada, hp: 50, slots: {4: 1}, spells: [aid], initiative: 50}
  - {name: Bo, hp: 50, slots: {2: 1}, spells: [aid]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: aid, level: 4, target: Ada}
        - {round: 1, who: Bo, cast: aid, target: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {max_hp: 65}}
---
name: Dropping prone leaves the action
rules: []
party:
  - {name: Ada, hp: 50, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: drop-prone, attack: Foe}
        - {round: 1, who: Foe}
# tells: with Club, with disadvantage (prone)
---
name: Mounting needs half its speed left
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
  - {name: Bo, hp: 50, size: large}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Bo: [5, 0], Foe: [12, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, move: [4, 0], action: mount, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
# tells: that takes half its speed
---
name: After 15 feet it has enough
rules: []
party:
  - {name: Ada, hp: 50, initiative: 50}
  - {name: Bo, hp: 50, size: large}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [1, 0], Bo: [5, 0], Foe: [12, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, move: [4, 0], action: mount, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
# tells: Ada mounts Bo
