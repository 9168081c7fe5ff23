name: A psionic spell costs points, and nobody counters it
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: aberrant mind, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], spells: [counterspell], slots: {3: 2}, tactics: {prefer: [counterspell]}}
      turns:
        - {round: 1, who: Ada, cast: hunger of hadar, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {sorcery-points: 3, slot-3: 3}}}
# never tells: Counterspell
---
name: Another spell costs its slot, and can be countered
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: aberrant mind, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, tactics: {never: [counterspell]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], spells: [counterspell], slots: {3: 2}, tactics: {prefer: [counterspell]}}
      turns:
        - {round: 1, who: Ada, cast: scorching ray, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-2: 2}}}
# tells: Counterspell
---
name: A second implosion costs 5 points
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: aberrant mind, level: 18, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Warping Implosion, target: Foe, rolls: {damage: 20, Foe.save: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Warping Implosion, target: Foe, rolls: {damage: 20, Foe.save: 20}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {sorcery-points: 13}}, Foe: {current_hp: 170}}
---
name: It slips a grapple for a point
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: aberrant mind, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Grab, range: 5, condition: grappled, escape: 30}]}
      turns:
        - {round: 1, who: Foe, use: Grab, target: Ada}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 14}
  - expect: {Ada: {resources: {sorcery-points: 13}}}
# tells: no longer grappled
