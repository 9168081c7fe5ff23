name: Commander's Strike gives its attack to a harder hitter, with the die
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [commander's strike, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, attacks: [{name: Maul, to_hit: 0, damage: 30}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {Bo.attack: 15}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Foe: {current_hp: 162..169}, Ada: {resources: {superiority-dice: 3}}}
# never tells: Ada attacks
---
name: It keeps its attack when its own is the better
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [commander's strike, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, attacks: [{name: Maul, to_hit: 0, damage: 5}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Foe: {current_hp: 190}, Ada: {resources: {superiority-dice: 4}}}
---
name: Evasive Footwork with a 5 turns an opportunity attack of 19
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [evasive footwork, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [0, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [4, 0], rolls: {Foe.attack: 19, superiority-die: 5}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100, ac: 15, resources: {superiority-dice: 3}}}
---
name: Evasive Footwork with a 4 does not turn an opportunity attack of 19
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [evasive footwork, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [0, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [4, 0], rolls: {Foe.attack: 19, superiority-die: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88, ac: 15, resources: {superiority-dice: 3}}}
---
name: Bait and Switch changes places, and covers the ally
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [bait and switch, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [2, 0], Bo: [1, 0], Foe: [0, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], cr: 3}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: changes places with Bo
# tells: Bo is covered
---
name: Not with an ally whom nobody threatens
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [bait and switch, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [5, 0], Bo: [4, 0], Foe: [0, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], cr: 3}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {resources: {superiority-dice: 4}}}
---
name: Grappling Strike adds its die to hold a prone enemy
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [grappling strike, commanding presence, tactical assessment]}, shield: none,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [prone]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, superiority-die: 6, Ada.check: 1, Foe.check: 11}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Foe is grappled
---
name: One that stands is left alone
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [grappling strike, commanding presence, tactical assessment]}, shield: none,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {superiority-dice: 4}}}
---
name: Lunging Attack reaches 10 feet in place of a throw
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [lunging attack, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Javelin, rolls: {attack: 15, damage: 1, superiority-die: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
# tells: with Longsword
---
name: At 15 feet it throws
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [lunging attack, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Javelin}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {superiority-dice: 4}}}
---
name: Quick Toss throws as a bonus action
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [quick toss, commanding presence, tactical assessment]}, without: [action surge], tactics: {hold_position: true},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {superiority-dice: 3}}}
# tells: quick toss
---
name: Maneuvering Attack gets an archer clear
rules: []
party:
  - {name: Ada, class: fighter, subclass: battle master, level: 3, hp: 100, ac: 15, choices: {maneuvers: [maneuvering attack, commanding presence, tactical assessment]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, attacks: [{name: Bow, to_hit: 5, range: 80, damage: 8}]}
steps:
  - fight:
      positions: {Ada: [4, 5], Foe: [5, 5], Bo: [6, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, superiority-die: 4}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Foe: {current_hp: 186}}
# tells: Bo moves
# never tells: opportunity
---
name: With a fight to come and no rest, it keeps some dice
rules: []
party: [{name: Ada, class: fighter, subclass: battle master, level: 5, hp: 300}]
steps:
  - fight: {map: none, max_rounds: 4, enemies: [{name: Foe, hp: 300, ac: 5, cr: 2, attacks: [{name: Claw, to_hit: 0, damage: 5}]}]}
  - expect: {Ada: {resources: {superiority-dice: 1..3}}}
  - fight: {map: none, max_rounds: 4, enemies: [{name: Last, hp: 300, ac: 5, cr: 2, attacks: [{name: Claw, to_hit: 0, damage: 5}]}]}
  - expect: {Ada: {resources: {superiority-dice: 0}}}
---
name: With a short rest between them, it spends all in the first
rules: []
party: [{name: Ada, class: fighter, subclass: battle master, level: 5, hp: 300}]
steps:
  - fight: {map: none, max_rounds: 4, enemies: [{name: Foe, hp: 300, ac: 5, cr: 2, attacks: [{name: Claw, to_hit: 0, damage: 5}]}]}
  - expect: {Ada: {resources: {superiority-dice: 0}}}
  - rest: short
  - fight: {map: none, max_rounds: 1, enemies: [{name: Last, hp: 300}]}
