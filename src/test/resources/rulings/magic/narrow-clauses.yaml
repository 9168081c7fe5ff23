name: Each Guardian of Faith has its own 60 damage to deal
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [guardian of faith], slots: {4: 2}}
steps:
  - fight:
      max_rounds: 5
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, speed: 60}
      turns:
        - {round: 1, who: Ada, cast: guardian of faith, at: [5, 5]}
        - {round: 1, who: Orc, move: [7, 5]}
        - {round: 2, who: Ada, cast: guardian of faith, at: [5, -3]}
        - {round: 2, who: Orc, move: [7, 6]}
        - {round: 3, who: Orc, move: [7, 5]}
        - {round: 4, who: Orc, move: [7, 6]}
        - {round: 5, who: Orc, move: [7, -3]}
      positions: {Ada: [0, 0], Orc: [12, 5]}
  - expect: {Orc: {current_hp: 120}}
---
name: A Continual Flame of level 3 lights a Darkness
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [continual flame], slots: {2: 1, 3: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - cast: {who: Ada, spell: continual flame, level: 3}
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [darkness], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: darkness, at: [1, 1]}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
      light: dark
      positions: {Ada: [0, 0], Orc: [1, 0]}
# tells: Ada attacks Orc with Axe: 
---
name: A Continual Flame of level 2 doesn't light a Darkness
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [continual flame], slots: {2: 1, 3: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - cast: {who: Ada, spell: continual flame, level: 2}
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [darkness], slots: {2: 1}}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: darkness, at: [1, 1]}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
      light: dark
      positions: {Ada: [0, 0], Orc: [1, 0]}
# tells: unseen target
---
name: Magic Missile and Eldritch Blast are for creatures, and Fire Bolt for objects too
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [magic missile, eldritch blast, fire bolt], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Cart, hp: 50, object: wood}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Cart}
        - {round: 2, who: Ada, cast: eldritch blast, target: Cart}
        - {round: 3, who: Ada, cast: fire bolt, target: Cart, rolls: {attack: 10, damage: 5}}
      map: none
  - expect: {Cart: {current_hp: 45}}
---
name: Two on the Ethereal Plane reach each other, and nobody else
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [etherealness], slots: {7: 1}}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Spider, initiative: -5, tactics: {hold_position: true}, monster: phase spider}
      turns:
        - {round: 1, who: Ada, cast: etherealness, option: stay}
        - {round: 1, who: Spider, action: shift-planes}
        - {round: 2, who: Ada}
        - {round: 2, who: Spider, attack: Bo}
        - {round: 3, who: Ada}
        - {round: 3, who: Spider, attack: Ada}
      positions: {Ada: [0, 0], Bo: [0, 1], Spider: [1, 0]}
# tells: Spider attacks Ada with Bite: 
# tells: can't be used on Bo
---
name: Shapechange gives a form's attacks, and not the spells of its class
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {}, hp: 200, level: 20, spells: [shapechange], slots: {9: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 900}
      turns:
        - {round: 1, who: Ada, cast: shapechange, option: mage}
      map: none
# tells: Ada attacks Orc with Dagger
# never tells: Ada casts Fire
---
name: Teleport takes only friends in sight, and may have a mishap or be off target
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [teleport], slots: {7: 3}}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, hp: 200, conditions: [invisible]}
  - {name: Cy, initiative: 45, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200}
      turns:
        - {round: 1, who: Ada, cast: teleport, option: nearby, at: [20, 0], rolls: {teleport: [5, 25], mishap: [10, 10]}}
        - {round: 2, who: Ada, cast: teleport, option: nearby, at: [0, 0], rolls: {teleport: 24, off-target: [5, 4], direction: 3}}
        - {round: 3, who: Ada, cast: teleport, option: nearby, at: [20, 0], rolls: {teleport: 13}}
      positions: {Ada: [0, 0], Bo: [0, 1], Cy: [1, 0], Orc: [9, 9]}
  - expect: {Ada: {current_hp: 190}, Cy: {current_hp: 190}, Bo: {current_hp: 200}}
# tells: 20 feet off target
# tells: [4, 0]
# tells: Cy is out of the fight
# never tells: Bo appears
---
name: A Wind Wall stops a breath of gas, and none of fire
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, saves: {con: 50}, spell_dc: 40, spell_attack: 50, spells: [wind wall], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Green, initiative: -5, tactics: {hold_position: true}, monster: green dragon wyrmling}
        - {name: Red, initiative: -30, tactics: {hold_position: true}, monster: red dragon wyrmling}
      turns:
        - {round: 1, who: Ada, cast: wind wall, along: [[1, 0], [1, 9]]}
        - {round: 1, who: Green, use: Poison Breath, target: Ada}
        - {round: 1, who: Red, use: Fire Breath, target: Ada, rolls: {damage: 20, save: 1}}
      positions: {Ada: [0, 4], Green: [2, 4], Red: [2, 5]}
  - expect: {Ada: {current_hp: 180}}
# tells: sheltered by the wind
---
name: Wind takes a round to end a Stinking Cloud
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [gust of wind], slots: {2: 1}}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [stinking cloud], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, saves: {str: 50}, attacks: [{name: Bow, to_hit: 50, range: 300, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, cast: stinking cloud, at: [8, 0]}
        - {round: 2, who: Ada, cast: gust of wind, at: [8, 0]}
        - {round: 2, who: Orc, rolls: {save: 1}}
        - {round: 3, who: Orc, attack: Bo, rolls: {attack: 10}}
      positions: {Ada: [0, 0], Bo: [0, 5], Orc: [8, 2]}
  - expect: {Bo: {current_hp: 193}}
---
name: Freezing Sphere traps a swimmer who saves
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [freezing sphere], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, saves: {con: 50}, conditions: [underwater]}
        - {name: Gob, initiative: -30, tactics: {hold_position: true}, hp: 200, saves: {con: 50}}
      turns:
        - {round: 1, who: Ada, cast: freezing sphere, target: Orc, rolls: {damage: 20}}
        - {round: 1, who: Orc}
        - {round: 1, who: Gob}
      map: none
# tells: Orc is restrained
# never tells: Gob is restrained
---
name: Heroism holds a fear back while it lasts
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [heroism], slots: {1: 1}}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, hp: 200, conditions: [frightened], attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200}
      turns:
        - {round: 1, who: Ada, cast: heroism, target: Bo}
        - {round: 1, who: Bo, attack: Orc}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 2, who: Bo, attack: Orc}
      map: none
  - expect: {Bo: {conditions: [frightened]}}
# tells: Bo attacks Orc with Axe: 
# tells: Bo attacks Orc with Axe, with disadvantage
---
name: A Stinking Cloud holds out for a round against the wind of Control Weather
rules: []
party:
  - {name: Ada, hp: 100, initiative: 95, spells: [control weather], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 70, spell_dc: 40, spells: [stinking cloud], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: control weather, option: wind}
  - wait: 1 hour
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -5, attacks: [{name: Bow, to_hit: 50, range: 300, damage: 7 piercing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, cast: stinking cloud, at: [8, 0]}
        - {round: 1, who: Orc, rolls: {save: 1}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc, attack: Bo, rolls: {attack: 10}}
  - expect: {Bo: {current_hp: 93}}
