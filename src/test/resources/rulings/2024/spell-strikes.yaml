name: Spiritual Weapon grows with each slot, and needs concentration
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [spiritual weapon, bless], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Foe, level: 3}
        - {round: 2, who: Ada, cast: bless, target: Ada}
        - {round: 2, who: Ada, use: spiritual weapon, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 16}
  - expect: {Foe: {current_hp: 180}}
---
name: True Strike goes by the spellcasting ability, for one attack
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [true strike], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], immunities: []}
      turns:
        - {round: 1, who: Ada, cast: true strike, target: Foe}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: [2, 2], damage: 1, true-strike: 6}
  - expect: {Foe: {current_hp: 189}}
---
name: True Strike can be a shot
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [true strike], attacks: [{name: Bow, to_hit: 4, range: 80, damage: 1d8 piercing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: true strike, target: Foe, option: ranged}
        - {round: 1, who: Foe}
    rolls: {attack: 2, damage: 1, true-strike: 6}
  - expect: {Foe: {current_hp: 189}}
---
name: Shillelagh is a d10 of force at level 9
# tells: force
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [shillelagh], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: shillelagh}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 10}
  - expect: {Foe: {current_hp: 186}}
---
name: Produce Flame is lit with a bonus action, and thrown 60 feet
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [produce flame], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: produce flame}
        - {round: 1, who: Ada, use: produce flame, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 16}
  - expect: {Foe: {current_hp: 184}}
---
name: Flame Blade adds the modifier
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [flame blade], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: flame blade, level: 3}
        - {round: 1, who: Ada, use: flame blade, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 24}
  - expect: {Foe: {current_hp: 172}}
---
name: Arcane Sword is 4d12 and the modifier
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [arcane sword], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: arcane sword, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 48}
  - expect: {Foe: {current_hp: 148}}
---
name: Grown claws go by the spellcasting ability
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [alter self], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], improvises: true}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: alter self, option: claws}
        - {round: 2, who: Ada, attack: Foe, with: unarmed strike}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 6}
  - expect: {Foe: {current_hp: 190}}
---
name: Starry Wisp shows the invisible
# tells: Foe gains starlit
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [starry wisp], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: starry wisp, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 16}
  - expect: {Foe: {current_hp: 184}}
---
name: An 8 adds a die to a Sorcerous Burst, up to the modifier
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sorcerous burst], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sorcerous burst, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 10, burst: [8, 1, 8, 8, 8, 8]}
  - expect: {Foe: {current_hp: 158}}
---
name: A 7 adds none
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sorcerous burst], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sorcerous burst, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 10, burst: [7, 7]}
  - expect: {Foe: {current_hp: 190}}
---
name: A Chromatic Orb leaps on a match, once for each level
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [chromatic orb], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: chromatic orb, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {attack: [15, 15], damage: [10, 9], leap: [2, 2]}
  - expect: {Foe: {current_hp: 190}, Imp: {current_hp: 191}}
---
name: With no match it stays
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [chromatic orb], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: chromatic orb, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {attack: 15, damage: 10, leap: [1, 2, 3]}
  - expect: {Imp: {current_hp: 200}}
---
name: Dragon's Breath can be given to a friend
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [dragon's breath], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: []}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [3, 1], Bo: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: dragon's breath, target: Bo, option: friend}
        - {round: 1, who: Foe}
    rolls: {save: 14, damage: 18}
  - expect: {Foe: {current_hp: 182}}
---
name: Searing Smite is cast on a hit, and burns before each save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [searing smite], tactics: {prefer: [searing smite]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, searing-smite: 6, damage: [1, 5], save: 15}
  - expect: {Foe: {current_hp: 188, without: [searing]}}
---
name: No smite is cast on a miss
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [searing smite], tactics: {prefer: [searing smite]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 2}
  - expect: {Ada: {resources: {slot-1: 2}}}
---
name: Shining Smite gives advantage to all
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [shining smite], tactics: {prefer: [shining smite]}}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15], Ada.damage: 1, shining-smite: 12}
  - expect: {Foe: {current_hp: 167}}
---
name: Ensnaring Strike binds, and its vines bite
# tells: vine-bound
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [ensnaring strike], tactics: {prefer: [ensnaring strike]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: [1, 6], save: 1}
  - expect: {Foe: {current_hp: 193}}
