name: "Aid's hit points get past Chill Touch"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [aid], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: Bo, hp: 100, current_hp: 50, initiative: 70}
steps:
  - gain: {who: Bo, condition: chill touch}
  - heal: {who: Bo, amount: 9}
  - expect: {Bo: {current_hp: 50}}
  - cast: {who: Ada, spell: aid, target: Bo}
  - expect: {Bo: {current_hp: 55, max_hp: 105}}
---
name: "One who sees Spike Growth cast walks round it"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spike growth], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      map: ["................", "................", "................", "................", "................", "................", "................", "................"]
      positions: {Ada: [0, 0], Orc: [14, 0]}
      enemies:
        - {name: Orc, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [8, 1]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
  - expect: {Orc: {current_hp: 100}}
---
name: "One who didn't see it, and fails to notice, walks in"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spike growth], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      map: ["................", "................", "................", "................", "................", "................", "................", "................"]
      positions: {Ada: [0, 0], Post: [15, 7]}
      reinforcements:
        - round: 2
          at: [14, 0]
          enemies: [{name: Orc, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}], initiative: 70}]
      enemies: [{name: Post, hp: 100, speed: 0}]
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [8, 1]}
        - {round: 2, who: Ada}
    rolls: {Orc.check: 1}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: "One who notices it walks round"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spike growth], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      map: ["................", "................", "................", "................", "................", "................", "................", "................"]
      positions: {Ada: [0, 0], Post: [15, 7]}
      reinforcements:
        - round: 2
          at: [14, 0]
          enemies: [{name: Orc, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}], initiative: 70}]
      enemies: [{name: Post, hp: 100, speed: 0}]
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [8, 1]}
        - {round: 2, who: Ada}
    rolls: {Orc.check: 20}
  - expect: {Orc: {current_hp: 100}}
---
name: "Each meteor falls where it is told to, and none elsewhere"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [meteor swarm], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [20, 0], Gob: [250, 0], Imp: [60, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
        - {name: Gob, hp: 100, initiative: 40}
        - {name: Imp, hp: 100, initiative: 10}
      turns:
        - {round: 1, who: Ada, cast: meteor swarm, along: [[20, 0], [21, 0], [250, 0]], rolls: {damage: [20, 20], save: [1, 1]}}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
        - {round: 1, who: Imp}
  - expect: {Orc: {current_hp: 60}, Gob: {current_hp: 60}, Imp: {current_hp: 100}}
---
name: "There is no fifth meteor"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [meteor swarm], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [20, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: meteor swarm, along: [[20, 0], [21, 0], [22, 0], [23, 0], [24, 0]]}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: "A Spiritual Weapon strikes far from its caster"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spiritual weapon], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, speed: 100, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [20, 0], Orc: [30, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Orc, rolls: {attack: 1}}
        - {round: 1, who: Ada, move: [0, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: spiritual weapon, target: Orc, rolls: {attack: 15, damage: 6}}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 94}}
---
name: "The levitated pull themselves along a wall"
# tells: (30 feet)
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [levitate], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      map: ["########", "........", "........", "........"]
      positions: {Ada: [0, 1], Orc: [7, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [3, 1]}
        - {round: 2, who: Orc}
  - expect: {Ada: {conditions: [levitating]}}
---
name: "With no wall at hand they hang there"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [levitate], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100, speed: 100, attacks: [{name: Pike, to_hit: 50, reach: 20, damage: 5 piercing}]}
steps:
  - fight:
      max_rounds: 2
      map: ["########", "........", "........", "........"]
      positions: {Ada: [0, 3], Orc: [7, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [6, 3], attack: Orc}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: "A Floating Disk takes a load for an hour"
rules: [encumbrance]
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [floating disk], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, carrying: 120, initiative: 100}
  - {name: Bo, hp: 100, carrying: 140, initiative: 70}
steps:
  - expect: {Bo: {conditions: [heavily-encumbered]}}
  - cast: {who: Ada, spell: floating disk}
  - expect: {Ada: {speed: 30}, Bo: {speed: 30}}
  - wait: 1 hour
  - expect: {Bo: {conditions: [heavily-encumbered]}}
---
name: "A masked fiend is not detected"
# never tells: senses where Orc is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect evil and good], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, type: fiend, conditions: [hidden, invisible, masked-as-mortal], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect evil and good}
        - {round: 1, who: Orc}
---
name: "A mortal that is masked as unearthly is"
# tells: senses where Orc is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect evil and good], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, type: humanoid, conditions: [hidden, invisible, masked-as-unearthly], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect evil and good}
        - {round: 1, who: Orc}
---
name: "Arcanist's Magic Aura lasts a day"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [arcanist's magic aura], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - cast: {who: Ada, spell: arcanist's magic aura, option: unearthly}
  - expect: {Ada: {conditions: [masked-as-unearthly]}}
  - wait: 1 day
  - expect: {Ada: {without: [masked-as-unearthly]}}
---
name: "A critical hit on a wall rolls its dice twice"
# tells: takes 12 damage
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [wall of ice], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 3], Orc: [5, 3]}
      enemies:
        - {name: Orc, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 1d6 slashing}], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, 0], [4, 6]]}
        - {round: 1, who: Orc, action: breach, rolls: {attack: 20, damage: 12}}
