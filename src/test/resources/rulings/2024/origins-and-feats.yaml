name: A background raises two of its abilities
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, hp: 200, initiative: 100, class: fighter, level: 1, background: sage}
steps:
  - expect: {Ada: {abilities: {str: 15, con: 16, wis: 13}}}
---
name: An older species adds nothing to them
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 100, class: fighter, level: 1, species: half-orc, background: soldier}
steps:
  - expect: {Ada: {abilities: {str: 17, con: 15}}}
---
name: A feat's point comes before the increases
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, hp: 200, initiative: 100, class: fighter, level: 6, background: soldier, feats: [grappler]}
steps:
  - expect: {Ada: {abilities: {str: 20}}}
---
name: A human's second origin feat costs no increase
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 100, class: fighter, level: 4, species: human, background: soldier, feats: [alert]}
steps:
  - expect: {Ada: {abilities: {str: 18, con: 16}}}
---
name: Anyone else's does
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, hp: 200, initiative: 100, class: fighter, level: 4, background: soldier, feats: [alert]}
steps:
  - expect: {Ada: {abilities: {str: 17}}}
---
name: A human has Heroic Inspiration
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: wizard, level: 1, species: human}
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
  - expect: {Ada: {conditions: [heroic-inspiration]}}
---
name: A breath takes the place of one attack
# tells: 2d10
# tells: poison
# tells: Longsword
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 5, species: green dragonborn}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Breath Weapon, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, attack: 15}
  - expect: {Ada: {resources: {breath-weapon: 2}}}
---
name: Fire's Burn adds to a hit
# tells: fire
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, species: goliath, choices: {giant_ancestry: fire}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {giant-ancestry: 1}}}
---
name: Hill's Tumble doesn't fell a giant
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, species: goliath, choices: {giant_ancestry: hill}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], size: huge}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {giant-ancestry: 2}}}
---
name: Storm's Thunder answers
# tells: thunder
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, species: goliath, choices: {giant_ancestry: storm}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 19}
---
name: Adrenaline Rush dashes and shields
# tells: dash
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Adrenaline Rush}
        - {round: 1, who: Foe}
  - expect: {Ada: {temp_hp: 2}}
---
name: A chthonic tiefling resists necrotic
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, species: chthonic tiefling}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, damage: 20 necrotic}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 190}}
---
name: A gnome's cunning isn't only against magic
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, species: gnome}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, damage: 20 necrotic}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
---
name: The alert give their place to a caster
# tells: trades initiative with Bo
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 5}
  - {name: Bo, hp: 200, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], initiative: -100, spells: [fireball], slots: {3: 1}}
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
name: Savage Attacker works with a bow
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, hp: 200, initiative: 100, class: fighter, level: 1, background: soldier, weapons: [longbow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: [1, 8]}
  - expect: {Foe: {current_hp: 191}}
---
name: A grappler punches and grabs
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, weapons: [unarmed strike], feats: [grappler]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15, save: 1}
  - expect: {Foe: {conditions: [grappled]}}
---
name: Peerless Aim turns one miss
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 19, subclass: none}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [1, 1, 1], damage: 1}
  - expect: {Foe: {current_hp: 192}}
---
name: A written boon takes the usual one's place
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 19, subclass: none, feats: [boon of irresistible offense]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], resistances: [slashing]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 1, 1], damage: 1}
  - expect: {Foe: {current_hp: 192}}
---
name: The Boon of Fate turns a save
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 19}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [3, 1], Bo: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: paralyzed}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 12, boon-of-fate: 5}
  - expect: {Bo: {without: [paralyzed]}}
---
name: Spell Recall keeps a slot
# tells: keeps the slot
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: wizard, level: 19}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
    rolls: {spell-recall: [4, 1]}
  - expect: {Ada: {resources: {slot-1: 3}}}
---
name: The Night Spirit resists in the dark
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 19}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      light: dim
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: str, dc: 15, damage: 20 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 190}}
