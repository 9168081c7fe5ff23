# Spells from outside the SRD that guard, heal or arm. What these keys can't say is in rules/spell-boons.drl.

- {name: Absorb Elements, level: 1, school: abjuration, classes: [druid, ranger, sorcerer, wizard],
   takes: reaction, affects: self, duration: until its next turn ends, condition: absorb-elements}
- {name: Armor of Agathys, level: 1, school: abjuration, classes: [warlock],
   affects: self, duration: 1 hour, temp_hp: 5, higher: {temp_hp: 5}, condition: armor-of-agathys,
   then: [{triggered: true, expected: 1.2, damage: 5 cold, higher: {damage: 5}}]}
- {name: Aura of Life, level: 4, school: abjuration, words_only: true, classes: [cleric, paladin],
   concentration: true, duration: 10 minutes, area: 30 ft aura, condition: {name: aura-of-life, resistances: [necrotic]}}
- {name: Aura of Purity, level: 4, school: abjuration, words_only: true, classes: [cleric, paladin],
   concentration: true, duration: 10 minutes, area: 30 ft aura,
   condition: {name: aura-of-purity, resistances: [poison], condition_immunities: [diseased],
     advantage: [saves against blinded, saves against charmed, saves against deafened, saves against frightened,
       saves against paralyzed, saves against poisoned, saves against stunned]}}
- {name: Aura of Vitality, level: 3, school: evocation, words_only: true, classes: [cleric, druid, paladin],
   properties: [targets-no-creature], range: 30, sight: false, concentration: true, duration: 1 minute, heal: 2d6,
   then: [{affects: self, duration: 1 minute, condition: mending-spell, grants: {takes: bonus action, range: 30, heal: 2d6}},
     {triggered: true, expected: 9, heal: 2d6}]}
- {name: Ceremony, level: 1, school: abjuration, classes: [cleric, paladin],
   time: 1 hour, range: touch, only: {types: [humanoid]}, duration: 24 hours,
   condition: {name: dedication, bonus: {saves: 1d4}}, not_simulated: [its other rites]}
- {name: Circle of Power, level: 5, school: abjuration, words_only: true, classes: [paladin],
   concentration: true, duration: 10 minutes, area: 30 ft aura,
   condition: {name: circle-of-power, advantage: [saves against magic]}}
- {name: Crusader's Mantle, level: 3, school: evocation, words_only: true, classes: [paladin],
   concentration: true, duration: 1 minute, area: 30 ft aura, condition: {name: crusaders-mantle, weapon_damage: 1d4 radiant}}
- {name: Dragon's Breath, level: 2, school: transmutation, classes: [sorcerer, wizard],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute,
   grants: {area: 15 ft cone, save: dex, half: true, damage: 3d6 acid, higher: {damage: 1d6}},
   not_simulated: [giving the breath to a friend]}
- {name: Elemental Weapon, level: 3, school: transmutation, classes: [druid, paladin, ranger],
   properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour,
   condition: {name: elemental-weapon, includes: [enchanted-weapon], bonus: {weapon attacks: 1}}, worth: 6,
   or: [
     {name: Elemental Weapon, option: acid, level: 3, school: transmutation, properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour,
      condition: {name: elemental-weapon, includes: [enchanted-weapon], bonus: {weapon attacks: 1}}},
     {name: Elemental Weapon, option: cold, level: 3, school: transmutation, properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour,
      condition: {name: elemental-weapon, includes: [enchanted-weapon], bonus: {weapon attacks: 1}}},
     {name: Elemental Weapon, option: fire, level: 3, school: transmutation, properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour,
      condition: {name: elemental-weapon, includes: [enchanted-weapon], bonus: {weapon attacks: 1}}},
     {name: Elemental Weapon, option: lightning, level: 3, school: transmutation, properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour,
      condition: {name: elemental-weapon, includes: [enchanted-weapon], bonus: {weapon attacks: 1}}}]}
- {name: Far Step, level: 5, school: conjuration, words_only: true, classes: [sorcerer, warlock, wizard],
   takes: bonus action, range: 60, affects: self, concentration: true, duration: 1 minute, does: teleport,
   grants: {takes: bonus action, range: 60, does: teleport}}
- {name: Flame Arrows, level: 3, school: transmutation, classes: [druid, ranger, sorcerer, wizard],
   properties: [targets-no-creature], range: touch, concentration: true, duration: 1 hour, condition: flame-arrows}
- {name: Gift of Alacrity, level: 1, school: divination, classes: [wizard],
   time: 1 minute, range: touch, duration: 8 hours, condition: {name: gift-of-alacrity, bonus: {initiative: 1d8}}}
- {name: Healing Spirit, level: 2, school: conjuration, classes: [druid, ranger],
   takes: bonus action, properties: [targets-no-creature], range: 60, concentration: true, duration: 1 minute, heal: 1d6, higher: {heal: 1d6},
   only: {not_types: [undead, construct]},
   then: [{affects: self, duration: 1 minute, condition: mending-spell,
     grants: {takes: bonus action, range: 60, heal: 1d6, higher: {heal: 1d6}, only: {not_types: [undead, construct]}}},
     {triggered: true, expected: 3, heal: 1d6, higher: {heal: 1d6}, only: {not_types: [undead, construct]}}]}
- {name: Intellect Fortress, level: 3, school: abjuration, classes: [bard, sorcerer, warlock, wizard],
   range: 30, concentration: true, duration: 1 hour, higher: {targets: 1}, apart: 30,
   condition: {name: intellect-fortress, resistances: [psychic], advantage: [int saves, wis saves, cha saves]}}
- {name: Invulnerability, level: 9, school: abjuration, classes: [wizard],
   affects: self, concentration: true, duration: 10 minutes, condition: {name: invulnerability, immunities: [all]}}
- {name: Power Word Heal, level: 9, school: evocation, classes: [bard, cleric],
   range: touch, heal: 1000, cures: [charmed, frightened, paralyzed, stunned, prone], cures_all: true,
   only: {not_types: [undead, construct]}}
- {name: Shadow Blade, level: 2, school: illusion, classes: [sorcerer, warlock, wizard],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: shadow-blade,
   not_simulated: [being thrown, its own bonus to hit (it has that of the one-handed weapon that it replaces)]}
- {name: Shadow of Moil, level: 4, school: necromancy, classes: [warlock],
   affects: self, concentration: true, duration: 1 minute,
   condition: {name: shadow-of-moil, cannot: [be-seen], resistances: [radiant]},
   then: [{triggered: true, damage: 2d8 necrotic}]}
- {name: Spirit Shroud, level: 3, school: necromancy, classes: [cleric, paladin, warlock, wizard],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: spirit-shroud,
   then: [{triggered: true, expected: 3, damage: 1d8 radiant, higher: {every: 2, damage: 1d8},
     condition: {name: chilled-by-spirits, cannot: [heal]}, duration: until my next turn starts}],
   not_simulated: [its other damage types]}
