name: Fist of Unbroken Air, with a save of 12
rules: []
party:
  - {name: Ada, class: monk, subclass: four elements, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fist of Unbroken Air", target: Foe, rolls: {Foe.save: 12, damage: 6}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 194}, Ada: {resources: {ki: 1}}}
# tells: prone
---
name: Fist of Unbroken Air, with a save of 13
rules: []
party:
  - {name: Ada, class: monk, subclass: four elements, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fist of Unbroken Air", target: Foe, rolls: {Foe.save: 13, damage: 6}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 197}, Ada: {resources: {ki: 1}}}
# never tells: prone
---
name: Each discipline casts its spell for ki, and more ki raises it
rules: []
party:
  - {name: Ada, class: monk, subclass: four elements, level: 13, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [8, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: shatter, at: [8, 0]}
        - {round: 2, who: Ada, cast: fireball, level: 4, at: [8, 0]}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {ki: 5}}}
---
name: Fangs of the Fire Snake reach 15 feet
rules: []
party:
  - {name: Ada, class: monk, subclass: four elements, level: 3, hp: 100, ac: 15, choices: {disciplines: [fangs of the fire snake]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fangs of the Fire Snake", target: Foe, rolls: {attack: 15, damage: 1, fire-snake: 5}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 191}, Ada: {resources: {ki: 1}}}
