name: Claws strike once more, with the rage
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 5, hp: 100, ac: 15, conditions: [raging], without: [reckless attack],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Claws", target: Foe, rolls: {attack: [15, 15, 15], damage: [1, 1, 1]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 182}}
---
name: From level 6 they are magical
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 6, hp: 100, ac: 15, conditions: [raging], without: [reckless attack],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Claws", target: Foe, rolls: {attack: [15, 2, 2], damage: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 194}}
---
name: A bite at 49 of 100
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 3, hp: 100, ac: 15, conditions: [raging], without: [reckless attack], current_hp: 49, choices: {form: bite},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Bite", target: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 51}}
---
name: A bite at 50 of 100
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 3, hp: 100, ac: 15, conditions: [raging], without: [reckless attack], current_hp: 50, choices: {form: bite},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Bite", target: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 50}}
---
name: A tail with a 3 against a 17
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 3, hp: 100, ac: 15, conditions: [raging], without: [reckless attack], choices: {form: tail},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 2}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 17, bestial-tail: 3}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100}}
---
name: A tail with a 2 against a 17
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 3, hp: 100, ac: 15, conditions: [raging], without: [reckless attack], choices: {form: tail},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 2}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 17, bestial-tail: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 94}}
---
name: Infectious Fury, with a save of 14
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 10, hp: 100, ac: 15, conditions: [raging], without: [reckless attack],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Claws", target: Foe, rolls: {attack: [15, 2, 2], damage: 1, infectious-fury: 14}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 169..191}}
---
name: Infectious Fury, with a save of 15
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 10, hp: 100, ac: 15, conditions: [raging], without: [reckless attack],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Bestial Claws", target: Foe, rolls: {attack: [15, 2, 2], damage: 1, infectious-fury: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 193}}
---
name: Call the Hunt
rules: []
party:
  - {name: Ada, class: barbarian, subclass: beast, level: 14, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Rage", attack: Foe, rolls: {attack: 2}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 15, call-the-hunt: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {temp_hp: 5}, Foe: {current_hp: 193}}
