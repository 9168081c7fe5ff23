name: An archdruid casts in silence
rules: []
party:
  - {name: Ada, class: druid, level: 20, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe, cast: silence, target: Ada}
        - {round: 1, who: Ada, cast: blight, target: Foe}
  - expect: {Foe: {current_hp: at most 199}}
---
name: At level 19 it can't
rules: []
party:
  - {name: Ada, class: druid, level: 19, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe, cast: silence, target: Ada}
        - {round: 1, who: Ada, cast: blight, target: Foe}
  - expect: {Foe: {current_hp: 200}}
---
name: Nobody counters an archdruid
rules: []
party:
  - {name: Ada, class: druid, level: 20, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true, prefer: [counterspell]}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: blight, target: Foe}
  - expect: {Foe: {resources: {slot-3: 1}}}
---
name: At level 19 they try
rules: []
party:
  - {name: Ada, class: druid, level: 19, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true, prefer: [counterspell]}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: blight, target: Foe}
  - expect: {Foe: {resources: {slot-3: 0}}}
---
name: A subtle spell is cast in silence, for a point
rules: []
party:
  - {name: Ada, class: sorcerer, level: 3, initiative: 50, choices: {metamagic: [subtle, quickened]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence], slots: {2: 1, 3: 1}, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe, cast: silence, target: Ada}
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
  - expect: {Foe: {current_hp: at most 199}, Ada: {resources: {sorcery-points: 2}}}
---
name: With no point it isn't
rules: []
party:
  - {name: Ada, class: sorcerer, level: 3, initiative: 50, choices: {metamagic: [subtle, quickened]}, resources: {sorcery-points: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe, cast: silence, target: Ada}
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
  - expect: {Foe: {current_hp: 200}}
---
name: A heightened spell isn't quickened too
rules: []
party:
  - {name: Ada, class: sorcerer, level: 11, initiative: 50, tactics: {prefer: [hold monster]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 8}}}
---
name: A twinned spell isn't heightened too
rules: []
party:
  - {name: Ada, class: sorcerer, level: 11, initiative: 50, choices: {metamagic: [twinned, heightened, empowered]}, tactics: {prefer: [twinned spell]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}, {name: Other, hp: 200, initiative: -60}]
      turns:
        - {round: 1, who: Ada, cast: hold monster, target: Foe}
  - expect: {Ada: {resources: {sorcery-points: 6}}}
---
name: A sorcerer with no points turns a small slot into some
rules: []
party:
  - {name: Ada, class: sorcerer, level: 11, initiative: 50, resources: {sorcery-points: 0}, tactics: {prefer: [fire bolt]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 2}}}
---
name: One with no greater slots keeps it
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, initiative: 50, resources: {sorcery-points: 0}, tactics: {prefer: [fire bolt]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 0}}}
---
name: A lone number is what is left of a build's resource
rules: []
party:
  - {name: Ada, class: warlock, level: 5, initiative: 50, resources: {pact-slots: 0}}
steps:
  - expect: {Ada: {resources: {pact-slots: {current: 0, max: 2}}}}
  - rest: short
  - expect: {Ada: {resources: {pact-slots: 2}}}
---
name: One above the build's is a new maximum
rules: []
party:
  - {name: Ada, class: monk, level: 5, initiative: 50, resources: {ki: 7}}
steps:
  - expect: {Ada: {resources: {ki: {current: 7, max: 7}}}}
---
name: Blessed Healer mends the cleric once for each spell outside a fight
rules: []
party:
  - {name: Ada, class: cleric, level: 6, initiative: 50, hp: 50, current_hp: 10}
  - {name: Bo, initiative: -90, hp: 90, current_hp: 1}
  - {name: Cy, hp: 90, current_hp: 1}
steps:
  - cast: {who: Ada, spell: mass healing word, target: [Bo, Cy]}
  - expect: {Ada: {current_hp: 15}}
  - cast: {who: Ada, spell: cure wounds, target: Bo}
  - expect: {Ada: {current_hp: 18}}
