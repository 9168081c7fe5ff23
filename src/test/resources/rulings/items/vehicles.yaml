name: An apparatus takes a passenger, but no third
# tells: Bo gains in-the-apparatus
# tells: no room
# never tells: Cy gains in-the
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [apparatus of the crab]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
  - {name: Cy, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 2, who: Bo, action: climb-in}
        - {round: 2, who: Cy, action: climb-in}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10, Cy.initiative: 5}
---
name: An apparatus stands still once its pilot climbs out
# tells: Ada attacks Orc
# never tells: Apparatus 1 attacks Orc with Seizing
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [apparatus of the crab]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 2, who: Ada, action: climb-out}
        - {round: 3, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An apparatus keeps its dents through a long rest
# tells: Apparatus 1's turn (170/200)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [apparatus of the crab]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, auras: [{name: Rust, range: 30, affects: enemies, damage: 30 acid}]}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - rest: long
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An apparatus holds a foe in its claws
# tells: Seizing Claw
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [apparatus of the crab]}
steps:
  - fight:
      distance: 10
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, ac: 1, immunities: [bludgeoning], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A passenger goes where the carpet goes
# tells: to [12, 0]
# never tells: overladen
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [carpet of flying (6 ft. × 9 ft.)]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, action: board-carpet}
        - {round: 2, who: Ada, move: [6, 0]}
        - {round: 2, who: Bo, action: leave-carpet}
        - {round: 3, who: Bo, move: [12, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
        - {round: 3, who: Orc}
        - {round: 3, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A carpet over its load flies at half speed
# tells: overladen
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [carpet of flying (4 ft. × 6 ft.)], carrying: 99}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, action: board-carpet}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A carpet at its load flies at full speed
# tells: Bo gains on-a-carpet
# never tells: overladen
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [carpet of flying (4 ft. × 6 ft.)], carrying: 98}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, action: board-carpet}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A carpet bears no more than twice its load
# tells: no carpet within 5 feet can bear it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [carpet of flying (3 ft. × 5 ft.)], carrying: 101}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, action: board-carpet}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: An archer starts on the carpet
# tells: Bo gains on-a-carpet
# tells: Bo attacks Orc
rules: []
party:
  - {name: Ada, class: wizard, companions: [], gear: [carpet of flying (6 ft. × 9 ft.)]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: Nobody boards a carpet against fliers
# never tells: on-a-carpet
rules: []
party:
  - {name: Ada, class: wizard, companions: [], gear: [carpet of flying (6 ft. × 9 ft.)]}
  - {name: Bo, hp: 40, attacks: [{name: Bow, to_hit: 5, range: 150, damage: 4 piercing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, fly: 30}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