---
name: "A poisoned creature has disadvantage against a wall"
# tells: 2d20
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [wall of ice], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 3], Orc: [5, 3]}
      enemies:
        - {name: Orc, hp: 100, attacks: [{name: Axe, to_hit: 5, damage: 1d6 slashing}], conditions: [poisoned], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, 0], [4, 6]]}
        - {round: 1, who: Orc, action: breach, rolls: {attack: 2}}
---
name: "The ground of a weak spell does not slow a rakshasa"
# tells: [8, 0] (5 feet)
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spike growth], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], M: [12, 0]}
      enemies:
        - {name: M, monster: rakshasa, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [10, 0]}
        - {round: 1, who: M, move: [8, 0]}
---
name: "It slows anyone else"
# tells: [8, 0] (10 feet)
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spike growth], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], M: [12, 0]}
      enemies:
        - {name: M, hp: 100, speed: 40, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [10, 0]}
        - {round: 1, who: M, move: [8, 0]}
---
name: "Raise Dead leaves a magical disease"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [raise dead, contagion], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - {cast: {who: Ada, spell: contagion, target: Bo}, rolls: {attack: 19}}
  - damage: {who: Bo, amount: 300}
  - cast: {who: Ada, spell: raise dead, target: Bo}
  - expect: {Bo: {current_hp: 1, conditions: [diseased]}}
---
name: "It cures a common one"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [raise dead], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: Bo, hp: 100, conditions: [rat-fever], initiative: 70}
steps:
  - damage: {who: Bo, amount: 300}
  - cast: {who: Ada, spell: raise dead, target: Bo}
  - expect: {Bo: {current_hp: 1, without: [diseased, rat-fever]}}
---
name: "Burning webs hurt one who is not stuck in them"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [web, burning hands], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, saves: {dex: 10}, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: web, at: [4, 0]}
        - {round: 1, who: Orc, rolls: {save: 20}}
        - {round: 2, who: Ada, cast: burning hands, at: [3, 0], rolls: {damage: 10, save: 1}}
        - {round: 2, who: Orc, rolls: {web: 5}}
  - expect: {Orc: {current_hp: 85}}
---
name: "Thunder sets no web alight"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [web, shatter], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, saves: {dex: 10}, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: web, at: [4, 0]}
        - {round: 1, who: Orc, rolls: {save: 20}}
        - {round: 2, who: Ada, cast: shatter, at: [4, 0], rolls: {damage: 10, save: 1}}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 90}}
---
name: "No weak spell detects a rakshasa"
# never tells: senses where M is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect evil and good], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: rakshasa, conditions: [hidden, invisible], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect evil and good}
        - {round: 1, who: M}
  - expect: {M: {conditions: [invisible]}}
---
name: "It detects a bearded devil"
# tells: senses where M is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect evil and good], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: bearded devil, conditions: [hidden, invisible], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect evil and good}
        - {round: 1, who: M}
  - expect: {M: {conditions: [invisible]}}
---
name: "Detect Poison and Disease finds a spider"
# tells: senses where M is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect poison and disease], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: giant spider, conditions: [hidden, invisible], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect poison and disease}
        - {round: 1, who: M}
  - expect: {M: {conditions: [invisible]}}
---
name: "It finds no wolf"
# never tells: senses where M is
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [detect poison and disease], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: M, monster: wolf, conditions: [hidden, invisible], initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: detect poison and disease}
        - {round: 1, who: M}
  - expect: {M: {conditions: [invisible]}}
---
name: "Mass Heal cures all whom it heals, and heals nobody unseen"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [mass heal], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: Bo, hp: 100, current_hp: 1, initiative: 70}
  - {name: Cy, hp: 100, current_hp: 1, conditions: [rat-fever], initiative: 40}
  - {name: Di, hp: 100, current_hp: 1, conditions: [invisible], initiative: 10}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -20}
      turns:
        - {round: 1, who: Ada, cast: mass heal, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Di}
        - {round: 1, who: Orc}
  - expect: {Cy: {current_hp: 100, without: [rat-fever]}, Di: {current_hp: 1}}
---
name: "Hot metal burns at any distance"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [heat metal], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, armor: plate, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: heat metal, target: Orc, rolls: {damage: 5}}
        - {round: 1, who: Orc, move: [16, 0]}
        - {round: 2, who: Ada, use: heat metal, target: Orc, rolls: {damage: 5}}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 90}}
---
name: "A Moonbeam moves on beyond its range"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [moonbeam], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [30, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 70}
      turns:
        - {round: 1, who: Ada, cast: moonbeam, at: [22, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: moonbeam, at: [30, 0]}
        - {round: 2, who: Orc, rolls: {damage: 10, save: 1}}
  - expect: {Orc: {current_hp: 90}}
---
name: "Spirit Guardians spare only a friend who is seen"
rules: []
party:
  - {name: Ada, hp: 100, spell_dc: 15, spell_attack: 7, spells: [spirit guardians], slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1}, initiative: 100}
  - {name: Bo, hp: 100, conditions: [invisible], initiative: 70}
  - {name: Cy, hp: 100, initiative: 40}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [0, 1], Orc: [9, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 10}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Bo, rolls: {damage: 10, save: 1}}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
  - expect: {Bo: {current_hp: 90}, Cy: {current_hp: 100}}
