- {name: Telekinesis, level: 5, school: transmutation, classes: [sorcerer, wizard],
   range: 60, concentration: true, duration: 10 minutes, save: str, only: {max_size: huge}, condition: restrained,
   repeat: end-of-turn, not_simulated: [moving its victim, the contest (a save stands in)]}
- {name: Telepathic Bond, level: 5, school: divination, classes: [wizard]}
- {name: Teleport, level: 7, school: conjuration, classes: [bard, sorcerer, wizard], not_simulated: [escape from the fight]}
- {name: Teleportation Circle, level: 5, school: conjuration, classes: [bard, sorcerer, wizard], time: 1 minute}
- {name: Thaumaturgy, level: 0, school: transmutation, classes: [cleric]}
- {name: Thunderwave, level: 1, school: evocation, classes: [bard, druid, sorcerer, wizard],
   area: 15 ft cube, save: con, half: true, damage: 2d8 thunder, push: 10, higher: {damage: 1d8}}
- {name: Time Stop, level: 9, school: transmutation, classes: [sorcerer, wizard], not_simulated: [the extra turns]}
- {name: Tiny Hut, level: 3, school: evocation, classes: [bard, wizard], time: 1 minute}
- {name: Tongues, level: 3, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard]}
- {name: Transport via Plants, level: 6, school: conjuration, classes: [druid]}
- {name: Tree Stride, level: 5, school: conjuration, classes: [druid, ranger]}
- {name: True Polymorph, level: 9, school: transmutation, classes: [bard, warlock, wizard],
   range: 30, concentration: true, duration: 1 hour, save: wis, becomes: Frog,
   not_simulated: [turning an ally or an object into a creature]}
- {name: True Resurrection, level: 9, school: necromancy, classes: [cleric, druid],
   time: 1 hour, range: touch, revives: 200 years, heal: 1000}
- {name: True Seeing, level: 6, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard],
   range: touch, duration: 1 hour, condition: {name: true-seeing, truesight: 120}}
- {name: True Strike, level: 0, school: divination, classes: [bard, sorcerer, warlock, wizard],
   concentration: true, duration: until its next turn ends, affects: self,
   condition: {name: true-strike, advantage: [attacks], ends_on: attacking}}
