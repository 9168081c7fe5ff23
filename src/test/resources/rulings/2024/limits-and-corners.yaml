name: A Slaying Bow wounds once
edition: 2024
rules: []
party:
  - {hp: 900, name: Ada, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {monster: solar, legendary_actions: 0, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Foe, use: Slaying Bow, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 798..882}}
---
name: A Nightmare wounds once
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {monster: incubus, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Foe, use: Nightmare, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1, damage: 10}
  - expect: {Ada: {current_hp: 190}}
---
name: An ooze pits a thrown javelin, and no bow
edition: 2024
rules: []
party:
  - {class: fighter, level: 1, weapons: [javelin], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {class: fighter, level: 1, weapons: [longbow], name: Bo, hp: 200, initiative: 35, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Bo: [0, 2], Foe: [4, 1]}
      enemies:
        - {monster: gray ooze, hp: 100, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [19, 19]}
  - expect: {Ada: {conditions: [pitted-weapon]}, Bo: {without: [pitted-weapon]}}
---
name: Greater Restoration gives back what a death dog wasted
edition: 2024
rules: []
party:
  - {saves: {con: -20}, name: Ada, hp: 200, initiative: 60}
  - {class: cleric, level: 11, name: Bo, hp: 200, initiative: 35, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {monster: death dog, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 19}
  - wait: 25 hours
    rolls: {wasting: 7}
  - cast: {who: Bo, spell: greater restoration, option: exhaustion, target: Ada}
  - expect: {Ada: {max_hp: 193}}
  - cast: {who: Bo, spell: greater restoration, target: Ada}
  - lose: {who: Ada, condition: wasting-poison}
  - expect: {Ada: {max_hp: 200}}
---
name: The later saves of Contagion are against poison
# tells: against poisoned, with advantage
edition: 2024
rules: []
party:
  - {class: fighter, level: 1, species: dwarf, name: Ada, hp: 200, initiative: 60, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {level: 17, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 3: 2, 4: 2, 5: 2, 8: 1}, spells: [contagion], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, cast: contagion, option: strength, target: Ada}
        - {round: 2, who: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe}
    rolls: {save: 1}
---
name: A wand's spell can't be countered, and the same from a slot can
edition: 2024
rules: []
party:
  - {class: wizard, level: 5, gear: [wand of fireballs], spells: [magic missile], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {level: 17, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 3: 2, 4: 2, 5: 2, 8: 1}, spells: [counterspell], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Foe}
        - {round: 2, who: Ada, cast: magic missile, target: Foe, using: counterspell}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {counterspell: 1, damage: 40, save: 1}
  - expect: {Foe: {current_hp: 160, resources: {slot-3: 1}}}
---
name: Only a costly component gives a subtle spell away
edition: 2024
rules: []
party:
  - {class: sorcerer, level: 5, choices: {metamagic: [subtle spell]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {level: 17, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 3: 2, 4: 2, 5: 2, 8: 1}, spells: [counterspell], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, action: subtle-spell, cast: fireball, target: Foe}
        - {round: 2, who: Ada, action: subtle-spell, cast: chromatic orb, target: Foe, using: counterspell}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {counterspell: 1, damage: 20, save: 20}
  - expect: {Foe: {current_hp: 190, resources: {slot-3: 1}}}
---
name: Supreme Healing adds nothing to a Mass Heal of 2024
edition: 2024
rules: []
party:
  - {class: cleric, level: 17, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {hp: 900, current_hp: 10, name: Bo, initiative: 35}
  - {hp: 900, current_hp: 20, name: Cy, initiative: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mass heal, target: [Bo, Cy]}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 721}, Cy: {current_hp: 31}}
---
name: Supreme Healing adds nothing to a Mass Heal of 2014
rules: []
party:
  - {class: cleric, level: 17, name: Ada, hp: 200, initiative: 60}
  - {hp: 900, current_hp: 10, name: Bo, initiative: 35}
  - {hp: 900, current_hp: 20, name: Cy, initiative: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mass heal, target: [Bo, Cy]}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 721}, Cy: {current_hp: 31}}
