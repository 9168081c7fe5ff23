name: Thunder Gauntlets spoil attacks on others
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 4, damage: 1}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 195}}
# tells: with disadvantage
---
name: They spoil none on the armorer
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Ada, use: Defensive Field}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {temp_hp: 3}}
# never tells: with disadvantage
---
name: A launcher adds a die once a turn
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {model: infiltrator}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [1, 1], lightning-launcher: 6}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 184}, Ada: {speed: 35}}
---
name: A perfected launcher opens its target to the next attack
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {model: infiltrator}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Lightning Launcher, rolls: {attack: 15}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 15, glimmer: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Jab, with advantage
---
name: A perfected guardian drags an enemy in and strikes
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, magnetic-armor: 15}
# tells: with Thunder Gauntlets
---
name: It strikes none that stands firm
rules: []
party:
  - {name: Ada, class: artificer, subclass: armorer, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, magnetic-armor: 16}
# never tells: with Thunder Gauntlets
