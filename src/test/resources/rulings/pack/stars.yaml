name: The archer shoots as the form is taken
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Starry Form, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 193}, Ada: {resources: {wild-shape: 1}}}
---
name: The chalice heals again
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 10, choices: {constellation: chalice}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 20}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Starry Form}
        - {round: 1, who: Ada, cast: cure wounds, target: Bo, rolls: {healing: 8, chalice: 2}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 15}}
---
name: The dragon holds a spell on a 2
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, choices: {constellation: dragon}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 5}]}
      turns:
        - {round: 1, who: Ada, use: Starry Form}
        - {round: 1, who: Ada, cast: faerie fire, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, use: Blast, target: Ada, rolls: {concentration: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: makes it 10: success
---
name: An omen of woe spoils an attack
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 30}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16, cosmic-omen: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, omen: 1}
  - expect: {Ada: {current_hp: 60}}
---
name: An omen of weal does not
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 30}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, omen: 2}
  - expect: {Ada: {current_hp: 30}}
---
name: From level 14 the form resists blows
rules: []
party:
  - {name: Ada, class: druid, subclass: stars, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, choices: {constellation: chalice}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Starry Form}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 50}}
