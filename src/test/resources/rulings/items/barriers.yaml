name: A bead of force traps one who fails, and pushes out one who saves
# tells: Hob is pushed
# never tells: Orc is pushed
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [bead of force]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Hob: [8, 1]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bead of force, at: [8, 0], rolls: {Orc.save: 14, Hob.save: 15}}
        - {round: 1, who: Orc, attack: Ada, with: sling}
        - {round: 1, who: Hob, attack: Ada, with: sling}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
---
name: Those in a bead's sphere reach each other
# tells: Orc attacks Hob
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [bead of force]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Hob: [8, 1]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bead of force, at: [8, 0], rolls: {Orc.save: 1, Hob.save: 1}}
        - {round: 1, who: Orc, attack: Hob}
        - {round: 1, who: Hob}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
---
name: With no map, a bead parts only those who fail
# tells: Hob attacks Ada
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [bead of force]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bead of force, target: Orc, rolls: {Orc.save: 14, Hob.save: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
---
name: A cube shelters a friend beside its holder
# tells: The cube of force stops it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [8, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar dead matter}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, with: sling}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: It does not shelter one 10 feet off
# tells: Orc attacks Bo
# never tells: The cube of force stops it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Orc: [8, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar dead matter}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, with: sling}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A cube that bars the living keeps them from stepping in
# never tells: to [1, 0] (
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar living matter}
        - {round: 1, who: Orc, move: [1, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It lets the undead in
# tells: to [1, 0] (
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: undead, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar living matter}
        - {round: 1, who: Orc, move: [1, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The first face stops a poisonous breath, until another is pressed
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Fumes, area: 30 ft cone, save: con, dc: 30, damage: 10 poison}]}]
      turns:
        - {round: 1, who: Ada, use: bar gases}
        - {round: 1, who: Orc, use: fumes, target: Ada}
        - {round: 2, who: Ada, use: bar spells}
        - {round: 2, who: Orc, use: fumes, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80, resources: {cube-of-force: 31}}}
---
name: A cube that bars everything falls with its last charge
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force], resources: {cube-of-force: {current: 8}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, innate: {disintegrate: 1}, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar everything}
        - {round: 1, who: Orc, cast: disintegrate, target: Ada, rolls: {cube: 3}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80}}
---
name: Enemies go for those outside the cube
# tells: Orc attacks Bo
# never tells: stops it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [cube of force], ac: 5}
  - {name: Bo, hp: 400, ac: 25, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [0, 4], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar everything}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A fortress throws an enemy out, and covers a friend who goes in
# tells: Orc is pushed
# tells: against AC 15
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [instant fortress]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [3, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, at: [3, 0], rolls: {Orc.save: 1, damage: 50}}
        - {round: 1, who: Bo, move: [3, 0]}
        - {round: 1, who: Orc, attack: Bo, with: sling}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Orc: {current_hp: 150}}
---
name: A plain axe does nothing to a fortress
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [instant fortress]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, target: Orc}
        - {round: 1, who: Bo, action: enter-the-fortress}
        - {round: 1, who: Orc, attack: Bo, with: axe}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 40}, Ada: {resources: {fortress-wall: 100}}}
---
name: A siege monster batters it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [instant fortress]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, traits: [siege-monster], attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, target: Orc}
        - {round: 1, who: Bo, action: enter-the-fortress}
        - {round: 1, who: Orc, attack: Bo, with: axe, rolls: {attack: 8}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 40}, Ada: {resources: {fortress-wall: 90}}}
---
name: An immovable rod bars the way against a 29
# never tells: to [2, 0] (
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [immovable rod]}
steps:
  - fight:
      map: ["......"]
      positions: {Ada: [1, 0], Orc: [3, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, abilities: {str: 30}, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: immovable rod, at: [2, 0]}
        - {round: 1, who: Orc, action: shift-the-rod, rolls: {immovable-rod: 19}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, move: [2, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A 30 shifts an immovable rod
# tells: to [2, 0] (
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [immovable rod]}
steps:
  - fight:
      map: ["......"]
      positions: {Ada: [1, 0], Orc: [3, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, abilities: {str: 30}, attacks: [{name: Axe, to_hit: 15, damage: 10 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: immovable rod, at: [2, 0]}
        - {round: 1, who: Orc, action: shift-the-rod, rolls: {immovable-rod: 20}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, move: [2, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A robe's iron door shuts a passage until it is broken down
# tells: is breached
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10}, gear: [robe of useful items]}
steps:
  - fight:
      map: ["......", "......"]
      positions: {Ada: [1, 0], Orc: [3, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 15, damage: 30 slashing}, {name: Sling, to_hit: 5, range: 90, damage: 3 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: patch of a door, along: [[2, 0], [2, 1]]}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.attack: 10}
