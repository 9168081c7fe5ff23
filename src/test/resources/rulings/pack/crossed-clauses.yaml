name: "Antennae spare an Elemental Weapon, and rust a plain sword"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, saves: {dex: -30}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}], spell_dc: 15, slots: {3: 1}, spells: [elemental weapon]}, {name: B, level: 5, hp: 300, ac: 15, initiative: 0, saves: {dex: -30}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: rust monster, name: M, initiative: 50}, {monster: rust monster, name: N, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: elemental weapon, target: A}
        - {round: 1, who: M, use: Antennae, target: A}
        - {round: 1, who: N, use: Antennae, target: B}
        - {round: 1, who: B}
  - expect: {A: {without: [corroded-weapon]}, B: {conditions: [corroded-weapon]}}
---
name: "A kensei's sword rusts, unless it is enchanted"
rules: []
party: [{name: A, class: monk, level: 6, initiative: 90, subclass: kensei}, {name: B, class: monk, level: 6, initiative: 90, subclass: kensei, conditions: [elemental weapon]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: rust monster, name: M, initiative: 50, hp: 300}]
      turns:
        - {round: 1, who: A, attack: M, with: Longsword, rolls: {attack: 15}}
        - {round: 1, who: B, attack: M, with: Longsword, rolls: {attack: 15}}
        - {round: 1, who: M}
  - expect: {A: {conditions: [corroded-weapon]}, B: {without: [corroded-weapon]}}
