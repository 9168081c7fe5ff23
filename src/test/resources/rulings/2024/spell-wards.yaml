name: Cure Wounds heals more, and heals the undead
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [cure wounds], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: cure wounds, target: Bo, level: 2}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 32}
  - expect: {Bo: {current_hp: 46}}
---
name: Healing Word heals more, and heals the undead
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [healing word], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: healing word, target: Bo, level: 2}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 16}
  - expect: {Bo: {current_hp: 30}}
---
name: Mass Healing Word heals more, and heals the undead
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [mass healing word], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mass healing word, target: Bo, level: 3}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 8}
  - expect: {Bo: {current_hp: 22}}
---
name: Mass Cure Wounds heals more, and heals the undead
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [mass cure wounds], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mass cure wounds, target: Bo, level: 5}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 40}
  - expect: {Bo: {current_hp: 54}}
---
name: Heal and Mass Heal end poison, in a construct too
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [heal, mass heal], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: construct, current_hp: 10, conditions: [poisoned]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: heal, target: Bo}
        - {round: 2, who: Ada, cast: mass heal, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Bo}
  - expect: {Bo: {current_hp: 200, without: [poisoned]}}
---
name: Prayer of Healing adds no modifier, and serves once between long rests
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [prayer of healing], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], current_hp: 10, resources: {hit-dice: {current: 0}}}
steps:
  - cast: {who: Ada, spell: prayer of healing, target: Ada}
    rolls: {healing: 16}
  - cast: {who: Ada, spell: prayer of healing, target: Ada}
  - expect: {Ada: {current_hp: 26}}
---
name: False Life is 2d4 and 4
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [false life], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: false life}
        - {round: 1, who: Foe}
    rolls: {healing: 8}
  - expect: {Ada: {temp_hp: 12}}
---
name: Barkskin and Lesser Restoration leave the action, and Barkskin needs no concentration
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [barkskin, lesser restoration, bless], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], conditions: [poisoned]}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: barkskin, target: Ada}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Ada, cast: lesser restoration, target: Ada}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 3, who: Ada, cast: bless, target: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Foe}
    rolls: {attack: [2, 2]}
  - expect: {Ada: {ac: 17, without: [poisoned]}}
---
name: Divine Favor and Magic Weapon need no concentration, and a level 3 slot gives +2
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [divine favor, magic weapon, bless], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 4
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: divine favor}
        - {round: 2, who: Ada, cast: magic weapon, target: Ada, level: 3}
        - {round: 3, who: Ada, cast: bless, target: Bo}
        - {round: 4, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Bo}
        - {round: 3, who: Foe}
        - {round: 3, who: Bo}
        - {round: 4, who: Foe}
        - {round: 4, who: Bo}
    rolls: {attack: 4, damage: 1, divine-favor: 1}
  - expect: {Foe: {current_hp: 196}}
---
name: Counterspell stops a spell on a failed save, and the slot is not spent
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [counterspell], tactics: {prefer: [counterspell]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
        - {round: 1, who: Ada}
    rolls: {counterspell: 14}
  - expect: {Ada: {current_hp: 200}, Foe: {resources: {slot-1: 1}}}
---
name: A caster that saves against Counterspell casts its spell
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], spells: [counterspell], tactics: {prefer: [counterspell]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
        - {round: 1, who: Ada}
    rolls: {counterspell: 15, save: 1, damage: 10}
  - expect: {Ada: {current_hp: 190}, Foe: {resources: {slot-1: 0}}}
---
name: A 2014 Counterspell in the same fight needs no save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], edition: 2014, spells: [counterspell], tactics: {prefer: [counterspell]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Foe, cast: inflict wounds, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 200}, Foe: {resources: {slot-1: 0}}}
---
name: A duplicate takes a hit on a 3, and not on a 2
# tells: A duplicate of Ada vanishes
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [mirror image], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mirror image}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Foe, attack: Ada}
        - {round: 3, who: Foe, attack: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
    rolls: {attack: [15, 2, 15], mirror-image: [3, 2]}
  - expect: {Ada: {current_hp: 180}}
---
name: Any spell ends a Sanctuary
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sanctuary, bless], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 2, who: Ada, cast: bless, target: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [sanctuary]}}
---
name: Sanctuary lets a harmless spell through
# tells: Ada is paralyzed
# never tells: sanctuary save
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [sanctuary], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [hold person], slots: {2: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Foe, cast: hold person, target: Ada}
    rolls: {save: 1}
