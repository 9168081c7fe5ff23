name: Fire Shield and Sanctuary are lost on a rakshasa, but not on another
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [fire shield, sanctuary], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, initiative: 60, monster: rakshasa}
        - {name: Gus, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire shield}
        - {round: 2, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Gus, attack: Ada, rolls: {attack: 18, Ada.damage: 9}}
        - {round: 2, who: Foe, attack: Ada, with: Claw, rolls: {attack: 18}}
        - {round: 2, who: Gus, attack: Ada, rolls: {sanctuary: 1}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 110}, Gus: {current_hp: 291}}
# tells: Foe attacks Ada with Claw: 18
# never tells: Foe makes a Wisdom save
---
name: A Wall of Fire's heat spares a rakshasa
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [wall of fire], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 4], Foe: [4, 3], Gus: [4, 5]}
      enemies:
        - {name: Foe, initiative: 60, monster: rakshasa}
        - {name: Gus, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, along: [[3, 0], [3, 8]]}
        - {round: 1, who: Foe}
        - {round: 1, who: Gus}
  - expect: {Foe: {current_hp: 110}}
# tells: Gus is scorched
---
name: A Globe of Invulnerability keeps out a Fire Shield and the heat of a wall
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [globe of invulnerability], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, attacks: [{name: Axe, to_hit: 30, damage: 1 slashing}]}
  - {name: Bo, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Bo: [2, 7], Foe: [3, -1], Gus: [9, 4]}
      enemies:
        - {name: Foe, initiative: 40, hp: 200, level: 17, spells: [fire shield], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
        - {name: Gus, initiative: 20, hp: 200, level: 17, spells: [wall of fire], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Foe, cast: fire shield}
        - {round: 1, who: Gus, cast: wall of fire, along: [[3, 1], [3, 8]]}
        - {round: 2, who: Ada, move: [2, 0], attack: Foe, rolls: {attack: 18}}
        - {round: 3, who: Ada, move: [1, 1]}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Gus}
        - {round: 3, who: Bo}
        - {round: 3, who: Foe}
        - {round: 3, who: Gus}
  - expect: {Ada: {current_hp: 200}, Foe: {current_hp: 199}}
# tells: Bo is scorched
---
name: A weapon that is made magical does not rust
rules: []
party:
  - {name: Ada, initiative: 80, class: paladin, level: 3}
  - {name: Bo, initiative: 60, hp: 200, level: 17, spells: [magic weapon], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
  - {name: Gus, initiative: 40, class: warlock, level: 3, choices: {pact: blade}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, initiative: 20, monster: rust monster, hp: 200}
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Bo, cast: magic weapon, target: Bo}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 18}}
        - {round: 2, who: Bo, attack: Foe, rolls: {attack: 18}}
        - {round: 2, who: Gus, attack: Foe, rolls: {attack: 18}}
        - {round: 2, who: Foe, use: Antennae, target: Bo, rolls: {save: 1}}
        - {round: 1, who: Gus}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [corroded-weapon]}, Bo: {without: [corroded-weapon]}, Gus: {conditions: [corroded-weapon]}}
---
name: With no use of its hands, an ape throws no rock and a manticore keeps its spikes
rules: []
party:
  - {name: Ada, initiative: 80, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Foe: [6, 0], Gus: [0, 6]}
      enemies:
        - {name: Foe, initiative: 60, monster: giant ape, effects: [{name: bound, cannot: [use-hands]}]}
        - {name: Gus, initiative: 40, monster: manticore, effects: [{name: bound, cannot: [use-hands]}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Rock}
        - {round: 1, who: Gus, attack: Ada, with: Tail Spike}
        - {round: 1, who: Ada}
# tells: hasn't the hands
# tells: Gus attacks Ada with Tail Spike
# never tells: Foe attacks Ada
---
name: A Counterspell ends a Sanctuary, and a Shield does not
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [sanctuary, counterspell], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 60, hp: 200, level: 17, spells: [sanctuary, shield], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, initiative: 40, hp: 200, level: 17, spells: [fireball], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
        - {name: Gus, initiative: 20, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Bo, cast: sanctuary, target: Bo}
        - {round: 1, who: Foe, cast: fireball, target: Ada, using: counterspell}
        - {round: 1, who: Gus, attack: Bo, using: shield, rolls: {sanctuary: 20, attack: 6}}
  - expect: {Ada: {without: [sanctuary]}, Bo: {conditions: [sanctuary, shielded]}}
---
name: An area ends a Sanctuary only once it catches an enemy
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [sanctuary, spirit guardians], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 60, hp: 200, level: 17, spells: [sanctuary, spirit guardians], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [0, 12], Foe: [7, 0]}
      enemies:
        - {name: Foe, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Bo, cast: sanctuary, target: Bo}
        - {round: 2, who: Ada, cast: spirit guardians}
        - {round: 2, who: Bo, cast: spirit guardians}
        - {round: 2, who: Foe, move: [3, 0]}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [sanctuary]}, Bo: {conditions: [sanctuary]}}
