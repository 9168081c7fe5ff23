name: "A specter comes through a wall"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: 50}}]
steps:
  - fight:
      max_rounds: 1
      map: ["....#....", "....#....", "....#...."]
      positions: {M: [2, 1], A: [6, 1]}
      enemies: [{monster: specter, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: 15, damage: 5}
  - expect: {A: {current_hp: 195}}
---
name: "A skeleton doesn't"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: 50}}]
steps:
  - fight:
      max_rounds: 1
      map: ["....#....", "....#....", "....#...."]
      positions: {M: [2, 1], A: [6, 1]}
      enemies: [{monster: skeleton, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "An ooze seeps through a crack"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: ["..#...", "..g...", "..#..."]
      terrain: {g: {name: crack, gap: tiny}}
      positions: {M: [1, 1], A: [4, 1]}
      enemies: [{monster: gray ooze, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: 15, damage: [1, 2]}
  - expect: {A: {current_hp: 196}}
---
name: "A zombie doesn't"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: ["..#...", "..g...", "..#..."]
      terrain: {g: {name: crack, gap: tiny}}
      positions: {M: [1, 1], A: [4, 1]}
      enemies: [{monster: zombie, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A swarm flows past one who blocks a corridor"
rules: []
party:
  - {name: A, hp: 200, initiative: -20}
  - {name: B, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: ["......"]
      positions: {M: [0, 0], A: [1, 0], B: [4, 0]}
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0], attack: B, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {B: {current_hp: 196}}
---
name: "A bulette closes in from below, where no arrow finds it"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Bow, to_hit: 50, range: 300, damage: 10 piercing}], tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 150
      enemies: [{monster: bulette, name: M, initiative: 50}]
  - expect: {M: {current_hp: 94}}
---
name: "Told never to burrow, it is shot"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Bow, to_hit: 50, range: 300, damage: 10 piercing}], tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 150
      enemies: [{monster: bulette, name: M, initiative: 50, tactics: {never: [burrow]}}]
    rolls: {attack: 15}
  - expect: {M: {current_hp: 84}}
---
name: "A xorn glides through a wall"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 1
      map: ["....#....", "....#....", "....#...."]
      positions: {M: [3, 1], A: [6, 1]}
      enemies: [{monster: xorn, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: [15, 15, 15, 15]}
  - expect: {A: {current_hp: at most 190}}
---
name: "The strong brace against a bulette's leap"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {str: 6, dex: 0}}
  - {name: B, hp: 200, initiative: -20, saves: {str: 0, dex: 0}}
steps:
  - fight:
      max_rounds: 1
      map: ["........", "........"]
      positions: {M: [0, 0], A: [4, 0], B: [4, 1]}
      enemies: [{monster: bulette, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Deadly Leap, at: [4, 1], rolls: {save: [10, 10], damage: [6, 6]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 190}, B: {current_hp: 180}}
---
name: "A phase spider bites and is gone, and can be hit only when it has come back"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: 50}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: phase spider, name: M, initiative: 50}]
    rolls: {A.attack: 15}
  - expect: {M: {current_hp: 22}}
---
name: "A nightmare takes those beside it to the Ethereal Plane"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: nightmare, name: M, initiative: 50}, {monster: ogre, name: N, initiative: 40}]
      turns:
        - {round: 1, who: M, action: shift-planes}
        - {round: 1, who: N}
  - expect: {M: {current_hp: 68}, N: {current_hp: 59}}
---
name: "A dragon that flies off after beating its wings provokes an attack"
rules: []
party:
  - {name: A, hp: 200, initiative: 90, saves: {dex: 50}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}
steps:
  - fight:
      max_rounds: 1
      distance: 5
      enemies: [{name: M, hp: 100, fly: 80, attacks: [{name: Bow, to_hit: 5, range: 100, damage: 9 piercing}], actions: [{name: Wings, area: 5 ft aura, save: dex, dc: 10, damage: 1 bludgeoning, moves: 40, provokes: true}]}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M, use: Wings, rolls: {attack: 15}}
  - expect: {M: {current_hp: 90}}
---
name: "A gnoll that drops one foe runs to bite another"
rules: []
party:
  - {name: A, hp: 1, initiative: -20}
  - {name: B, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: [".........", ".........", "........."]
      positions: {M: [1, 1], A: [0, 1], B: [5, 1]}
      enemies: [{monster: gnoll, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Spear, rolls: {attack: [15, 15], damage: [1, 1]}}
        - {round: 1, who: B}
  - expect: {B: {current_hp: 197}}
---
name: "The lured walk past a guard, who strikes"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {wis: -30}}
  - {name: B, hp: 200, initiative: -20, saves: {wis: 50}}
steps:
  - fight:
      max_rounds: 1
      map: ["............", "............", "............"]
      positions: {M: [11, 1], N: [0, 0], A: [2, 1], B: [11, 2]}
      enemies: [{monster: harpy, name: M, initiative: 50}, {monster: ogre, name: N, initiative: 40, saves: {wis: 50}}]
      turns:
        - {round: 1, who: M, use: Luring Song}
        - {round: 1, who: N}
        - {round: 1, who: B}
    rolls: {attack: 15, damage: 6}
  - expect: {A: {current_hp: 190}}
---
name: "A fire elemental flows through a foe after its attacks"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      distance: 5
      enemies: [{monster: fire elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: [1, 1], damage: [4, 3]}
  - expect: {A: {current_hp: 193}}
---
name: "Water hurts a fire elemental that moves in it"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: ["WWWWWW..", "WWWWWW.."]
      positions: {M: [0, 0], A: [7, 0]}
      terrain: {W: {name: pool, water: true}}
      enemies: [{monster: fire elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0]}
        - {round: 1, who: A}
  - expect: {M: {current_hp: 99}}
---
name: "Ice doesn't slow a white dragon"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 1
      map: ["IIIIIIIIIIII", "IIIIIIIIIIII"]
      terrain: {I: {name: ice, difficult: true}}
      positions: {M: [0, 0], A: [10, 0]}
      enemies: [{monster: young white dragon, name: M, initiative: 50, fly: 0, tactics: {never: [Cold Breath]}}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: 15}
  - expect: {A: {current_hp: at most 199}}
---
name: "It slows a red one"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1}]
steps:
  - fight:
      max_rounds: 1
      map: ["IIIIIIIIIIII", "IIIIIIIIIIII"]
      terrain: {I: {name: ice, difficult: true}}
      positions: {M: [0, 0], A: [10, 0]}
      enemies: [{monster: young red dragon, name: M, initiative: 50, fly: 0, tactics: {never: [Fire Breath]}}]
      turns:
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "The ground around a gibbering mouther mires whoever starts a turn on it"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {str: -30, wis: 50}}]
steps:
  - fight:
      max_rounds: 1
      distance: 10
      triggers: [{when: {who: A, has: mired}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: gibbering mouther, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
  - expect: {A: {current_hp: 199}}
