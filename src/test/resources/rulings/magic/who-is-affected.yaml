name: A spell for the willing does nothing to an enemy
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [gaseous form, haste], slots: {3: 2}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: gaseous form, target: Orc}
        - {round: 2, who: Ada, cast: haste, target: Bo}
  - expect: {Orc: {without: [gaseous-form]}, Bo: {conditions: [haste]}}
# tells: can't affect Orc
---
name: A beast must see who would befriend it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [animal friendship], slots: {1: 1}, effects: [{name: unseen, cannot: [be-seen]}]}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [animal friendship], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Wolf, hp: 100, initiative: -30, tactics: {hold_position: true}, type: beast, abilities: {int: 3}}
      turns:
        - {round: 1, who: Ada, cast: animal friendship, target: Wolf}
        - {round: 1, who: Bo, cast: animal friendship, target: Wolf}
# tells: can't affect Wolf
# tells: Wolf is charmed
---
name: Eyebite can't panic the fearless, nor Flesh to Stone harden bones
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [eyebite], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [flesh to stone], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, condition_immunities: [frightened]}
        - {name: Bones, initiative: -55, tactics: {hold_position: true}, monster: skeleton}
      turns:
        - {round: 1, who: Ada, cast: eyebite, option: panic, target: Orc}
        - {round: 1, who: Bo, cast: flesh to stone, target: Bones}
# tells: can't affect Orc
# tells: can't affect Bones
---
name: Chain Lightning leaps to one that its caster cannot see
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [chain lightning], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: -55, tactics: {hold_position: true}, conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: chain lightning, target: [Orc, Imp], rolls: {damage: 30}}
  - expect: {Imp: {current_hp: 70}}
---
name: Misty Step leads only to a square that is seen
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [fog cloud], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [misty step], slots: {2: 2}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [2, 1], Orc: [20, 9]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: fog cloud, at: [10, 1]}
        - {round: 1, who: Bo, cast: misty step, at: [7, 1]}
        - {round: 2, who: Bo, cast: misty step, at: [2, 4]}
# tells: can't see where Misty Step
# tells: Bo appears at [2, 4]
---
name: One who stands aside takes no legendary action
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [suggestion], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Lord, hp: 100, initiative: -30, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], legendary: [{name: Swipe, does: axe}]}
      turns:
        - {round: 1, who: Ada, cast: suggestion, target: Lord}
        - {round: 1, who: Bo}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 100}}
# tells: standing-aside
---
name: Two hunters' marks on one quarry both count, and both move on
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [hunter's mark], slots: {1: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [hunter's mark], slots: {1: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 3
      map: none
      enemies:
        - {name: Orc, initiative: -30, tactics: {hold_position: true}, hp: 22}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: hunter's mark, target: Orc}
        - {round: 1, who: Bo, cast: hunter's mark, target: Orc}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10, hunters-mark: 4}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 10, hunters-mark: 4}}
        - {round: 2, who: Bo}
        - {round: 3, who: Ada, use: hunter's mark, target: Gob}
        - {round: 3, who: Bo, use: hunter's mark, target: Gob}
# tells: Orc dies
# tells: Ada uses Hunter's Mark on Gob
# tells: Bo uses Hunter's Mark on Gob
---
name: Evasion is no help in a Wall of Fire that stands
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of fire], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, traits: [evasion]}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, target: Orc, rolls: {damage: 20}}
        - {round: 1, who: Orc, rolls: {damage: 20}}
  - expect: {Orc: {current_hp: 70}}
---
name: An evil caster's spirits deal necrotic damage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [spirit guardians], slots: {3: 1}, alignment: lawful-evil}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
# tells: necrotic
# never tells: radiant
---
name: A found steed shares what its rider casts on itself alone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [find steed, shield of faith, bless], slots: {1: 2, 2: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, action: mount, target: "Ada's Warhorse"}
        - {round: 1, who: Ada, cast: shield of faith, target: Ada}
        - {round: 2, who: Ada, cast: bless, target: [Ada, Bo]}
# tells: Warhorse gains shield-of-faith
# never tells: Warhorse gains bless
---
name: Mist drinks no potion, and shoves nobody
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [gaseous form], slots: {3: 1}, current_hp: 10, class: wizard, level: 5, gear: [potion of healing]}
steps:
  - cast: {who: Ada, spell: gaseous form}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, use: potion of healing}
        - {round: 2, who: Ada, action: shove, target: Orc}
  - expect: {Ada: {current_hp: 10}, Orc: {without: [prone]}}
