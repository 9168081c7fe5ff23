name: Fey Presence frightens
rules: []
party:
  - {name: Ada, class: warlock, subclass: archfey, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Fey Presence, target: Foe, rolls: {Foe.save: 12}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Claw, with disadvantage
---
name: Misty Escape answers a wound
rules: []
party:
  - {name: Ada, class: warlock, subclass: archfey, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, current_hp: 30, without: [fiendish vigor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {misty-escape: 0}}}
# tells: invisible
---
name: Beguiling Defenses turn a charm back
rules: []
party:
  - {name: Ada, class: warlock, subclass: archfey, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Wink, range: 30, save: wis, dc: 15, condition: charmed}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Wink, target: Ada, rolls: {beguiling-defenses: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {conditions: [charmed]}, Ada: {without: [charmed]}}
---
name: Dark Delirium takes an enemy out
rules: []
party:
  - {name: Ada, class: warlock, subclass: archfey, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Dark Delirium, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
# never tells: Foe attacks
---
name: An enemy warlock's Misty Escape is not a vampire's
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Maul, to_hit: 20, damage: 200}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, class: warlock, subclass: archfey, level: 6}]
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
  - expect: {Foe: {conditions: [dead]}}