---
name: A Demiplane's door lets a Large creature through, but no Huge one
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [demiplane], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 60, monster: giant ape}
  - {name: Eli, initiative: 40, monster: ogre}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [3, 3], Bo: [4, 3], Eli: [1, 3], Foe: [15, 0]}
      enemies:
        - {name: Foe, initiative: 20, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: demiplane}
        - {round: 1, who: Bo, action: enter-portal}
        - {round: 1, who: Eli, action: enter-portal}
        - {round: 1, who: Foe}
# tells: too big for the door
# tells: Eli steps through
# never tells: Bo steps through
---
name: True Polymorph changes a friend, unless that is a shapechanger
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [true polymorph], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Eli, initiative: 60, hp: 200, level: 17, spells: [true polymorph], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 40, monster: werebear, cr: 9}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, initiative: 20, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: true polymorph, target: Bo}
        - {round: 1, who: Eli, cast: true polymorph, target: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {without: [true-polymorph]}, Ada: {conditions: [true-polymorph]}}
---
name: A Command that cannot be followed ends
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [command], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 60, hp: 200, level: 17, spells: [command], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], conditions: [restrained]}
        - {name: Gus, initiative: 20, monster: water elemental}
        - {name: Hal, initiative: 0, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], conditions: [restrained]}
      turns:
        - {round: 1, who: Ada, cast: command, option: flee, target: Foe, rolls: {save: 1}}
        - {round: 1, who: Bo, cast: command, level: 2, target: [Gus, Hal], rolls: {save: [1, 1]}}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Gus, attack: Ada}
        - {round: 1, who: Hal, attack: Ada}
  - expect: {Hal: {conditions: [prone]}}
# tells: Foe attacks Ada
# tells: Gus attacks Ada
# never tells: Hal attacks Ada
---
name: An animated object has none of the immunities of a flying sword
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [animate objects], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, initiative: 60, hp: 200, actions: [{name: Wail, area: 60 ft aura, affects: enemies, only: {types: [construct]}, damage: 5 psychic + 5 poison, condition: frightened}]}
      turns:
        - {round: 1, who: Ada, cast: animate objects, option: huge}
        - {round: 1, who: Foe, use: Wail}
# tells: (70/80)
# tells: Animated Object 1 is frightened
---
name: Passwall opens a Wall of Stone where it is cast, and nowhere else
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [passwall], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
  - {name: Bo, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [2, 3], Bo: [2, 10], Foe: [9, 8]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [wall of stone], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100}
      turns:
        - {round: 1, who: Foe, cast: wall of stone, along: [[3, 0], [3, 16]]}
        - {round: 1, who: Ada, cast: passwall, at: [3, 3]}
        - {round: 1, who: Ada, move: [5, 3]}
        - {round: 1, who: Bo, move: [4, 10]}
# tells: Ada moves from [2, 3] to [5, 3] (15 feet)
# never tells: Bo moves from [2, 10] to [4, 10]
---
name: So does Stone Shape
rules: []
party:
  - {name: Ada, initiative: 80, hp: 200, level: 17, spells: [stone shape], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [2, 8], Foe: [9, 8]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [wall of stone], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100}
      turns:
        - {round: 1, who: Foe, cast: wall of stone, along: [[3, 0], [3, 16]]}
        - {round: 1, who: Ada, cast: stone shape, at: [3, 8]}
        - {round: 1, who: Ada, move: [4, 8]}
# tells: Ada moves from [2, 8] to [4, 8] (10 feet)
---
name: Quivering Palm's drop is no damage, so Death Ward does not stop it
rules: []
party:
  - {name: Ada, initiative: 80, class: monk, level: 17}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [death ward], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100}
      turns:
        - {round: 1, who: Foe, cast: death ward, target: Foe}
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, using: quivering palm, forgoing: stunning strike, rolls: {attack: 18}}
        - {round: 2, who: Ada, action: quivering-palm, rolls: {quivering-palm: 1}}
        - {round: 2, who: Foe}
  - expect: {Foe: {conditions: [dead]}}
