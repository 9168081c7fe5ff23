name: "A smite is passed up on one hit, and paid with a level 2 slot on the next"
# never tells: skipped
# never tells: level 1 slot
rules: []
party:
  - {name: A, initiative: 100, class: paladin, level: 5}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, with: longsword, forgoing: divine smite, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A, attack: F, with: longsword, using: divine smite, level: 2, rolls: {attack: 15, damage: 1, divine-smite: 10}}
        - {round: 1, who: F}
  - expect: {A: {resources: {slot-1: 4, slot-2: 1}}}
---
name: "A smite that no hit sets off is skipped with the reason"
# tells: nothing set it off
rules: []
party:
  - {name: A, initiative: 100, class: paladin, level: 2}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, using: divine smite, rolls: {attack: 1}}
        - {round: 1, who: F}
  - expect: {A: {resources: {slot-1: 2}}}
---
name: "A Stunning Strike lands on the weak when told, and spares the strong when forgone"
rules: []
party:
  - {name: A, initiative: 100, class: monk, level: 5}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}, {name: G, hp: 15, ac: 10, initiative: -90}]
      turns:
        - {round: 1, who: A, attack: F, with: unarmed strike, forgoing: stunning strike, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A, attack: G, with: unarmed strike, using: stunning strike, rolls: {attack: 15, damage: 1, stunning-strike: 1}}
        - {round: 1, who: F}
  - expect: {A: {resources: {ki: 4}}, F: {without: [stunned]}, G: {conditions: [stunned]}}
---
name: "A flurry takes the technique that the turn names"
# never tells: F is prone
# never tells: Dexterity sav
rules: []
party:
  - {name: A, initiative: 100, class: monk, level: 3}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, use: flurry of blows, target: F, using: open hand no reactions, rolls: {attack: [1, 15, 1], damage: 1}}
        - {round: 1, who: F}
  - expect: {F: {conditions: [off-balance]}}
---
name: "A barbarian fights with care in one round, and in a frenzy though tired in the next"
# tells: A is frenzied
# never tells: with advantage
rules: []
party:
  - {name: A, initiative: 100, class: barbarian, level: 3, exhaustion: 1}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, forgoing: reckless attack, rolls: {attack: 15}}
        - {round: 1, who: F}
        - {round: 2, who: A, use: rage, using: frenzy}
        - {round: 2, who: F}
  - expect: {A: {exhaustion: 2}}
---
name: "A bloodied barbarian is reckless when told"
rules: []
party:
  - {name: A, initiative: 100, class: barbarian, level: 2, current_hp: 5}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, attack: F, using: reckless attack, rolls: {attack: 15}}
        - {round: 1, who: F}
  - expect: {A: {conditions: [off-guard]}}
---
name: "An enemy's entry says whether a rogue dodges"
rules: []
party:
  - {name: A, initiative: 100, class: rogue, level: 5, hp: 100}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: F, attack: A, forgoing: uncanny dodge, rolls: {attack: 15}}
        - {round: 2, who: A}
        - {round: 2, who: F, attack: A, rolls: {attack: 15}}
  - expect: {A: {current_hp: 70}}
---
name: "A fiend that is hurled through hell comes back unhurt"
rules: []
party:
  - {name: A, initiative: 100, class: warlock, level: 14}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}], type: fiend}]
      turns:
        - {round: 1, who: A, attack: F, with: dagger, using: hurl through hell, rolls: {attack: 15, damage: 1}}
        - {round: 2, who: A}
        - {round: 2, who: F}
  - expect: {F: {current_hp: at least 190}, A: {resources: {hurl-through-hell: 0}}}
---
name: "All the rays of a lesser spell are overchanneled for one use"
# never tells: A takes
rules: []
party:
  - {name: A, initiative: 100, class: wizard, level: 14, abilities: {int: 10}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, cast: scorching ray, level: 2, target: F, using: overchannel, rolls: {attack: [19, 19, 19]}}
        - {round: 1, who: F}
  - expect: {F: {current_hp: 164}, A: {without: [bloodied], resources: {overchannel: 0}}}
---
name: "A twin goes to the second target"
# never tells: takes only
rules: []
party:
  - {name: A, initiative: 100, class: sorcerer, level: 3, choices: {metamagic: [twinned spell]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}, {name: G, hp: 200, ac: 10, initiative: -90}, {name: H, hp: 200, ac: 25, initiative: -99}]
      turns:
        - {round: 1, who: A, action: twinned-spell, cast: fire bolt, target: [F, H], rolls: {attack: [1, 20], damage: 4}}
        - {round: 1, who: F}
        - {round: 1, who: G}
        - {round: 1, who: H}
  - expect: {H: {current_hp: 196}, G: {current_hp: 200}}
---
name: "One who would look away meets a gaze when told to"
# tells: A gains turning-to-stone
rules: []
party:
  - {name: A, hp: 200, ac: 10, initiative: -50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, monster: basilisk, initiative: -99}]
      turns:
        - {round: 1, who: A, forgoing: avert eyes, rolls: {save: 1}}
        - {round: 1, who: M}
  - expect: {A: {without: [averting-eyes]}}
---
name: "The incapacitated walk but do not strike, and the stunned do neither"
# tells: A moves
# tells: it can't act
# never tells: B moves
rules: []
party:
  - {name: A, initiative: 100, class: fighter, conditions: [incapacitated]}
  - {name: B, hp: 20, initiative: 50, conditions: [stunned]}
  - {name: C, hp: 20, initiative: 30}
steps:
  - fight:
      max_rounds: 1
      map: [".....", "....."]
      positions: {A: [0, 0], B: [0, 1], C: [1, 1], F: [4, 0]}
      enemies: [{name: F, hp: 200, ac: 10, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20}]}]
      turns:
        - {round: 1, who: A, move: [3, 0], attack: F}
        - {round: 1, who: B, move: [3, 1]}
        - {round: 1, who: C}
        - {round: 1, who: F}
  - expect: {F: {current_hp: 200}}
