name: Relentless pays for one maneuver on a turn with a d8
# tells: 1d8 for superiority-die
# tells: 1d10 for superiority-die
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 15, subclass: battle master, choices: {maneuvers: [menacing attack]}, tactics: {prefer: [menacing attack]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {superiority-dice: 4}}}
---
name: Parry adds Strength, and Rally half the level
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: battle master, abilities: {str: 18, dex: 10}, choices: {maneuvers: [parry, rally, riposte]}, tactics: {prefer: [parry]}}
  - {name: Bo, hp: 200, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rally, target: Bo, rolls: {healing: 3}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, superiority-die: 3}}
  - expect: {Ada: {current_hp: 187}, Bo: {temp_hp: 5}}
---
name: War Magic leaves a shot
# tells: Longbow
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 7, subclass: eldritch knight, weapons: [longbow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [1, 19]}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: A Reactive Strike meets one who has disengaged, and a sentinel's doesn't halt it
# never tells: halted
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 8, weapons: [pike], feats: [polearm master, sentinel], tactics: {never: [push mastery]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, action: disengage, move: [1, 1]}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: An Inspiring Leader may lead by Wisdom
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 4, abilities: {wis: 18, cha: 8}, feats: [inspiring leader]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {temp_hp: 8}}
---
name: A Warding Flare heartens, even against the eyeless
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 6, subclass: light, abilities: {wis: 18}, tactics: {prefer: [warding flare]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], condition_immunities: [blinded]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 2, warding-flare: 11}
  - expect: {Ada: {temp_hp: 15}}
---
name: A corona strengthens Radiance of the Dawn
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 17, subclass: light, abilities: {wis: 18}}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Corona of Light}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Radiance of the Dawn}
        - {round: 2, who: Foe}
  - expect: {Ada: {resources: {corona-of-light: 3}}}
---
name: An Arcane Ward takes what resistance lets through
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: wizard, level: 3, subclass: abjurer, abilities: {int: 18}, add: {resistances: [slashing]}, spells: [mage armor]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mage armor, target: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 200, resources: {arcane-ward: 0}}}
---
name: Rage of the Gods keeps a friend on its feet
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 14, subclass: zealot}
  - {name: Bo, hp: 200, initiative: 50, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {attack: 19}
  - expect: {Bo: {current_hp: 14}}
---
name: Shadowy Dodge spoils an attack, and the stalker is gone
# tells: disadvantage
# tells: Ada appears at
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: ranger, level: 15, subclass: gloom stalker, weapons: [longbow], tactics: {prefer: [shadowy dodge]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 2}
  - expect: {Ada: {current_hp: 200}}
---
name: An angel's aura is saved against on each turn
# tells: menaced
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: paladin, level: 20, subclass: vengeance, companions: []}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Avenging Angel}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {avenging-angel: [20, 1]}
  - expect: {Foe: {current_hp: 200}}
---
name: Luck gives a check advantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, feats: [lucky]}
steps:
  - check: {who: Ada, skill: arcana, dc: 12}
  - expect: {Ada: {resources: {luck-points: 1}}}
---
name: A war priest shoots for a bonus action
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 3, subclass: war, abilities: {wis: 16}, weapons: [longbow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: War Priest's Shot, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {war-priest: 2}}}
---
name: Any invisibility serves for Magical Ambush
# tells: with disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 9, subclass: arcane trickster, conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 200}}
---
name: A diviner's third eye sees the invisible from afar
# never tells: with disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: wizard, level: 10, subclass: diviner, choices: {third_eye: see invisibility}, tactics: {never: [portent]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
