- {name: Wall of Fire, level: 4, school: evocation, classes: [druid, sorcerer, wizard],
   range: 120, concentration: true, duration: 1 minute, area: 60 ft line,
   zone: {on: [cast, enter, end-of-turn], obscures: true}, save: dex, half: true, damage: 5d8 fire,
   higher: {damage: 1d8},
   or: [
     {name: Wall of Fire, option: near side, level: 4, school: evocation, range: 120, concentration: true, duration: 1 minute, area: 60 ft line,
      zone: {on: [cast, enter, end-of-turn], obscures: true}, save: dex, half: true, damage: 5d8 fire, higher: {damage: 1d8}},
     {name: Wall of Fire, option: ring, level: 4, school: evocation, range: 120, concentration: true, duration: 1 minute, area: 20 ft ring,
      zone: {on: [cast, enter, end-of-turn], obscures: true}, save: dex, half: true, damage: 5d8 fire, higher: {damage: 1d8}},
     {name: Wall of Fire, option: outward ring, level: 4, school: evocation, range: 120, concentration: true, duration: 1 minute, area: 20 ft ring,
      zone: {on: [cast, enter, end-of-turn], obscures: true}, save: dex, half: true, damage: 5d8 fire, higher: {damage: 1d8}}]}
- {name: Wall of Force, level: 5, school: evocation, classes: [wizard],
   range: 120, sight: false, concentration: true, duration: until the fight ends, affects: enemies, only: {max_size: huge},
   condition: {name: caged, can: [hover], cannot: [be-reached, move]},
   not_simulated: [a flat wall, a dome over more than one creature, holding the last enemy]}
- {name: Wall of Ice, level: 6, school: evocation, classes: [wizard],
   range: 120, area: 100 ft line, save: dex, half: true, damage: 10d6 cold, higher: {damage: 2d6},
   not_simulated: ["the wall, once it has appeared"], concentration: true}
- {name: Wall of Stone, level: 5, school: evocation, classes: [druid, sorcerer, wizard], not_simulated: [the wall],
   concentration: true}
- {name: Wall of Thorns, level: 6, school: conjuration, classes: [druid],
   range: 120, concentration: true, duration: 10 minutes, area: 60 ft line,
   zone: {on: [cast, enter, end-of-turn], costs: 4, obscures: true}, save: dex, half: true,
   damage: 7d8 piercing, higher: {damage: 1d8},
   or: [
     {name: Wall of Thorns, option: ring, level: 6, school: conjuration, range: 120, concentration: true, duration: 10 minutes, area: 20 ft ring,
      zone: {on: [cast, enter, end-of-turn], costs: 4, obscures: true}, save: dex, half: true, damage: 7d8 piercing, higher: {damage: 1d8}}]}
- {name: Warding Bond, level: 2, school: abjuration, classes: [cleric],
   range: touch, duration: 1 hour,
   condition: {name: warding-bond, ac: 1, bonus: {saves: 1}, resistances: [all], ends_on: source-death},
   worth: -15, only: {others: true}}
- {name: Water Breathing, level: 3, school: transmutation, classes: [druid, ranger, sorcerer, wizard],
   range: 30, affects: allies, targets: 10, duration: 24 hours, condition: water-breathing}
- {name: Water Walk, level: 3, school: transmutation, classes: [cleric, druid, ranger, sorcerer],
   range: 30, targets: 10, duration: 1 hour, condition: {name: water-walk, can: [walk-on-water]}, worth: -100}
- {name: Web, level: 2, school: conjuration, classes: [sorcerer, wizard],
   range: 60, concentration: true, duration: 1 hour, area: 20 ft cube,
   zone: {on: [enter, start-of-turn], difficult: true, unless_immune_to: webbed, ends_outside: true,
     inside: {name: among-webs, disadvantage: [perception checks by sight]}},
   save: dex, only: {without: [restrained], not_immune_to: webbed}, condition: restrained, escape: 0, escape_with: [str]}
- {name: Weird, level: 9, school: illusion, classes: [wizard],
   range: 120, concentration: true, duration: 1 minute, area: 30 ft sphere, save: wis,
   only: {not_immune_to: frightened}, condition: {name: phantasmal-killer, includes: [frightened]},
   repeat: start-of-turn, worth: 12}
- {name: Wind Walk, level: 6, school: transmutation, classes: [druid], time: 1 minute, not_simulated: [the cloud form]}
- {name: Wind Wall, level: 3, school: evocation, classes: [druid, ranger],
   range: 120, concentration: true, duration: 1 minute, area: 50 ft line, save: str, half: true, damage: 3d8 bludgeoning,
   zone: {on: [cast], bars: {max_size: small, on_the_ground: false}, also_bars: {conditions: [gaseous-form]}, bends: true, stops_gas: true}}
- {name: Wish, level: 9, school: conjuration, classes: [sorcerer, wizard], not_simulated: [whatever is wished for]}
- {name: Word of Recall, level: 6, school: conjuration, classes: [cleric],
   affects: self}