---
name: Damage ends Invisibility
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [invisibility], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], actions: [{name: Shout, range: 30, damage: 1 thunder}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: invisibility, target: Ada}
        - {round: 2, who: Ada, use: Shout, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [invisible]}}
---
name: Guidance helps one skill again and again, and no other
# never tells: Athletics check: 1[2-5]
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [guidance], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: guidance, target: Ada}
  - check: {who: Ada, skill: stealth, dc: 12}
    rolls: {check: 10, guidance: 2}
  - check: {who: Ada, skill: stealth, dc: 12}
    rolls: {check: 10, guidance: 3}
  - check: {who: Ada, skill: athletics, dc: 12}
    rolls: {check: 11}
  - expect: {Ada: {conditions: [guidance]}}
---
name: Resistance takes 1d4 off once a turn
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [resistance], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], multiattack: {Claw: 2}}
      turns:
        - {round: 1, who: Ada, cast: resistance, target: Bo}
        - {round: 1, who: Foe, attack: [Bo, Bo]}
        - {round: 1, who: Bo}
    rolls: {attack: [15, 15], resistance: 3}
  - expect: {Bo: {current_hp: 163}}
---
name: Resistance does nothing against another type
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [resistance], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: resistance, target: Bo, option: fire}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
  - expect: {Bo: {current_hp: 180}}
---
name: Haste ends in incapacity
# tells: Bo is incapacitated
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [haste], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: haste, target: Bo}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Bo}
---
name: A Holy Aura blinds a fiend for one turn
# tells: Foe is blinded
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [holy aura], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: fiend}
      turns:
        - {round: 1, who: Ada, cast: holy aura}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {attack: 19, holy-aura: 1, concentration: 20}
  - expect: {Foe: {without: [blinded]}}
---
name: An Aura of Life raises an ally in it
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [aura of life], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 0}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [15, 1], Bo: [6, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: aura of life}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 1}}
---
name: An Aura of Life ends at 30 feet
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [aura of life], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 0}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [15, 1], Bo: [7, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: aura of life}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {death-save: 10}
  - expect: {Bo: {current_hp: 0}}
---
name: Power Word Heal works at a distance
# tells: Bo is no longer prone
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [power word heal], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 1, conditions: [poisoned, prone]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [15, 1], Bo: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: power word heal, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 200, without: [poisoned, prone]}}
---
name: A berry leaves the action
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [goodberry], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}], current_hp: 10}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: goodberry, target: Ada, option: keep}
        - {round: 2, who: Ada, action: eat-berry}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 1}
  - expect: {Ada: {current_hp: 11}, Foe: {current_hp: 199}}
---
name: Daylight is sunlight within 60 feet
# tells: Foe gains in-daylight
# never tells: Imp gains in-daylight
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [daylight], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [12, 1], Imp: [13, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], traits: [sunlight-sensitivity]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], traits: [sunlight-sensitivity]}
      turns:
        - {round: 1, who: Ada, cast: daylight, target: Ada}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
---
name: Polymorph gives temporary hit points, and ends with them
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [polymorph], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], level: 9, current_hp: 20}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 170 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Bo}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {attack: 19}
  - expect: {Bo: {current_hp: 18, max_hp: 200, without: [polymorph]}}
---
name: A polymorphed creature keeps its own hit points
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [polymorph], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], level: 9, current_hp: 20}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Bo}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {attack: 19}
  - expect: {Bo: {current_hp: 20, temp_hp: 148, conditions: [polymorph]}}
---
name: Stoneskin resists a magic blade
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [stoneskin], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing, properties: [magical]}]}
      turns:
        - {round: 1, who: Ada, cast: stoneskin, target: Bo}
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Bo}
    rolls: {attack: 19}
  - expect: {Bo: {current_hp: 190}}
---
name: A cloud on the wind resists magic blades
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [wind walk], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - cast: {who: Ada, spell: wind walk, target: Bo}
  - damage: {who: Bo, amount: 20, type: slashing, magical: true}
  - expect: {Bo: {current_hp: 190}}
---
name: A spell is dismissed for no action
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}, spells: [mage armor], attacks: [{name: Club, to_hit: 4, damage: 1d4 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: mage armor, target: Ada}
        - {round: 2, who: Ada, action: dismiss}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 1}
  - expect: {Foe: {current_hp: 199}, Ada: {without: [mage-armor]}}
