name: Inspiring Smite follows a smite
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 3, hp: 100, ac: 15, without: [],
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
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, inspiring-smite: 8}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {temp_hp: 11}}
---
name: And no plain hit
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 3, hp: 100, ac: 15, without: [divine smite],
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
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {temp_hp: 0}}
---
name: Aura of Alacrity from 5 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Foe: [0, 9]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Bo, move: [9, 0]}
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {speed: 40}}
# never tells: dashes
---
name: Aura of Alacrity from 10 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Foe: [0, 9]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Bo, move: [10, 0]}
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {speed: 40}}
# tells: dashes
---
name: Glorious Defense turns a 17 and strikes back
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 15, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {Foe.attack: 17, Ada.attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100}, Foe: {current_hp: 190}}
---
name: It is kept against an 18
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 15, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 18}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88, resources: {glorious-defense: 3}}}
---
name: A Living Legend turns one miss in a turn
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Living Legend"}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: [2, 2]}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
---
name: A Living Legend saves again
rules: []
party:
  - {name: Ada, class: paladin, subclass: glory, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Glare, range: 30, save: int, dc: 15, damage: 20}]}
      turns:
        - {round: 1, who: Ada, use: "Living Legend"}
        - {round: 1, who: Foe, use: "Glare", target: Ada, rolls: {Ada.save: [1, 19]}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100}}
