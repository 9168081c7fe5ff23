name: Turn the Tide heals the bloodied alone
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 3, hp: 100, ac: 15, without: [divine smite], current_hp: 60,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 15}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Turn the Tide"}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {current_hp: 19..24}, Ada: {current_hp: 60}}
---
name: A save of 1 against Champion Challenge
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 3, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Champion Challenge", rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, move: [9, 0]}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: can't leave
---
name: A save of 20 against Champion Challenge
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 3, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Champion Challenge", rolls: {Foe.save: 20}}
        - {round: 1, who: Foe, move: [9, 0]}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: can't leave
---
name: Divine Allegiance takes the blow of an ally beside it
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {current_hp: 88}, Bo: {current_hp: 30}}
---
name: Not from 10 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 18}}
---
name: Unyielding Spirit
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 15, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - save: {who: Ada, ability: con, dc: 10, against: stunned}
# tells: with advantage
---
name: An Exalted Champion resists weapons and steadies Wisdom
rules: []
party:
  - {name: Ada, class: paladin, subclass: crown, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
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
        - {round: 1, who: Ada, use: "Exalted Champion"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - save: {who: Bo, ability: wis, dc: 10}
  - expect: {Ada: {current_hp: 94}}
# tells: with advantage
