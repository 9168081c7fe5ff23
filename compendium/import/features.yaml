# How the features of an imported character are joined to the ready-made builds. A feature takes the trait, action or
# resource of the same name from the build of the character's class, level and species, and whatever that spends or sets off.

# Features whose parts the builds call something else. With no parts, a feature is not the trait that shares its name.
parts:
  rage: [rage, rage-damage]
  frenzy: [frenzy, frenzied-attack]
  bardic-inspiration: [bardic-inspiration, inspiration-die]
  font-of-inspiration: [bardic-inspiration]
  preserve-life: [preserve-life, shared-healing]
  channel-divinity: [channel-divinity, turn-undead]
  ki: [ki, flurry-of-blows, patient-defense, step-of-the-wind]
  open-hand-technique: [flurry-strike]
  ki-empowered-strikes: [unarmed-strike]
  lay-on-hands: [lay-on-hands, lay-on-hands-to-cure, lay-on-hands-in-full, lay-on-hands-with-the-rest]
  sacred-weapon: [sacred-weapon, blessed-blade]
  cunning-action: [cunning-dash, cunning-disengage, cunning-hide]
  blindsense: [blindsight]
  feral-senses: [blindsight]
  dragon-wings: [fly]
  font-of-magic: [sorcery-points, flexible-casting]
  pact-magic: [pact-slots]
  halfling-luck: [lucky]
  lucky-(feat): []
  parry: []

# What a subclass adds to one of the build's actions, and so what a character without that feature must lose from it.
riders: {flurry-strike: open-hand-technique}

# Parts that every member of a species has, though no feature is named for them.
inborn: [small-stature]

# Features that change attacks.
extra_attack: extra-attack
one_handed_damage: {dueling: 2}
full_off_hand_damage: two-weapon-fighting

# A build with every spell slot of its level.
slots_of: wizard

# Features that are in the file's numbers already, or only head a choice, as patterns.
counted:
  - ability-score-(improvement|increase)s?
  - hit-points|(bonus-)?proficienc(y|ies)|equipment|age|alignment|size|speed|creature-type|(extra-)?languages?|feat|skills
  - spellcasting|cantrip|bonus-cantrip|(additional-)?magical-secrets|(domain|oath|circle)-spells|expanded-spell-list
  - expertise|keen-senses|menacing|skill-versatility|.*-(weapon|combat|armor)-training|tool-proficiency
  - unarmored-(defense|movement)|fast-movement|fleet-of-foot|dwarven-toughness|draconic-resilience
  - damage-resistance|hellish-resistance|draconic-ancestry|dragon-ancestor|archery|defense
  - (superior-)?darkvision|thieves-cant|druidic
  - fighting-style|metamagic|eldritch-invocations|pact-boon|hunters-prey|defensive-tactics
  - primal-path|bard-college|divine-domain|druid-circle|(martial|ranger|roguish)-archetype|monastic-tradition
  - sacred-oath|sorcerous-origin|otherworldly-patron|arcane-tradition
