name: An unarmed strike in the Attack action gives 2 armor class
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 3, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Ada: {current_hp: 100}}
---
name: One made with Martial Arts does not
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 3, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Ada, use: Martial Arts, target: Foe}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Ada: {current_hp: 88}}
---
name: Against a dangerous enemy it chooses to parry
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 5, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, cr: 5, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [2, 2]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
# tells: with Unarmed Strike
# tells: with Longsword
# tells: agile-parry
---
name: Kensei's Shot adds 1d4
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 3, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longbow, rolls: {attack: 15, damage: 1, kenseis-shot: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Foe: {current_hp: 192}}
---
name: Deft Strike adds a die once a turn, and its weapon is magical
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 6, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     without: [stunning strike]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, resistances: [nonmagical], attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [1, 1], deft-strike: 6}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Foe: {current_hp: 186}, Ada: {resources: {ki: 5}}}
---
name: Sharpen the Blade adds 3 to hit and to damage for 3 ki
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 11, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     without: [stunning strike, deft strike]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 5, damage: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Foe: {current_hp: 193}, Ada: {resources: {ki: 8}}}
---
name: Unerring Accuracy rolls one miss a turn again
rules: []
party:
  - {name: Ada, class: monk, subclass: kensei, level: 17, hp: 100, ac: 15, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     without: [stunning strike, deft strike, sharpen the blade, agile parry]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [2, 15, 2], damage: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 10}
  - expect: {Foe: {current_hp: 196}}
