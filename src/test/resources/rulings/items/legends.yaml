name: Plate armor of etherealness takes its wearer out of reach
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [plate armor of etherealness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: turn ethereal}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [ethereal], resources: {plate-armor-of-etherealness: 0}}}
---
name: An ethereal wearer comes back by itself
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [plate armor of etherealness]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: turn ethereal}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [ethereal]}}
---
name: A robe of stars leads to the Astral Plane and back, for no star
# tells: Ada gains astral
# tells: Leave the Astral
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [robe of stars]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: enter the astral}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {robe-of-stars: 6}}}
---
name: Oil of etherealness is put on ahead
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [oil of etherealness]}
steps:
  - cast: {who: Ada, spell: oil of etherealness}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [ethereal], resources: {oil-of-etherealness: 0}}}
---
name: An amulet of the planes takes its wearer alone on a 15
# tells: Ada is out of the fight
# never tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [amulet of the planes]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: amulet of the planes, rolls: {amulet: 13}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An amulet of the planes sweeps the enemy along on a 14
# tells: Ada is out of the fight
# tells: Orc is out of the fight
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [amulet of the planes]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: amulet of the planes, rolls: {amulet: 12}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An amulet of the planes sends an enemy away
# tells: The party wins
# never tells: Ada is out of the fight
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [amulet of the planes]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: send to a plane, target: Orc, rolls: {amulet: 13, attack: 19, Orc.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A cubic gate sends away one who saves with 16
# tells: The party wins
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [cubic gate]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: plane shift, target: Orc, rolls: {attack: 19, Orc.save: 16}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {cubic-gate: 2}}}
---
name: A cubic gate fails against a 17
# never tells: The party wins
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [cubic gate]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: plane shift, target: Orc, rolls: {attack: 19, Orc.save: 17}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {cubic-gate: 2}}}
---
name: A ring of three wishes casts the spell that is named
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [{item: ring of three wishes, kind: disintegrate}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Orc, rolls: {Orc.save: 1, damage: 30}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 130}, Ada: {resources: {ring-of-three-wishes: 2}}}
---
name: A luck blade has one wish, and keeps its luck
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [luck blade], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: heal, target: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 71, resources: {luck-blade: 1, luck-blade-wish: 0}}}
---
name: A mirror of life trapping takes one who saves with 14
# tells: in-a-mirror
# tells: The party wins
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping, rolls: {Orc.save: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A mirror of life trapping has no hold on a construct
# never tells: in-a-mirror
# never tells: Orc makes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: construct}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A mirror of life trapping tries again on each turn
# tells: Round 2
# tells: The party wins
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping, rolls: {Orc.save: 15}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [15, 14]}
---
name: An apparatus of the crab shelters its pilot while it has a hit point
# tells: Ada gains in-the-apparatus
# tells: Apparatus 1 attacks Orc with Claw
# never tells: Ada attacks
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [apparatus of the crab]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Ram, to_hit: 10, damage: 199 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.attack: 10}
  - expect: {Ada: {current_hp: 90, resources: {apparatus-of-the-crab: 1}}}
---
name: An apparatus of the crab is wrecked by 200 damage, and lets its pilot out
# tells: Ada gains in-the-apparatus
# tells: Ada attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [apparatus of the crab]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Ram, to_hit: 10, damage: 200 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: board the apparatus}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.attack: 10}
  - expect: {Ada: {current_hp: 90, resources: {apparatus-of-the-crab: 0}}}
---
name: A full iron flask lets out its monster, once
# tells: Ada's Vrock
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [{item: full iron flask, kind: vrock}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: unstop the flask}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {full-iron-flask: 0}}}
---
name: A sphere of annihilation obeys a 25
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [sphere of annihilation], level: 9, skills: [arcana], companions: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 19, Orc.save: 12, damage: 22}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 178}}
---
name: A sphere of annihilation turns on its owner on a 24
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [sphere of annihilation], level: 9, skills: [arcana], companions: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 18, Ada.save: 1, damage: 22}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}, Ada: {current_hp: 68}}
---
name: A talisman of the sphere doubles proficiency, and then needs no check
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [sphere of annihilation, talisman of the sphere], level: 9, skills: [arcana], companions: []}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: sphere of annihilation, target: Orc, rolls: {sphere: 15, Orc.save: 13}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: sphere of annihilation, target: Orc, rolls: {Orc.save: 12, damage: 22}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 178}}
---
name: The pipes sway a swarm, and the piper plays on
# tells: Play the Pipes
# never tells: scatters
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: call a swarm, rolls: {pipes: [10, 11]}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {pipes-of-the-sewers: 2}}}
---
name: A swarm that ties the contest scatters
# tells: scatters
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: call a swarm, rolls: {pipes: [10, 10]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A swarm scatters when the piper stops
# tells: scatters
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [pipes of the sewers]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: call a swarm, rolls: {pipes: [10, 11]}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, action: dodge}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, action: dodge}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A robe of useful items gives mastiffs, potions and a scroll
# tells: Mastiff 2
# tells: Scorching Ray
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [{item: robe of useful items, kind: scorching ray}], current_hp: 10, companions: []}
steps:
  - fight:
      map: none
      max_rounds: 5
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: patch of potions}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: potion from the robe, target: Ada, rolls: {healing: 7}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: patch of a scroll}
        - {round: 3, who: Orc}
        - {round: 4, who: Ada, cast: scorching ray, target: Orc}
        - {round: 4, who: Orc}
        - {round: 5, who: Ada, use: patch of mastiffs}
        - {round: 5, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 19, resources: {robe-scroll: 0}}}
---
name: A rope of entanglement is destroyed by 20 damage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [rope of entanglement]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 3d12 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rope of entanglement, target: Orc, rolls: {Orc.save: 14}}
        - {round: 1, who: Orc, action: cut-free, rolls: {attack: 15, damage: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {rope-of-entanglement: 0}}}
---
name: A rope of entanglement outlasts 19 damage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [rope of entanglement]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 3d12 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rope of entanglement, target: Orc, rolls: {Orc.save: 14}}
        - {round: 1, who: Orc, action: cut-free, rolls: {attack: 15, damage: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {rope-of-entanglement: 1}}}
---
name: Disintegrate drains a cube of force
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [cube of force]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Disintegrate, level: 6, uses: 1, range: 60, save: dex, dc: 15, damage: 10d6 force}]}]
      turns:
        - {round: 1, who: Ada, use: bar spells}
        - {round: 1, who: Orc, use: disintegrate, target: Ada, rolls: {cube: 7}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90, resources: {cube-of-force: 25}}}
---
name: Oil of slipperiness doesn't stop a paralysis that is no magic
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [oil of slipperiness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Numb, range: 30, affects: enemies, duration: 1 hour, condition: paralyzed}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: numb, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [paralyzed], resources: {oil-of-slipperiness: 0}}}
---
name: Oil of slipperiness stops a magical paralysis
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 14, cha: 10},
     gear: [oil of slipperiness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Numb, range: 30, affects: enemies, duration: 1 hour, condition: paralyzed, properties: [magical]}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: numb, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [paralyzed], resources: {oil-of-slipperiness: 0}}}
