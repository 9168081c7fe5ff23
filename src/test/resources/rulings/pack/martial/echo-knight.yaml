name: Unleash Incarnation adds one attack
rules: []
party:
  - {name: Ada, class: fighter, subclass: echo knight, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 180}, Ada: {resources: {unleash-incarnation: 2}}}
---
name: Not with no use left
rules: []
party:
  - {name: Ada, class: fighter, subclass: echo knight, level: 3, hp: 100, ac: 15, resources: {unleash-incarnation: {current: 0}},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
---
name: Legion of One gives a use back
rules: []
party:
  - {name: Ada, class: fighter, subclass: echo knight, level: 18, hp: 100, ac: 15, resources: {unleash-incarnation: {current: 0}},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {unleash-incarnation: 1}}}
