# Official feats that aren't played yet, beyond any point that they add to a score.

- {name: Dungeon Delver, not_simulated: [Dungeon Delver's defenses against traps]}
- {name: Chef, picks: {ability: {from: [con, wis]}}, boosts: {<ability>: 1},
   not_simulated: [the Chef feat]}
- {name: Aberrant Dragonmark, boosts: {con: 1}, not_simulated: [the Aberrant Dragonmark feat]}
- {name: Flames of Phlegethos, picks: {ability: {from: [int, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Flames of Phlegethos feat]}
- {name: Dragon Fear, picks: {ability: {from: [str, con, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Dragon Fear feat]}
- {name: Poisoner, not_simulated: [the Poisoner feat]}
- {name: Revenant Blade, picks: {ability: {from: [str, dex]}}, boosts: {<ability>: 1},
   not_simulated: [the Revenant Blade feat]}
- {name: Gift of the Chromatic Dragon, not_simulated: [the Gift of the Chromatic Dragon feat]}
- {name: Gift of the Gem Dragon, picks: {ability: {from: [int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Gift of the Gem Dragon feat]}
- {name: Gift of the Metallic Dragon, not_simulated: [the Gift of the Metallic Dragon feat]}
- {name: Strixhaven Initiate, not_simulated: [the Strixhaven Initiate feat]}
- {name: Strixhaven Mascot, not_simulated: [the Strixhaven Mascot feat]}
- {name: Initiate of High Sorcery, not_simulated: [the Initiate of High Sorcery feat]}
- {name: Adept of the Black Robes, not_simulated: [the Adept of the Black Robes feat]}
- {name: Adept of the Red Robes, not_simulated: [the Adept of the Red Robes feat]}
- {name: Adept of the White Robes, not_simulated: [the Adept of the White Robes feat]}
- {name: Divinely Favored, not_simulated: [the Divinely Favored feat]}
- {name: Squire of Solamnia, not_simulated: [the Squire of Solamnia feat]}
- {name: Knight of the Crown, picks: {ability: {from: [str, dex, con]}}, boosts: {<ability>: 1},
   not_simulated: [the Knight of the Crown feat]}
- {name: Knight of the Rose, picks: {ability: {from: [con, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Knight of the Rose feat]}
- {name: Knight of the Sword, picks: {ability: {from: [int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Knight of the Sword feat]}
- {name: Strike of the Giants, not_simulated: [the Strike of the Giants feat]}
- {name: Ember of the Fire Giant, picks: {ability: {from: [str, con, wis]}}, boosts: {<ability>: 1},
   not_simulated: [the Ember of the Fire Giant feat]}
- {name: Fury of the Frost Giant, picks: {ability: {from: [str, con, wis]}}, boosts: {<ability>: 1},
   not_simulated: [the Fury of the Frost Giant feat]}
- {name: Guile of the Cloud Giant, picks: {ability: {from: [str, con, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Guile of the Cloud Giant feat]}
- {name: Keenness of the Stone Giant, picks: {ability: {from: [str, con, wis]}}, boosts: {<ability>: 1},
   not_simulated: [the Keenness of the Stone Giant feat]}
- {name: Soul of the Storm Giant, picks: {ability: {from: [str, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Soul of the Storm Giant feat]}
- {name: Vigor of the Hill Giant, picks: {ability: {from: [str, con, wis]}}, boosts: {<ability>: 1},
   not_simulated: [the Vigor of the Hill Giant feat]}
- {name: Rune Shaper, not_simulated: [the Rune Shaper feat]}
- {name: Scion of the Outer Planes, not_simulated: [the Scion of the Outer Planes feat]}
- {name: Agent of Order, picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Agent of Order feat]}
- {name: Baleful Scion, picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Baleful Scion feat]}
- {name: Cohort of Chaos, picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Cohort of Chaos feat]}
- {name: Outlands Envoy, picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Outlands Envoy feat]}
- {name: Planar Wanderer, not_simulated: [the Planar Wanderer feat]}
- {name: Righteous Heritor, picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 1},
   not_simulated: [the Righteous Heritor feat]}
- {name: Cartomancer, not_simulated: [the Cartomancer feat]}

- {name: Bountiful Luck, needs: {species: [halfling]}, not_simulated: [the Bountiful Luck feat]}
