name: A vicious weapon adds 2d6 to every hit, and keeps its mastery
# tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [vicious mace], abilities: {str: 16, dex: 10}, styles: [defense], weapons: [mace]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: vicious mace}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: [1, 12]}
  - expect: {Foe: {current_hp: 184}}
---
name: A sword of life stealing takes 15 on a 20
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [sword of life stealing], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: sword of life stealing}
        - {round: 1, who: Foe}
    rolls: {attack: 20, damage: 2}
  - expect: {Foe: {current_hp: 180}, Ada: {temp_hp: 15}}
---
name: It takes nothing on a 19
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [sword of life stealing], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: sword of life stealing}
        - {round: 1, who: Foe}
    rolls: {attack: 19, damage: 2}
  - expect: {Foe: {current_hp: 195}, Ada: {temp_hp: 0}}
---
name: A sword of sharpness exhausts on a 20
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [sword of sharpness], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: sword of sharpness}
        - {round: 1, who: Foe}
    rolls: {attack: 20, damage: 2}
  - expect: {Foe: {current_hp: 181, exhaustion: 1}}
---
name: A sword of wounding stops healing
# tells: unhealing
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [sword of wounding], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: sword of wounding}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: [1, 12], save: 14}
  - expect: {Foe: {current_hp: 184}}
---
name: A vorpal sword beheads
# tells: a vorpal sword
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [vorpal sword], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: vorpal sword}
        - {round: 1, who: Foe}
    rolls: {attack: 20}
---
name: Legendary Resistance keeps a head, for 30 damage
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [vorpal sword], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], resources: {legendary-resistance: 1}}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: vorpal sword}
        - {round: 1, who: Foe}
    rolls: {attack: 20, damage: 2}
  - expect: {Foe: {current_hp: 162, resources: {legendary-resistance: 0}}}
---
name: A dwarven thrower adds force
# tells: 8 force
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [dwarven thrower], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [3, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: dwarven thrower}
        - {round: 1, who: Foe}
    rolls: {attack: 15, dwarven-thrower: 8}
---
name: A javelin of lightning is a line with a save
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [javelin of lightning], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: bolt of the javelin, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 13, damage: 24}
  - expect: {Foe: {current_hp: 188}}
---
name: A horn of blasting is 5d8, and bursts with force
# tells: 10 force
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [horn of blasting], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: horn of blasting, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 40, horn-of-blasting: 20, burst: 10}
  - expect: {Foe: {current_hp: 160}}
---
name: A potion of speed leaves no lethargy
# tells: sped
# never tells: letharg
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [potion of speed], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 12
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: potion of speed}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 3, who: Ada}
        - {round: 3, who: Foe}
        - {round: 4, who: Ada}
        - {round: 4, who: Foe}
        - {round: 5, who: Ada}
        - {round: 5, who: Foe}
        - {round: 6, who: Ada}
        - {round: 6, who: Foe}
        - {round: 7, who: Ada}
        - {round: 7, who: Foe}
        - {round: 8, who: Ada}
        - {round: 8, who: Foe}
        - {round: 9, who: Ada}
        - {round: 9, who: Foe}
        - {round: 10, who: Ada}
        - {round: 10, who: Foe}
        - {round: 11, who: Ada}
        - {round: 11, who: Foe}
        - {round: 12, who: Ada}
        - {round: 12, who: Foe}
---
name: A potion of invulnerability halves all
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [potion of invulnerability], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: potion of invulnerability}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 190}}
---
name: A potion of poison is 4d6 once
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [potion of poison], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: potion of poison}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {damage: 24, save: 1}
  - expect: {Ada: {current_hp: 176, conditions: [poisoned]}}
---
name: A potion of vitality ends exhaustion
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [potion of vitality], abilities: {str: 16, dex: 10}, styles: [defense], exhaustion: 3}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: potion of vitality}
        - {round: 1, who: Foe}
  - expect: {Ada: {exhaustion: 0}}
---
name: Armor of invulnerability resists a magic blade, and no fire
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [armor of invulnerability], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, damage: 20 slashing + 20 fire, properties: [magical]}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 170}}
---
name: A ring of warmth takes 2d8 off cold
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ring of warmth], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, damage: 20 cold}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {warmth: 16}
  - expect: {Ada: {current_hp: 196}}
---
name: A ring of invisibility outlasts an attack
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ring of invisibility], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: ring of invisibility}
        - {round: 2, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {conditions: [invisible]}}
---
name: A ring of spell turning sends back a spell that is saved against
# tells: turns the spell back
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ring of spell turning], abilities: {str: 16, dex: 10}, styles: [defense]}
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
    rolls: {Ada.save: 15}
  - expect: {Ada: {current_hp: 200}}
---
name: It sends back none that takes hold
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ring of spell turning], abilities: {str: 16, dex: 10}, styles: [defense]}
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
    rolls: {Ada.save: 1, damage: 10}
  - expect: {Ada: {current_hp: 190}}
---
name: An ioun stone cancels a spell at another
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ioun stone of absorption], abilities: {str: 16, dex: 10}, styles: [defense], tactics: {prefer: [spell-absorption]}}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [inflict wounds], slots: {1: 1}, spell_dc: 15}
      turns:
        - {round: 1, who: Foe, cast: inflict wounds, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 200}}
---
name: A periapt makes a death save of 1 a success, and stabilizes nobody
# tells: That makes it 1: success
# never tells: Ada dies
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [periapt of wound closure], abilities: {str: 16, dex: 10}, styles: [defense], current_hp: 0}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Bo}
    rolls: {death-save: [1, 1]}
  - expect: {Ada: {conditions: [unconscious]}}
---
name: An acrobat's staff turns one hit
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [quarterstaff of the acrobat], abilities: {str: 16, dex: 10}, styles: [defense], ac: 17}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: [14, 14]}
  - expect: {Ada: {current_hp: 180}}
---
name: A ring of elemental command cows any elemental
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [ring of fire elemental command], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: elemental}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
---
name: A retributive strike is 4 for each charge
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [staff of power], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: retributive strike}
        - {round: 1, who: Foe}
    rolls: {save: 1, retributive-strike: 1}
  - expect: {Foe: {current_hp: 120}}
---
name: A talisman shakes one who saves
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [talisman of pure good], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: talisman of pure good, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 20, damage: 24}
  - expect: {Foe: {current_hp: 176}}
---
name: A talisman of evil sears the living
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [talisman of ultimate evil], abilities: {str: 16, dex: 10}, styles: [defense]}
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
    rolls: {talisman: 8}
  - expect: {Ada: {current_hp: 192}}
---
name: A weapon of warning helps initiative
# tells: Bo rolls initiative, with advantage
# never tells: Foe rolls initiative, with
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [weapon of warning], abilities: {str: 16, dex: 10}, styles: [defense]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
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
        - {round: 1, who: Bo}
---
name: A gem needs no concentration
# tells: Fire Elemental
# never tells: concentration
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [fire elemental gem], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: fire elemental gem}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Foe.attack: 19}
---
name: A horn of Valhalla calls two
# tells: Berserker 2
# never tells: Berserker 3
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [horn of valhalla], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: horn of valhalla}
        - {round: 1, who: Foe}
---
name: A wand of web has DC 13
# never tells: Foe is restrained
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [wand of web], abilities: {str: 16, dex: 10}, styles: [defense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: web, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 13}
---
name: A magic weapon can have another shape
# tells: Ada rolls initiative, with advantage
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: orc, background: custom, hp: 200, initiative: 100, level: 2, gear: [longbow of warning], abilities: {str: 16, dex: 10}, styles: [defense]}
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
