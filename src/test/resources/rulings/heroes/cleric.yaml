name: Disciple of Life adds 2 and the spell's level
rules: []
party:
  - {name: Ada, class: cleric, level: 1}
  - {name: Bo, hp: 40, current_hp: 1}
steps:
  - cast: {who: Ada, spell: cure wounds, level: 1, target: Bo}
    rolls: {healing: 4}
  - expect: {Bo: {current_hp: 11}}
---
name: A druid's cure has no such gift
rules: []
party:
  - {name: Ada, class: druid, level: 1}
  - {name: Bo, hp: 40, current_hp: 1}
steps:
  - cast: {who: Ada, spell: cure wounds, level: 1, target: Bo}
    rolls: {healing: 4}
  - expect: {Bo: {current_hp: 8}}
---
name: Blessed Healer mends the cleric only when it heals another
rules: []
party:
  - {name: Ada, class: cleric, level: 6, current_hp: 1}
  - {name: Bo, hp: 40, current_hp: 1}
steps:
  - cast: {who: Ada, spell: cure wounds, level: 1, target: Bo}
  - expect: {Ada: {current_hp: 4}}
  - cast: {who: Ada, spell: cure wounds, level: 1, target: Ada}
    rolls: {healing: 1}
  - expect: {Ada: {current_hp: 12}}
---
name: Supreme Healing counts a die as its best
rules: []
party:
  - {name: Ada, class: cleric, level: 17}
  - {name: Bo, hp: 40, current_hp: 1}
steps:
  - cast: {who: Ada, spell: cure wounds, level: 1, target: Bo}
    rolls: {healing: 1}
  - expect: {Bo: {current_hp: 17}}
---
name: A failed save turns the undead
rules: []
party:
  - {name: Ada, class: cleric, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: undead, cr: 1/4}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {conditions: [turned], without: [dead]}}
---
name: A passed one does not
rules: []
party:
  - {name: Ada, class: cleric, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: undead, cr: 1/4}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 19}
  - expect: {Foe: {without: [turned]}}
---
name: Level 5 destroys challenge 1/2
rules: []
party:
  - {name: Ada, class: cleric, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: undead, cr: 1/2}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {conditions: [dead]}}
---
name: It only turns challenge 1
rules: []
party:
  - {name: Ada, class: cleric, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: undead, cr: 1}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.save: 2}
  - expect: {Foe: {conditions: [turned], without: [dead]}}
---
name: Preserve Life is shared out, and lifts nobody past half
rules: []
party:
  - {name: Ada, class: cleric, level: 4, hp: 40, current_hp: 18}
  - {name: Bo, hp: 40, current_hp: 8}
  - {name: Cy, hp: 40, current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Preserve Life, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {current_hp: 20}, Ada: {current_hp: 20}, Cy: {current_hp: 11}}
---
name: Divine Strike adds a d8
rules: []
party:
  - {name: Ada, class: cleric, level: 8}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Mace, rolls: {attack: 15, damage: 3, divine-strike: 8}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 187}}
---
name: At level 7 the mace is only a mace
rules: []
party:
  - {name: Ada, class: cleric, level: 7}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Mace, rolls: {attack: 15, damage: 3}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 195}}
---
name: A god answers a d100 of its level
rules: []
party:
  - {name: Ada, class: cleric, subclass: life, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 5}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Divine Intervention, rolls: {divine-intervention: 10}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Bo: {current_hp: 40}}
---
name: A god ignores one more
rules: []
party:
  - {name: Ada, class: cleric, subclass: life, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Divine Intervention, rolls: {divine-intervention: 11}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 5}}
---
name: At level 20 a failing party calls on a god, who answers
rules: []
party:
  - {name: Ada, class: cleric, subclass: life, level: 20, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 5, spells: [sacred flame], without: [preserve life], tactics: {never: [cure wounds, mass cure wounds]}}
  - {name: Bo, hp: 200, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 200}}
