name: Nature's Ward keeps out a fey's trance
rules: []
party:
  - {name: Ada, class: druid, level: 10, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear], type: fey}
      turns:
        - {round: 1, who: Foe, cast: hypnotic pattern, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [incapacitated]}}
---
name: But not a mortal's
rules: []
party:
  - {name: Ada, class: druid, level: 10, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear]}
      turns:
        - {round: 1, who: Foe, cast: hypnotic pattern, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {conditions: [incapacitated]}}
---
name: A beast has the Unarmored Defense and speed of the barbarian in it
rules: []
party:
  - {name: Ada, classes: [{class: druid, level: 8}, {class: barbarian, level: 5}], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - expect: {Ada: {ac: 13, speed: 50}}
---
name: A wolf has its Extra Attack
rules: []
party:
  - {name: Ada, classes: [{class: druid, level: 2}, {class: fighter, level: 5}], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: [10, 10], damage: [2, 2]}
  - expect: {Ada: {ac: 13, speed: 40}, Foe: {current_hp: 192}}
---
name: Turn Undead turns a friend's skeleton too
rules: []
party:
  - {name: Ada, class: cleric, level: 2, initiative: 50}
  - {name: Bo, hp: 20, type: undead, initiative: 90}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [1, 0], Foe: [0, 0], Bo: [2, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {save: 1}
  - expect: {Bo: {conditions: [turned]}}
---
name: Preserve Life stops at a wall
rules: []
party:
  - {name: Ada, class: cleric, level: 5, hp: 40, current_hp: 19, initiative: 50}
  - {name: Bo, hp: 200, current_hp: 1}
steps:
  - fight:
      max_rounds: 1
      map: ["..#.."]
      positions: {Ada: [1, 0], Bo: [3, 0], Foe: [0, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Preserve Life, target: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 1}}
---
name: With no wall it reaches
rules: []
party:
  - {name: Ada, class: cleric, level: 5, hp: 40, current_hp: 19, initiative: 50}
  - {name: Bo, hp: 200, current_hp: 1}
steps:
  - fight:
      max_rounds: 1
      map: ["....."]
      positions: {Ada: [1, 0], Bo: [3, 0], Foe: [0, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Preserve Life, target: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 25}}
---
name: The unconscious hear no inspiration
rules: []
party:
  - {name: Ada, class: bard, level: 3, initiative: 50}
  - {name: Bo, hp: 20, current_hp: 0, conditions: [stable]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {without: [inspired]}}
---
name: A bard's die stays a d12 when the bard is a frog
rules: []
party:
  - {name: Ada, class: bard, level: 15, without: [counterspell, cutting words], initiative: 50}
  - {name: Bo, hp: 50, initiative: -90, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 40, slots: {4: 1}, spells: [polymorph]}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Foe, cast: polymorph, target: Ada}
        - {round: 1, who: Bo, attack: Foe}
    rolls: {attack: 4}
# tells: rolls 1d12 for bardic-inspiration
---
name: Inspiration wins a contest
rules: []
party:
  - {name: Ada, class: bard, level: 2, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, action: grapple, target: Foe}
        - {round: 1, who: Foe}
    rolls: {check: [10, 12], bardic-inspiration: 3}
  - expect: {Foe: {conditions: [grappled]}}
---
name: Or only ties it
rules: []
party:
  - {name: Ada, class: bard, level: 2, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, action: grapple, target: Foe}
        - {round: 1, who: Foe}
    rolls: {check: [10, 12], bardic-inspiration: 2}
  - expect: {Foe: {without: [grappled]}}
---
name: Cutting Words spoils an enemy's grapple
rules: []
party:
  - {name: Ada, class: bard, level: 3, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Foe, action: grapple, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {check: [12, 10], cutting-words: 2}
  - expect: {Bo: {without: [grappled]}}
---
name: Cutting Words takes its die off an area's damage for all
rules: []
party:
  - {name: Ada, class: bard, level: 3, hp: 100, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
  - {name: Cy, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Blast, range: 60, area: 20 ft sphere, damage: 4d6 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
    rolls: {damage: 20, cutting-words: 5}
  - expect: {Bo: {current_hp: 85}, Cy: {current_hp: 85}}
---
name: It is kept when only two are caught
rules: []
party:
  - {name: Ada, class: bard, level: 3, hp: 100, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Blast, range: 60, area: 20 ft sphere, damage: 4d6 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {damage: 20}
  - expect: {Bo: {current_hp: 80}}
---
name: Of two songs of rest, the better counts
rules: []
party:
  - {name: Ada, class: bard, level: 2}
  - {name: Cy, class: bard, level: 9}
  - {name: Bo, class: fighter, hp: 100, current_hp: 1}
steps:
  - rest: short
# tells: rolls 1d8 for song-of-rest
---
name: Heightened Spell is for an enemy, and not for a friend who is caught
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [heightened spell]}, spells: [hypnotic pattern], initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Bo: [9, 1], Foe: [9, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: hypnotic pattern, at: [9, 1]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
# tells: Foe makes a Wisdom save against Hypnotic Pattern, with disadvantage
# never tells: Bo makes a Wisdom save against Hypnotic Pattern, with
---
name: A Counterspell is not twinned
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [twinned spell]}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, slots: {3: 1}, spells: [fireball]}
        - {name: Two, hp: 200, ac: 10, initiative: -90}
      turns:
        - {round: 1, who: Foe, cast: fireball, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Two}
  - expect: {Ada: {resources: {sorcery-points: 10}}}
# tells: Counterspell
---
name: A dictated quickened spell leaves the action
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [quickened spell]}, without: [empowered spell], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: quickened-spell, cast: fireball, target: Foe}
        - {round: 1, who: Ada, action: dodge}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [dodging], resources: {sorcery-points: 8}}}
