name: Spirit Guardians strike as they appear and as a turn ends, and not as it starts
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [spirit guardians], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [2, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1], damage: [10, 7]}
  - expect: {Foe: {current_hp: 183}}
---
name: Spirit Guardians strike one that they come over, once on that turn
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [spirit guardians], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 2, who: Ada, move: [2, 1]}
        - {round: 2, who: Ada, move: [0, 1]}
        - {round: 2, who: Ada, move: [2, 1]}
        - {round: 2, who: Foe, move: [9, 1]}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 190}}
---
name: One who enters Spirit Guardians and stays is struck once
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [spirit guardians], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Foe, move: [3, 1]}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 190}}
---
name: Moonbeam strikes as it appears, and as it is moved
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [moonbeam], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: moonbeam, target: Foe}
        - {round: 1, who: Foe, move: [14, 1]}
        - {round: 2, who: Ada, use: moonbeam, target: Foe}
        - {round: 2, who: Foe, move: [19, 1]}
    rolls: {save: [1, 1], damage: [10, 7]}
  - expect: {Foe: {current_hp: 183}}
---
name: Cloudkill strikes one that it drifts over
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [cloudkill], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: cloudkill, at: [7, 1]}
        - {round: 2, who: Foe, move: [19, 1]}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 190}}
---
name: Black Tentacles allow their captive a Strength save
# tells: Strength save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [black tentacles], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: black tentacles, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 15], damage: 10}
  - expect: {Foe: {current_hp: 190}}
---
name: Blade Barrier deals force as it appears
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [blade barrier], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], immunities: [slashing]}
      turns:
        - {round: 1, who: Ada, cast: blade barrier, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 15], damage: [20, 20]}
  - expect: {Foe: {current_hp: 170}}
---
name: Sleet breaks the concentration of one who slips
# tells: Foe is prone
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sleet storm], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [bless], slots: {1: 1}}
      turns:
        - {round: 1, who: Foe, cast: bless, target: Foe}
        - {round: 2, who: Ada, cast: sleet storm, target: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe}
    rolls: {save: 1}
  - expect: {Foe: {without: [bless]}}
---
name: An Earthquake does so too
# tells: Bless ends
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [earthquake], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [bless], slots: {1: 1}}
      turns:
        - {round: 1, who: Foe, cast: bless, target: Foe}
        - {round: 2, who: Ada, cast: earthquake, target: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe}
    rolls: {Foe.save: 1}
---
name: A Stinking Cloud poisons the undead
# tells: Foe gains retching
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [stinking cloud], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: stinking cloud, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1}
---
name: A Faithful Hound bites on a failed save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [faithful hound], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], ac: 40}
      turns:
        - {round: 1, who: Ada, cast: faithful hound, target: Foe}
        - {round: 2, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {save: 1, damage: 32}
  - expect: {Foe: {current_hp: 168}}
---
name: Ice Storm has more dice
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [ice storm], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [18, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: ice storm, target: Foe, level: 4}
        - {round: 1, who: Foe}
    rolls: {Foe.save: 1, damage: [20, 24]}
  - expect: {Foe: {current_hp: 156}}
---
name: Flame Strike has more dice
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [flame strike], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: flame strike, target: Foe, level: 6}
        - {round: 1, who: Foe}
    rolls: {Foe.save: 1, damage: [36, 36]}
  - expect: {Foe: {current_hp: 128}}
---
name: Circle Of Death has more dice
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [circle of death], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [18, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: circle of death, target: Foe, level: 6}
        - {round: 1, who: Foe}
    rolls: {Foe.save: 1, damage: 64}
  - expect: {Foe: {current_hp: 136}}
---
name: Wind Wall has more dice
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [wind wall], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [18, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wind wall, target: Foe, level: 3}
        - {round: 1, who: Foe}
    rolls: {Foe.save: 1, damage: 32}
  - expect: {Foe: {current_hp: 168}}
---
name: Conjure Animals is a pack that moves for no action
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure animals, fire bolt], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure animals, target: Foe}
        - {round: 1, who: Foe, move: [14, 1]}
        - {round: 2, who: Ada, use: conjure animals, target: Foe}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe}
        - {round: 2, who: Foe, move: [19, 1]}
    rolls: {save: [1, 1], damage: [30, 10, 2], attack: 15}
  - expect: {Foe: {current_hp: 158}}
---
name: Tactics move the pack
# tells: Ada uses Conjure Animals
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure animals], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure animals, target: Foe}
        - {round: 1, who: Foe, move: [14, 1]}
        - {round: 2, who: Foe}
---
name: Conjure Woodland Beings is an emanation
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure woodland beings], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [2, 1], Imp: [3, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure woodland beings}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {save: [1, 15], damage: [40, 10]}
  - expect: {Foe: {current_hp: 155}, Imp: {current_hp: 200}}
---
name: Minor elementals add to a hit within 15 feet
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure minor elementals], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure minor elementals, level: 5}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 1, elementals: 24}
  - expect: {Foe: {current_hp: 175}}
---
name: Minor elementals add nothing beyond
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure minor elementals, fire bolt], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [4, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure minor elementals}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 2}
  - expect: {Foe: {current_hp: 198}}
---
name: An elemental spirit holds one creature, and hurts it until it saves
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure elemental], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1], Imp: [9, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure elemental, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
    rolls: {Foe.save: [1, 1], damage: [64, 8, 32]}
  - expect: {Foe: {current_hp: 104}, Imp: {current_hp: 200}}
---
name: A fey spirit strikes and frightens
# tells: Foe is frightened
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure fey], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure fey, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 36}
  - expect: {Foe: {current_hp: 160}}
---
name: A pillar of light sears enemies and heals friends
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [conjure celestial], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1], Bo: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure celestial, target: Foe}
        - {round: 1, who: Bo, move: [13, 1]}
        - {round: 1, who: Foe, move: [8, 0]}
    rolls: {save: [1, 15], damage: [72, 10], healing: 48}
  - expect: {Foe: {current_hp: 123}, Bo: {current_hp: 62}}
---
name: A draconic spirit grows with its slot, and uses its caller's numbers
# tells: Spirit Breath
# tells: 11 piercing
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [summon dragon], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Burn, range: 60, damage: 10 fire}]}
      turns:
        - {round: 1, who: Ada, cast: summon dragon, level: 6}
        - {round: 2, who: Foe, use: Burn, target: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
    rolls: {attack: [3, 3, 3], damage: 1}
  - expect: {Ada: {current_hp: 195}}
---
name: Animate Objects wakes as many as the modifier
# tells: Animated Object 4
# never tells: Animated Object 5
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [animate objects], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: animate objects}
        - {round: 1, who: Foe}
---
name: A giant insect is one creature
# tells: Poison Jab
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [giant insect], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: giant insect, option: wasp}
        - {round: 2, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
---
name: A steed shares its master's healing
edition: 2024
rules: []
party:
  - {name: Ada, level: 5, species: orc, background: custom, hp: 200, initiative: 100, class: paladin, current_hp: 10, companions: [{monster: otherworldly steed, name: Bo, current_hp: 1}]}
steps:
  - cast: {who: Ada, spell: cure wounds, target: Ada}
  - expect: {Bo: {current_hp: at least 3}}
