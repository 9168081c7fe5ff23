name: A +2 weapon among the gear enchants the hero's own
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [+2 weapon]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 3, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 190}}
---
name: A flame tongue can be a greatsword, which takes the shield hand
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [flame tongue greatsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: flame tongue greatsword, rolls: {attack: 15, damage: [7, 6]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}, Ada: {ac: 16}}
---
name: Magic ammunition adds its bonus, and is magical
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, weapons: [longbow],
     gear: [+1 ammunition]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow, rolls: {attack: 5, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}}
---
name: An arrow of dragon slaying bites a dragon
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, weapons: [longbow],
     gear: [arrow of dragon slaying]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: dragon}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow, rolls: {attack: 15, damage: [5, 30], save: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 163}, Ada: {resources: {arrow-of-dragon-slaying: 0}}}
---
name: An arrow of dragon slaying is kept from a giant
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, weapons: [longbow],
     gear: [arrow of dragon slaying]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 193}, Ada: {resources: {arrow-of-dragon-slaying: 1}}}
---
name: A berserker axe adds a hit point a level, and hampers other weapons
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, level: 3, abilities: {con: 10},
     gear: [berserker axe]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {max_hp: 25}}
---
name: A dagger of venom poisons with its next hit
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dagger of venom]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: coat the dagger}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: dagger of venom, rolls: {attack: 15, damage: [2, 11], save: 14}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 183, conditions: [poisoned]}, Ada: {without: [venom-on-the-blade]}}
---
name: A dancing sword attacks as a bonus action
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dancing sword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Ada, use: dancing sword in flight, target: Orc, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 187}}
---
name: A defender adds 3 to a sound wielder's attack
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [defender]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: defender, rolls: {attack: 2, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 189}, Ada: {ac: 18}}
---
name: A defender guards a bloodied wielder
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, current_hp: 25,
     gear: [defender]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: defender, rolls: {attack: 5, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}, Ada: {ac: 21}}
---
name: A dragon slayer adds 3d6 against a dragon
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dragon slayer]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: dragon}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: dragon slayer, rolls: {attack: 15, damage: [5, 10]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 181}}
---
name: A thrown dwarven thrower adds 2d8 against a giant
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dwarven thrower]}
steps:
  - fight:
      map: [..........]
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: dwarven thrower, rolls: {attack: 15, damage: 5, dwarven-thrower: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 173}}
---
name: A dwarven thrower adds nothing in melee
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dwarven thrower]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: dwarven thrower, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 189}}
---
name: A giant slayer fells a giant that fails its save
# tells: Orc is prone
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [giant slayer]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: giant slayer, rolls: {attack: 15, damage: [5, 7], save: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}}
---
name: A holy avenger burns a fiend, and wards against its magic
# tells: advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [holy avenger]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: fiend, actions: [{name: Zap, range: 60, dc: 15, save: wis, damage: 1 psychic, properties: [magical]}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: holy avenger, rolls: {attack: 15, damage: [5, 11]}}
        - {round: 1, who: Orc, use: zap, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 178}}
---
name: A javelin of lightning adds 4d6 to one throw
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [javelin of lightning]}
steps:
  - fight:
      map: [..........]
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: javelin of lightning, rolls: {attack: 15, damage: 5, javelin-of-lightning: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 178}, Ada: {resources: {javelin-of-lightning: 0}}}
---
name: A luck blade rerolls a miss
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [luck blade]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: luck blade, rolls: {attack: [2, 15], damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}, Ada: {resources: {luck-blade: 0}}}
---
name: A luck blade adds 1 to a save, and rerolls a failed one
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [luck blade]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: dex, damage: 30 fire}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: [2, 12]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A mace of disruption destroys undead that it leaves with 25 hit points
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of disruption]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 40, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of disruption, rolls: {attack: 15, damage: [5, 7], save: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [dead]}}
---
name: A mace of disruption frightens undead that save
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of disruption]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 40, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of disruption, rolls: {attack: 15, damage: [5, 7], save: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 25, conditions: [frightened]}}
---
name: A mace of disruption only hurts undead that it leaves with 26
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of disruption]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 41, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of disruption, rolls: {attack: 15, damage: [5, 7]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 26, without: [frightened]}}
---
name: A mace of smiting is +3 against a construct
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of smiting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: construct}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of smiting, rolls: {attack: 2, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 189}}
---
name: A 20 with a mace of smiting shatters a construct that it leaves with 25 hit points
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of smiting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 50, type: construct}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of smiting, rolls: {attack: 20, damage: 5, on-a-20: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [dead]}}
---
name: A construct with 26 hit points left survives a mace of smiting
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of smiting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 51, type: construct}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: mace of smiting, rolls: {attack: 20, damage: 5, on-a-20: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 26}}
---
name: A mace of terror puts enemies to flight
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [mace of terror]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wave of terror, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: [14, 14]}
  - expect: {Orc: {conditions: [frightened]}, Ada: {resources: {mace-of-terror: 2}}}
