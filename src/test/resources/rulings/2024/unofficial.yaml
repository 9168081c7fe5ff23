name: Great Weapon Master adds the proficiency bonus, and no power attack
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [great weapon master]}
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
    rolls: {attack: 15, damage: 7}
  - expect: {Foe: {current_hp: 187}}
---
name: A critical hit allows a hew, which adds none
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [great weapon master]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada, use: Follow-through, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [20, 15], damage: [14, 7]}
  - expect: {Foe: {current_hp: 169}}
---
name: A sharpshooter shoots at close quarters
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [sharpshooter]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: A Dual Wielder with Nick strikes twice with the other hand
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [dual wielder]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], ac: 15}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada, use: Off-hand Scimitar, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [2, 15, 15], damage: [1, 1]}
  - expect: {Foe: {current_hp: 198}}
---
name: A Sentinel answers a hit on a friend, and halts
# tells: halted
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [sentinel]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: [15, 15]}
---
name: It doesn't answer a miss
# never tells: sentinel
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [sentinel]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 1}
---
name: A Shield Master bashes after a hit
# tells: Foe is prone
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [shield master]}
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
    rolls: {attack: 15, shield-bash: 1}
---
name: A duelist goes on parrying
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [defensive duelist], ac: 15}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], multiattack: [{Claw: 2}]}
      turns:
        - {round: 1, who: Foe, attack: [Ada, Ada]}
        - {round: 1, who: Ada}
    rolls: {attack: [10, 10]}
  - expect: {Ada: {current_hp: 200}}
---
name: Heavy armor stops magic blades too
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [heavy armor master]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing, properties: [magical]}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 182}}
---
name: A Mage Slayer's mind is guarded
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [mage slayer]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: paralyzed}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {without: [paralyzed]}}
---
name: Mobile is Speedy
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [mobile]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Foe}
---
name: Luck is spent before the roll
# tells: with advantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [lucky]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: paralyzed}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 20}
  - expect: {Ada: {resources: {luck-points: 1}}}
---
name: A musician inspires
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [musician]}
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
  - expect: {Bo: {conditions: [heroic-inspiration]}}
---
name: A Healer spends the patient's hit die
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, subclass: none, styles: [defense], feats: [healer]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Battle Medic, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 5}
  - expect: {Bo: {current_hp: 107, resources: {hit-dice: 0}}}
---
name: War Magic casts and attacks
# tells: with Longsword
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 7, subclass: eldritch knight}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
---
name: Not with a slot
# never tells: with Longsword
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 7, subclass: eldritch knight}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe}
---
name: An assassin draws first blood
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 3, subclass: assassin, weapons: [rapier]}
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
    rolls: {attack: 15, damage: 1, sneak-attack: 2}
  - expect: {Foe: {current_hp: 191}}
---
name: Not in the second round
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 3, subclass: assassin, weapons: [rapier]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 2, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Foe}
        - {round: 2, who: Bo}
    rolls: {attack: 15, damage: 1, sneak-attack: 2}
  - expect: {Foe: {current_hp: 194}}
---
name: Death Strike doubles it
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 17, subclass: assassin, weapons: [rapier], without: [cunning-strike]}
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
    rolls: {attack: 15, damage: 1, sneak-attack: 9, death-strike: 1}
  - expect: {Foe: {current_hp: 136}}
---
name: A gloom stalker's dreadful strike frightens
# tells: 2d8 for dreadful-strike
# tells: frightened
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: ranger, level: 11, subclass: gloom stalker}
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
    rolls: {attack: 15, mass-fear: 1}
---
name: A vow moves on for nothing
# tells: Vow of Enmity against Imp
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, companions: [], class: paladin, level: 5, subclass: vengeance, without: [divine smite]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 80, current_hp: 12}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Imp]}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {attack: [15, 15], damage: [8, 1]}
  - expect: {Ada: {resources: {channel-divinity: 1}}}
---
name: A moon druid's form is tough
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 3, subclass: moon}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 300}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - expect: {Ada: {temp_hp: 9, ac: 16, current_hp: 200}}
---
name: A war priest strikes with no Attack action
# tells: War Priest
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 3, subclass: war}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Foe}
        - {round: 1, who: Ada, use: War Priest, target: Foe}
        - {round: 1, who: Foe}
---
name: The bear doesn't resist radiance
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 3, subclass: wild heart}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, damage: 20 fire + 20 radiant}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 170}}
---
name: The wolf's friends have advantage
# tells: wolf's pack
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 3, subclass: totem warrior, choices: {totem: wolf}}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
---
name: A zealot heals itself
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 3, subclass: zealot, current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Warrior of the Gods}
        - {round: 1, who: Foe}
    rolls: {healing: 13}
  - expect: {Ada: {current_hp: 113, resources: {warrior-of-the-gods: 2}}}
---
name: An older subclass works on a hero of 2024
# tells: Storm's Lightning
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 3, subclass: tempest}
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
name: It starts at level 3
# never tells: Storm's Lightning
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 2, subclass: tempest}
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
