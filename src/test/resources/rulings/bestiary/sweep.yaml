name: "A boar that backs off 20 feet charges, and one that backs off 15 does not"
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 2
      map: ["............", "............"]
      positions: {M: [5, 0], A: [7, 0]}
      enemies: [{name: M, monster: boar, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0]}
        - {round: 1, who: M, move: [6, 0], attack: A, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
        - {round: 2, who: M, move: [2, 0]}
        - {round: 2, who: M, move: [6, 0], attack: A, rolls: {attack: 15, damage: 1, charge: 6, save: 20}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 190}}
---
name: "A weretiger in the form of a tiger bites what it has pounced on, but claws only once"
# tells: M attacks A with Bite
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 3
      map: ["............", "............"]
      positions: {M: [0, 0], A: [7, 0]}
      enemies: [{name: M, monster: weretiger, initiative: 50}]
      turns:
        - {round: 1, who: M, use: tiger form}
        - {round: 1, who: A}
        - {round: 2, who: M, move: [5, 0], attack: A, with: claw, rolls: {attack: [15, 15], damage: [1, 1], save: [1, 20]}}
        - {round: 2, who: A}
        - {round: 3, who: M, attack: A}
        - {round: 3, who: A}
  - expect: {A: {current_hp: at least 173}}
---
name: "A fire elemental is hurt for each square of a ford, though it ends on dry land"
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 1
      map: ["...WW.....", "...WW....."]
      terrain: {W: {name: shallow water}}
      positions: {M: [0, 0], A: [9, 0]}
      enemies: [{name: M, monster: fire elemental, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [6, 0]}
        - {round: 1, who: A}
  - expect: {M: {current_hp: 100}}
---
name: "A mimic lets go as it takes its true form"
# tells: A is grappled
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: M, monster: mimic, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: pseudopod, rolls: {attack: 15}}
        - {round: 1, who: A}
        - {round: 2, who: M, use: true form}
        - {round: 2, who: A}
  - expect: {A: {without: [grappled, glued]}}
---
name: "A banished balor burns nobody"
rules: []
party:
  - {name: A, initiative: 100, hp: 200, spells: [banishment], slots: {4: 1}, spell_dc: 40}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: balor, initiative: 50}, {name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, cast: banishment, target: M}
        - {round: 1, who: F}
  - expect: {A: {current_hp: 200}}
---
name: "A shield guardian mends between fights"
rules: []
party:
  - {name: A, monster: shield guardian}
steps:
  - damage: {who: A, amount: 100}
  - expect: {A: {current_hp: 42}}
  - wait: 1 minute
  - expect: {A: {current_hp: 142}}
---
name: "No fever wastes a statue"
rules: []
party:
  - {name: A, hp: 50, conditions: [rat-fever, petrified]}
  - {name: B, hp: 50, conditions: [rat-fever]}
steps:
  - {wait: 1 day, rolls: {wasting: 3}}
  - expect: {A: {max_hp: 50}, B: {max_hp: 47}}
---
name: "No sense finds a couatl"
# tells: A uses Divine Sense
# never tells: senses where
rules: []
party:
  - {name: A, initiative: 100, class: paladin}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: couatl, conditions: [hidden, invisible], initiative: 50}]
      turns:
        - {round: 1, who: A, use: divine sense}
        - {round: 1, who: M}
  - expect: {A: {resources: {divine-sense: < 4}}}
---
name: "A spell attack is magic, so Magic Resistance helps against what comes with it"
# tells: save against Life Drain, with advantage
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50, traits: [magic-resistance]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: specter, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 5, save: 20}}
        - {round: 1, who: A}
  - expect: {A: {max_hp: 200}}
---
name: "A black pudding eats through a locked door"
# tells: eats through the door
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 1
      map: ["..D..."]
      terrain: {D: {name: door, door: locked, dc: 40}}
      positions: {M: [1, 0], A: [5, 0]}
      enemies: [{name: M, monster: black pudding, size: medium, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0]}
        - {round: 1, who: A}
  - expect: {M: {current_hp: 85}}
---
name: "Whoever gets free of a whirlwind steps out of it"
# tells: A is pushed
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 1
      map: ["........", "........", "........", "........"]
      positions: {M: [0, 0], A: [5, 2]}
      enemies: [{name: M, monster: djinni, initiative: 50}]
      turns:
        - {round: 1, who: M, use: create whirlwind, target: A, rolls: {save: 1}}
        - {round: 1, who: A, action: escape, rolls: {escape: 20}}
  - expect: {A: {without: [restrained]}}
---
name: "A mummy lord whirls out of a grip"
# tells: M uses Whirlwind of Sand
rules: []
party:
  - {name: A, initiative: 100, class: fighter, level: 5}
steps:
  - fight:
      max_rounds: 1
      map: ["..........", ".........."]
      positions: {M: [0, 0], A: [1, 0]}
      enemies: [{name: M, monster: mummy lord, tactics: {never: [attack, glare, blinding dust, blasphemous word, channel negative energy], prefer: [whirlwind of sand]}, initiative: 50}]
      turns:
        - {round: 1, who: A, action: grapple, target: M, rolls: {A.check: 20, M.check: 1}}
        - {round: 1, who: M}
  - expect: {M: {without: [whirling-sand]}}
---
name: "A harpy's song is a charm, so an elf resists it better"
# tells: A makes a Wisdom save against Luring Song, with advantage
# tells: B makes a Wisdom save against Luring Song: 20
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50, traits: [fey-ancestry]}
  - {name: B, hp: 9, initiative: -60}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: harpy, initiative: 50}]
      turns:
        - {round: 1, who: M, use: luring song, rolls: {save: [20, 20]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {without: [lured]}}
---
name: "A grip that takes no hold restrains nobody"
# never tells: A is restrained
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50, condition_immunities: [grappled]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: crocodile, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: < 200}}
---
name: "Who braces against a leap makes a real Strength save"
# tells: with advantage (raging)
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50, abilities: {str: 18}, conditions: [raging]}
steps:
  - fight:
      max_rounds: 1
      map: ["..........", "..........", ".........."]
      positions: {M: [0, 0], A: [7, 0]}
      enemies: [{name: M, monster: bulette, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [3, 0], use: deadly leap, target: A, rolls: {save: 20}}
        - {round: 1, who: A}
  - expect: {A: {without: [prone]}}
---
name: "A kiss ends no charm whose save fails again"
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
  - {name: B, hp: 9, initiative: -60}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: M, monster: succubus/incubus, initiative: 50}]
      turns:
        - {round: 1, who: M, use: charm, target: A, rolls: {save: 1}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: M, use: draining kiss, target: A, rolls: {save: [1, 1]}}
        - {round: 2, who: A}
        - {round: 2, who: B}
  - expect: {A: {conditions: [charmed, drained]}}
---
name: "Nightmares spoil no attack"
# never tells: disadvantage
rules: []
party:
  - {name: A, initiative: 100, class: fighter, conditions: [hag-ridden]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: F}
  - expect: {F: {current_hp: 190}}
---
name: "A spy keeps its bonus action for what the turn dictates"
# never tells: dashes
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {M: [0, 0], A: [9, 0]}
      enemies: [{name: M, monster: spy, initiative: 50}]
      turns:
        - {round: 1, who: M, action: disengage, attack: A, rolls: {attack: 15}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: < 200}}
---
name: "A shadow has no language"
# tells: can't affect M
rules: []
party:
  - {name: A, initiative: 100, hp: 20, spells: [suggestion], slots: {2: 1}, spell_dc: 40}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: shadow, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: suggestion, target: M}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 16}}
