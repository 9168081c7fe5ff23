name: It holds a strong enemy in its gaze, turn after turn
rules: []
party:
  - {name: Ada, class: wizard, subclass: enchantment, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], cr: 2}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Hypnotic Gaze, target: Foe, rolls: {Foe.save: 12}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: holds Foe in its gaze
# never tells: Foe attacks
---
name: One that saves is proof for the day
rules: []
party:
  - {name: Ada, class: wizard, subclass: enchantment, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Hypnotic Gaze, target: Foe, rolls: {Foe.save: 13}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Hypnotic Gaze, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: can't affect Foe
# never tells: hypnotized
---
name: Instinctive Charm turns an attack on the nearest
rules: []
party:
  - {name: Ada, class: wizard, subclass: enchantment, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {instinctive-charm: 13, attack: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Orc: {current_hp: 188}}
---
name: A save of 14 keeps its aim
rules: []
party:
  - {name: Ada, class: wizard, subclass: enchantment, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {instinctive-charm: 14, attack: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Ada: {current_hp: 48}}
---
name: An enchantment is split, and another spell is not
rules: []
party:
  - {name: Ada, class: wizard, subclass: enchantment, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Foe, rolls: {Foe.save: 20}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: hold person, target: Foe, rolls: {Foe.save: 1, Orc.save: 1}}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: Orc is paralyzed
# never tells: Orc makes a Charisma
