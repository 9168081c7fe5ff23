- {name: Acid Arrow, level: 2, school: evocation, classes: [wizard],
   range: 90, attack: ranged, half: true, damage: 4d4 acid, higher: {damage: 1d4}}
- {name: Acid Splash, level: 0, school: conjuration, classes: [sorcerer, wizard],
   range: 60, save: dex, damage: 1d6 acid, area: 5 ft sphere, targets: 2, affects: enemies, higher: {damage: 1d6}}
- {name: Aid, level: 2, school: abjuration, classes: [cleric, paladin],
   range: 30, sight: false, duration: 8 hours, targets: 3, condition: {name: aid, max_hp: 5}, higher: {max_hp: 5}}
- {name: Alarm, level: 1, school: abjuration, classes: [ranger, wizard], time: 1 minute}
- {name: Alter Self, level: 2, school: transmutation, classes: [sorcerer, wizard]}
- {name: Animal Friendship, level: 1, school: enchantment, classes: [bard, druid, ranger],
   range: 30, duration: 24 hours, save: wis, only: {types: [beast], max_int: 3}, condition: {name: charmed, ends_on: damage},
   higher: {targets: 1}}
- {name: Animal Messenger, level: 2, school: enchantment, classes: [bard, druid, ranger]}
- {name: Animal Shapes, level: 8, school: transmutation, classes: [druid], not_simulated: [turning the party into beasts]}
- {name: Animate Dead, level: 3, school: necromancy, classes: [cleric, wizard], time: 1 minute,
   not_simulated: [undead raised before the fight (add them as allies or enemies)]}
- {name: Animate Objects, level: 5, school: transmutation, classes: [bard, sorcerer, wizard],
   concentration: true, duration: 1 minute, summons: {monster: Flying Sword, count: 5},
   not_simulated: [the objects' own statistics (five flying swords stand in)]}
- {name: Antilife Shell, level: 5, school: abjuration, classes: [druid], not_simulated: [the barrier]}
- {name: Antimagic Field, level: 8, school: abjuration, classes: [cleric, wizard], not_simulated: [the suppression of magic]}
- {name: Antipathy/Sympathy, level: 8, school: enchantment, classes: [druid, wizard], time: 1 hour, not_simulated: [the lure or the dread]}
- {name: Arcane Eye, level: 4, school: divination, classes: [cleric, wizard]}
- {name: Arcane Hand, level: 5, school: evocation, classes: [wizard],
   range: 120, concentration: true, duration: 1 minute, attack: melee, damage: 4d8 force, properties: [ignores-cover],
   higher: {damage: 2d8},
   grants: {takes: bonus action, attack: melee, range: 120, damage: 4d8 force, properties: [ignores-cover],
     higher: {damage: 2d8}}, not_simulated: [pushing, grasping, shielding, attacks on the hand]}
- {name: Arcane Lock, level: 2, school: abjuration, classes: [wizard]}
- {name: Arcane Sword, level: 7, school: evocation, classes: [bard, wizard],
   range: 60, concentration: true, duration: 1 minute, attack: melee, damage: 3d10 force, properties: [ignores-cover],
   grants: {takes: bonus action, attack: melee, range: 60, damage: 3d10 force, properties: [ignores-cover]}}
- {name: Arcanist's Magic Aura, level: 2, school: illusion, classes: [wizard]}
- {name: Astral Projection, level: 9, school: necromancy, classes: [cleric, warlock, wizard], time: 1 hour}
- {name: Augury, level: 2, school: divination, classes: [cleric], time: 1 minute}
- {name: Awaken, level: 5, school: transmutation, classes: [bard, druid], time: 8 hours}
