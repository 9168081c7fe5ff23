name: An efreeti grants three wishes on a 91
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [efreeti bottle], current_hp: 1}
steps:
  - cast: {who: Ada, spell: open the bottle}
    rolls: {efreeti: 91}
  - cast: {who: Ada, spell: heal}
  - expect: {Ada: {current_hp: 71, resources: {efreeti-wishes: 2, efreeti-bottle: 0}}}
---
name: It grants none on a 90
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [efreeti bottle], current_hp: 1}
steps:
  - cast: {who: Ada, spell: open the bottle}
    rolls: {efreeti: 90}
  - cast: {who: Ada, spell: heal}
  - expect: {Ada: {current_hp: 1}}
---
name: A horn of the goat of terror is a +2 sword
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [ivory goats]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: goat of terror}
        - {round: 2, who: Ada, use: take the horn sword}
        - {round: 3, who: Ada, attack: Orc, with: horn sword, rolls: {attack: 3, damage: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}}
---
name: There is no horn before the goat
# never tells: attacks Orc with Horn
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [ivory goats]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: horn sword}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}}
---
name: The pipes turn the enemy's swarm
# tells: Rats attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: swarm of rats, name: Rats}, {name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: play the pipes, rolls: {pipes: [10, 11]}}
    rolls: {Ada.initiative: 20, Rats.initiative: 1, Orc.initiative: 1}
---
name: A swarm that ties is not swayed again that day
# tells: Round 2
# never tells: Rats attacks Orc
# never tells: Rats gains swayed
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: swarm of rats, name: Rats}, {name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: play the pipes, rolls: {pipes: [10, 10]}}
        - {round: 2, who: Ada, use: play the pipes}
    rolls: {Ada.initiative: 20, Rats.initiative: 1, Orc.initiative: 1}
---
name: A giant rat leaves a piper alone
# never tells: attacks Ada
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [giant rat]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Giant Rat.initiative: 1}
---
name: A giant rat that is attacked fights back
# tells: attacks Ada
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [giant rat]
      turns:
        - {round: 1, who: Ada, attack: Giant Rat, rolls: {attack: 1}}
    rolls: {Ada.initiative: 20, Giant Rat.initiative: 1}
---
name: A wand of wonder calls an animal that takes no side
# tells: Rhinoceros 1 gains stray
# never tells: Rhinoceros 1 attacks
# never tells: attacks Ada's Rhino
rules: []
party:
  - {name: Ada, class: wizard, hp: 90, companions: [], gear: [wand of wonder]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 34, animal: 25}}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A stray animal turns on the side that hurts it
# tells: Elephant 1 attacks Ada
rules: []
party:
  - {name: Ada, class: sorcerer, hp: 90, companions: [], gear: [wand of wonder], level: 5, spells: [fireball]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 36, animal: 26}}
        - {round: 2, who: Ada, cast: fireball, target: Orc}
        - {round: 3, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Its gems are shared by those in the line
rules: []
party:
  - {name: Ada, class: wizard, hp: 90, companions: [], gear: [wand of wonder]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0], Hob: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 88, gems: 3}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
  - expect: {Orc: {current_hp: 185}, Hob: {current_hp: 185}}
---
name: A sphere touches those in its path
rules: []
party:
  - {name: Ada, class: wizard, level: 9, hp: 90, abilities: {int: 20}, skills: [arcana], companions: [], gear: [sphere of annihilation]}
steps:
  - fight:
      positions: {Ada: [0, 0], Hob: [5, 0], Gob: [5, 1], Orc: [7, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200}, {name: Gob, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 16, Orc.save: 1, Hob.save: 1, damage: [20, 20]}}
        - {round: 1, who: Hob}
        - {round: 1, who: Gob}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1, Gob.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Hob: {current_hp: 180}, Gob: {current_hp: 200}}
---
name: An enemy who wins the contest turns the sphere
rules: []
party:
  - {name: Ada, class: wizard, level: 9, hp: 90, abilities: {int: 20}, skills: [arcana], companions: [], gear: [sphere of annihilation]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 16, save: 1, damage: 20}}
        - {round: 1, who: Orc, action: seize-the-sphere, target: Ada, rolls: {sphere: [1, 11], Ada.save: 1, damage: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 70}}
---
name: A tie leaves the sphere with its owner
rules: []
party:
  - {name: Ada, class: wizard, level: 9, hp: 90, abilities: {int: 20}, skills: [arcana], companions: [], gear: [sphere of annihilation]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 16, save: 1, damage: 20}}
        - {round: 1, who: Orc, action: seize-the-sphere, target: Ada, rolls: {sphere: [1, 10]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: A rod of security ends the fight, and each hour heals a hit die
# tells: after 1 round
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [rod of security], current_hp: 10}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 5
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rod of security}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - wait: 2 hours
    rolls: {hit-die: [4, 6]}
  - expect: {Ada: {current_hp: 20, resources: {rod-of-security: 0}}}
---
name: Tactics use the rod at a quarter of the party's hit points
# tells: uses Rod of Security
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [rod of security], current_hp: 22, without: [second wind]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: They fight on above that
# never tells: uses Rod of Security
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [rod of security], current_hp: 23, without: [second wind]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Those beside a well of many worlds step through it
# tells: Bo steps into another world
# tells: can't open another portal
# never tells: Cy steps
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [well of many worlds]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
  - {name: Cy, hp: 9}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [0, 2], Orc: [20, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: well of many worlds}
        - {round: 1, who: Bo, action: enter-the-well}
        - {round: 1, who: Cy, action: enter-the-well}
        - {round: 2, who: Ada, use: well of many worlds}
        - {round: 2, who: Cy}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A robe's pit opens under an enemy, and its horse is ridden
# tells: Orc is prone
# tells: Ada mounts
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [robe of useful items]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: patch of a pit, target: Orc, rolls: {damage: 4}}
        - {round: 2, who: Ada, use: patch of a horse}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 196}}
---
name: A lance has disadvantage at 5 feet, and takes the shield hand on foot
# tells: Lance, with disadvantage
# tells: against AC 16
rules: []
party:
  - {name: Ada, class: fighter, styles: [], weapons: [lance], armor: chain mail, shield: shield}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: From the saddle at 10 feet it has neither
# tells: Lance: 
# never tells: shield-aside
rules: []
party:
  - {name: Ada, class: fighter, styles: [], weapons: [lance], armor: chain mail, shield: shield, companions: [{monster: warhorse, name: Ember}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0]}
      mounts: {Ada: Ember}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A net holds after its thrower has fallen
rules: []
party:
  - {name: Ada, class: fighter, current_hp: 1, weapons: [net]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 19}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Orc: {conditions: [restrained]}, Ada: {current_hp: 0}}
---
name: A ring of earth command walks through rock
# tells: to [3, 0]
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [ring of earth elemental command]}
steps:
  - fight:
      map: ["..#..", "..#.."]
      positions: {Ada: [1, 0], Orc: [4, 1]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
