name: "An ankheg that holds a creature can't spit"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: ankheg, name: M, initiative: 50, tactics: {prefer: [Acid Spray]}}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: [2, 1]}}
        - {round: 1, who: A}
        - {round: 2, who: A}
    rolls: {attack: 1}
  - expect: {A: {current_hp: 194}}
---
name: "A cut of 10 at armor class 20 severs a roper's tendril"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
steps:
  - fight:
      max_rounds: 2
      map: ["......EE", "......EE"]
      terrain: {E: exit}
      positions: {M: [0, 0], A: [5, 0]}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: roper, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Tendril, rolls: {attack: 15}}
        - {round: 1, who: A, action: cut-free, rolls: {attack: 15}}
        - {round: 2, who: M}
        - {round: 2, who: A, move: [7, 0]}
  - expect: {A: {current_hp: 199}}
---
name: "A 19 misses the tendril"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
steps:
  - fight:
      max_rounds: 2
      map: ["......EE", "......EE"]
      terrain: {E: exit}
      positions: {M: [0, 0], A: [5, 0]}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: roper, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Tendril, rolls: {attack: 15}}
        - {round: 1, who: A, action: cut-free, rolls: {attack: 14}}
        - {round: 2, who: M}
        - {round: 2, who: A, action: escape, rolls: {escape: 1}}
  - expect: {A: {current_hp: 200}}
---
name: "A friend who pulls it out of a gelatinous cube is burned"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {dex: -30}}
  - {name: B, hp: 200, initiative: -40, saves: {dex: 50}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Engulf, target: A, rolls: {damage: 5}}
        - {round: 1, who: A}
        - {round: 1, who: B, action: free, target: A, rolls: {escape: 12, damage: 9}}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 2, who: B}
  - expect: {A: {current_hp: 195}, B: {current_hp: 191}}
---
name: "A cube that holds a Large creature has no room for another"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, size: large, saves: {dex: -30}}
  - {name: B, hp: 200, initiative: -20, saves: {dex: -30}}
  - {name: C, hp: 200, initiative: -20, saves: {dex: 50}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Engulf, target: A, rolls: {damage: 5}}
        - {round: 2, who: M, rolls: {damage: 6}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 1, who: C}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 2, who: C}
  - expect: {A: {current_hp: 189}, B: {current_hp: at least 195}}
---
name: "The smothered have five rounds of breath and one more"
rules: []
party:
  - {name: A, hp: 500, initiative: -20, abilities: {con: 8}}
  - {name: B, hp: 200, speed: 0}
steps:
  - fight:
      max_rounds: 6
      map: none
      enemies: [{monster: rug of smothering, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 3, who: B}
        - {round: 4, who: M}
        - {round: 4, who: A}
        - {round: 4, who: B}
        - {round: 5, who: M}
        - {round: 5, who: A}
        - {round: 5, who: B}
        - {round: 6, who: M}
        - {round: 6, who: A}
        - {round: 6, who: B}
  - expect: {A: {current_hp: at least 1}}
---
name: "Then they suffocate"
rules: []
party:
  - {name: A, hp: 500, initiative: -20, abilities: {con: 8}}
  - {name: B, hp: 200, speed: 0}
steps:
  - fight:
      max_rounds: 8
      map: none
      enemies: [{monster: rug of smothering, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 3, who: B}
        - {round: 4, who: M}
        - {round: 4, who: A}
        - {round: 4, who: B}
        - {round: 5, who: M}
        - {round: 5, who: A}
        - {round: 5, who: B}
        - {round: 6, who: M}
        - {round: 6, who: A}
        - {round: 6, who: B}
        - {round: 7, who: M}
        - {round: 7, who: A}
        - {round: 7, who: B}
        - {round: 8, who: M}
        - {round: 8, who: A}
        - {round: 8, who: B}
  - expect: {A: {current_hp: 0}}
---
name: "A darkmantle wraps the head of a Medium creature"
rules: []
party: [{name: A, hp: 200, initiative: -20, size: medium, conditions: [restrained]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: blinded}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: darkmantle, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 195}}
---
name: "A darkmantle only clings to a Large one"
rules: []
party: [{name: A, hp: 200, initiative: -20, size: large, conditions: [restrained]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: blinded}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: darkmantle, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 196}}
---
name: "Laying hands on a mimic sticks, and on an azer burns"
rules: []
party:
  - {name: A, hp: 200}
  - {name: B, hp: 200}
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: grappled}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: mimic, name: M, initiative: 50}, {monster: azer, name: N, initiative: 40}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: N}
        - {round: 1, who: A, action: shove, target: M}
        - {round: 1, who: B, action: shove, target: N, rolls: {damage: 6}}
  - expect: {A: {current_hp: 199}, B: {current_hp: 194}}
---
name: "A kraken's fling deals 1d6 for each 10 feet"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Tentacle, rolls: {attack: 15, damage: 5}}
        - {round: 2, who: M, use: Fling, target: A, rolls: {damage: 30}}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 155}}
---
name: "Whoever a whirlwind throws at a friend knocks that one down"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {str: -30}}
  - {name: B, hp: 200, initiative: -20, saves: {dex: -30}}
steps:
  - fight:
      max_rounds: 1
      map: ["............", "............", "............", "............", "............"]
      positions: {M: [0, 0], A: [2, 1], B: [5, 1]}
      enemies: [{monster: air elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Whirlwind, rolls: {direction: 3, damage: [8, 4]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 186}, B: {current_hp: 196}}
