name: Divine Smite adds 2d8 for a slot
rules: []
party:
  - {name: Ada, class: paladin, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1, divine-smite: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 178}}
  - expect: {Ada: {resources: {slot-1: 1}}}
---
name: A critical smite takes the best slot, with a d8 more against undead
rules: []
party:
  - {name: Ada, class: paladin, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 20, damage: 2, divine-smite: 64}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 128}}
  - expect: {Ada: {resources: {slot-1: 4, slot-2: 1}}}
---
name: It doesn't smite what the sword alone would fell
rules: []
party:
  - {name: Ada, class: paladin, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 9}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {slot-1: 2}}}
---
name: It keeps its last slot for a later fight
rules: []
party:
  - {name: Ada, class: paladin, level: 2, resources: {slot-1: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {slot-1: 1}}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
---
name: Improved Divine Smite needs no slot
rules: []
party:
  - {name: Ada, class: paladin, level: 11, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1, improved-divine-smite: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 184}}
---
name: Lay on Hands draws on its pool
rules: []
party:
  - {name: Ada, class: paladin, level: 2}
  - {name: Bo, hp: 40, current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {current_hp: 6}, Ada: {resources: {lay-on-hands: 5}}}
---
name: A sacred weapon adds Charisma to hit, and is magical
rules: []
party:
  - {name: Ada, class: paladin, level: 3, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, immunities: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 2, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 3, damage: 5}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 190}}
---
name: A plain sword is not
rules: []
party:
  - {name: Ada, class: paladin, level: 3, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, immunities: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 200}}
---
name: Aura of Protection reaches 10 feet
rules: []
party:
  - {name: Ada, class: paladin, level: 6}
  - {name: Bo, hp: 40, tactics: {hold_position: true}}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 12, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Bo.save: 10}
  - expect: {Bo: {current_hp: 40}}
---
name: It does not reach 15
rules: []
party:
  - {name: Ada, class: paladin, level: 6}
  - {name: Bo, hp: 40, tactics: {hold_position: true}}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [3, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 12, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Bo.save: 10}
  - expect: {Bo: {current_hp: 30}}
---
name: Aura of Devotion keeps out charms
rules: []
party:
  - {name: Ada, class: paladin, level: 7}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: charmed}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {without: [charmed]}}
---
name: At level 6 it does not
rules: []
party:
  - {name: Ada, class: paladin, level: 6}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: charmed}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {conditions: [charmed]}}
---
name: Aura of Courage keeps out fear
rules: []
party:
  - {name: Ada, class: paladin, level: 10}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {without: [frightened]}}
---
name: At level 9 it does not
rules: []
party:
  - {name: Ada, class: paladin, level: 9}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {conditions: [frightened]}}
---
name: Purity of Spirit keeps out a fiend's fear
rules: []
party:
  - {name: Ada, class: paladin, level: 15, without: [aura of courage]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: fiend}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [frightened]}}
---
name: It doesn't keep out a dragon's
rules: []
party:
  - {name: Ada, class: paladin, level: 15, without: [aura of courage]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 40, condition: frightened}], type: dragon}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [frightened]}}
