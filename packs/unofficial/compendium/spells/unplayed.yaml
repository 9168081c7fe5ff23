# Spells that could matter in a fight and aren't played. Each is known, so that a result can say so.

- {name: Antagonize, level: 3, school: enchantment, classes: [bard, sorcerer, warlock, wizard],
   not_simulated: [all that it does]}
- {name: Arcane Gate, level: 6, school: conjuration, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Ashardalon's Stride, level: 3, school: transmutation, classes: [ranger, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Beast Bond, level: 1, school: divination, classes: [druid, ranger],
   concentration: true, not_simulated: [all that it does]}
- {name: Blade of Disaster, level: 9, school: conjuration, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Bones of the Earth, level: 6, school: transmutation, classes: [druid], not_simulated: [all that it does]}
- {name: Catnap, level: 3, school: enchantment, classes: [bard, sorcerer, wizard], not_simulated: [all that it does]}
- {name: Control Winds, level: 5, school: transmutation, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Cordon of Arrows, level: 2, school: transmutation, classes: [ranger], not_simulated: [all that it does]}
- {name: Create Homunculus, level: 6, school: transmutation, classes: [wizard], not_simulated: [all that it does]}
- {name: Create Magen, level: 7, school: transmutation, classes: [wizard], not_simulated: [all that it does]}
- {name: Crown of Stars, level: 7, school: evocation, classes: [sorcerer, warlock, wizard],
   not_simulated: [all that it does]}
- {name: Danse Macabre, level: 5, school: necromancy, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Dark Star, level: 8, school: evocation, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Draconic Transformation, level: 7, school: transmutation, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Druid Grove, level: 6, school: abjuration, classes: [druid], not_simulated: [all that it does]}
- {name: Earthbind, level: 2, school: transmutation, words_only: true, classes: [druid, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Elemental Bane, level: 4, school: transmutation, classes: [druid, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Fast Friends, level: 3, school: enchantment, classes: [bard, cleric, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Find Greater Steed, level: 4, school: conjuration, classes: [paladin], not_simulated: [all that it does]}
- {name: Fizban's Platinum Shield, level: 6, school: abjuration, classes: [sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Flock of Familiars, level: 2, school: conjuration, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Fortune's Favor, level: 2, school: divination, classes: [wizard], not_simulated: [all that it does]}
- {name: Gravity Fissure, level: 6, school: evocation, classes: [wizard], not_simulated: [all that it does]}
- {name: Gravity Sinkhole, level: 4, school: evocation, classes: [wizard], not_simulated: [all that it does]}
- {name: Guardian of Nature, level: 4, school: transmutation, classes: [druid, ranger],
   concentration: true, not_simulated: [all that it does]}
- {name: Holy Weapon, level: 5, school: evocation, classes: [cleric, paladin],
   concentration: true, not_simulated: [all that it does]}
- {name: Illusory Dragon, level: 8, school: illusion, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Incite Greed, level: 3, school: enchantment, classes: [cleric, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Infernal Calling, level: 5, school: conjuration, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Investiture of Flame, level: 6, school: transmutation, classes: [druid, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Investiture of Ice, level: 6, school: transmutation, classes: [druid, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Investiture of Stone, level: 6, school: transmutation, classes: [druid, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Investiture of Wind, level: 6, school: transmutation, classes: [druid, sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Kinetic Jaunt, level: 2, school: transmutation, classes: [bard, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Life Transference, level: 3, school: necromancy, classes: [cleric, wizard], not_simulated: [all that it does]}
- {name: Maelstrom, level: 5, school: evocation, classes: [druid],
   concentration: true, not_simulated: [all that it does]}
- {name: Magnify Gravity, level: 1, school: transmutation, classes: [wizard], not_simulated: [all that it does]}
- {name: Mass Polymorph, level: 9, school: transmutation, classes: [bard, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Mental Prison, level: 6, school: illusion, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Motivational Speech, level: 3, school: enchantment, classes: [bard, cleric], not_simulated: [all that it does]}
- {name: Nathair's Mischief, level: 2, school: illusion, classes: [bard, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Negative Energy Flood, level: 5, school: necromancy, classes: [warlock, wizard],
   not_simulated: [all that it does]}
- {name: Power Word Pain, level: 7, school: enchantment, words_only: true, classes: [sorcerer, warlock, wizard],
   not_simulated: [all that it does]}
- {name: Primordial Ward, level: 6, school: abjuration, classes: [druid],
   concentration: true, not_simulated: [all that it does]}
- {name: Pulse Wave, level: 3, school: evocation, classes: [wizard], not_simulated: [all that it does]}
- {name: Ravenous Void, level: 9, school: evocation, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Reality Break, level: 8, school: conjuration, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Scatter, level: 6, school: conjuration, words_only: true, classes: [sorcerer, warlock, wizard], not_simulated: [all that it does]}
- {name: Skill Empowerment, level: 5, school: transmutation, classes: [bard, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Snare, level: 1, school: abjuration, classes: [druid, ranger, wizard], not_simulated: [all that it does]}
- {name: Soul Cage, level: 6, school: necromancy, classes: [warlock, wizard], not_simulated: [all that it does]}
- {name: Spirit of Death, level: 4, school: necromancy, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Spray of Cards, level: 2, school: conjuration, classes: [bard, sorcerer, warlock, wizard],
   not_simulated: [all that it does]}
- {name: Storm Sphere, level: 4, school: evocation, classes: [sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Summon Draconic Spirit, level: 5, school: conjuration, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Summon Greater Demon, level: 4, school: conjuration, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Summon Lesser Demons, level: 3, school: conjuration, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Summon Shadowspawn, level: 3, school: conjuration, classes: [warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Swift Quiver, level: 5, school: transmutation, classes: [ranger],
   concentration: true, not_simulated: [all that it does]}
- {name: Tasha's Caustic Brew, level: 1, school: evocation, classes: [sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Tasha's Otherworldly Guise, level: 6, school: transmutation, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Temple of the Gods, level: 7, school: conjuration, classes: [cleric], not_simulated: [all that it does]}
- {name: Temporal Shunt, level: 5, school: transmutation, classes: [wizard], not_simulated: [all that it does]}
- {name: Tenser's Transformation, level: 6, school: transmutation, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Tether Essence, level: 7, school: necromancy, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Time Ravage, level: 9, school: necromancy, classes: [wizard], not_simulated: [all that it does]}
- {name: Tiny Servant, level: 3, school: transmutation, classes: [wizard], not_simulated: [all that it does]}
- {name: Transmute Rock, level: 5, school: transmutation, classes: [druid, wizard], not_simulated: [all that it does]}
- {name: Tsunami, level: 8, school: conjuration, classes: [druid],
   concentration: true, not_simulated: [all that it does]}
- {name: Vortex Warp, level: 2, school: conjuration, classes: [sorcerer, wizard], not_simulated: [all that it does]}
- {name: Wall of Light, level: 5, school: evocation, classes: [sorcerer, warlock, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Wall of Sand, level: 3, school: evocation, classes: [wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Wall of Water, level: 3, school: evocation, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Warding Wind, level: 2, school: evocation, classes: [bard, druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Watery Sphere, level: 4, school: conjuration, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Whirlwind, level: 7, school: evocation, classes: [druid, sorcerer, wizard],
   concentration: true, not_simulated: [all that it does]}
- {name: Wither and Bloom, level: 2, school: necromancy, classes: [druid, sorcerer, wizard],
   not_simulated: [all that it does]}
- {name: Wrath of Nature, level: 5, school: evocation, classes: [druid, ranger],
   concentration: true, not_simulated: [all that it does]}