---
name: A nine lives stealer slays a creature of 99 hit points on a critical hit
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [nine lives stealer]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 99}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: nine lives stealer, rolls: {attack: 20, damage: 5, nine-lives-stealer: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [dead]}, Ada: {resources: {nine-lives-stealer: 4}}}
---
name: A nine lives stealer spares a creature of 100 hit points
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [nine lives stealer]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 100}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: nine lives stealer, rolls: {attack: 20, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 90}, Ada: {resources: {nine-lives-stealer: 5}}}
---
name: An oathbow has advantage and 3d6 more against its sworn enemy
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [oathbow]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: oathbow, rolls: {attack: 15, damage: 5, oathbow: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 183, conditions: [oathbows-quarry]}}
---
name: An oath gives disadvantage with other weapons
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [oathbow]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: javelin, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}}
---
name: A scimitar of speed attacks as a bonus action
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [scimitar of speed]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: scimitar of speed, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Ada, use: scimitar of speed once more, target: Orc, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}}
---
name: A sun blade adds 1d8 against undead
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [sun blade]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sun blade, rolls: {attack: 15, damage: [5, 4]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 186}}
---
name: A sword of life stealing drains 3d6 on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [sword of life stealing]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of life stealing, rolls: {attack: 20, damage: 5, on-a-20: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 182}, Ada: {temp_hp: 10}}
---
name: A sword of life stealing drains nothing from undead
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [sword of life stealing]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: undead}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of life stealing, rolls: {attack: 20, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}, Ada: {temp_hp: 0}}
---
name: A sword of sharpness adds 4d6 on a 20, and not on a 19
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [sword of sharpness]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of sharpness, rolls: {attack: 20, damage: 5, on-a-20: 14}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: sword of sharpness, rolls: {attack: 19, damage: 5}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: A vicious weapon adds 2d6 on a 20, and the hero's other weapons don't
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [vicious rapier]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: vicious rapier, rolls: {attack: 20, damage: 5, on-a-20: 7}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: longsword, rolls: {attack: 20, damage: 5}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 177}}
---
name: Open wounds add up until a save closes them
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [sword of wounding]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of wounding, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: sword of wounding, rolls: {attack: 15, damage: 5}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, open-wound: [4, 8], wound-save: [14, 15]}
  - expect: {Orc: {current_hp: 172, without: [open-wound]}}
---
name: A vorpal sword beheads on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [vorpal sword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: vorpal sword, rolls: {attack: 20, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [dead]}}
---
name: A vorpal sword ignores resistance, and only wounds a legendary creature
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [vorpal sword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [slashing], legendary: [{name: Glare, does: dodge}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: vorpal sword, rolls: {attack: 20, damage: 5, on-a-20: 27}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 162}}
---
name: A staff of striking spends three charges on a hit
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [staff of striking]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: staff of striking, rolls: {attack: 15, damage: 5, power-strike: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 179}, Ada: {resources: {staff-of-striking: 7}}}
---
name: A staff of withering withers
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [staff of withering]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: staff of withering, rolls: {attack: 15, damage: 5, withering: 11, withering-save: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 181, conditions: [withered]}, Ada: {resources: {staff-of-withering: 2}}}
---
name: A staff of thunder and lightning shocks and stuns
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [staff of thunder and lightning]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: staff of thunder and lightning, rolls: {attack: 15, damage: 5, staff-lightning: 7, staff-thunder: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 183, conditions: [stunned]}}
---
name: A rod of lordly might paralyzes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [rod of lordly might]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: rod of lordly might, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 16}
  - expect: {Orc: {current_hp: 189, conditions: [paralyzed]}}
