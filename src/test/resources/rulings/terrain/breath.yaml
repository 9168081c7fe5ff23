name: With a Constitution of 8 and no air, it drops after five rounds of breath and one more
rules: []
party: [{name: Ada, hp: 50, initiative: 50, abilities: {con: 8}}, {name: Bram, hp: 9, speed: 0}]
steps:
  - fight: &tunnel
      max_rounds: 6
      map: ["WWW...."]
      terrain: {W: {name: tunnel, water: true, airless: true}}
      positions: {Ada: [0, 0], Bram: [4, 0], Post: [6, 0]}
      enemies: [{name: Post, hp: 500, speed: 0}]
      turns: [{round: 1, who: Ada}, {round: 2, who: Ada}, {round: 3, who: Ada}, {round: 4, who: Ada}, {round: 5, who: Ada}, {round: 6, who: Ada}]
  - expect: {Ada: {current_hp: 50}}
  - fight: {<<: *tunnel, max_rounds: 7, immediately: true}
  - expect: {Ada: {current_hp: 0}}
---
name: In open water only one who is held runs out of air, and one with gills never does
rules: []
party:
  - {name: Ada, hp: 50, abilities: &frail {con: 8}, speed: 0}
  - {name: Bram, hp: 50, abilities: *frail, conditions: [restrained]}
  - {name: Cora, hp: 50, abilities: *frail, conditions: [restrained], swim: 30}
  - {name: Dain, hp: 50, abilities: *frail, conditions: [restrained], traits: [needs-no-air]}
steps:
  - fight:
      max_rounds: 7
      map: ["WWWW..."]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Bram: [1, 0], Cora: [2, 0], Dain: [3, 0], Post: [6, 0]}
      enemies: [{name: Post, hp: 500, speed: 0}]
  - expect: {Ada: {current_hp: 50}, Bram: {current_hp: 0}, Cora: {current_hp: 50}, Dain: {current_hp: 50}}
---
name: Three good death saves don't steady one who is drowning
rules: []
party: [{name: Ada, hp: 50, abilities: {con: 8}, conditions: [restrained]}, {name: Bram, hp: 9, speed: 0}]
steps:
  - fight:
      max_rounds: 13
      map: ["W......"]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Bram: [4, 0], Post: [6, 0]}
      enemies: [{name: Post, hp: 500, speed: 0}]
    rolls: {death-save: [15, 15, 15, 5, 5, 5]}
  - expect: {Ada: {conditions: [dead]}}
---
name: Water Breathing keeps a held hero from drowning
rules: []
party:
  - {name: Ada, hp: 50, abilities: {con: 8}, conditions: [restrained], slots: {3: 1}, spells: [water breathing]}
  - {name: Bram, hp: 50, abilities: {con: 8}, conditions: [restrained]}
steps:
  - cast: {who: Ada, spell: water breathing, target: Ada}
  - fight:
      max_rounds: 7
      map: ["WW....."]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Bram: [1, 0], Post: [6, 0]}
      enemies: [{name: Post, hp: 500, speed: 0}]
  - expect: {Ada: {current_hp: 50}, Bram: {current_hp: 0}}
