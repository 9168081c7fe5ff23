name: "A vampire spawn can't enter a home unasked"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..HH.H"]
      positions: {M: [0, 0], A: [5, 0]}
      terrain: {H: residence, E: {name: exit, squares: [3, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: vampire spawn, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 0}}
---
name: "A vampire spawn that is invited walks in"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..HH.H"]
      positions: {M: [0, 0], A: [5, 0]}
      terrain: {H: residence, E: {name: exit, squares: [3, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: vampire spawn, name: M, conditions: [invited], initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 1}}
---
name: "A stunned cube still holds whom it has engulfed"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, actions: [{name: Stun, range: 90, condition: stunned}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0], B: [13, 5]}
      terrain: {E: {name: exit, squares: [0, 5]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Engulf, target: A, rolls: {damage: 3}}
        - {round: 1, who: B, use: Stun, target: M}
        - {round: 1, who: A}
        - {round: 2, who: A, move: [0, 5]}
        - {round: 2, who: M}
        - {round: 2, who: B}
  - expect: {A: {exhaustion: 0}}
---
name: "A dead cube holds nobody"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, actions: [{name: Slay, range: 90, damage: 500 force}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0], B: [13, 5], N: [13, 0]}
      terrain: {E: {name: exit, squares: [0, 5]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}, {name: N, hp: 5}]
      turns:
        - {round: 1, who: M, use: Engulf, target: A, rolls: {damage: 3}}
        - {round: 1, who: B, use: Slay, target: M}
        - {round: 1, who: A}
        - {round: 1, who: N}
        - {round: 2, who: A, move: [0, 5]}
        - {round: 2, who: M}
        - {round: 2, who: B}
        - {round: 2, who: N}
  - expect: {A: {exhaustion: 1}}
---
name: "An ettin is never wholly asleep"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ettin, name: M, conditions: [asleep], initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
  - expect: {M: {without: [asleep]}}
---
name: "An ogre sleeps"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ogre, name: M, conditions: [asleep], initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
  - expect: {M: {conditions: [asleep]}}
---
name: "A solar calls its sword back, and swings it again"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: solar, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Flying Sword}
        - {round: 1, who: M, use: Recall Sword}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Greatsword, rolls: {attack: 15, damage: [4, 6]}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 182}}
---
name: "A vampire can call rats"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 4
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Rats of the Night, rolls: {delay: 1}}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 4, who: M}
        - {round: 4, who: A}
  - expect: {A: {current_hp: "< 200"}}
