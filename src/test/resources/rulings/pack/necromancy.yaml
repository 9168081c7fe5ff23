name: Grim Harvest gives twice the level of the spell
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], hp: 1}
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 12}}
---
name: Three times for necromancy
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 7, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], hp: 1}
      turns:
        - {round: 1, who: Ada, cast: blight, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 22}}
---
name: Nothing for the undead
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], hp: 1, type: undead}
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 10}}
---
name: Command Undead turns one on its own side
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: undead}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Command Undead, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
# tells: with advantage
# tells: Foe attacks Other
---
name: Two thralls cost a slot, and are tougher and hit harder
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
        - {round: 1, who: Ada's Skeleton 1, attack: Foe, with: Shortsword, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Ada's Skeleton 2}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-3: 2}}, Ada's Skeleton 2: {max_hp: 19}, Foe: {current_hp: 194}}
---
name: With no thralls it keeps the slot
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {thralls: none}}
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
  - expect: {Ada: {resources: {slot-3: 3}}}
---
name: From level 10 nothing lowers its maximum
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {thralls: none}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Drain, range: 30, damage: 20 cold, drain: all}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Drain, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {max_hp: 60}}
---
name: At level 9 a drain does
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {thralls: none}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Drain, range: 30, damage: 20 cold, drain: all}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Drain, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {max_hp: 40}}
---
name: Its thralls grow with a level
rules: []
party:
  - {name: Ada, class: wizard, subclass: necromancy, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - level_up: Ada
  - expect: {Ada's Skeleton 1: {max_hp: 20}}
