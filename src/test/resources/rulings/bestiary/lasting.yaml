name: "A marilith that teleports is still in the fight"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: marilith, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Teleport}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Longsword, rolls: {attack: 15, damage: 2}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 194}}
---
name: "A dead succubus's thrall is the party's again"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}], initiative: -90}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Sword, to_hit: 50, range: 100, damage: 1000 force}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: succubus/incubus, name: M, initiative: 50}, {name: N, hp: 50}]
      turns:
        - {round: 1, who: M, use: Charm, target: A}
        - {round: 1, who: B, attack: M, rolls: {attack: 19}}
        - {round: 1, who: N}
        - {round: 2, who: M}
        - {round: 2, who: B}
        - {round: 2, who: N}
  - expect: {B: {current_hp: 200}, A: {without: [charmed]}}
---
name: "Spores go on after the fight, until a save"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {con: 0}, attacks: [{name: Sword, to_hit: 50, range: 100, damage: 1000 force}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Spores, rolls: {save: 1}}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
    rolls: {damage: [1, 2, 3], save: [1, 13, 14]}
  - expect: {A: {current_hp: 194, without: [poisoned]}}
---
name: "A healer ends the spores as soon as the fight is won"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {con: 0}, spells: [lesser restoration], slots: {2: 1}, attacks: [{name: Sword, to_hit: 50, range: 100, damage: 1000 force}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Spores, rolls: {save: 1}}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
    rolls: {damage: 1, save: 1}
  - expect: {A: {current_hp: 199, without: [poisoned]}}
---
name: "An enlarged duergar rolls two dice with its pick"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: duergar, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Enlarge}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: War Pick, rolls: {attack: 15, damage: [3, 4]}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 191}}
---
name: "A duergar of its own size rolls one"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: duergar, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: War Pick, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 195}}
---
name: "Dimension Door leads out of a toad"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [dimension door], slots: {4: 1}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {E: {name: exit, squares: [10, 3]}}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{gain: {who: A, condition: exhaustion}}]}]
      max_rounds: 3
      enemies: [{monster: giant toad, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 19, damage: [1, 1]}}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Swallow, target: A, rolls: {attack: 19, damage: [1, 1]}}
        - {round: 2, who: A, cast: dimension door, at: [10, 3]}
        - {round: 3, who: M}
        - {round: 3, who: A}
  - expect: {A: {current_hp: 192, exhaustion: 1}}
---
name: "Faerie Fire shows an invisible stalker"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [faerie fire], slots: {1: 1}}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, spells: [magic missile], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: invisible stalker, name: M, saves: {dex: -20, wis: -20}, initiative: -90}]
      turns:
        - {round: 1, who: A, cast: faerie fire, target: M}
        - {round: 1, who: B, cast: magic missile, target: M}
        - {round: 1, who: M}
  - expect: {M: {current_hp: "< 104"}}
---
name: "Nobody can aim at an unlit stalker"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [magic missile], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: invisible stalker, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: magic missile, target: M}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 104}}
---
name: "Spirit Guardians don't slow a rakshasa"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [spirit guardians], slots: {3: 1}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {E: {name: exit, squares: [8, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: rakshasa, name: M, hp: 200, initiative: -90}]
      turns:
        - {round: 1, who: A, cast: spirit guardians}
        - {round: 1, who: M, action: dodge, move: [8, 0]}
  - expect: {M: {exhaustion: 1}}
---
name: "Spirit Guardians slow a tiger"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [spirit guardians], slots: {3: 1}}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {E: {name: exit, squares: [8, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: tiger, name: M, hp: 200, initiative: -90}]
      turns:
        - {round: 1, who: A, cast: spirit guardians}
        - {round: 1, who: M, action: dodge, move: [8, 0]}
  - expect: {M: {exhaustion: 0}}
