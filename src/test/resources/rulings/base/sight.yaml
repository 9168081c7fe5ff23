name: "Devil's Sight: the devil sees into Darkness, so it has advantage on the blind caster (shown by a sneak-attack probe)"
rules: []
party: [{name: A, hp: 100, saves: {con: 50}, initiative: 50, slots: {2: 1}, spells: [darkness]}]
steps:
  - fight:
      max_rounds: 1
      map: ["......", "......"]
      positions: {A: [0, 0], Horned Devil: [1, 0]}
      enemies: [{monster: horned devil, traits: [{name: sneak-attack, damage: 10}]}]
      turns: [{round: 1, who: A, cast: darkness, at: [1, 0]}, {round: 1, who: Horned Devil, attack: A, with: Fork, rolls: {attack: 10, damage: 4}}]
  - expect: {A: {current_hp: 80}}
---
name: "Blur does nothing against blindsight, so the rogue-like foe (ally beside, no disadvantage) adds its 10"
rules: []
party: [{name: A, hp: 50, saves: {con: 50}, slots: {2: 1}, spells: [blur]}]
steps:
  - cast: {who: A, spell: blur}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 99, blindsight: 60, initiative: 50, traits: [{name: sneak-attack, damage: 10}], attacks: [{name: Hit, to_hit: 50, damage: 5 slashing}]}, {name: Dummy, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns: [{round: 1, who: Foe, attack: A, rolls: {attack: 10}}]
  - expect: {A: {current_hp: 35}}
---
name: "The shambling mound is blind beyond 60 ft: an archer at 100 ft is unseen and has advantage (sneak-attack probe)"
rules: []
party: [{name: Rog, class: rogue, level: 1, initiative: 50}]
steps:
  - fight: {distance: 75, max_rounds: 1, enemies: [{monster: shambling mound, name: M}], turns: [{round: 1, who: Rog, attack: M, with: Shortbow, rolls: {attack: 15, damage: 3}}]}
  - expect: {M: {current_hp: at most 129}}
---
name: "With eyes averted a caster can't see the basilisk, so no Magic Missile without the save"
rules: []
party: [{name: Wiz, hp: 50, saves: {con: -20}, initiative: 50, slots: {1: 1}, spells: [magic missile]}]
steps:
  - fight: {distance: 20, max_rounds: 1, enemies: [basilisk], turns: [{round: 1, who: Wiz, cast: magic missile, target: Basilisk}, {round: 1, who: Basilisk}]}
  - expect: {Basilisk: {current_hp: 52}}
---
name: A spell that needs its target seen can't be cast into the dark, and keeps its slot
rules: []
party: [{name: Wiz, hp: 9, slots: {1: 2}, spells: [magic missile]}]
steps:
  - fight: &missile
      {light: dark, max_rounds: 1, enemies: [{name: Post, hp: 50}], turns: [{round: 1, who: Wiz, cast: magic missile, target: Post}]}
  - expect: {Post: {current_hp: 50}, Wiz: {resources: {slot-1: 2}}}
  - fight: {<<: *missile, light: dim}
    rolls: {damage: [1, 1, 1]}
  - expect: {Post: {current_hp: 44}}
---
name: Bless needs no sight
rules: []
party: [{name: Cleric, hp: 9, slots: {1: 1}, spells: [bless]}, {name: Ada, hp: 9}]
steps:
  - fight: {light: dark, max_rounds: 1, enemies: [{name: Post, hp: 50}], turns: [{round: 1, who: Cleric, cast: bless, target: Ada}]}
  - expect: {Ada: {conditions: [bless]}}
---
name: A gaze can't be met in the dark without darkvision
rules: []
party: [{name: Ada, hp: 50, saves: {con: 10}}, {name: Dain, hp: 50, saves: {con: 10}, darkvision: 60}]
steps:
  - fight:
      {light: dark, distance: 20, max_rounds: 1, enemies: [basilisk],
       turns: [{round: 1, who: Ada}, {round: 1, who: Dain}, {round: 1, who: Basilisk}]}
    rolls: {save: [1, 1]}
  - expect: {Ada: {without: [petrified]}, Dain: {conditions: [petrified]}}
---
name: Nobody makes an opportunity attack on one that it can't see
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &leave
      light: dark
      map: ["......"]
      max_rounds: 1
      positions: {Ada: [1, 0], Guard: [0, 0]}
      enemies: [{name: Guard, hp: 9, attacks: [{name: Axe, to_hit: 50, damage: 5}]}]
      turns: [{round: 1, who: Ada, move: [5, 0]}, {round: 1, who: Guard}]
  - expect: {Ada: {current_hp: 50}}
  - fight: {<<: *leave, light: dim}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 45}}
---
name: Sunlight burns a vampire, and bright light doesn't
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: &spawn
      {light: bright, max_rounds: 1, enemies: [{monster: vampire spawn, name: Spawn}], turns: [{round: 1, who: Spawn}]}
  - expect: {Spawn: {current_hp: 82}}
  - fight: {<<: *spawn, light: sunlight}
  - expect: {Spawn: {current_hp: 62}}
