name: "A rust monster spares leather and wood"
rules: []
party:
  - {name: Rog, class: rogue, level: 3, saves: {dex: -30}}
  - {name: Mon, class: monk, level: 1, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: rust monster, name: M, initiative: 0}]
      turns:
        - {round: 1, who: Rog}
        - {round: 1, who: Mon, attack: M, with: Quarterstaff, rolls: {attack: 15}}
        - {round: 1, who: M, use: Antennae, target: Rog}
  - expect: {Rog: {ac: 15, conditions: [corroded-weapon]}, Mon: {without: [corroded-weapon]}}
---
name: "It rusts plate, then a shield where the armor is magic"
rules: []
party:
  - {name: A, class: fighter, level: 5, armor: plate, shield: shield, styles: [dueling], saves: {dex: -30}}
  - {name: B, class: fighter, level: 5, armor: adamantine armor, shield: shield, styles: [dueling], saves: {dex: -30}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: rust monster, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Antennae, target: A}
        - {round: 2, who: M, use: Antennae, target: B}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 1, who: B}
        - {round: 2, who: B}
  - expect: {A: {ac: 19, conditions: [corroded-armor]}, B: {ac: 19, conditions: [corroded-shield], without: [corroded-armor]}}
---
name: "Each hit costs that sword 1, the fifth destroys it, and the axe is as good as new"
rules: []
party: [{name: A, hp: 200, multiattack: {Sword: 7}, attacks: [{name: Sword, to_hit: 50, damage: 10 slashing}, {name: Axe, to_hit: 50, damage: 10 slashing}]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: rust monster, name: M, initiative: 50, hp: 100}]
      turns:
        - {round: 1, who: M}
        - {round: 2, who: M}
        - {round: 1, who: A, attack: M}
        - {round: 2, who: A, attack: M, with: Axe, rolls: {attack: 10}}
    rolls: {attack: [10, 10, 10, 10, 10]}
  - expect: {M: {current_hp: 50}}
---
name: "A black pudding eats a club and leather, and a gray ooze neither"
rules: []
party:
  - {name: A, hp: 200, ac: 11, armor: leather, attacks: [{name: Club, to_hit: 50, damage: 1 bludgeoning}]}
  - {name: B, hp: 200, ac: 11, armor: leather, attacks: [{name: Club, to_hit: 50, damage: 1 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: black pudding, name: M, initiative: 50}, {monster: gray ooze, name: N}]
      turns:
        - {round: 1, who: M, attack: A}
        - {round: 1, who: N, attack: B}
        - {round: 1, who: A, attack: M}
        - {round: 1, who: B, attack: N}
    rolls: {attack: [15, 15, 15, 15]}
  - expect: {A: {ac: 10, conditions: [corroded-weapon]}, B: {ac: 11, without: [corroded-weapon]}}
