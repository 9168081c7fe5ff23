- {name: Ice Storm, level: 4, school: evocation, classes: [druid, sorcerer, wizard],
   range: 300, area: 20 ft sphere, height: 40, zone: {on: [cast], difficult: true}, duration: 2 rounds, save: dex, half: true,
   damage: 2d8 bludgeoning + 4d6 cold, higher: {damage: 1d8}, properties: [lasting]}
- {name: Identify, level: 1, school: divination, classes: [bard, wizard], properties: [ritual], time: 1 minute}
- {name: Illusory Script, level: 1, school: illusion, classes: [bard, warlock, wizard], properties: [ritual, wordless], time: 1 minute}
- {name: Imprisonment, level: 9, school: abjuration, classes: [warlock, wizard],
   time: 1 minute, range: 30, save: wis, immune_after_save: true, properties: [lasting],
   condition: {name: imprisoned, includes: [unconscious]},
   or: [
     {option: chaining, condition: {name: imprisoned, includes: [restrained], cannot: [move]}},
     {option: burial, condition: &shut-away {name: imprisoned, can: [hover], cannot: [be-reached, move], out_of_the_fight: true}},
     {option: hedged prison, condition: *shut-away}, {option: minimus containment, condition: *shut-away}]}
- {name: Incendiary Cloud, level: 8, school: conjuration, classes: [sorcerer, wizard],
   range: 150, concentration: true, duration: 1 minute, area: 20 ft sphere,
   zone: {gas: true, on: [cast, enter, end-of-turn], obscures: true}, save: dex, half: true, damage: 10d8 fire, properties: [around-corners]}
- {name: Inflict Wounds, level: 1, school: necromancy, classes: [cleric],
   range: touch, attack: melee, damage: 3d10 necrotic, higher: {damage: 1d10}, only: {not_traits: [object]}}
- {name: Insect Plague, level: 5, school: conjuration, classes: [cleric, druid, sorcerer],
   range: 300, concentration: true, duration: 10 minutes, area: 20 ft sphere,
   zone: {inside: {name: among-locusts, disadvantage: [perception checks by sight]}, on: [cast, enter, end-of-turn], difficult: true, slows_fliers: true}, save: con, half: true, damage: 4d10 piercing,
   higher: {damage: 1d10}, properties: [around-corners]}
- {name: Instant Summons, level: 6, school: conjuration, classes: [wizard], properties: [ritual], time: 1 minute}
- {name: Invisibility, level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard],
   range: touch, concentration: true, duration: 1 hour, condition: {name: invisible, ends_on: [attacking, casting]},
   higher: {targets: 1}}
- {name: Irresistible Dance, level: 6, school: enchantment, words_only: true, classes: [bard, wizard],
   range: 30, concentration: true, duration: 1 minute, affects: enemies, only: {not_immune_to: charmed},
   condition: {name: dancing, can: [hover], disadvantage: [attacks, dex saves], advantage: [attacks against it], cannot: [move]},
   save: wis, repeat: action}
