name: Conjured animals are fey, and no Magic Circle lets them in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {3: 1}, ac: 1}
steps:
  - cast: {who: Ada, spell: magic circle}
  - fight:
      max_rounds: 3
      map: ["........................", "........................", "........................"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [conjure animals], slots: {3: 1}}
      turns:
        - {round: 1, who: Orc, cast: conjure animals}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: A giant insect walks into a Magic Circle
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [magic circle], slots: {3: 1}, ac: 1}
steps:
  - cast: {who: Ada, spell: magic circle}
  - fight:
      max_rounds: 3
      map: ["........................", "........................", "........................"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [giant insect], slots: {4: 1}}
      turns:
        - {round: 1, who: Orc, cast: giant insect}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
  - expect: {Ada: {current_hp: at most 99}}
---
name: Whoever blinks back slips out of reach
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, speed: 0, spells: [blink, fire bolt], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [5, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], speed: 0, immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: blink}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc, attack: Ada}
    rolls: {blink: [11, 1]}
  - expect: {Ada: {current_hp: 100}}
---
name: Whoever did not blink stays in reach
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, speed: 0, spells: [blink, fire bolt], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [5, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], speed: 0, immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: blink}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 10}}
    rolls: {blink: [10, 1]}
  - expect: {Ada: {current_hp: 95}}
---
name: One Feather Fall catches five, and not a sixth
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [feather fall], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Di, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Ed, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Flo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Gus, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [2, 0], Di: [3, 0], Ed: [4, 0], Flo: [5, 0], Gus: [6, 0], Orc: [20, 0]}
      terrain: {b: {name: bridge, squares: [1, 0, 6, 0]}, c: {name: chasm, depth: 50}}
      triggers: [{when: {round: 1}, change: {bridge: chasm}}]
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada}
    rolls: {fall: 20}
  - expect: {Bo: {current_hp: 100}, Cy: {current_hp: 100}, Di: {current_hp: 100}, Ed: {current_hp: 100}, Flo: {current_hp: 100}, Gus: {current_hp: 80}}
---
name: Moonbeam undoes the form of a shapechanger
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [moonbeam], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................", "........................"]
      positions: {Ada: [0, 0], Orc: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, traits: [shapechanger], actions: [{name: Shift, affects: self, becomes: brown bear, duration: 1 hour}]}
      turns:
        - {round: 1, who: Orc, use: Shift}
        - {round: 1, who: Ada, cast: moonbeam, at: [10, 0]}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Ada.damage: 2}
  - expect: {Orc: {current_hp: 100}}
---
name: Moonbeam leaves the form of another
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [moonbeam], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................", "........................"]
      positions: {Ada: [0, 0], Orc: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, actions: [{name: Shift, affects: self, becomes: brown bear, duration: 1 hour}]}
      turns:
        - {round: 1, who: Orc, use: Shift}
        - {round: 1, who: Ada, cast: moonbeam, at: [10, 0]}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Ada.damage: 2}
  - expect: {Orc: {current_hp: 32}}
---
name: Sunburst burns Darkness away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sunburst], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, spells: [darkness], slots: {2: 1}, saves: {con: 90}, immunities: [radiant, fire]}
      turns:
        - {round: 1, who: Orc, cast: darkness, at: [20, 0]}
        - {round: 1, who: Ada, cast: sunburst, at: [20, 0]}
        - {round: 1, who: Bo, cast: magic missile, target: Orc, rolls: {damage: [1, 1, 1]}}
  - expect: {Orc: {current_hp: 94}}
---
name: A Fireball does not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [fireball], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [20, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, spells: [darkness], slots: {2: 1}, saves: {con: 90}, immunities: [radiant, fire]}
      turns:
        - {round: 1, who: Orc, cast: darkness, at: [20, 0]}
        - {round: 1, who: Ada, cast: fireball, at: [20, 0]}
        - {round: 1, who: Bo, cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Incendiary Cloud drifts 10 feet, off one and onto another
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [incendiary cloud], slots: {8: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [7, 0], Ogre: [15, 0], Far: [18, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 50, tactics: {hold_position: true}}
        - {name: Ogre, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Far, hp: 100, initiative: -10, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: incendiary cloud, at: [10, 0]}
        - {round: 2, who: Ada}
        - {round: 1, who: Orc}
        - {round: 1, who: Ogre}
        - {round: 1, who: Far}
        - {round: 2, who: Orc}
        - {round: 2, who: Ogre}
        - {round: 2, who: Far}
    rolls: {Ada.damage: [10, 10, 10]}
  - expect: {Orc: {current_hp: 80}, Ogre: {current_hp: 90}, Far: {current_hp: 100}}
---
name: Freezing Sphere traps a swimmer in ice, and nobody on the shore
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [freezing sphere], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [20, 0], Ogre: [18, 0]}
      terrain: {w: {name: lake, water: true, squares: [20, 0]}}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Ogre, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: freezing sphere, at: [20, 0], rolls: {damage: 10}}
  - expect: {Orc: {conditions: [restrained]}, Ogre: {without: [restrained]}}
---
name: Imprisonment is a sleep that neither harm nor time ends
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [imprisonment], slots: {9: 2}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 45, tactics: {hold_position: true}, saves: {wis: 90}}
steps:
  - cast: {who: Ada, spell: imprisonment, target: Bo}
  - cast: {who: Ada, spell: imprisonment, target: Cy}
  - damage: {who: Bo, amount: 5}
  - wait: 30 days
  - expect: {Bo: {conditions: [imprisoned, unconscious]}, Cy: {without: [imprisoned]}}
---
name: Alter Self swims at its walking speed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [alter self], slots: {3: 1}, attacks: [{name: Spear, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: alter self}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      terrain: {w: {name: lake, water: true, squares: [1, 0, 5, 0]}}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 95}}
---
name: Water Walk crosses a lake at walking speed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [water walk], slots: {3: 1}, attacks: [{name: Spear, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: water walk}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      terrain: {w: {name: lake, water: true, squares: [1, 0, 5, 0]}}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 95}}
---
name: With neither, the lake takes too long
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [mage armor], slots: {3: 1}, attacks: [{name: Spear, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: mage armor}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [7, 0]}
      terrain: {w: {name: lake, water: true, squares: [1, 0, 5, 0]}}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Etherealness takes only its caster away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [etherealness], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [3, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Quake, area: 60 ft aura, damage: 10 thunder}]}
      turns:
        - {round: 1, who: Ada, cast: etherealness}
        - {round: 1, who: Orc, use: Quake}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 90}, Cy: {current_hp: 90}}
---
name: From a slot of level 8 it takes friends within 10 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [etherealness], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [3, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Quake, area: 60 ft aura, damage: 10 thunder}]}
      turns:
        - {round: 1, who: Ada, cast: etherealness}
        - {round: 1, who: Orc, use: Quake}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 100}, Cy: {current_hp: 90}}
---
name: Word of Recall takes friends within 5 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [word of recall], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [2, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Quake, area: 60 ft aura, damage: 10 thunder}]}
      turns:
        - {round: 1, who: Ada, cast: word of recall}
        - {round: 1, who: Orc, use: Quake}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 100}, Cy: {current_hp: 90}}
