name: A marked enemy attacks another badly, and pays for a hit
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 4, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 1, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Foe: {current_hp: 178}}
# tells: Claw, with disadvantage
# tells: punishes
---
name: It attacks the cavalier as ever
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 4, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
# never tells: with disadvantage
# never tells: punishes
---
name: Warding Maneuver with a 4 against an 18
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 7, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 18, warding-maneuver: 4}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100}}
---
name: Warding Maneuver with a 3 against an 18
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 7, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 18, warding-maneuver: 3}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 94}}
---
name: Hold the Line answers a step within its reach
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 10, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [1, 1], rolls: {Ada.attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
# tells: halted
---
name: And not a step into it
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 10, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [1, 0]}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: opportunity
---
name: Ferocious Charger after 10 feet
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 15, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [2, 0], attack: Foe, rolls: {attack: 15, ferocious-charger: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Foe is prone
---
name: Ferocious Charger after 5 feet
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 15, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [2, 0], attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: prone
---
name: At level 18 it has a second opportunity attack
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 18, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [5, 5], Foe: [6, 5], Two: [4, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [8, 5], rolls: {Ada.attack: 15}}
        - {round: 1, who: Two, move: [1, 5], rolls: {Ada.attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Foe: {current_hp: 190}, Two: {current_hp: 190}}
---
name: At level 17 it lacks a second opportunity attack
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 17, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [5, 5], Foe: [6, 5], Two: [4, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [8, 5], rolls: {Ada.attack: 15}}
        - {round: 1, who: Two, move: [1, 5]}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Foe: {current_hp: 190}, Two: {current_hp: 200}}
---
name: A cavalier keeps its seat with advantage, and lands on its feet if it fails
rules: []
party:
  - {name: Ada, class: fighter, subclass: cavalier, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      allies: [warhorse]
      mounts: {Ada: Warhorse}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Trip, range: 5, condition: prone}]}
      turns:
        - {round: 1, who: Foe, use: "Trip", target: Ada, rolls: {stay-mounted: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {without: [mounted]}}
# tells: stay-mounted, with advantage
# tells: Ada is no longer prone
