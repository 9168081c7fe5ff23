name: Sleep takes two failed saves
# tells: Foe gains drowsy
# tells: Foe is asleep
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sleep], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sleep, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1]}
---
name: The second save shakes Sleep off
# tells: Foe gains drowsy
# never tells: Foe is asleep
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sleep], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sleep, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 15]}
  - expect: {Foe: {without: [drowsy, asleep]}}
---
name: Damage ends Sleep
# tells: Foe is no longer asleep
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sleep], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sleep, target: Foe}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
    rolls: {save: [1, 1], attack: 15}
---
name: One who is never exhausted never sleeps
# never tells: Foe gains drowsy
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sleep], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], condition_immunities: [exhaustion]}
      turns:
        - {round: 1, who: Ada, cast: sleep, target: Foe}
        - {round: 1, who: Foe}
---
name: Chill Touch is a d10 in melee
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [chill touch], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 20}
  - expect: {Foe: {current_hp: 180}}
---
name: Poison Spray is an attack
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [poison spray], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [6, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: poison spray, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 24}
  - expect: {Foe: {current_hp: 176}}
---
name: Vicious Mockery is a d6, and needs no ears
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [vicious mockery], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], conditions: [deafened]}
      turns:
        - {round: 1, who: Ada, cast: vicious mockery, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 12}
  - expect: {Foe: {current_hp: 188}}
---
name: Inflict Wounds is a save for half
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [inflict wounds], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: inflict wounds, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 15, damage: 20}
  - expect: {Foe: {current_hp: 190}}
---
name: Acid Splash fills a sphere
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [acid splash], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [6, 1], Imp: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: acid splash, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {save: [1, 1], damage: 12}
  - expect: {Foe: {current_hp: 188}, Imp: {current_hp: 188}}
---
name: Shocking Grasp stops an opportunity attack
# never tells: opportunity
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [shocking grasp], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1], Bo: [2, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Foe}
        - {round: 1, who: Bo, move: [6, 1]}
        - {round: 1, who: Foe}
    rolls: {Ada.attack: 15}
---
name: Shocking Grasp that misses stops none
# tells: opportunity
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [shocking grasp], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1], Bo: [2, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Foe}
        - {round: 1, who: Bo, move: [6, 1]}
        - {round: 1, who: Foe}
    rolls: {Ada.attack: 1}
---
name: A plant fails its save against Blight
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [blight], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: plant, saves: {con: 30}}
      turns:
        - {round: 1, who: Ada, cast: blight, target: Foe}
        - {round: 1, who: Foe}
    rolls: {damage: 10}
  - expect: {Foe: {current_hp: 190}}
---
name: Blight works on the undead
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [blight], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: blight, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 15, damage: 10}
  - expect: {Foe: {current_hp: 195}}
---
name: Shatter is hard on a construct
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [shatter], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: construct}
      turns:
        - {round: 1, who: Ada, cast: shatter, target: Foe}
        - {round: 1, who: Foe}
---
name: Sunburst is no harder on the undead
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sunburst], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [18, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: sunburst, target: Foe, at: [19, 1]}
        - {round: 1, who: Foe}
---
name: Command and Hold Monster work on the undead
# tells: Foe is prone
# tells: Foe is paralyzed
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [command, hold monster], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: command, target: Foe}
        - {round: 2, who: Ada, cast: hold monster, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {save: [1, 1, 1]}
---
name: Hideous Laughter needs no wits, and takes more from a higher slot
# tells: Foe gains laughing
# tells: Imp gains laughing
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [hideous laughter], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], abilities: {int: 2}}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: [Foe, Imp], level: 2}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {save: [1, 1]}
---
name: Color Spray is a Constitution save
# tells: Foe is blinded
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [color spray], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [2, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: color spray, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 14}
---
name: Harm lowers the maximum past an hour
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [harm], slots: {6: 1}}
      turns:
        - {round: 1, who: Foe, cast: harm, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1, damage: 50}
  - wait: 2 hours
  - expect: {Ada: {max_hp: 150}}
---
name: Harm can kill
# tells: Foe dies
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [harm], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 30}
      turns:
        - {round: 1, who: Ada, cast: harm, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 50}
---
name: A banished aberration stays away
# tells: Foe is out of the fight
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [banishment], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 11
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: aberration}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: banishment, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
        - {round: 3, who: Ada}
        - {round: 3, who: Foe}
        - {round: 3, who: Imp}
        - {round: 4, who: Ada}
        - {round: 4, who: Foe}
        - {round: 4, who: Imp}
        - {round: 5, who: Ada}
        - {round: 5, who: Foe}
        - {round: 5, who: Imp}
        - {round: 6, who: Ada}
        - {round: 6, who: Foe}
        - {round: 6, who: Imp}
        - {round: 7, who: Ada}
        - {round: 7, who: Foe}
        - {round: 7, who: Imp}
        - {round: 8, who: Ada}
        - {round: 8, who: Foe}
        - {round: 8, who: Imp}
        - {round: 9, who: Ada}
        - {round: 9, who: Foe}
        - {round: 9, who: Imp}
        - {round: 10, who: Ada}
        - {round: 10, who: Foe}
        - {round: 10, who: Imp}
        - {round: 11, who: Ada}
        - {round: 11, who: Foe}
        - {round: 11, who: Imp}
    rolls: {save: 1}
