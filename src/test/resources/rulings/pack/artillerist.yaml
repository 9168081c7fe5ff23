name: The first cannon is free, and its ballista deals 2d8
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Force Ballista, target: Foe, rolls: {attack: 5, damage: 9}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-1: 3}}, Foe: {current_hp: 191}}
# tells: 2d8
---
name: A second costs a slot
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, resources: {eldritch-cannon: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-1: 2}, conditions: [eldritch-cannon]}}
---
name: A surprised artillerist has none ready
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      surprised: party
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {without: [eldritch-cannon]}}
---
name: A flamethrower burns
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {cannon: flamethrower}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Flamethrower, target: Foe, rolls: {damage: 12, Foe.save: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 194}}
# tells: 3d8
---
name: A protector shields those within 10 feet
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {cannon: protector}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Cy: [3, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Protector, target: Ada, rolls: {healing: [4, 4]}}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 7}, Bo: {temp_hp: 7}, Cy: {temp_hp: 0}}
---
name: The firearm adds to one ray of a spell, and not to the cannon
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Force Ballista, target: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Ada, cast: scorching ray, target: Foe, rolls: {attack: [15, 15, 15], damage: [2, 2, 2], arcane-firearm: 8}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 184}}
---
name: At level 15 two cannons fire, and give cover
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, spells: [], tactics: {never: [shield]}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Force Ballista, target: Foe, rolls: {attack: [15, 15], damage: [3, 3]}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 11}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 194}, Bo: {current_hp: 40}}
---
name: At level 14 one fires, and gives none
rules: []
party:
  - {name: Ada, class: artificer, subclass: artillerist, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Force Ballista, target: Foe, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 11}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 197}, Bo: {current_hp: 28}}
