name: Chronal Shift has a heavy hit rolled again
rules: []
party:
  - {name: Ada, class: wizard, subclass: chronurgy, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 30}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: [15, 2]}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 40}, Ada: {resources: {chronal-shift: 1}}}
---
name: It is not spent on a miss
rules: []
party:
  - {name: Ada, class: wizard, subclass: chronurgy, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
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
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {resources: {chronal-shift: 2}}}
---
name: Momentary Stasis holds the large, and not the huge
rules: []
party:
  - {name: Ada, class: wizard, subclass: chronurgy, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, without: [shield, cast ahead]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], size: large}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], size: huge}
      turns:
        - {round: 1, who: Ada, use: Momentary Stasis, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: Momentary Stasis, target: Orc}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: in-stasis
# tells: can't affect Orc
