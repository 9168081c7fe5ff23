name: A Wall of Force stops arrows
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force, fireball, disintegrate, dispel magic, misty step], slots: {2: 1, 3: 1, 5: 1, 6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: wall, along: [[4, -5], [4, 5]]}
  - expect: {Ada: {current_hp: 100}}
---
name: One who is past its end shoots
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force, fireball, disintegrate, dispel magic, misty step], slots: {2: 1, 3: 1, 5: 1, 6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: wall, along: [[4, 2], [4, 5]]}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: It stops a Fireball that bursts before it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force, fireball, disintegrate, dispel magic, misty step], slots: {2: 1, 3: 1, 5: 1, 6: 1}, saves: {con: 50}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [fireball], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [-4, 0], Bo: [-4, 1], Orc: [5, 0], Imp: [3, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: wall, along: [[4, -5], [4, 5]]}
        - {round: 1, who: Bo, cast: fireball, at: [3, 0], rolls: {damage: 20}}
  - expect: {Orc: {current_hp: 100}, Imp: {current_hp: 80}}
---
name: Dispel Magic leaves it, and Disintegrate ends it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force, fireball, disintegrate, dispel magic, misty step], slots: {2: 1, 3: 1, 5: 1, 6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: wall, along: [[4, -5], [4, 5]]}
        - {round: 2, who: Ada, cast: dispel magic, at: [4, 0]}
        - {round: 3, who: Ada, cast: disintegrate, at: [4, 0]}
        - {round: 3, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A dome holds the last enemy for as long as it is kept up
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 4
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: dome, at: [4, 0]}
  - expect: {Ada: {current_hp: 100}}
---
name: It is let out when the caster lets go
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: dome, at: [4, 0]}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 2, who: Orc, move: [1, 0], attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A short wall is walked round
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of force], slots: {5: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of force, option: wall, along: [[2, -1], [2, 1]]}
  - expect: {Ada: {current_hp: "< 100"}}
---
name: A cage of bars holds two, and lets arrows out
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [4, 0], Imp: [5, -1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: forcecage, option: cage, at: [5, 0]}
        - {round: 1, who: Imp, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A box lets nothing out
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: forcecage, option: box, at: [5, 0]}
  - expect: {Ada: {current_hp: 100}}
---
name: A teleport out of the box fails with the save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}], saves: {cha: 25}, spells: [misty step], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada, cast: forcecage, option: box, at: [5, 0]}
        - {round: 1, who: Orc, cast: misty step, at: [5, 4], rolls: {save: 1}}
  - expect: {Ada: {current_hp: 100}}
---
name: A teleport out of the box takes a save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forcecage], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}], saves: {cha: 25}, spells: [misty step], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada, cast: forcecage, option: box, at: [5, 0]}
        - {round: 1, who: Orc, cast: misty step, at: [5, 4], rolls: {save: 20}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A Wall of Ice hurts one whom it cuts, and pushes it behind
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, -8], [4, 8]], rolls: {damage: 30}}
  - expect: {Orc: {current_hp: 70}, Ada: {current_hp: 100}}
---
name: Fire breaches it, and the air in the gap is frigid
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Torch, to_hit: 50, damage: 15 fire}]}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, -8], [4, 8]]}
        - {round: 1, who: Orc, action: breach, rolls: {attack: 10}}
        - {round: 2, who: Orc, move: [3, 0], rolls: {damage: 18}}
  - expect: {Orc: {current_hp: 82}}
---
name: One blow of an axe does not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [5, 0], Imp: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, -8], [4, 8]]}
        - {round: 1, who: Orc, action: breach, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 100}}
---
name: Tactics break through a wall that has no way round
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 5
      map: ["..........", "..........", ".........."]
      positions: {Ada: [0, 1], Orc: [9, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Torch, to_hit: 50, damage: 15 fire}]}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, 0], [4, 2]]}
  - expect: {Ada: {current_hp: "< 100"}, Orc: {current_hp: "< 100"}}
---
name: A ring of stone shuts in one who fails to dodge
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of stone], slots: {5: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}], saves: {dex: 25}}
      turns:
        - {round: 1, who: Ada, cast: wall of stone, option: ring, at: [8, 0], rolls: {Orc.save: 1}}
  - expect: {Ada: {current_hp: 100}}
