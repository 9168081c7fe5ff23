name: "A mound that is full seizes a second creature, and crushes only the first"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      triggers: [{when: {who: A, has: blinded}, steps: [{gain: {who: A, condition: exhaustion}}]}, {when: {who: B, has: grappled}, steps: [{gain: {who: B, condition: exhaustion}}]}, {when: {who: B, has: blinded}, steps: [{gain: {who: B, condition: exhaustion}}]}]
      max_rounds: 3
      enemies: [{monster: shambling mound, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Slam, rolls: {attack: [15, 15], damage: [2, 2]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: M, attack: B, with: Slam, rolls: {attack: [15, 15], damage: [2, 2, 2]}}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 3, who: B}
  - expect: {A: {exhaustion: 1, current_hp: "< 188"}, B: {exhaustion: 1, current_hp: 188}}
---
name: "One who escapes a mound is free of it all"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, skills: {athletics: 50}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 1]}
      terrain: {E: {name: exit, squares: [0, 4]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: shambling mound, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Slam, rolls: {attack: [15, 15], damage: [2, 2]}}
        - {round: 1, who: A, action: escape, move: [0, 4]}
  - expect: {A: {exhaustion: 1}}
---
name: "An amphibian breathes in a water elemental's grip"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, monster: merfolk}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      triggers: [{when: {who: A, has: grappled}, steps: [{gain: {who: A, condition: exhaustion}}]}, {when: {who: A, has: breathless}, steps: [{gain: {who: A, condition: exhaustion}}]}, {when: {who: B, has: breathless}, steps: [{gain: {who: B, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: water elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Whelm}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {exhaustion: 1}, B: {exhaustion: 1}}
---
name: "A lizardfolk holds its breath for long in a rug"
rules: []
party:
  - {name: A, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, monster: lizardfolk, hp: 2000, abilities: {con: 8}}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 9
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
        - {round: 9, who: M}
        - {round: 9, who: A}
        - {round: 9, who: B}
  - expect: {A: {current_hp: "> 1000"}}
---
name: "A commoner suffocates in a rug"
rules: []
party:
  - {name: A, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, monster: commoner, hp: 2000, abilities: {con: 8}}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 9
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
        - {round: 9, who: M}
        - {round: 9, who: A}
        - {round: 9, who: B}
  - expect: {A: {current_hp: 0}}
---
name: "A stirge comes off for any hand"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, skills: {athletics: -30, acrobatics: -30}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: stirge, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A, action: escape}
        - {round: 2, who: M}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 196}}
---
name: "A cloaker that flies off has let go, and shares no wound"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 10 force}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0], B: [13, 5]}
      max_rounds: 1
      enemies: [{monster: cloaker, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: M, move: [6, 0]}
        - {round: 1, who: B, attack: M, rolls: {attack: 19}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 195}}
---
name: "A cloaker that clings shares its wounds"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 10 force}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0], B: [13, 5]}
      max_rounds: 1
      enemies: [{monster: cloaker, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: B, attack: M, rolls: {attack: 19}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 190}}
---
name: "Burning Hands burns a web away"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, spells: [burning hands], slots: {1: 1}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [6, 0], B: [7, 0]}
      max_rounds: 1
      enemies: [{monster: giant spider, name: M, hp: 500, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Web, rolls: {attack: 15}}
        - {round: 1, who: B, cast: burning hands, at: [6, 0]}
        - {round: 1, who: A}
  - expect: {A: {without: [webbed]}}
---
name: "Thunderwave leaves a web alone"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, spells: [thunderwave], slots: {1: 1}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [6, 0], B: [7, 0]}
      max_rounds: 1
      enemies: [{monster: giant spider, name: M, hp: 500, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Web, rolls: {attack: 15}}
        - {round: 1, who: B, cast: thunderwave, at: [6, 0]}
        - {round: 1, who: A}
  - expect: {A: {conditions: [webbed]}}
---
name: "In its true form a mimic is not sticky"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      triggers: [{when: {who: A, has: grappled}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 2
      enemies: [{monster: mimic, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: True Form}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Pseudopod, rolls: {attack: 15, damage: 1}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 196, exhaustion: 0}}
---
name: "As an object a mimic is sticky"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      triggers: [{when: {who: A, has: grappled}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: mimic, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Pseudopod, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {exhaustion: 1}}
---
name: "Animated chains wait for their devil's attack"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: chain devil, name: M, tactics: {never: [Unnerving Mask]}, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Animate Chains}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "Animated chains strike with their devil"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: chain devil, name: M, tactics: {never: [Unnerving Mask]}, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Animate Chains}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, rolls: {attack: [1, 1]}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: "< 200"}}
---
name: "A map's webs don't hold a giant wolf spider"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: [".W..."]
      positions: {M: [0, 0], A: [4, 0]}
      terrain: {W: {name: webs, condition: restrained}}
      max_rounds: 1
      enemies: [{monster: giant wolf spider, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [1, 0]}
        - {round: 1, who: A}
  - expect: {M: {without: [restrained]}}
---
name: "A map's webs hold a wolf"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: [".W..."]
      positions: {M: [0, 0], A: [4, 0]}
      terrain: {W: {name: webs, condition: restrained}}
      max_rounds: 1
      enemies: [{monster: wolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [1, 0]}
        - {round: 1, who: A}
  - expect: {M: {conditions: [restrained]}}
---
name: "A net whose owner has a rope too is cut by 5 damage"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, class: fighter, level: 5, weapons: [net, longsword], gear: [rope of entanglement]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {E: {name: exit, squares: [5, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: ogre, name: M, attacks: [{name: Axe, to_hit: 50, damage: 5 slashing}], initiative: -90}]
      turns:
        - {round: 1, who: A, attack: M, with: Net, rolls: {attack: 19}}
        - {round: 1, who: M, action: cut-free, move: [5, 0], rolls: {attack: 10}}
  - expect: {M: {exhaustion: 1}}
---
name: "A net whose owner has a rope too is not cut by 4"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, class: fighter, level: 5, weapons: [net, longsword], gear: [rope of entanglement]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {E: {name: exit, squares: [5, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: ogre, name: M, attacks: [{name: Axe, to_hit: 50, damage: 4 slashing}], initiative: -90}]
      turns:
        - {round: 1, who: A, attack: M, with: Net, rolls: {attack: 19}}
        - {round: 1, who: M, action: cut-free, move: [5, 0], rolls: {attack: 10}}
  - expect: {M: {exhaustion: 0}}