---
name: A vampire that starts its turn in the shade doesn't burn
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      light: sunlight
      map: ["....ss"]
      terrain: {s: {name: shade, light: dim}}
      positions: {Ada: [0, 0], Spawn: [3, 0]}
      max_rounds: 2
      enemies: [{monster: vampire spawn, name: Spawn}]
      turns: [{round: 1, who: Spawn, move: [5, 0]}, {round: 2, who: Spawn}]
  - expect: {Spawn: {current_hp: 62}}
---
name: Darkness puts out a Light, and Daylight dispels the Darkness
rules: []
party: [{name: Cleric, hp: 9, initiative: -50, slots: {3: 1}, spells: [light, daylight, sacred flame]}]
steps:
  - cast: {who: Cleric, spell: light}
  - fight:
      distance: 20
      max_rounds: 2
      positions: {Cleric: [0, 0], Drow: [5, 0]}
      enemies: [{name: Drow, hp: 9, innate: {darkness: 1}}]
      turns:
        - {round: 1, who: Drow, cast: darkness, at: [0, 0]}
        - {round: 1, who: Cleric, cast: daylight, target: Cleric}
        - {round: 2, who: Drow}
        - {round: 2, who: Cleric, cast: sacred flame, target: Drow, rolls: {save: 1, damage: 4}}
  - expect: {Cleric: {conditions: [daylight], without: [light]}, Drow: {current_hp: 5}}
---
name: A flame blade lights up its caster in the dark, for as long as it is kept up
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [flame blade], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: flame blade}
  - expect: {Ada: {conditions: [spell-glow]}}
  - damage: {who: Ada, amount: 2}
    rolls: {Ada.concentration: 1}
  - expect: {Ada: {without: [spell-glow]}}
---
name: A flaming sphere lights 40 feet around it, and no further
rules: []
party: [{name: Wren, class: wizard, level: 5, species: human, initiative: 50, spells: [flaming sphere, magic missile]}]
steps:
  - fight: &glow
      max_rounds: 2
      light: dark
      positions: {Wren: [0, 0], Post: [14, 0]}
      enemies: [{name: Post, hp: 50, speed: 0}]
      turns:
        - {round: 1, who: Wren, cast: flaming sphere, at: [6, 0]}
        - {round: 2, who: Wren, cast: magic missile, target: Post}
  - expect: {Post: {current_hp: at most 44}}
  - fight: {<<: *glow, positions: {Wren: [0, 0], Post: [15, 0]}}
  - expect: {Post: {current_hp: 50}}
---
name: Produce Flame lights its caster's way until it is hurled
rules: []
party: [{name: Fen, class: druid, level: 1, initiative: 50, spells: [produce flame]}]
steps:
  - fight:
      max_rounds: 1
      enemies: &post [{name: Post, hp: 50, speed: 0}]
      turns: [{round: 1, who: Fen, cast: produce flame, target: Fen}]
  - expect: {Fen: {conditions: [flame-in-hand], without: [bloodied]}}
  - fight:
      immediately: true
      max_rounds: 1
      enemies: *post
      turns: [{round: 1, who: Fen, cast: produce flame, target: Post}]
  - expect: {Fen: {without: [flame-in-hand]}}
---
name: Call Lightning needs a point that its caster sees
rules: []
party: [{name: Fen, class: druid, level: 5, species: elf, initiative: 50, spells: [call lightning]}]
steps:
  - fight: &storm
      max_rounds: 1
      light: dark
      positions: {Fen: [0, 0], Post: [13, 0]}
      enemies: [{name: Post, hp: 50, speed: 0}]
      turns: [{round: 1, who: Fen, cast: call lightning, target: Post}]
  - expect: {Post: {current_hp: 50}}
  - fight: {<<: *storm, positions: {Fen: [0, 0], Post: [12, 0]}}
  - expect: {Post: {current_hp: at most 49}}
---
name: A deafened bat has no blindsight
rules: []
party: [{name: Ada, hp: 50, conditions: [invisible]}]
steps:
  - fight: &cave
      max_rounds: 1
      enemies: [&bat {monster: bat, actions: [{name: Shriek, range: 60, sight: true, damage: 5}]}]
      turns: [{round: 1, who: Ada}, {round: 1, who: Bat, use: Shriek, target: Ada}]
  - expect: {Ada: {current_hp: 45}}
  - fight: {<<: *cave, immediately: true, enemies: [{<<: *bat, conditions: [deafened]}]}
  - expect: {Ada: {current_hp: 45}}
---
name: No area is placed behind a wall
rules: []
party: [{name: Wren, hp: 20, initiative: 50, actions: [{name: Burst, range: 60, area: 10 ft sphere, damage: 5}]}]
steps:
  - fight: &wall
      max_rounds: 1
      map: ["...#....", "...#....", "...#....", "........"]
      positions: {Wren: [0, 0], Post: [6, 0]}
      enemies: [{name: Post, hp: 50, speed: 0}]
      turns: [{round: 1, who: Wren, use: Burst, at: [6, 0]}]
  - expect: {Post: {current_hp: 50}}
  - fight: {<<: *wall, map: ["........", "...#....", "...#....", "........"]}
  - expect: {Post: {current_hp: 45}}
