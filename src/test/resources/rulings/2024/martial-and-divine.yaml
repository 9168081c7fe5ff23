name: Rage adds to a thrown javelin
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [4, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Javelin}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 3}
  - expect: {Foe: {current_hp: 192}}
---
name: Nobody rages in plate
# tells: it wears heavy armor
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 1, armor: plate}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {rage: 2}}}
---
name: A bonus action keeps a rage up
# tells: keeps its rage up
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 1}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 2, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {conditions: [raging]}}
---
name: A stun ends it
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: con, dc: 15, condition: stunned}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {without: [raging]}}
---
name: From level 15 it doesn't
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 15}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: con, dc: 15, condition: stunned}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {conditions: [raging]}}
---
name: A short rest gives back one rage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 3, resources: {rage: {current: 0}}}
steps:
  - rest: short
  - expect: {Ada: {resources: {rage: 1}}}
---
name: Danger Sense needs no sight
# tells: with advantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 2, conditions: [blinded]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 5 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
---
name: Frenzy adds dice to the first reckless hit
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 5}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: [Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15], damage: [1, 1], frenzy: 10}
  - expect: {Foe: {current_hp: 176}}
---
name: Without a rage it adds none
# never tells: frenzy
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 5}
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
    rolls: {attack: [15, 15]}
---
name: Mindless Rage ends a fear
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 6, conditions: [frightened]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [frightened]}}
---
name: Brutal Strike trades advantage for a die and a limp
# tells: for brutal-strike
# tells: limping
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 9}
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
---
name: Against heavy armor it keeps the advantage
# never tells: brutal-strike
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 9}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], ac: 27}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [20, 20]}
---
name: A sundering blow helps a friend
# tells: 2 + 10 = 12
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 13}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 2]}
---
name: Relentless Rage leaves twice its level
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 11, current_hp: 5, subclass: none}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 19, relentless-rage: 15}
  - expect: {Ada: {current_hp: 22}}
---
name: Persistent Rage gives its rages back
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 15, resources: {rage: {current: 0}}}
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
  - expect: {Ada: {resources: {rage: 5}}}
---
name: Indomitable Might lifts a save
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 18}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: str, dc: 15, damage: 9 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 200}}
---
name: Intimidating Presence is bought back with a rage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 14, resources: {intimidating-presence: {current: 0}}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence}
        - {round: 1, who: Foe}
    rolls: {save: 1}
  - expect: {Foe: {conditions: [frightened]}, Ada: {resources: {rage: 4}}}
---
name: A raging barbarian sneaks by Strength
# tells: Primal Knowledge
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 3}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, action: search}
        - {round: 1, who: Foe}
    rolls: {search: 10}
---
name: Jack of All Trades leaves initiative alone
# never tells: Jack of All
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 2}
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
---
name: It helps with a skill
# tells: Jack of All
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 2}
steps:
  - check: {who: Ada, skill: history, dc: 10}
---
name: Cutting Words reaches one that can't be charmed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 3, ac: 15}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], condition_immunities: [charmed]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 10, cutting-words: 3}
  - expect: {Ada: {current_hp: 200}}
---
name: Countercharm rerolls a save against fear
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 7}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: [1, 2, 20]}
  - expect: {Bo: {without: [frightened]}}
---
name: It doesn't help against poison
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 7}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: poisoned}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Bo: {conditions: [poisoned]}}
---
name: Superior Inspiration gives two
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 18, resources: {bardic-inspiration: {current: 1}}}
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
  - expect: {Ada: {resources: {bardic-inspiration: 2}}}
---
name: A slot becomes inspiration
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 10, resources: {bardic-inspiration: {current: 0}}}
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
  - expect: {Ada: {resources: {bardic-inspiration: 1, slot-1: 3}}}
---
name: Peerless Skill that fails is kept
# tells: peerless-skill
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 14}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], ac: 18}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 2, peerless-skill: 1}
  - expect: {Ada: {resources: {bardic-inspiration: 5}}}
---
name: Words of Creation kill two
# tells: Imp dies
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: bard, level: 20}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 50}
        - {name: Imp, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 50}
      turns:
        - {round: 1, who: Ada, cast: power word kill, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
---
name: Turned undead are frightened and incapacitated, and seared
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 5}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 190, conditions: [turned-away]}, Ada: {current_hp: 200}}
---
name: They flee
# tells: Foe moves
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 2}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [2, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: undead}
      turns:
        - {round: 1, who: Ada, use: Turn Undead}
    rolls: {save: 1}
---
name: Divine Spark harms, for half on a save
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 2}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Divine Spark, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 20, damage: 7}
  - expect: {Foe: {current_hp: 195}}
---
name: It heals another
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 7}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Divine Spark to heal, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {healing: 10}
  - expect: {Bo: {current_hp: 114}}
---
name: Potent Spellcasting adds Wisdom, and later vitality
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 14}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 185}, Ada: {temp_hp: 10}}
---
name: Divine Strike picks the type that hurts
# tells: blessed-strike
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 7, choices: {blessed_strikes: divine strike}}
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
---
name: An older domain's strike doesn't add to it
# never tells: divine-strike
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 8, subclass: tempest}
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
---
name: Divine Intervention casts with no slot
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 10, slots: {5: 0}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: flame strike, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {divine-intervention: 0}}}
---
name: A form keeps the druid's hit points and type
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 2}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], spells: [hold person], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, cast: hold person, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 200, temp_hp: 2, conditions: [paralyzed], without: [wild-shape]}}
---
name: Wild Resurgence makes a slot
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 5, slots: {1: 1, 2: 0, 3: 0}, resources: {slot-1: {current: 0}}}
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
  - expect: {Ada: {resources: {slot-1: 1, wild-shape: 1}}}
