name: Arcane Deflection turns a save, and leaves only cantrips
rules: []
party:
  - {name: Ada, class: wizard, subclass: war magic, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Spit, range: 30, save: dex, dc: 15, damage: 20 acid}]}
      turns:
        - {round: 1, who: Foe, use: Spit, target: Ada, rolls: {Ada.save: 11}}
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
    rolls: {Foe.initiative: 20, Ada.initiative: 14}
  - expect: {Ada: {current_hp: 60}, Foe: {current_hp: 200}}
---
name: It turns a hit by 1
rules: []
party:
  - {name: Ada, class: wizard, subclass: war magic, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 60}}
---
name: One power surge adds half its level
rules: []
party:
  - {name: Ada, class: wizard, subclass: war magic, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: 15, damage: 10}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: 15, damage: 10}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 177}}
---
name: Durable Magic guards it while it concentrates
rules: []
party:
  - {name: Ada, class: wizard, subclass: war magic, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead, arcane deflection]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Other, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hold monster, target: Other, rolls: {Other.save: 1}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 16}}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Other.initiative: 8}
  - expect: {Ada: {current_hp: 60}}
---
name: Deflecting Shroud strikes back
rules: []
party:
  - {name: Ada, class: wizard, subclass: war magic, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, tactics: {prefer: [arcane-deflection]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Spit, range: 30, save: dex, dc: 15, damage: 20 acid}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Spit, target: Ada, rolls: {Ada.save: 11}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 193}}
---
name: A dispelled spell gives a power surge
rules: []
party:
  - {name: Ada, class: wizard, subclass: war, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, spells: [dispel magic]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], spell_dc: 30, spells: [hold person], slots: {2: 1}}
      turns:
        - {round: 1, who: Foe, cast: hold person, target: Bo}
        - {round: 1, who: Ada, cast: dispel magic, target: Bo}
        - {round: 1, who: Bo}
    rolls: {Foe.initiative: 20, Ada.initiative: 14, Bo.initiative: 8}
  - expect: {Ada: {resources: {power-surges: 2}}}
---
name: With nothing to dispel there is none
rules: []
party:
  - {name: Ada, class: wizard, subclass: war, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, spells: [dispel magic]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: dispel magic, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {resources: {power-surges: 1}}}
