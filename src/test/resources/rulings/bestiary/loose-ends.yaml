name: "Venom leaves a beast stable and paralyzed"
# never tells: Dog dies
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Dog, hp: 10, pc: false, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: giant spider, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Dog}
        - {round: 1, who: M, attack: Dog, with: bite, rolls: {attack: 15, save: 1, damage: [1, 10]}}
  - expect: {Dog: {conditions: [paralyzed]}}
---
name: "The bite alone kills it"
# tells: Dog dies
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Dog, hp: 10, pc: false, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: giant spider, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Dog}
        - {round: 1, who: M, attack: Dog, with: bite, rolls: {attack: 15, save: 1, damage: [8, 10]}}
---
name: "So does a second wound"
# tells: Dog dies
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Dog, hp: 10, pc: false, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: giant spider, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Dog}
        - {round: 1, who: M, attack: Dog, with: bite, rolls: {attack: 15, save: 1, damage: [1, 10]}}
  - damage: {who: Dog, amount: 1}
---
name: "The charm of a dryad outlasts the fight, by a day"
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: dryad, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: M, use: fey charm, target: Ada, rolls: {save: 1}}
  - expect: {Ada: {conditions: [charmed], without: [in-thrall]}}
  - wait: 1 day
  - expect: {Ada: {without: [charmed]}}
---
name: "The charm of a succubus outlasts the fight, by a day"
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: succubus/incubus, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: M, use: charm, target: Ada, rolls: {save: 1}}
  - expect: {Ada: {conditions: [charmed], without: [in-thrall]}}
  - wait: 1 day
  - expect: {Ada: {without: [charmed]}}
---
name: "A charm dies with its charmer"
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Bo, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 30 slashing}], initiative: 70}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: M, monster: dryad, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: M, use: fey charm, target: Ada, rolls: {save: 1}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo, attack: M, rolls: {attack: 15}}
        - {round: 2, who: M}
  - expect: {Ada: {without: [charmed]}}
---
name: "Whoever dodges a cube gives way"
# tells: Ada is pushed to
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [2, 0], M: [0, 0]}
      enemies:
        - {name: M, monster: gelatinous cube, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: engulf, rolls: {save: 20}}
  - expect: {Ada: {without: [engulfed]}}
---
name: "In a dead end it is engulfed all the same"
# tells: Ada is engulfed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: ["...#", "..##"]
      positions: {Ada: [2, 0], M: [0, 0]}
      enemies:
        - {name: M, monster: gelatinous cube, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: engulf, rolls: {save: 20}}
---
name: "A hero walks into a cube, at a disadvantage, and alone"
# tells: Ada is engulfed
# tells: disadvantage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [2, 0], Bo: [2, 1], M: [0, 0]}
      enemies:
        - {name: M, monster: gelatinous cube, initiative: 40}
      turns:
        - {round: 1, who: Ada, action: step-into, target: M, rolls: {save: 1}}
        - {round: 1, who: Bo}
        - {round: 1, who: M}
  - expect: {Bo: {current_hp: 100}}
---
name: "Whoever withstands a Deadly Leap is pushed aside"
# tells: Ada is pushed to
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [4, 0], M: [0, 0]}
      enemies:
        - {name: M, monster: bulette, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: deadly leap, target: Ada, rolls: {save: 20}}
---
name: "Whoever fails lies where it stood"
# never tells: Ada is pushed to
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [4, 0], M: [0, 0]}
      enemies:
        - {name: M, monster: bulette, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: deadly leap, target: Ada, rolls: {save: 1}}
---
name: "A leap needs the movement for it"
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [12, 0], M: [0, 0]}
      enemies:
        - {name: M, monster: bulette, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, move: [8, 0], use: deadly leap, target: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: "A kraken flings where the die says"
# tells: Ada is pushed to [24, 32]
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [24, 20], M: [20, 20]}
      enemies:
        - {name: M, monster: kraken, legendary_actions: 0, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, attack: Ada, with: tentacle, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: M, use: fling, target: Ada, rolls: {direction: 5}}
