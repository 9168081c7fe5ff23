name: "A marilith teleports to where it is told"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [3, 0]}
      terrain: {E: {name: exit, squares: [10, 3]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: marilith, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Teleport, at: [10, 3]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 1}}
---
name: "A blink dog can't teleport 45 feet"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [3, 0]}
      terrain: {E: {name: exit, squares: [9, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: blink dog, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Teleport, at: [9, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 0}}
---
name: "A unicorn takes a friend along"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], N: [2, 0], A: [13, 3]}
      max_rounds: 1
      enemies: [{monster: unicorn, name: M, legendary_actions: 0, initiative: 50}, {name: N, hp: 5, initiative: 20, attacks: [{name: Pike, to_hit: 50, reach: 20, damage: 4 force}]}]
      turns:
        - {round: 1, who: M, use: Teleport with Friends, at: [11, 2]}
        - {round: 1, who: N, attack: A}
        - {round: 1, who: A}
    rolls: {attack: 10}
  - expect: {A: {current_hp: 196}}
---
name: "A unicorn can also go alone"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], N: [2, 0], A: [13, 3]}
      max_rounds: 1
      enemies: [{monster: unicorn, name: M, legendary_actions: 0, initiative: 50}, {name: N, hp: 5, initiative: 20, attacks: [{name: Pike, to_hit: 50, reach: 20, damage: 4 force}]}]
      turns:
        - {round: 1, who: M, use: Teleport, at: [11, 2]}
        - {round: 1, who: N, attack: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A dryad steps from tree to tree"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["T.........T..."]
      positions: {M: [1, 0], A: [3, 0]}
      terrain: {T: tree, E: {name: exit, squares: [11, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: dryad, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Tree Stride, at: [11, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 1}}
---
name: "A dryad needs a second tree"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["T............."]
      positions: {M: [1, 0], A: [3, 0]}
      terrain: {T: tree, E: {name: exit, squares: [11, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: dryad, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Tree Stride, at: [11, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 0}}
