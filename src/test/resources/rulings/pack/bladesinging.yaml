name: Bladesong adds Intelligence to armor class
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bladesong}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 17}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 60, speed: 40}}
---
name: Not with a shield
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead], shield: shield}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bladesong}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 17}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 48}}
---
name: Song of Defense keeps it up
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead], current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bladesong}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 3}}
---
name: Song of Victory adds Intelligence to damage
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bladesong}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [4, 4]}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 186}}
---
name: A cantrip takes the place of one attack
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Foe, rolls: {attack: [15, 15], damage: [4, 5]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 191}}
---
name: A spell with a slot leaves no attack
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: with Rapier
---
name: Before level 6 a cantrip leaves none
rules: []
party:
  - {name: Ada, class: wizard, subclass: bladesinging, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: with Rapier
