# Spells that wait for the caster's next weapon hit. rules/spell-smites.drl puts their triggered riders on it.

- {name: Banishing Smite, level: 5, school: abjuration, words_only: true, classes: [paladin],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: weapon-smite,
   then: [{triggered: true, reach: 5, range: 600, damage: 5d10 force,
     then: [{only: {max_hp: 50}, condition: {name: banished, includes: [incapacitated], cannot: [be-reached, move]}}]}]}
- {name: Blinding Smite, level: 3, school: evocation, words_only: true, classes: [paladin],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: melee-smite,
   then: [{triggered: true, damage: 3d8 radiant, then: [{save: con, condition: blinded, repeat: end-of-turn}]}]}
- {name: Ensnaring Strike, level: 1, school: conjuration, words_only: true, classes: [ranger],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: weapon-smite,
   then: [{triggered: true, reach: 5, range: 600, save: str, condition: {name: ensnared, includes: [restrained]}, escape: 0, escape_with: [str],
     then: [{triggered: true, expected: 1.5, damage: 1d6 piercing, higher: {damage: 1d6}}]}]}
- {name: Hail of Thorns, level: 1, school: conjuration, words_only: true, classes: [ranger],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: ranged-smite,
   then: [{triggered: true, range: 600, area: 5 ft sphere, save: dex, half: true, damage: 1d10 piercing,
     higher: {damage: 1d10}}]}
- {name: Lightning Arrow, level: 3, school: transmutation, classes: [ranger],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: lightning-arrow, worth: 10,
   then: [{triggered: true, range: 600, area: 10 ft aura, save: dex, half: true, damage: 2d8 lightning,
     higher: {damage: 1d8}}]}
- {name: Searing Smite, level: 1, school: evocation, words_only: true, classes: [paladin, ranger],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: melee-smite,
   then: [{triggered: true, damage: 1d6 fire, higher: {damage: 1d6}, condition: searing-smite, worth: 2}]}
- {name: Staggering Smite, level: 4, school: evocation, words_only: true, classes: [paladin],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: melee-smite,
   then: [{triggered: true, damage: 4d6 psychic, then: [{save: wis, duration: until its next turn ends,
     condition: {name: staggered, disadvantage: [attacks, checks], cannot: [react]}}]}]}
- {name: Thunderous Smite, level: 1, school: evocation, words_only: true, classes: [paladin],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: melee-smite,
   then: [{triggered: true, damage: 2d6 thunder, then: [{save: str, condition: prone, push: 10}]}]}
- {name: Wrathful Smite, level: 1, school: evocation, words_only: true, classes: [paladin],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, condition: melee-smite,
   then: [{triggered: true, damage: 1d6 psychic, then: [{save: wis, condition: frightened, repeat: action}]}]}
- {name: Zephyr Strike, level: 1, school: transmutation, words_only: true, classes: [ranger],
   takes: bonus action, affects: self, concentration: true, duration: 1 minute, worth: 2,
   condition: [{name: zephyr-strike, cannot: [provoke]}, zephyr-gust],
   then: [{triggered: true, reach: 5, range: 600, damage: 1d8 force}]}