---
name: An undead that neither sees nor hears the cleric isn't turned
rules: []
party:
  - {name: Ada, class: cleric, level: 2, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, type: undead, conditions: [blinded, deafened], saves: {wis: -30}}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead, target: Foe}
        - {round: 1, who: Foe}
# never tells: turned
---
name: One that only hears it is
rules: []
party:
  - {name: Ada, class: cleric, level: 2, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, type: undead, conditions: [blinded], saves: {wis: -30}}]
      turns:
        - {round: 1, who: Ada, use: Turn Undead, target: Foe}
        - {round: 1, who: Foe}
# tells: turned
---
name: Dark One's Own Luck turns a check
rules: []
party:
  - {name: Ada, class: warlock, level: 6, initiative: 50, abilities: {str: 10}}
steps:
  - {check: {who: Ada, ability: str, dc: 10}, rolls: {check: 9}}
  - expect: {Ada: {resources: {dark-ones-own-luck: 0}}}
---
name: It is kept on a hopeless one
rules: []
party:
  - {name: Ada, class: warlock, level: 6, initiative: 50, abilities: {str: 10}}
steps:
  - {check: {who: Ada, ability: str, dc: 10}, rolls: {check: 2}}
  - expect: {Ada: {resources: {dark-ones-own-luck: 1}}}
---
name: Fiendish Resilience yields to a magic weapon, and to no other magic
rules: []
party:
  - {name: Ada, class: warlock, level: 10, initiative: 50, hp: 60, choices: {resilience: slashing}}
steps:
  - damage: {who: Ada, amount: 10, type: slashing, magical: true}
  - expect: {Ada: {current_hp: 55}}
  - damage: {who: Ada, amount: 10, type: slashing, magical: true, attack: true}
  - expect: {Ada: {current_hp: 45}}
  - damage: {who: Ada, amount: 10, type: slashing, attack: true}
  - expect: {Ada: {current_hp: 40}}
---
name: One with Shadows hides a warlock in dim light
rules: []
party:
  - {name: Ada, class: warlock, level: 5, initiative: 50, choices: {invocations: [one with shadows]}}
steps:
  - fight:
      light: dim
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: One with Shadows}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [invisible]}}
---
name: But not in bright light
rules: []
party:
  - {name: Ada, class: warlock, level: 5, initiative: 50, choices: {invocations: [one with shadows]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: One with Shadows}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [invisible]}}
---
name: Nor once it takes another action
rules: []
party:
  - {name: Ada, class: warlock, level: 5, initiative: 50, choices: {invocations: [one with shadows]}}
steps:
  - fight:
      light: dim
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: One with Shadows}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, action: dodge}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [invisible]}}
---
name: A wizard and druid has both recoveries
rules: []
party:
  - {name: Ada, classes: [{class: wizard, level: 2}, {class: druid, level: 2}], resources: {slot-1: 0}}
steps:
  - rest: short
  - expect: {Ada: {resources: {slot-1: 2}}}
---
name: Empowered Evocation adds nothing to a cleric's spell
rules: []
party:
  - {name: Ada, initiative: 50, classes: [{class: wizard, level: 10}, cleric]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Foe, rolls: {Foe.save: 1, damage: 10}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 190}}
---
name: Dragon Wings are as fast as its walk
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, initiative: 50, speed: 40}
steps:
  - fight:
      map: ['.~~~~~~~....']
      positions: {Ada: [0, 0], Foe: [11, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, move: [8, 0]}
        - {round: 1, who: Foe}
# tells: [8, 0]
# never tells: skip
---
name: Sculpt Spells spares no friend whom the evoker can't see
rules: []
party:
  - {name: Ada, class: wizard, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 90, conditions: [invisible]}
steps:
  - fight:
      map: ['............']
      positions: {Ada: [0, 0], Bo: [8, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [9, 0]}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: at most 89}}
---
name: It spares one in sight
rules: []
party:
  - {name: Ada, class: wizard, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 90}
steps:
  - fight:
      map: ['............']
      positions: {Ada: [0, 0], Bo: [8, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [9, 0]}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 90}}
