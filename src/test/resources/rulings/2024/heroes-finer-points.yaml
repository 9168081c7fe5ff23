name: A Forceful Blow pushes, and the barbarian follows
# never tells: limping
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 9, tactics: {prefer: [forceful blow]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15], damage: [5, 5], brutal-strike: 5}
  - expect: {Foe: {current_hp: 175}}
---
name: A barbarian masters no bow
# never tells: hobbled
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 1, weapons: [longbow]}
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
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: Tactical Master slows with a longsword, if it prefers that
# tells: hobbled
# never tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 9, tactics: {prefer: [slow mastery]}}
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
  - expect: {Foe: {current_hp: "< 200"}}
---
name: A longsword stuns nobody, and earns a monk no bonus strike
# tells: it wields no monk's weapon
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 5, weapons: [longsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], with: Longsword}
        - {round: 1, who: Ada, use: Martial Arts, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {ki: 5}}}
---
name: Nature's Sanctuary is half cover, and shares the land's ward
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 14, choices: {land: arid}}
  - {name: Bo, hp: 200, initiative: 50, ac: 10}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Bo: [5, 1], Foe: [6, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 fire}]}
      turns:
        - {round: 1, who: Ada, use: Nature's Sanctuary, at: [5, 1]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 6}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe, attack: Bo, rolls: {attack: 7}}
        - {round: 3, who: Ada, use: Move Nature's Sanctuary, target: Ada}
        - {round: 3, who: Bo}
        - {round: 3, who: Foe, attack: Bo, rolls: {attack: 6}}
  - expect: {Bo: {current_hp: 170}}
---
name: With no Eldritch Blast, the invocations go to another cantrip
# tells: pushed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: warlock, level: 2, spells: [poison spray], choices: {invocations: [agonizing blast, repelling blast]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [3, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: poison spray, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 5}
  - expect: {Foe: {current_hp: 192}}
---
name: With Eldritch Blast, they go to no other
# never tells: pushed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: warlock, level: 2, spells: [poison spray, eldritch blast], choices: {invocations: [agonizing blast, repelling blast]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [3, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: poison spray, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 5}
  - expect: {Foe: {current_hp: 195}}
---
name: Eldritch Spear adds 30 feet for each level
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: warlock, level: 2, choices: {invocations: [agonizing blast, eldritch spear]}}
steps:
  - fight:
      max_rounds: 1
      distance: 180
      enemies: [{name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}]
      turns: [{round: 1, who: Ada, cast: eldritch blast, target: Foe}, {round: 1, who: Foe}]
    rolls: {attack: 15, damage: 5}
  - expect: {Foe: {current_hp: 192}}
---
name: A warlock's patron answers once a day with no harm
# tells: success without a roll
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: warlock, level: 9}
steps:
  - cast: {who: Ada, spell: contact other plane}
  - expect: {Ada: {current_hp: 200, without: [insane], resources: {pact-slots: 2}}}
---
name: Innate Sorcery raises the DC of a spell's later saves too
# tells: asleep
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: sorcerer, level: 1, add: {spells: [sleep]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Innate Sorcery}
        - {round: 1, who: Ada, cast: sleep, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [13, 13]}
  - expect: {Foe: {current_hp: 200}}
---
name: A thief works a wand with its bonus action, and reads a scroll by its Arcana
# tells: 12 + 1 = 13 against DC 13, success
# tells: casts Magic Missile
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 13, gear: [wand of magic missiles, scroll of fireball]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Ada, cast: fireball, target: Foe}
        - {round: 1, who: Foe}
    rolls: {scroll: 12}
  - expect: {Foe: {current_hp: "< 195"}}
---
name: The Boon of Fate turns a blow that would fell a friend
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 19}
  - {name: Bo, hp: 200, initiative: 50, ac: 10, current_hp: 15}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {attack: 6, boon-of-fate: 4}
  - expect: {Bo: {current_hp: 15}}
---
name: It is not spent on a lesser blow
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 19}
  - {name: Bo, hp: 200, initiative: 50, ac: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo}
    rolls: {attack: 6}
  - expect: {Bo: {current_hp: 180}}
---
name: After its breath, an archer shoots
# tells: Longbow
edition: 2024
rules: []
party:
  - {name: Ada, background: custom, hp: 200, initiative: 100, class: fighter, level: 5, species: dragonborn, weapons: [longbow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Breath Weapon in a line, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, save: 1, damage: 5}
  - expect: {Foe: {current_hp: "< 195"}}