---
name: Quivering Palm does not reach another plane
rules: []
party:
  - {name: Ada, initiative: 80, class: monk, level: 17}
  - {name: Bo, initiative: 60, hp: 200, level: 17, spells: [banishment], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
        - {name: Gus, initiative: 20, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, using: quivering palm, forgoing: stunning strike, rolls: {attack: 18}}
        - {round: 1, who: Bo, cast: banishment, target: Foe, rolls: {save: 1}}
        - {round: 2, who: Ada, action: quivering-palm}
        - {round: 1, who: Foe}
        - {round: 1, who: Gus}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Gus}
  - expect: {Foe: {conditions: [quivering]}}
# tells: on another plane
---
name: A sacred weapon that is dropped is sacred no more
rules: []
party:
  - {name: Ada, initiative: 80, class: paladin, level: 3}
  - {name: Bo, initiative: 60, class: paladin, level: 3}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, initiative: 40, hp: 200, level: 17, spells: [command], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}}
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Bo, use: Sacred Weapon}
        - {round: 1, who: Foe, cast: command, option: drop, target: Ada, rolls: {save: 1}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [sacred-weapon]}, Bo: {conditions: [sacred-weapon]}}
---
name: A sacred weapon lights a Darkness
rules: []
party:
  - {name: Ada, initiative: 80, class: paladin, level: 3}
  - {name: Bo, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], saves: {wis: 30}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], Foe: [1, 0]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [darkness], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100, saves: {wis: 30, con: 30}}
      turns:
        - {round: 1, who: Foe, cast: darkness, target: Ada}
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 2}}
# tells: Bo attacks Foe
# never tells: unseen target
---
name: A Holy Nimbus lights a Darkness
rules: []
party:
  - {name: Ada, initiative: 80, class: paladin, level: 20}
  - {name: Bo, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], saves: {wis: 30}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], Foe: [1, 0]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [darkness], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100, saves: {wis: 30, con: 30}}
      turns:
        - {round: 1, who: Foe, cast: darkness, target: Ada}
        - {round: 1, who: Ada, use: Holy Nimbus}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 2}}
# tells: Bo attacks Foe
# never tells: unseen target
---
name: A robe of scintillating colors lights a Darkness
rules: []
party:
  - {name: Ada, initiative: 80, class: fighter, level: 9, gear: [robe of scintillating colors]}
  - {name: Bo, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], saves: {wis: 30}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], Foe: [1, 0]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [darkness], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100, saves: {wis: 30, con: 30}}
      turns:
        - {round: 1, who: Foe, cast: darkness, target: Ada}
        - {round: 1, who: Ada, use: Robe of Scintillating Colors}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 2}}
# tells: Bo attacks Foe
# never tells: unseen target
---
name: A torch lights no Darkness
rules: []
party:
  - {name: Ada, initiative: 80, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}], conditions: [lit-torch]}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Foe: [1, 0]}
      enemies:
        - {name: Foe, hp: 200, level: 17, spells: [darkness], spell_dc: 15, spell_attack: 8, slots: {1: 4, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1, 9: 1}, initiative: 100}
      turns:
        - {round: 1, who: Foe, cast: darkness, target: Ada}
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 2}}
# tells: unseen target
---
name: Draconic Presence is magic
rules: []
party:
  - {name: Ada, initiative: 80, class: sorcerer, level: 18}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, initiative: 60, monster: horned devil}
        - {name: Gus, initiative: 40, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Draconic Presence}
        - {round: 1, who: Foe}
        - {round: 1, who: Gus}
# tells: Foe makes a Wisdom save against Draconic Presence, with advantage
# tells: Gus makes a Wisdom save against Draconic Presence:
---
name: With no use of its hands, a sorcerer pays for Subtle Spell if the spell has gestures
rules: []
party:
  - {name: Ada, initiative: 80, class: sorcerer, level: 17, add: {spells: [misty step], effects: [{name: bound, cannot: [use-hands]}]}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Foe: [6, 0]}
      enemies:
        - {name: Foe, initiative: 60, hp: 300, ac: 10, attacks: [{name: Longsword, to_hit: 5, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 2, who: Ada, cast: misty step, at: [0, 3]}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {resources: {sorcery-points: 16}}}
# tells: Ada casts Fire Bolt
# tells: Ada casts Misty Step
---
name: A stranded hero rolls no initiative
rules: []
party: [{name: Ada, hp: 50, conditions: [stranded]}, {name: Bo, hp: 50}]
steps:
  - fight: {max_rounds: 1, enemies: [{name: Foe, hp: 50}]}
  - expect: {Ada: {conditions: [stranded]}}
# tells: Bo rolls initiative
# never tells: Ada rolls initiative
# never tells: Ada (