---
name: "It flings over its own body too"
# tells: Ada is pushed to [12, 20]
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [24, 20], M: [20, 20]}
      enemies:
        - {name: M, monster: kraken, legendary_actions: 0, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, attack: Ada, with: tentacle, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: M, use: fling, target: Ada, rolls: {direction: 7}}
---
name: "A word of power is lost on a phantasm"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [power word kill], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      light: dim
      map: none
      enemies:
        - {name: M, monster: cloaker, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: phantasms}
        - {round: 2, who: Ada, cast: power word kill, target: M, rolls: {phantasms: 3}}
        - {round: 2, who: M}
  - expect: {M: {current_hp: 78}}
---
name: "It kills the cloaker itself"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [power word kill], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      light: dim
      map: none
      enemies:
        - {name: M, monster: cloaker, initiative: 70}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: M, use: phantasms}
        - {round: 2, who: Ada, cast: power word kill, target: M, rolls: {phantasms: 1}}
        - {round: 2, who: M}
  - expect: {M: {current_hp: 0}}
---
name: "Centipedes leave a beast alive"
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100}
  - {name: Dog, hp: 5, pc: false, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: swarm of centipedes, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Dog}
        - {round: 1, who: M, attack: Dog, rolls: {attack: 15, damage: 6}}
  - expect: {Dog: {conditions: [paralyzed]}}
---
name: "A ghost comes out beside its host"
# tells: M appears at [5, 0]
rules: []
party:
  - {name: Ada, hp: 10, initiative: 100}
  - {name: Bo, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}], initiative: 70}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [1, 0], M: [0, 0], Bo: [7, 0]}
      enemies:
        - {name: M, monster: ghost, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: M, use: possession, target: Ada, rolls: {save: 1}}
        - {round: 2, who: Ada, move: [6, 0]}
        - {round: 2, who: Bo, attack: Ada, rolls: {attack: 19}}
        - {round: 2, who: M}
  - expect: {Ada: {current_hp: 0}}
---
name: "A siege monster deals a wall double damage"
# tells: takes 30 damage
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [wall of ice], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 3], M: [5, 2]}
      enemies:
        - {name: M, monster: earth elemental, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, 0], [4, 6]]}
        - {round: 1, who: M, action: breach, rolls: {attack: 15, damage: 10}}
  - expect: {Ada: {current_hp: 100}}
---
name: "An ogre does not"
# tells: takes 14 damage
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [wall of ice], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 3], M: [5, 2]}
      enemies:
        - {name: M, monster: ogre, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, 0], [4, 6]]}
        - {round: 1, who: M, action: breach, rolls: {attack: 15, damage: 10}}
  - expect: {Ada: {current_hp: 100}}
---
name: "A stalker finds its quarry, and no other"
# tells: knows where Ada is
# never tells: knows where Bo is
rules: []
party:
  - {name: Ada, hp: 100, conditions: [hidden, invisible], initiative: 100}
  - {name: Bo, hp: 100, conditions: [hidden, invisible], initiative: 70}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], M: [4, 0]}
      enemies:
        - {name: M, monster: invisible stalker, initiative: 40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: M}
---
name: "Whoever cures an azer by touch is burned"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [cure wounds, healing word], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: M, monster: azer, current_hp: 5, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 40}
      turns:
        - {round: 1, who: Ada, cast: cure wounds, target: M, rolls: {M.damage: 6}}
        - {round: 1, who: M}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 94}}
---
name: "A word does it safely"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [cure wounds, healing word], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: M, monster: azer, current_hp: 5, initiative: 70}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 40}
      turns:
        - {round: 1, who: Ada, cast: healing word, target: M}
        - {round: 1, who: M}
        - {round: 1, who: Orc}
  - expect: {Ada: {current_hp: 100}}
