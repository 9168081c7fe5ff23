name: Dreadful Strikes hurt each target once a turn
rules: []
party:
  - {name: Ada, class: ranger, subclass: fey wanderer, level: 5, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe, Two], rolls: {attack: [15, 15, 15], dreadful-strikes: [2, 3]}}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Foe: {current_hp: 178}, Two: {current_hp: 187}}
---
name: Beguiling Twist after a save of 19
rules: []
party:
  - {name: Ada, class: ranger, subclass: fey wanderer, level: 7, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Scare, range: 30, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Foe, use: "Scare", target: Ada, rolls: {Ada.save: 19, beguiling-twist: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Foe is frightened
---
name: Beguiling Twist after a save of 1
rules: []
party:
  - {name: Ada, class: ranger, subclass: fey wanderer, level: 7, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Scare, range: 30, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Foe, use: "Scare", target: Ada, rolls: {Ada.save: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: Foe is frightened