# tells: it is only mist
---
name: Animal Shapes reshapes only those whom it has changed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [animal shapes], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: animal shapes, target: Bo}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada, use: animal shapes, option: wolf, target: [Bo, Cy]}
# tells: Bo takes the form of Wolf
# never tells: Cy takes the form
---
name: Small spells snuff a torch, send off a tiny beast and find one that hides
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [druidcraft], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [animal messenger], slots: {2: 1}}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}, spell_dc: 40, spells: [locate animals or plants], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, conditions: [lit-torch]}
        - {name: Rat, initiative: -55, tactics: {hold_position: true}, monster: rat}
        - {name: Wolf, hp: 100, initiative: -80, tactics: {hold_position: true}, type: beast, conditions: [hidden]}
      turns:
        - {round: 1, who: Ada, cast: druidcraft, option: snuff, target: Orc}
        - {round: 1, who: Bo, cast: animal messenger, target: Rat}
        - {round: 1, who: Cy, cast: locate animals or plants}
# tells: Orc no longer has lit-torch
# tells: Rat gains leaving
# tells: senses where Wolf is
---
name: Tactics cast the option that they are told to
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, spell_dc: 40, spells: [conjure animals], slots: {3: 1}, tactics: {options: {conjure animals: black bear}, prefer: [conjure animals]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
# tells: Ada's Black Bear 4
# never tells: Dire Wolf
---
name: A thick wall blocks Detect Evil and Good
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [detect evil and good], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: |
        ..#..
        ..#..
        ..#..
        .....
      positions: {Ada: [0, 0], Imp: [4, 0], Hag: [0, 3]}
      enemies:
        - {name: Imp, hp: 100, initiative: -30, tactics: {hold_position: true}, type: fiend, conditions: [hidden]}
        - {name: Hag, hp: 100, initiative: -55, tactics: {hold_position: true}, type: fey, conditions: [hidden, invisible]}
      turns:
        - {round: 1, who: Ada, cast: detect evil and good}
# tells: senses where Hag is
# never tells: senses where Imp is
---
name: One in a fog does not see a Hypnotic Pattern
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [fog cloud], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [hypnotic pattern], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [12, 0], Gob: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: fog cloud, at: [15, 0]}
        - {round: 1, who: Bo, cast: hypnotic pattern, at: [10, 0]}
# tells: Gob is entranced
# tells: catches Orc, Gob
# never tells: Orc is entranced
---
name: An Acid Arrow that finds a duplicate splashes nobody
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [mirror image], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, spell_dc: 40, spells: [acid arrow], slots: {2: 1}}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}, spell_dc: 40, spells: [acid arrow], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada, cast: mirror image}
        - {round: 1, who: Orc, cast: acid arrow, target: Ada, rolls: {attack: 10, mirror-image: 20, damage: 16}}
        - {round: 1, who: Gob, cast: acid arrow, target: Ada, rolls: {attack: 1, mirror-image: 1, damage: 10}}
  - expect: {Ada: {current_hp: 95}}
---
name: A Guardian of Faith blocks a passage to enemies alone
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [guardian of faith], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {}}
steps:
  - fight:
      max_rounds: 1
      map: |
        ..........
      positions: {Ada: [0, 0], Bo: [2, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {}}
      turns:
        - {round: 1, who: Ada, cast: guardian of faith, at: [5, 0]}
        - {round: 1, who: Bo, move: [4, 0]}
        - {round: 1, who: Bo, move: [1, 0]}
        - {round: 1, who: Orc, move: [3, 0]}
# tells: to [4, 0]
# never tells: Orc moves
---
name: A Hex spoils the checks of the ability that is named
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [hex], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: hex, option: wisdom, target: Bo}
  - {check: {who: Bo, skill: insight, dc: 5}, rolls: {check: 20}}
  - {check: {who: Bo, skill: athletics, dc: 6}, rolls: {check: 20}}
# tells: (Insight), with disadvantage (hex)
# tells: (Athletics): 20
