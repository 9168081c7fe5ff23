name: "A werewolf runs faster as a wolf, and only bites"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: werewolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wolf Form}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Claws}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}, M: {speed: 40, ac: 12}}
---
name: "A werewolf fights with a spear as a human"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{monster: werewolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Wolf Form}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Humanoid Form}
        - {round: 2, who: A}
        - {round: 3, who: M, attack: A, rolls: {attack: [15, 15], damage: [6, 6]}}
        - {round: 3, who: A}
  - expect: {A: {current_hp: 184, without: [lycanthropy]}, M: {speed: 30, ac: 11, without: [wolf-form]}}
---
name: "A werebear has its axe again as a hybrid"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 4
      enemies: [{monster: werebear, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Bear Form}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Greataxe}
        - {round: 2, who: A}
        - {round: 3, who: M, use: Hybrid Form}
        - {round: 3, who: A}
        - {round: 4, who: M, attack: A, with: Greataxe, rolls: {attack: 15, damage: 1}}
        - {round: 4, who: A}
  - expect: {A: {current_hp: 195}}
---
name: "Moonbeam turns a werewolf human, and keeps it so"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, spells: [moonbeam], slots: {2: 1}, initiative: 90}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [10, 0]}
      max_rounds: 1
      enemies: [{monster: werewolf, name: M, hp: 500, saves: {con: -20}, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: moonbeam, at: [1, 1]}
        - {round: 1, who: M, use: Hybrid Form}
  - expect: {M: {conditions: [humanoid-form]}}
---
name: "Out of the moonbeam a werewolf can change"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, spells: [moonbeam], slots: {2: 1}, initiative: 90}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [10, 0]}
      max_rounds: 1
      enemies: [{monster: werewolf, name: M, hp: 500, saves: {con: -20}, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: moonbeam, at: [1, 1]}
        - {round: 1, who: M, move: [5, 0]}
        - {round: 1, who: M, use: Hybrid Form}
  - expect: {M: {without: [humanoid-form]}}
---
name: "A werewolf that withstands the moonbeam keeps its form"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, spells: [moonbeam], slots: {2: 1}, initiative: 90}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [10, 0]}
      max_rounds: 1
      enemies: [{monster: werewolf, name: M, hp: 500, saves: {con: 50}, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: moonbeam, at: [1, 1]}
        - {round: 1, who: M}
  - expect: {M: {without: [humanoid-form]}}
---
name: "A shrunken oni deals less with its glaive"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: oni, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Medium Form}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, rolls: {attack: [15, 15], damage: [1, 1]}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 190}}
---
name: "An imp as a raven flies over a chasm"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: [".C..."]
      positions: {M: [0, 0], A: [4, 0]}
      terrain: {C: {name: chasm, depth: 100}, E: {name: exit, squares: [2, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: imp, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Raven Form}
        - {round: 1, who: M, move: [2, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 1}}
---
name: "An imp as a rat can't fly"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: [".C..."]
      positions: {M: [0, 0], A: [4, 0]}
      terrain: {C: {name: chasm, depth: 100}, E: {name: exit, squares: [2, 0]}}
      triggers: [{when: {reaches: {who: M, place: exit}}, steps: [{gain: {who: M, condition: exhaustion}}]}]
      max_rounds: 1
      enemies: [{monster: imp, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Rat Form}
        - {round: 1, who: M, move: [2, 0]}
        - {round: 1, who: A}
  - expect: {M: {exhaustion: 0}}
---
name: "A vampire bat is tiny"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, size: tiny, skills: {athletics: 50}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Bat Form}
        - {round: 1, who: A, action: grapple, target: M}
  - expect: {M: {conditions: [grappled]}}
---
name: "A vampire is too large for a tiny grappler"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, size: tiny, skills: {athletics: 50}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: A, action: grapple, target: M}
        - {round: 1, who: M}
  - expect: {M: {without: [grappled]}}
---
name: "A stake destroys a spawn in its grave"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire spawn, name: M, conditions: [unconscious, in-its-resting-place], initiative: 50}, {name: N, hp: 20}]
      turns:
        - {round: 1, who: A, action: stake, target: M}
        - {round: 1, who: M}
        - {round: 1, who: N}
  - expect: {M: {conditions: [dead]}}
---
name: "A stake does nothing elsewhere"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire spawn, name: M, conditions: [unconscious], initiative: 50}, {name: N, hp: 20}]
      turns:
        - {round: 1, who: A, action: stake, target: M}
        - {round: 1, who: M}
        - {round: 1, who: N}
  - expect: {M: {without: [dead]}}
---
name: "A vampire has no misty escape from its resting place"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, current_hp: 1, conditions: [in-its-resting-place], initiative: -90, legendary_actions: 0}]
      turns:
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
        - {round: 1, who: M}
  - expect: {M: {conditions: [dead]}}
---
name: "A friend's blow doesn't break a vampire's charm"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {wis: 15}, attacks: [{name: Dart, damage: 30 radiant, range: 30, to_hit: 50}]}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Charm, target: A, rolls: {save: 1}}
        - {round: 1, who: B, attack: A, rolls: {attack: 19}}
        - {round: 1, who: A}
        - {round: 2, who: A, attack: M}
        - {round: 2, who: M}
        - {round: 2, who: B}
  - expect: {M: {current_hp: 144}, A: {current_hp: 190}}
---
name: "A blow from the vampire's side may break its charm"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {wis: 15}, attacks: [{name: Dart, damage: 30 radiant, range: 30, to_hit: 50}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}, {name: N, initiative: 20, hp: 20, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}]
      turns:
        - {round: 1, who: M, use: Charm, target: A, rolls: {save: 1}}
        - {round: 1, who: N, attack: A, rolls: {attack: 19, save: 10}}
        - {round: 1, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {current_hp: 114}}
---
name: "Being seized by the vampire may break its charm"
rules: []
party:
  - {name: A, hp: 200, ac: 1, initiative: 0, saves: {wis: 15}, attacks: [{name: Dart, damage: 30 radiant, range: 30, to_hit: 50}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: vampire, name: M, legendary_actions: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Charm, target: A, rolls: {save: 1}}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Grab, rolls: {attack: 19, save: 10}}
        - {round: 2, who: A, attack: M, rolls: {attack: 10}}
  - expect: {M: {current_hp: 114}}
