- {name: Earthquake, level: 8, school: evocation, classes: [cleric, druid, sorcerer],
   range: 500, concentration: true, duration: 1 minute, area: 100 ft sphere, only: {on_the_ground: true},
   zone: {grounded: true, on: [cast], difficult: true, inside: on-shaking-ground}, save: dex, condition: prone,
   properties: [seen-point, ignores-cover, around-corners], not_simulated: [fissures, falling buildings]}
- {name: Eldritch Blast, level: 0, school: evocation, classes: [warlock],
   range: 120, attack: ranged, damage: 1d10 force, higher: {repeats: 1}, only: {not_traits: [object]}}
- {name: Enhance Ability, level: 2, school: transmutation, classes: [bard, cleric, druid, sorcerer],
   range: touch, concentration: true, duration: 1 hour, condition: {name: bears-endurance, advantage: [con checks]},
   temp_hp: 2d6, higher: {targets: 1},
   or: [
     {name: Enhance Ability, option: strength, level: 2, school: transmutation, range: touch, concentration: true, duration: 1 hour,
      higher: {targets: 1}, condition: {name: bulls-strength, advantage: [str checks]}},
     {name: Enhance Ability, option: dexterity, level: 2, school: transmutation, range: touch, concentration: true, duration: 1 hour,
      higher: {targets: 1}, condition: {name: cats-grace, advantage: [dex checks]}},
     {name: Enhance Ability, option: intelligence, level: 2, school: transmutation, range: touch, concentration: true, duration: 1 hour,
      higher: {targets: 1}, condition: {name: foxs-cunning, advantage: [int checks]}},
     {name: Enhance Ability, option: wisdom, level: 2, school: transmutation, range: touch, concentration: true, duration: 1 hour,
      higher: {targets: 1}, condition: {name: owls-wisdom, advantage: [wis checks]}},
     {name: Enhance Ability, option: charisma, level: 2, school: transmutation, range: touch, concentration: true, duration: 1 hour,
      higher: {targets: 1}, condition: {name: eagles-splendor, advantage: [cha checks]}}]}
- {name: Enlarge/Reduce, level: 2, school: transmutation, classes: [sorcerer, wizard],
   range: 30, concentration: true, duration: 1 minute,
   condition: {name: enlarged, larger: true, advantage: [str checks, str saves], weapon_damage: 1d4},
   or: [{name: Enlarge/Reduce, level: 2, school: transmutation, range: 30, concentration: true, duration: 1 minute, save: con,
     condition: {name: reduced, smaller: true, disadvantage: [str checks, str saves]}},
     {option: enlarge, save: con},
     {option: reduce, save: con, condition: {name: reduced, smaller: true, disadvantage: [str checks, str saves]}}]}
- {name: Entangle, level: 1, school: conjuration, classes: [druid],
   range: 90, concentration: true, duration: 1 minute, area: 20 ft cube, zone: {grounded: true, on: [cast], difficult: true, ends_outside: true},
   save: str, condition: restrained, escape: 0, escape_with: [str], only: {on_the_ground: true}}
- {name: Enthrall, level: 2, school: enchantment, classes: [bard, warlock],
   range: 60, duration: 1 minute, targets: 100, save: wis, only: {not_immune_to: charmed, hearing: true},
   condition: {name: enthralled, disadvantage: [perception checks], ends_on: source-incapacitation}, worth: -100}
- {name: Etherealness, level: 7, school: transmutation, classes: [bard, cleric, sorcerer, warlock, wizard],
   affects: self, or: [{option: stay, worth: -100}]}
- {name: Expeditious Retreat, level: 1, school: transmutation, classes: [sorcerer, warlock, wizard],
   takes: bonus action, affects: self, concentration: true, duration: 10 minutes, does: dash,
   grants: {takes: bonus action, does: dash}}
- {name: Eyebite, level: 6, school: necromancy, classes: [bard, sorcerer, warlock, wizard],
   concentration: true, duration: 1 minute, range: 60, save: wis, immune_after_save: true,
   condition: &asleep {name: asleep, includes: [unconscious], ends_on: damage},
   grants: {range: 60, sight: true, save: wis, immune_after_save: true, condition: *asleep},
   or: [
     {option: sleep},
     {option: panic, only: {not_immune_to: frightened},
      condition: &panicked {name: panicked, includes: [frightened], cannot: [stand-ground]},
      grants: {range: 60, sight: true, save: wis, only: {not_immune_to: frightened}, immune_after_save: true, condition: *panicked}},
     {option: sickness, condition: &sickened {name: sickened, disadvantage: [attacks, checks]}, repeat: end-of-turn,
      grants: {range: 60, sight: true, save: wis, immune_after_save: true, condition: *sickened, repeat: end-of-turn}}]}
