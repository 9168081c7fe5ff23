name: An infused sword takes Intelligence
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 4, damage: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 195}, Steel Defender: {max_hp: 20, ac: 15}}
---
name: A plain one does not
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [bag of holding, enhanced defense]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 8, damage: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 199}}
---
name: A defender attacks when it is commanded
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, slots: {1: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: commands Steel Defender
# tells: with Rend
---
name: With no command it dodges
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, tactics: {never: [command-construct]}}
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
# tells: dodging
# never tells: with Rend
---
name: It deflects an attack on another, which hurts from level 15
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 2, deflect-attack: 2}}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 195}}
# tells: with disadvantage
---
name: It deflects none on itself
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe, attack: Steel Defender}
        - {round: 1, who: Ada}
        - {round: 1, who: Steel Defender}
    rolls: {Foe.initiative: 20, Ada.initiative: 14}
# never tells: deflects
---
name: Arcane Jolt adds 2d6 once a turn
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [1, 1], arcane-jolt: 7}}
        - {round: 1, who: Foe}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 183}, Ada: {resources: {arcane-jolt: 2}}}
---
name: Arcane Jolt raises a fallen friend first
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1, arcane-jolt: 7}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Foe: {current_hp: 195}, Bo: {current_hp: 7}}
---
name: A fallen defender is rebuilt for a slot
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 1, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 50}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Blast, target: Steel Defender}
        - {round: 1, who: Steel Defender}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 2, who: Foe}
        - {round: 2, who: Steel Defender}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 200}], turns: [{round: 1, who: Ada}]}
  - expect: {Ada: {resources: {slot-1: 2}}, Steel Defender: {current_hp: 20}}
---
name: Its defender grows with a level
rules: []
party:
  - {name: Ada, class: artificer, subclass: battle smith, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - level_up: Ada
  - expect: {Steel Defender: {max_hp: 25}}
