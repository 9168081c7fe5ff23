name: Illusory Self makes one attack miss
rules: []
party:
  - {name: Ada, class: wizard, subclass: illusion, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 12, damage: 30}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 30}}
# tells: leaves a double
---
name: An illusion leaves a real barricade
rules: []
party:
  - {name: Ada, class: wizard, subclass: illusion, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead], resources: {illusory-self: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: phantasmal force, target: Foe, rolls: {Foe.save: 20}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 60}}
---
name: An evocation leaves none
rules: []
party:
  - {name: Ada, class: wizard, subclass: illusion, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead], resources: {illusory-self: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 48}}
