name: Hand of Harm adds to one unarmed hit, and from level 6 poisons
rules: []
party:
  - {name: Ada, class: monk, subclass: mercy, level: 6, hp: 100, ac: 15, weapons: [unarmed strike], without: [stunning strike],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [1, 1], hand-of-harm: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 187}, Ada: {resources: {ki: 5}}}
# tells: poisoned
---
name: Not to a weapon hit
rules: []
party:
  - {name: Ada, class: monk, subclass: mercy, level: 3, hp: 100, ac: 15,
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
  - expect: {Ada: {resources: {ki: 3}}}
---
name: A strike of its flurry heals for no more ki
rules: []
party:
  - {name: Ada, class: monk, subclass: mercy, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, use: Flurry of Blows, target: Foe, rolls: {attack: [2, 2]}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {current_hp: 6..9}, Ada: {resources: {ki: 2}}}
---
name: Hand of Ultimate Mercy
rules: []
party:
  - {name: Ada, class: monk, subclass: mercy, level: 17, hp: 100, ac: 15, weapons: [unarmed strike], without: [stunning strike],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - damage: {who: Bo, amount: 100}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Hand of Ultimate Mercy", target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {current_hp: 7..30}, Ada: {resources: {ki: 12}}}