---
name: But for no second spell with a slot
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [quickened spell]}, without: [empowered spell], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: quickened-spell, cast: fireball, target: Foe}
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {slot-1: 4}}}
# tells: allows only a cantrip
---
name: Nor is one quickened after such a spell
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [quickened spell]}, without: [empowered spell], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Ada, action: quickened-spell, cast: fireball, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {slot-3: 3, sorcery-points: 10}}}
# tells: allows only a cantrip
---
name: A dictated spell is heightened though it deals damage
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [quickened spell]}, without: [empowered spell], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: heightened-spell, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 7}}}
# tells: Heightened Spell
---
name: It takes no second Metamagic
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [quickened spell]}, without: [empowered spell], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: heightened-spell}
        - {round: 1, who: Ada, action: quickened-spell, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 7}}}
# tells: a spell takes only one Metamagic
---
name: A dictated cantrip is empowered and subtle
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [empowered spell, subtle spell]}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: empowered-spell}
        - {round: 1, who: Ada, action: subtle-spell, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {sorcery-points: 8}}}
---
name: A dictated twin is paid for, however little it gains
rules: []
party:
  - {name: Ada, class: sorcerer, level: 10, choices: {metamagic: [twinned spell]}, tactics: {never: [twinned spell]}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
        - {name: Two, hp: 200, ac: 10, initiative: -90}
      turns:
        - {round: 1, who: Ada, action: twinned-spell, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
  - expect: {Ada: {resources: {sorcery-points: 9}}}
# tells: twins the spell on Two
---
name: Points become a slot, and a slot points, by dictation
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, resources: {slot-3: 0}, initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: make-slot-3}
        - {round: 2, who: Ada, action: convert-slot-2}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {resources: {slot-3: 1, slot-2: 2, sorcery-points: 2}}}
---
name: Four points make no level 3 slot
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, resources: {slot-3: 0, sorcery-points: 4}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: make-slot-3}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {slot-3: 0, sorcery-points: 4}}}
---
name: Draconic Presence may charm
rules: []
party:
  - {name: Ada, class: sorcerer, level: 18, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Draconic Presence of awe}
        - {round: 1, who: Foe}
    rolls: {save: 1}
# tells: Foe is charmed
# never tells: frightened
---
name: Master of Myriad Forms alters itself at will
rules: []
party:
  - {name: Ada, class: warlock, level: 15, choices: {invocations: [master of myriad forms]}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: alter self}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [alter-self], resources: {pact-slots: 3}}}
---
name: A tiefling's Darkness needs a long rest
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: tiefling, initiative: 50}
steps:
  - cast: {who: Ada, spell: darkness}
  - wait: 2 days
  - expect: {Ada: {resources: {darkness: 0}}}
  - rest: long
  - expect: {Ada: {resources: {darkness: 1}}}
