# Official species whose own traits aren't played yet. They have their scores, size, speeds and senses.

- {name: astral elf, <<: &any {picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 2}, free_boosts: 1},
   counts_as: elf, darkvision: 60, skills: [perception], traits: [fey-ancestry],
   not_simulated: [the traits of an astral elf]}
- {name: autognome, <<: *any, size: small, type: construct,
   not_simulated: [the traits of an autognome]}
- {name: giff, <<: *any, swim: 30,
   not_simulated: [the traits of a giff]}
- {name: hadozee, <<: *any, climb: 30,
   not_simulated: [the traits of a hadozee]}
- {name: kender, <<: *any, size: small,
   not_simulated: [the traits of a kender]}
- {name: plasmoid, <<: *any, type: ooze, darkvision: 60,
   not_simulated: [the traits of a plasmoid]}
- {name: thri-kreen, <<: *any, type: monstrosity, darkvision: 60,
   not_simulated: [the traits of a thri-kreen]}
- {name: chromatic dragonborn, also_called: [chromatic], <<: *any, counts_as: dragonborn,
   not_simulated: [the traits of a chromatic dragonborn]}
- {name: metallic dragonborn, also_called: [metallic], <<: *any, counts_as: dragonborn,
   not_simulated: [the traits of a metallic dragonborn]}
- {name: gem dragonborn, also_called: [gem], <<: *any, counts_as: dragonborn,
   not_simulated: [the traits of a gem dragonborn]}
- {name: draconblood dragonborn, counts_as: dragonborn, boosts: {int: 2, cha: 1}, darkvision: 60,
   not_simulated: [the traits of a draconblood dragonborn]}
- {name: ravenite dragonborn, counts_as: dragonborn, boosts: {str: 2, con: 1}, darkvision: 60,
   not_simulated: [the traits of a ravenite dragonborn]}
- {name: grung, boosts: {dex: 2, con: 1}, size: small, speed: 25, climb: 25,
   not_simulated: [the traits of a grung]}
- {name: locathah, boosts: {str: 2, dex: 1}, swim: 30,
   not_simulated: [the traits of a locathah]}
- {name: verdan, boosts: {cha: 2, con: 1},
   not_simulated: [the traits of a verdan]}
- {name: hellfire tiefling, species: tiefling, counts_as: tiefling,
   not_simulated: [the traits of a hellfire tiefling]}
- {name: devil's tongue tiefling, species: tiefling, counts_as: tiefling,
   not_simulated: [the traits of a devil's tongue tiefling]}

# A dragonmarked hero plays as the plain kind of its species.
- {name: mark of detection half-elf, also_called: [mark of detection, detection], species: half-elf, counts_as: half-elf,
   not_simulated: [the Mark of Detection]}
- {name: mark of finding half-orc, also_called: [mark of finding, finding], species: half-orc, counts_as: half-orc,
   not_simulated: [the Mark of Finding]}
- {name: mark of finding human, species: human, counts_as: human,
   not_simulated: [the Mark of Finding]}
- {name: mark of handling human, also_called: [mark of handling, handling], species: human, counts_as: human,
   not_simulated: [the Mark of Handling]}
- {name: mark of healing halfling, also_called: [mark of healing, healing], species: halfling, counts_as: halfling,
   not_simulated: [the Mark of Healing]}
- {name: mark of hospitality halfling, also_called: [mark of hospitality, hospitality], species: halfling, counts_as: halfling,
   not_simulated: [the Mark of Hospitality]}
- {name: mark of making human, also_called: [mark of making, making], species: human, counts_as: human,
   not_simulated: [the Mark of Making]}
- {name: mark of passage human, also_called: [mark of passage, passage], species: human, counts_as: human,
   not_simulated: [the Mark of Passage]}
- {name: mark of scribing gnome, also_called: [mark of scribing, scribing], species: gnome, counts_as: gnome,
   not_simulated: [the Mark of Scribing]}
- {name: mark of sentinel human, also_called: [mark of sentinel, sentinel], species: human, counts_as: human,
   not_simulated: [the Mark of Sentinel]}
- {name: mark of shadow elf, also_called: [mark of shadow, shadow], species: elf, counts_as: elf,
   not_simulated: [the Mark of Shadow]}
- {name: mark of storm half-elf, also_called: [mark of storm, storm], species: half-elf, counts_as: half-elf,
   not_simulated: [the Mark of Storm]}
- {name: mark of warding dwarf, also_called: [mark of warding, warding], species: dwarf, counts_as: dwarf,
   not_simulated: [the Mark of Warding]}
