name: A wolf's hit points go first, and the rest carries over
rules: []
party:
  - {name: Ada, class: druid, level: 2, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 15 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 96, without: [wild-shape], resources: {wild-shape: 1}}}
---
name: Natural Recovery brings back a slot
rules: []
party:
  - {name: Ada, class: druid, level: 2, resources: {slot-1: {current: 0}}}
steps:
  - rest: {length: short}
  - expect: {Ada: {resources: {slot-1: 1}}}
---
name: Nature's Ward keeps out a fey's fear
rules: []
party:
  - {name: Ada, class: druid, level: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: fey}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [frightened]}}
---
name: It doesn't keep out a fiend's
rules: []
party:
  - {name: Ada, class: druid, level: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: fiend}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [frightened]}}
---
name: A beast that fails its save can't strike the druid
rules: []
party:
  - {name: Ada, class: druid, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}], type: beast}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {natures-sanctuary: 17}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 100}}
---
name: One that passes can
rules: []
party:
  - {name: Ada, class: druid, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}], type: beast}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, natures-sanctuary: 18}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 90}}
---
name: A beast that Nature's Sanctuary stops turns on another
rules: []
party:
  - {name: Ada, class: druid, subclass: land, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: beast}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {natures-sanctuary: 15, attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Bo: {current_hp: 28}}
---
name: Land's Stride crosses brush at full speed
rules: []
party:
  - {name: Ada, class: druid, subclass: land, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [9, 0]}
      map: [".~~~~~~..."]
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, move: [6, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: to [6, 0]
# never tells: costs
---
name: Land's Stride is slowed by a spell's mire
rules: []
party:
  - {name: Ada, class: druid, subclass: land, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [9, 0]}
      map: [".........."]
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Mire, range: 60, area: 25 ft cube, affects: everyone, zone: {difficult: true}, duration: 1 minute, properties: [magical]}]}
      turns:
        - {round: 1, who: Foe, use: Mire, at: [4, 0]}
        - {round: 1, who: Ada, move: [6, 0], action: dodge}
    rolls: {Foe.initiative: 20, Ada.initiative: 14}
# tells: costs 55 feet
