name: Its double gives it advantage
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Invoke Duplicity}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Mace, with advantage
---
name: Cloak of Shadows hides it
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Cloak of Shadows}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Claw, with disadvantage
---
name: A double beside another enemy gives no advantage
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [3, 0], Foe: [0, 0], Orc: [9, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Invoke Duplicity}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [8, 0], attack: Orc}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: attacks Orc
# never tells: with advantage
---
name: Four doubles stand by both
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [3, 0], Foe: [0, 0], Orc: [9, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Invoke Duplicity}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [8, 0], attack: Orc}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: Mace, with advantage
---
name: It cures a fallen friend from where its double stands
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 0}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Foe: [30, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Invoke Duplicity}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, Bo.death-save: 10}
# tells: casts Cure Wounds (level 1) on Bo
---
name: With no slot to cast, it makes a double for a long fight
rules: []
party:
  - {name: Ada, class: cleric, subclass: trickery, level: 8, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, slots: {1: 0, 2: 0, 3: 0, 4: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Invoke Duplicity
