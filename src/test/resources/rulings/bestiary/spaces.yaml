name: "A swarm bites from within its victim's space"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      terrain: {E: {name: exit, squares: [2, 1]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 198}, M: {exhaustion: 1}}
---
name: "A swarm that can't get in doesn't bite"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, speed: 5, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A hero can stop in the space of a swarm of rats"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      terrain: {E: {name: exit, squares: [1, 1]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, move: [1, 1]}
        - {round: 1, who: M}
  - expect: {A: {exhaustion: 1}}
---
name: "A hero can't stop in the space of a wolf"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      terrain: {E: {name: exit, squares: [1, 1]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: wolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, move: [1, 1]}
        - {round: 1, who: M}
  - expect: {A: {exhaustion: 0}}
---
name: "A swarm has no reach for one who only stood beside it"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, move: [6, 1]}
        - {round: 1, who: M}
  - expect: {A: {current_hp: 200}}
---
name: "One step out of a swarm provokes it"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: A, move: [3, 1], rolls: {attack: 15, damage: 3}}
  - expect: {A: {current_hp: 195}}
---
name: "Running out of a swarm provokes it"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1]}
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: A, move: [6, 1], rolls: {attack: 15, damage: 3}}
  - expect: {A: {current_hp: 195}}
---
name: "A swarm over an enemy is beside it for Pack Tactics and Sneak Attack"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [2, 1], N: [9, 1]}
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: M, initiative: 50}, {monster: hobgoblin, name: N, initiative: 20}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: N, attack: A, with: Longbow, rolls: {attack: 15, damage: 1, martial-advantage: 2}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 194}}
---
name: "Whelm catches only those in the space that the elemental moves to"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [2, 2], A: [4, 2], B: [1, 2]}
      max_rounds: 1
      enemies: [{monster: water elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Whelm, target: A, rolls: {damage: 2}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 194}, B: {current_hp: 200}}
---
name: "Whelm catches two who stand side by side"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [2, 2], A: [4, 2], B: [4, 3]}
      max_rounds: 1
      enemies: [{monster: water elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Whelm, target: A, rolls: {damage: 2}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 194}, B: {current_hp: 194}}
---
name: "A whirlwind flings one out of the elemental"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [2, 2], A: [4, 2], B: [1, 2]}
      max_rounds: 1
      enemies: [{monster: air elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Whirlwind, target: A, rolls: {damage: [3, 2]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 193}, B: {current_hp: 200}}
---
name: "A fire elemental burns whoever it passes through, once"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, immunities: [fire]}
steps:
  - fight:
      map: ["........", "........"]
      positions: {M: [0, 0], A: [3, 0], B: [3, 1]}
      max_rounds: 1
      enemies: [{monster: fire elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [5, 0], rolls: {damage: [4, 4]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 196}}
---
name: "A fire elemental that stays on a creature doesn't enter anew"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
steps:
  - fight:
      map: ["........", "........"]
      positions: {M: [0, 0], A: [3, 0]}
      max_rounds: 2
      enemies: [{monster: fire elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [2, 0], rolls: {damage: 4}}
        - {round: 1, who: A}
        - {round: 2, who: A, action: douse, rolls: {damage: 1}}
        - {round: 2, who: M, move: [3, 0]}
  - expect: {A: {current_hp: 195}}
