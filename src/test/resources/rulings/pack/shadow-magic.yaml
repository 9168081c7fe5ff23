name: Strength of the Grave holds on a save of 5 and the damage
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 10}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, Ada.strength-of-the-grave: 10}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 1}}
---
name: One less fails
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, current_hp: 5}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 10}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, Ada.strength-of-the-grave: 9}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 0}}
---
name: Radiant damage allows no save
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 10 radiant}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: strength
---
name: It sees through its own darkness
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      distance: 30
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Own Darkness, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Fire Bolt, with advantage
---
name: The hound makes saves harder
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Hound of Ill Omen}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: shatter, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: 3 temporary
# tells: with disadvantage
---
name: Umbral Form resists a blow
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 18, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Umbral Form}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 20}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 54}}
---
name: The hound appears at its quarry
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [22, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Hound of Ill Omen}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: appears at [21, 
# tells: attacks Foe with Bite
---
name: Umbral Form passes a wall
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 18, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [6, 0]}
      map: [".#....."]
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Umbral Form}
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: to [2, 0]
# never tells: no way
---
name: Shadow Walk ends in gloom, and at no nearer bright square
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: shadow, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [0, 0]}
      map: ["dd..........dd.."]
      terrain: {d: {name: shade, light: dim}}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Shadow Walk}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: appears at [12, 0]
