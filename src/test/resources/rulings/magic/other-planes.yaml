name: The banished are out of sight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [banishment], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 20, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], tactics: {}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [2, 0], Imp: [3, 0], Orc: [2, 1]}
      enemies:
        - {name: Imp, hp: 100, tactics: {hold_position: true}, type: fiend, initiative: 70, actions: [{name: Glare, range: 30, affects: enemies, condition: frightened, duration: 1 minute}]}
        - {name: Orc, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Imp, use: glare, target: Bo}
        - {round: 1, who: Ada, cast: banishment, target: Imp}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
# tells: Bo is frightened
# tells: Orc takes 7
# never tells: disadvantage
---
name: The banished leave their space free, and come back beside it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [banishment], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [2, 0], Orc: [3, 0], Gob: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Orc}
        - {round: 1, who: Bo, move: [3, 0]}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc}
# tells: Bo moves from [2, 0] to [3, 0]
# tells: Orc is pushed to
# never tells: skipped
---
name: One who is shut in a sphere lets go, and cannot be shoved
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [resilient sphere], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, tactics: {hold_position: true}, initiative: 70, attacks: [{name: Grab, to_hit: 50, damage: 1, condition: grappled, escape: 30}]}
      turns:
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 10}}
        - {round: 1, who: Ada, cast: resilient sphere, target: Orc}
        - {round: 1, who: Bo, action: shove, target: Orc}
# tells: Bo is no longer grappled
# tells: nothing reaches Orc
---
name: A native fiend is only in a demiplane, and a visitor goes home
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [banishment], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 11
      map: none
      enemies:
        - {name: Imp, hp: 100, initiative: -30, tactics: {hold_position: true}, type: fiend, traits: [native-to-this-plane]}
        - {name: Gith, hp: 100, initiative: -55, tactics: {hold_position: true}, traits: [from-another-plane]}
      turns:
        - {round: 1, who: Ada, cast: banishment, level: 5, target: [Imp, Gith]}
# tells: Gith is out of the fight
# never tells: Imp is out of the fight
---
name: Any teleport leads out of a dome or a sphere
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [resilient sphere], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [4, 1], Dog: [8, 0], Elf: [8, 3], Orc: [20, 0]}
      enemies:
        - {name: Dog, hp: 100, initiative: -30, tactics: {hold_position: true}, actions: [{name: Blink, range: 40, does: teleport}]}
        - {name: Elf, hp: 100, initiative: -55, tactics: {hold_position: true}, spell_dc: 40, spells: [misty step], slots: {2: 1}}
        - {name: Orc, hp: 100, initiative: -80, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: wall of force, target: Dog}
        - {round: 1, who: Bo, cast: resilient sphere, target: Elf}
        - {round: 1, who: Dog, use: blink, at: [12, 0]}
        - {round: 1, who: Elf, cast: misty step, at: [12, 3]}
# tells: Dog is no longer caged
# tells: Elf no longer has in-a-sphere
---
name: Etherealness leads out of no Forcecage, and Disintegrate does
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Mage, hp: 100, initiative: -30, tactics: {hold_position: true}, spell_dc: 40, spells: [etherealness, disintegrate], slots: {6: 1, 7: 1}}
        - {name: Orc, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: forcecage, target: Mage}
        - {round: 1, who: Mage, cast: etherealness}
        - {round: 1, who: Mage, cast: disintegrate, target: Mage}
# tells: reaches into the Ethereal Plane
# tells: Mage is no longer caged
---
name: An ethereal caster may stay, and is shunted out of a space that is taken
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, spell_dc: 40, spells: [etherealness], slots: {7: 1}, tactics: {}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: etherealness, option: stay}
        - {round: 1, who: Ada, move: [1, 0]}
        - {round: 1, who: Orc, attack: Ada}
        - {round: 2, who: Ada, action: dismiss}
        - {round: 2, who: Orc}
  - expect: {Ada: {current_hp: 90, without: [in-the-ethereal]}}
---
name: A Teleport across the field takes the friends within 10 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [teleport], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [2, 0], Cy: [3, 0], Orc: [9, 5]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: teleport, option: nearby, at: [20, 0]}
# tells: Ada appears at [20, 0]
# tells: Bo appears at
# never tells: Cy appears
# never tells: out of the fight
---
name: A Warding Bond snaps when one of the two teleports far off
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [warding bond, dimension door], slots: {2: 1, 4: 2}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: warding bond, target: Bo}
  - fight:
      max_rounds: 2
      map: |
        ......................
        ......................
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [1, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: dimension door, at: [12, 0]}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 10}}
        - {round: 2, who: Ada, cast: dimension door, at: [20, 0]}
        - {round: 2, who: Orc}
  - expect: {Ada: {current_hp: 97}, Bo: {without: [warding-bond]}}
---
name: Broken stone throws out one who is melded into it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [meld into stone], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: meld into stone}
        - {round: 1, who: Orc, action: shatter-stone, target: Bo}
        - {round: 1, who: Gob, action: shatter-stone, target: Ada}
  - expect: {Ada: {current_hp: 50, without: [in-stone]}, Bo: {current_hp: 100}}
