name: "An ice devil's wall bars the way"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [5, 2]}
      terrain: {E: {name: exit, squares: [2, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: ice devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wall of Ice, along: [[4, 0], [4, 5]]}
        - {round: 1, who: A, move: [2, 2]}
  - expect: {A: {exhaustion: 0}}
---
name: "The wall is gone when the devil is stunned"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, actions: [{name: Stun, range: 30, condition: stunned}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [5, 2], B: [2, 5]}
      terrain: {E: {name: exit, squares: [2, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: ice devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wall of Ice, along: [[4, 0], [4, 5]]}
        - {round: 1, who: B, use: Stun, target: M}
        - {round: 1, who: A}
        - {round: 2, who: A, move: [2, 2]}
        - {round: 2, who: M}
        - {round: 2, who: B}
  - expect: {A: {exhaustion: 1}}
---
name: "15 fire damage breaches the wall"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Axe, to_hit: 50, damage: 15 fire}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [5, 2]}
      terrain: {E: {name: exit, squares: [2, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: ice devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wall of Ice, along: [[4, 0], [4, 5]]}
        - {round: 1, who: A, action: breach}
        - {round: 2, who: A, move: [2, 2]}
        - {round: 2, who: M}
  - expect: {A: {exhaustion: 1, current_hp: "< 200"}}
---
name: "100 cold damage does nothing to the wall"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Axe, to_hit: 50, damage: 100 cold}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [5, 2]}
      terrain: {E: {name: exit, squares: [2, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: ice devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wall of Ice, along: [[4, 0], [4, 5]]}
        - {round: 1, who: A, action: breach}
        - {round: 2, who: A, move: [2, 2]}
        - {round: 2, who: M}
  - expect: {A: {exhaustion: 0, current_hp: 200}}
---
name: "A whirlwind takes its captive along"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [4, 2]}
      terrain: {E: {name: exit, squares: [12, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: djinni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Create Whirlwind, at: [4, 2]}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Create Whirlwind, at: [12, 2]}
        - {round: 2, who: A}
  - expect: {A: {exhaustion: 1}}
---
name: "A whirlwind leaves behind one who withstood it"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {str: 50}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [4, 2]}
      terrain: {E: {name: exit, squares: [12, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: djinni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Create Whirlwind, at: [4, 2]}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Create Whirlwind, at: [12, 2]}
        - {round: 2, who: A}
  - expect: {A: {exhaustion: 0}}
---
name: "A blinded djinni's whirlwind ends"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, actions: [{name: Jinx, range: 90, condition: blinded}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [4, 2], B: [13, 5]}
      terrain: {E: {name: exit, squares: [7, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: djinni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Create Whirlwind, at: [4, 2]}
        - {round: 1, who: B, use: Jinx, target: M}
        - {round: 1, who: A}
        - {round: 2, who: A, move: [7, 2]}
        - {round: 2, who: M}
        - {round: 2, who: B}
  - expect: {A: {exhaustion: 1}}
---
name: "A deafened djinni's whirlwind goes on"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, actions: [{name: Jinx, range: 90, condition: deafened}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 2], A: [4, 2], B: [13, 5]}
      terrain: {E: {name: exit, squares: [7, 2]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: djinni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Create Whirlwind, at: [4, 2]}
        - {round: 1, who: B, use: Jinx, target: M}
        - {round: 1, who: A}
        - {round: 2, who: A, move: [7, 2]}
        - {round: 2, who: M}
        - {round: 2, who: B}
  - expect: {A: {exhaustion: 0}}