---
name: Dismissal is only a save
# tells: Foe is out of the fight
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [dispel evil and good], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: fiend, ac: 40}
      turns:
        - {round: 1, who: Ada, cast: dispel evil and good}
        - {round: 2, who: Ada, use: dispel evil and good, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {save: 1}
---
name: Befuddlement stops spells
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [befuddlement], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Ada, cast: befuddlement, target: Foe}
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
    rolls: {save: 1, damage: 120}
  - expect: {Foe: {current_hp: 80}, Ada: {current_hp: 200}}
---
name: Nobody is enthralled in a fight
# never tells: Foe is enthralled
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [enthrall], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], saves: {wis: -20}}
      turns:
        - {round: 1, who: Ada, cast: enthrall, target: Foe}
        - {round: 1, who: Foe}
---
name: A save against Flesh to Stone roots
# tells: Foe is rooted
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [flesh to stone], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: flesh to stone, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 15}
---
name: A save against Irresistible Dance costs only movement
# tells: Foe gains capering
# never tells: Foe gains dancing
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [irresistible dance], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: irresistible dance, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 15}
---
name: Ray of Enfeeblement takes 1d8 off damage
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [ray of enfeeblement], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: ray of enfeeblement, target: Foe}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {save: 1, attack: 15, enervated: 8}
  - expect: {Bo: {current_hp: 188}}
---
name: A save against that ray spoils one attack
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [ray of enfeeblement], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: ray of enfeeblement, target: Foe}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {save: 15, attack: 15}
  - expect: {Bo: {current_hp: 180}}
---
name: Phantasmal Killer wounds at once, and until a save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [phantasmal killer], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: phantasmal killer, target: Foe, level: 5}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {save: [1, 1, 15], damage: [50, 45]}
  - expect: {Foe: {current_hp: 105, without: [haunted-by-fears]}}
---
name: Weird is 10d10, and then 5d10
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [weird], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: weird, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1], damage: [100, 50]}
  - expect: {Foe: {current_hp: 50}}
---
name: Phantasmal Force wounds on its caster's turns
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [phantasmal force], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: phantasmal force, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 16}
  - expect: {Foe: {current_hp: 184}}
---
name: A Maze is left by Investigation
# tells: Investigation
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [maze], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], skills: {investigation: 10}}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: maze, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {maze: 10}
  - expect: {Foe: {without: [in-a-maze]}}
---
name: Slow spoils a spell on a 1
# tells: too slow
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [slow], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Ada, cast: slow, target: Foe}
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
    rolls: {Foe.save: 1, slow: 1}
  - expect: {Ada: {current_hp: 200}}
---
name: Slow spares a spell on a 2
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [slow], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Ada, cast: slow, target: Foe}
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
    rolls: {Foe.save: 1, slow: 2, Ada.save: 1, damage: 10}
  - expect: {Ada: {current_hp: 190}}
---
name: Athletics breaks a Web
# tells: Foe is no longer restrained
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [web], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], skills: {athletics: 5}}
      turns:
        - {round: 1, who: Ada, cast: web, target: Foe}
        - {round: 2, who: Foe, action: escape}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
    rolls: {save: 1, escape: 10}
---
name: Contagion wounds and poisons
# tells: Foe gains contagion
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [contagion], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: contagion, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1], damage: 88}
  - expect: {Foe: {current_hp: 112}}
---
name: Power Word Kill kills at 100 hit points
# tells: Foe dies
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [power word kill], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 100}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: Foe}
        - {round: 1, who: Foe}
---
name: Power Word Kill wounds at 101
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [power word kill], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 101}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: Foe}
        - {round: 1, who: Foe}
    rolls: {damage: 20}
  - expect: {Foe: {current_hp: 81}}
---
name: Power Word Stun stuns at 150 hit points
# tells: Foe is stunned
# never tells: rooted
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [power word stun], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 150}
      turns:
        - {round: 1, who: Ada, cast: power word stun, target: Foe}
        - {round: 1, who: Foe}
---
name: Power Word Stun roots at 151
# tells: Foe is rooted
# never tells: Foe is stunned
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [power word stun], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 151}
      turns:
        - {round: 1, who: Ada, cast: power word stun, target: Foe}
        - {round: 1, who: Foe}
---
name: Telekinesis is a Strength save
# tells: telekinetic-grip
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [telekinesis], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Foe, option: hold}
        - {round: 1, who: Foe}
    rolls: {save: 14}
---
name: Dissonant Whispers reach the deaf
# tells: uses its reaction to run
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [dissonant whispers], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], conditions: [deafened]}
      turns:
        - {round: 1, who: Ada, cast: dissonant whispers, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 18}
  - expect: {Foe: {current_hp: 182}}
---
name: A Hex moves on a later turn
# tells: Imp gains hex
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [hex], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 2}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Foe}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Ada, use: hex, target: Imp}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
    rolls: {attack: 15}
---
name: A curse on the will makes it dodge
# tells: dodg
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [bestow curse], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, target: Foe, option: actions}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1]}