---
name: A ring of stone closes behind one who dodges
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of stone], slots: {5: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}], saves: {dex: 25}}
      turns:
        - {round: 1, who: Ada, cast: wall of stone, option: ring, at: [8, 0], rolls: {Orc.save: 20}}
        - {round: 1, who: Orc, move: [5, -2], attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A bridge of stone leads over lava
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of stone], slots: {5: 1}, saves: {con: 50}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["...PP....", "...PP....", "...PP...."]
      terrain: {P: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 0], Bo: [2, 1], Orc: [8, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: wall of stone, option: bridge, along: [[3, 1], [4, 1]]}
        - {round: 1, who: Bo, move: [4, 1]}
  - expect: {Bo: {current_hp: 100}}
---
name: It is gone with its spell
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of stone], slots: {5: 1}, saves: {con: 50}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: ["...PP....", "...PP....", "...PP...."]
      terrain: {P: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 0], Bo: [2, 1], Orc: [8, 2]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: wall of stone, option: bridge, along: [[3, 1], [4, 1]]}
        - {round: 1, who: Bo, move: [4, 1]}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 2, who: Bo, move: [5, 1]}
  - expect: {Bo: {current_hp: "< 100"}}
---
name: Passwall opens 20 feet of wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [passwall], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["...####...", "...####...", "...####..."]
      positions: {Ada: [2, 1], Orc: [7, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: passwall, at: [3, 1]}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: Passwall does not get through 25 feet of wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [passwall], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["...#####...", "...#####...", "...#####..."]
      positions: {Ada: [2, 1], Orc: [8, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: passwall, at: [3, 1]}
  - expect: {Ada: {current_hp: 100}}
---
name: Stone Shape opens 5 feet of wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [stone shape], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["...#...", "...#...", "...#..."]
      positions: {Ada: [2, 1], Orc: [4, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: stone shape, at: [3, 1]}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: Stone Shape does not get through 10 feet of wall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [stone shape], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["...##...", "...##...", "...##..."]
      positions: {Ada: [2, 1], Orc: [5, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada, cast: stone shape, at: [3, 1]}
  - expect: {Ada: {current_hp: 100}}
---
name: An Arcane Lock holds against a check of 19
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [arcane lock], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["..#..", ".S+..", "..#.."]
      terrain: {S: {name: soot, condition: blinded}}
      positions: {Ada: [1, 1], Orc: [3, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: arcane lock, at: [2, 1]}
        - {round: 1, who: Ada, move: [0, 0]}
        - {round: 1, who: Orc, move: [1, 1], rolls: {check: 19}}
  - expect: {Orc: {without: [blinded]}}
---
name: An Arcane Lock gives way to a check of 20
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [arcane lock], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["..#..", ".S+..", "..#.."]
      terrain: {S: {name: soot, condition: blinded}}
      positions: {Ada: [1, 1], Orc: [3, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: arcane lock, at: [2, 1]}
        - {round: 1, who: Ada, move: [0, 0]}
        - {round: 1, who: Orc, move: [1, 1], rolls: {check: 20}}
  - expect: {Orc: {conditions: [blinded]}}
---
name: A ring of blades is round
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [blade barrier], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [4, 4], Imp: [6, 6], Rat: [3, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}}
        - {name: Rat, hp: 100, initiative: 5, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: blade barrier, option: ring, at: [0, 0]}
        - {round: 1, who: Orc, action: dodge, rolls: {damage: 30}}
  - expect: {Orc: {current_hp: 70}, Imp: {current_hp: 100}, Rat: {current_hp: 100}}
---
name: A Wall of Ice is no cover against itself
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {dex: 20}}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, along: [[4, -8], [4, 8]], rolls: {damage: 30, save: 19}}
  - expect: {Orc: {current_hp: 70}}
---
name: With no grid it parts the sides until it is breached
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of ice], slots: {6: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 300, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 15 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: wall of ice, target: Orc}
  - expect: {Ada: {current_hp: 100}}
---
name: One whom a wall pushes aside meets what it is pushed into
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of stone], slots: {5: 1}, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      map: ["...PP....", "...PP....", "...PP...."]
      terrain: {P: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 1], Orc: [2, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Orc, action: dodge}
        - {round: 1, who: Ada, cast: wall of stone, along: [[2, 0], [2, 2]]}
  - expect: {Orc: {current_hp: 70}}