---
name: A centipede acts after its caster, and spews at nobody unseen
# tells: Round 2: Ada (67), Ada's Summoned Centipede 1 (67)
# never tells: Venomous Spew
edition: 2024
rules: []
party:
  - {level: 17, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 3: 2, 4: 2, 5: 2, 8: 1}, spells: [giant insect], name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {conditions: [invisible], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: giant insect, option: centipede}
        - {round: 2, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
---
name: The befuddled take no Magic action of a class
edition: 2024
rules: []
party:
  - {class: cleric, level: 3, current_hp: 50, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {class: ranger, level: 10, name: Bo, hp: 200, initiative: 35, species: orc, background: custom}
steps:
  - gain: {who: party, condition: befuddlement}
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {level: 17, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 3: 2, 4: 2, 5: 2, 8: 1}, spells: [befuddlement], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Preserve Life, target: Ada}
        - {round: 1, who: Bo, use: Tireless}
        - {round: 1, who: Foe}
  - expect: {Ada: {current_hp: 50}, Bo: {temp_hp: 0}}
---
name: Innate Sorcery does nothing for a drow's Faerie Fire
# tells: 13 + 1 = 14 against DC 14, success
# tells: Burning Hands: 13 against DC 14, failure
edition: 2024
rules: []
party:
  - {class: sorcerer, level: 3, species: drow, name: Ada, hp: 200, initiative: 60, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Innate Sorcery}
        - {round: 1, who: Ada, cast: faerie fire, target: Foe}
        - {round: 2, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {save: [13, 13]}
---
name: Potent Spellcasting adds nothing to a tiefling's Fire Bolt
edition: 2024
rules: []
party:
  - {class: cleric, level: 7, species: tiefling, name: Ada, hp: 200, initiative: 60, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 2, who: Ada, cast: sacred flame, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 19, save: 1, damage: [10, 10]}
  - expect: {Foe: {current_hp: 176}}
---
name: The turned can be seared again
edition: 2024
rules: []
party:
  - {class: cleric, level: 5, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {type: undead, speed: 0, name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
        - {round: 2, who: Ada, use: Turn Undead}
    rolls: {save: [1, 1], damage: [10, 10]}
  - expect: {Foe: {current_hp: 180}}
---
name: A Holy Nimbus burns nobody while its paladin is stunned
edition: 2024
rules: []
party:
  - {class: paladin, level: 20, companions: [], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {actions: [{name: Daze, range: 30, condition: stunned}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Holy Nimbus}
        - {round: 1, who: Foe, use: Daze, target: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Ada}
  - expect: {Foe: {current_hp: 189}}
---
name: Divine Sense finds a fiend behind a wall
# tells: senses where Foe is
# never tells: senses where Foe2
edition: 2024
rules: []
party:
  - {class: paladin, level: 3, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [6, 1], Foe2: [6, 0]}
      terrain: {W: {name: screen, cover: total, squares: [3, 0, 3, 4]}}
      enemies:
        - {type: fiend, conditions: [hidden], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {conditions: [hidden], name: Foe2, initiative: -65, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Divine Sense}
        - {round: 1, who: Foe}
        - {round: 1, who: Foe2}
---
name: Otherworldly Leap is only for the warlock
edition: 2024
rules: []
party:
  - {class: warlock, level: 2, choices: {invocations: [otherworldly leap]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - cast: {who: Ada, spell: jump, target: Bo}
  - expect: {Bo: {without: [bounding]}}
  - cast: {who: Ada, spell: jump, target: Ada}
  - expect: {Ada: {conditions: [bounding]}}
---
name: Superior Hunter's Defense halves all of a blow
edition: 2024
rules: []
party:
  - {class: ranger, level: 15, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {attacks: [{name: Sting, to_hit: 9, damage: 10 piercing + 40 poison}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 175}}
---
name: A warlock repels a foe from its friend when it is told to
# tells: pushed to [6, 1]
# never tells: pushed to [8, 1]
edition: 2024
rules: []
party:
  - {class: warlock, level: 4, choices: {invocations: [repelling blast]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [4, 1], Bo: [4, 2]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe}
        - {round: 2, who: Ada, cast: eldritch blast, target: Foe, using: repelling blast}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {attack: [19, 19]}
---
name: A preferred Cunning Strike comes before a better one
# tells: 2d6
# never tells: cunning-poison
# never tells: opportunity attack
edition: 2024
rules: []
party:
  - {class: rogue, level: 5, tactics: {prefer: [withdraw]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [3, 1], Foe: [4, 1], Bo: [4, 2]}
      enemies:
        - {cr: 15, name: Foe, initiative: -40, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada, move: [0, 1]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {attack: [19]}
---
name: A dictated Holy Burst comes twice
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 60}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Bo: [15, 1], Foe: [7, 1]}
      enemies:
        - {monster: planetar, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Foe, attack: [Ada, Bo], with: Holy Burst}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: [1, 1], damage: [20, 30]}
  - expect: {Ada: {current_hp: 180}, Bo: {current_hp: 170}}
---
name: A form and a resistance that a class gives too
edition: 2024
rules: []
party:
  - {classes: [{class: druid, level: 2}, {class: sorcerer, level: 6}], species: tiefling, background: custom, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {attacks: [{name: Brand, to_hit: 9, damage: 20 fire}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 192}}
---
name: A form and a resistance of its species alone
edition: 2024
rules: []
party:
  - {classes: [{class: druid, level: 2}, {class: sorcerer, level: 5}], species: tiefling, background: custom, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {attacks: [{name: Brand, to_hit: 9, damage: 20 fire}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 182}}
---
name: Words of Creation take the second target that is named
# tells: Foe3 dies
# never tells: Foe2 dies
# never tells: takes only
edition: 2024
rules: []
party:
  - {class: bard, level: 20, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [4, 1], Foe2: [4, 2], Foe3: [5, 1]}
      enemies:
        - {hp: 50, name: Foe, initiative: -40, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {hp: 20, name: Foe2, initiative: -65, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {hp: 60, name: Foe3, initiative: -90, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: [Foe, Foe3]}
        - {round: 1, who: Foe2}
---
name: They take none that is too far from the first
edition: 2024
rules: []
party:
  - {class: bard, level: 20, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [4, 1], Foe2: [8, 1]}
      enemies:
        - {hp: 50, name: Foe, initiative: -40, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {hp: 20, name: Foe2, initiative: -65, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: [Foe, Foe2]}
        - {round: 1, who: Foe2}
  - expect: {Foe: {current_hp: 0}, Foe2: {current_hp: 20}}
---
name: Quivering Palm moves to a new target
edition: 2024
rules: []
party:
  - {class: monk, level: 17, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Foe2, initiative: -65, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe2], with: unarmed strike, using: quivering palm, forgoing: stunning strike}
        - {round: 2, who: Ada, action: quivering-palm}
        - {round: 1, who: Foe}
        - {round: 1, who: Foe2}
        - {round: 2, who: Foe}
        - {round: 2, who: Foe2}
    rolls: {attack: [19, 19], damage: [5, 5], quivering-palm: [60, 1]}
  - expect: {Foe: {current_hp: 190}, Foe2: {current_hp: 130}, Ada: {resources: {ki: 9}}}
---
name: Empowered Evocation adds nothing to a spell that no wizard has
edition: 2024
rules: []
party:
  - {class: wizard, level: 10, feats: [{name: magic initiate, list: cleric, cantrips: [sacred flame, guidance]}], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Foe}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 19, save: 1, damage: [10, 10]}
  - expect: {Foe: {current_hp: 176}}
---
name: Thaumaturgy opens and slams a door in range, unless it is locked or somebody stands in it
# tells: Ada opens the door at [2, 0]
# tells: Ada shuts the door at [2, 0]
# tells: Ada shuts the door at [2, 2]
# tells: can't open the locked door at [2, 4]
# tells: can't shut the door at [2, 6]
# never tells: the door at [9, 0]
edition: 2024
rules: []
party: [{name: Ada, hp: 200, initiative: 100, spells: [thaumaturgy]}]
steps:
  - fight:
      max_rounds: 6
      map: ["..+......+", "..#.......", "..O.......", "..#.......", "..L.......", "..#.......", "..O......."]
      terrain: {O: {name: open door, door: open}, L: {name: gate, door: locked}}
      positions: {Ada: [0, 3], Foe: [2, 6]}
      enemies: [{name: Foe, hp: 200, speed: 0}]
      turns:
        - {round: 1, who: Ada, cast: thaumaturgy, option: door, at: [2, 0]}
        - {round: 2, who: Ada, cast: thaumaturgy, option: door, at: [2, 0]}
        - {round: 3, who: Ada, cast: thaumaturgy, option: door, at: [2, 2]}
        - {round: 4, who: Ada, cast: thaumaturgy, option: door, at: [2, 4]}
        - {round: 5, who: Ada, cast: thaumaturgy, option: door, at: [2, 6]}
        - {round: 6, who: Ada, cast: thaumaturgy, option: door, at: [9, 0]}
---
name: A slammed door stops an arrow
edition: 2024
rules: []
party: [{name: Ada, hp: 200, initiative: 100, spells: [thaumaturgy]}]
steps:
  - fight:
      max_rounds: 2
      map: ["..#..", "..O..", "..#.."]
      terrain: {O: {name: open door, door: open}}
      positions: {Ada: [0, 1], Foe: [4, 1]}
      enemies: [{name: Foe, hp: 200, attacks: [{name: Bow, to_hit: 30, range: 80, damage: 20 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 2, who: Ada, cast: thaumaturgy, option: door, at: [2, 1]}
        - {round: 2, who: Foe, attack: Ada}
  - expect: {Ada: {current_hp: 180}}