---
name: Land's Aid harms a foe and heals a friend
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 3}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [6, 1], Bo: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Land's Aid, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {save: 1, damage: 7, healing: 6}
  - expect: {Foe: {current_hp: 193}, Bo: {current_hp: 106}}
---
name: It doesn't heal one outside
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 3}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [8, 1], Bo: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Land's Aid, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Bo: {current_hp: 100}}
---
name: A druid's cantrip adds Wisdom
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 7}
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
    rolls: {attack: 15, damage: 5}
  - expect: {Foe: {current_hp: 191}}
---
name: An archdruid turns forms into a slot
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 20, resources: {slot-8: {current: 0}}}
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
  - expect: {Ada: {resources: {slot-8: 1, wild-shape: 1}}}
---
name: A short rest gives back one Second Wind
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 4, resources: {second-wind: {current: 0}}}
steps:
  - rest: short
  - expect: {Ada: {resources: {second-wind: 1}}}
---
name: Action Surge gives no second spell
# tells: Action Surge gives no Magic action
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 2, spells: [fire bolt]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Ada, action: action-surge}
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
        - {round: 1, who: Foe}
---
name: Tactical Mind that fails is kept
# tells: tactical-mind
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 2}
steps:
  - check: {who: Ada, skill: history, dc: 15}
    rolls: {check: 8, tactical-mind: 1}
  - expect: {Ada: {resources: {second-wind: 2}}}
---
name: One that works is spent
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 2}
steps:
  - check: {who: Ada, skill: history, dc: 15}
    rolls: {check: 8, tactical-mind: 10}
  - expect: {Ada: {resources: {second-wind: 1}}}
---
name: Indomitable adds the level
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 9}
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
    rolls: {save: [1, 6]}
  - expect: {Ada: {without: [paralyzed]}}
---
name: Studied Attacks follow a miss
# tells: Studied Attacks
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 13, subclass: none}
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
    rolls: {attack: [1, 15, 15]}
---
name: They don't follow a hit
# never tells: Studied Attacks
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 13, subclass: none}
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
    rolls: {attack: [15, 15]}
---
name: A Heroic Warrior rerolls a miss
# tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 10}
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
    rolls: {attack: [1, 15], damage: 1}
---
name: Defy Death makes an 18 a 20
# tells: regains 1 hit point
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 18, current_hp: 0}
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
    rolls: {death-save: 18}
---
name: Great Weapon Fighting counts a 1 as 3
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, weapons: [{item: greataxe, damage: 1d2 slashing}], styles: [great weapon fighting]}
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
  - expect: {Foe: {current_hp: 194}}
---
name: Flurry of Blows needs no attack first, and is three at level 10
# tells: force
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 10, subclass: none, without: [staggering-focus]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15, 15], damage: [1, 1, 1]}
  - expect: {Foe: {current_hp: 182}}
---
name: Step of the Wind is free
# tells: dash
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 2}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Step of the Wind}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 2}}}
---
name: Patient Defense gives temporary hit points
# tells: temporary hit points
# tells: dodg
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Patient Defense}
        - {round: 1, who: Foe}
    rolls: {healing: 9}
---
name: Uncanny Metabolism restores
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 4, current_hp: 50, resources: {ki: {current: 0}}}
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
    rolls: {uncanny-metabolism: 3}
  - expect: {Ada: {current_hp: 57, resources: {ki: 4}}}
---
name: Perfect Focus gives four
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 15, resources: {ki: {current: 0}, uncanny-metabolism: {current: 0}}}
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
  - expect: {Ada: {resources: {ki: 4}}}
---
name: Deflect Attacks turns a claw back
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 8}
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
    rolls: {attack: 19, deflect-attacks: [10, 1], redirected: 8}
  - expect: {Ada: {current_hp: 200}, Foe: {current_hp: 187}}
---
name: It doesn't stop fire before level 13
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 8}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 fire}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 180}}
---
name: A stun lasts until the monk's next turn starts
# tells: Foe is stunned
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 5}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 2, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, stunning-strike: 1}
  - expect: {Foe: {without: [stunned]}}
---
name: A save leaves it winded, and there is one try a turn
# tells: winded
# tells: left-open
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 5}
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
    rolls: {attack: [15, 15], stunning-strike: 20}
  - expect: {Ada: {resources: {ki: 4}}}
---
name: A stunned monk doesn't evade
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 7, conditions: [stunned]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 fire, half: true}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 180}}
---
name: One who can act does
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 7}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 fire, half: true}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 190}}
---
name: Self-Restoration ends a poison
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 10, conditions: [poisoned]}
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
  - expect: {Ada: {without: [poisoned]}}
---
name: Superior Defense resists
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 18, current_hp: 110}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], actions: [{name: Blast, range: 60, save: int, dc: 30, damage: 20 fire}]}
      turns:
        - {round: 1, who: Foe, use: Blast, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: The addled make no opportunity attack
# tells: addled
# never tells: opportunity
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 3, choices: {open_hand: addle}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15]}
---
name: Quivering Palm ends in the place of an attack
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 17, without: [staggering-focus]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe], with: Unarmed Strike}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 1, quivering-palm: [60, 1]}
  - expect: {Foe: {current_hp: 134}}
