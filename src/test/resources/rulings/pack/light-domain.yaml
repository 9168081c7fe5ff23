name: Warding Flare hinders an attack on it
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, tactics: {prefer: [warding-flare]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {warding-flare: 2}}}
# tells: Claw, with disadvantage
---
name: At level 5 it guards no friend
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, tactics: {prefer: [warding-flare]}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: disadvantage
---
name: Improved Flare does
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, tactics: {prefer: [warding-flare]}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Claw, with disadvantage
---
name: Radiance of the Dawn adds its level
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Radiance of the Dawn, target: Foe, rolls: {damage: 10, Foe.save: 12}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 188}}
---
name: Potent Spellcasting adds Wisdom to a cantrip
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 8, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Foe, rolls: {damage: 8, Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 189}}
---
name: The corona weakens saves against its light
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Corona of Light}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: sacred flame, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: with disadvantage
---
name: The corona is sunlight
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, without: [warding flare]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], traits: [sunlight-sensitivity]}
      turns:
        - {round: 1, who: Ada, use: Corona of Light}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Claw, with disadvantage
---
name: Without it there is no sun
rules: []
party:
  - {name: Ada, class: cleric, subclass: light, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, without: [warding flare]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], traits: [sunlight-sensitivity]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: disadvantage
