# Spells that call one spirit, which is in monsters/spirits.yaml.

- {name: Summon Aberration, level: 4, school: conjuration, classes: [warlock, wizard],
   concentration: true, duration: 1 hour, summons: Summoned Aberration, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Beast, level: 2, school: conjuration, classes: [druid, ranger],
   concentration: true, duration: 1 hour, summons: Summoned Beast, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Celestial, level: 5, school: conjuration, classes: [cleric, paladin],
   concentration: true, duration: 1 hour, summons: Summoned Celestial, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Construct, level: 4, school: conjuration, classes: [wizard],
   concentration: true, duration: 1 hour, summons: Summoned Construct, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Elemental, level: 4, school: conjuration, classes: [druid, ranger, wizard],
   concentration: true, duration: 1 hour, summons: Summoned Elemental, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Fey, level: 3, school: conjuration, classes: [druid, ranger, warlock, wizard],
   concentration: true, duration: 1 hour, summons: Summoned Fey, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Fiend, level: 6, school: conjuration, classes: [warlock, wizard],
   concentration: true, duration: 1 hour, summons: Summoned Fiend, higher: {}, not_simulated: [its other spirits]}
- {name: Summon Undead, level: 3, school: necromancy, classes: [warlock, wizard],
   concentration: true, duration: 1 hour, summons: Summoned Undead, higher: {}, not_simulated: [its other spirits]}
