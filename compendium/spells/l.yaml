- {name: Legend Lore, level: 5, school: divination, classes: [bard, cleric, wizard], time: 10 minutes}
- {name: Lesser Restoration, level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger],
   range: touch, cures: [paralyzed, blinded, poisoned, diseased, deafened],
   or: [
     {option: blindness, cures: [blinded], worth: -1},
     {option: deafness, cures: [deafened], worth: -1},
     {option: paralysis, cures: [paralyzed], worth: -1},
     {option: poison, cures: [poisoned], worth: -1},
     {option: disease, cures: [diseased], worth: -1}]}
- {name: Levitate, level: 2, school: transmutation, classes: [sorcerer, wizard],
   range: 60, concentration: true, duration: 10 minutes, only: {max_pounds: 500}, worth: -100,
   condition: {name: levitating, can: [hover, pull-along]},
   or: [{name: Levitate, level: 2, school: transmutation, range: 60, concentration: true, duration: 10 minutes,
     only: {max_pounds: 500}, save: con, condition: {name: levitating, can: [hover, pull-along]}}]}
- {name: Light, level: 0, school: evocation, classes: [bard, cleric, sorcerer, wizard],
   properties: [targets-no-creature], range: touch, duration: 1 hour, condition: {name: light, bright_light: 20, dim_light: 20},
   or: [
     {name: Light, level: 0, school: evocation, properties: [targets-no-creature], range: touch, duration: 1 hour, save: dex, worth: -100,
      condition: {name: light, bright_light: 20, dim_light: 20}}]}
- {name: Lightning Bolt, level: 3, school: evocation, classes: [sorcerer, wizard],
   area: 100 ft line, save: dex, half: true, damage: 8d6 lightning, higher: {damage: 1d6}}
- {name: Locate Animals or Plants, level: 2, school: divination, classes: [bard, druid, ranger], properties: [ritual]}
- {name: Locate Creature, level: 4, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard],
   concentration: true}
- {name: Locate Object, level: 2, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard],
   concentration: true}
- {name: Longstrider, level: 1, school: transmutation, classes: [bard, druid, ranger, wizard],
   range: touch, duration: 1 hour, condition: {name: longstrider, speed: 10}, higher: {targets: 1}}
