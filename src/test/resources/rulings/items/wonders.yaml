name: An arrow-catching shield takes the shot for a friend within 5 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [arrow-catching shield]}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 1], Bo: [0, 0], Orc: [8, 2]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 19}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Bo: {current_hp: 40}, Ada: {current_hp: 40}}
---
name: An arrow-catching shield does not reach 10 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [arrow-catching shield]}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 1], Bo: [0, 3], Orc: [8, 2]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 19}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Bo: {current_hp: 30}, Ada: {current_hp: 50}}
---
name: A shield of missile attraction draws a shot from 10 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [shield of missile attraction]}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 1], Bo: [0, 3], Orc: [8, 2]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 19}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Bo: {current_hp: 40}, Ada: {current_hp: 45}}
---
name: A shield of missile attraction does not reach 15 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [shield of missile attraction]}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [0, 1], Bo: [0, 4], Orc: [8, 2]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 19}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Bo: {current_hp: 30}, Ada: {current_hp: 50}}
---
name: A push of 15 feet moves one in dwarven plate 5 feet
# tells: Ada is pushed to [4, 0]
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dwarven plate]}
steps:
  - fight:
      positions: {Ada: [5, 0], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Ram, to_hit: 5, damage: 1, push: 15}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A push of 15 feet moves one in plate 15 feet
# tells: Ada is pushed to [2, 0]
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [plate]}
steps:
  - fight:
      positions: {Ada: [5, 0], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Ram, to_hit: 5, damage: 1, push: 15}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A ring of free action keeps a spell from slowing its wearer
# tells: Ada gains slow
# tells: to [6, 0] (30 feet)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of free action]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [slow], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Orc, cast: slow, target: Ada, rolls: {Ada.save: 1}}
        - {round: 1, who: Ada, move: [6, 0]}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
---
name: A ring of free action is no help against exhaustion
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of free action], exhaustion: 2}
steps:
  - expect: {Ada: {speed: 15}}
---
name: Boots of striding bear a load
rules: [encumbrance]
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [boots of striding and springing], carrying: 100}
steps:
  - expect: {Ada: {speed: 30, conditions: [encumbered]}}
---
name: Boots of the winterlands stride over snow
# tells: (15 feet)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [boots of the winterlands]}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: deep snow, difficult: true}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Boots of the winterlands do not stride over mud
# tells: (30 feet)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [boots of the winterlands]}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: mud, difficult: true}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A ring of water walking keeps its wearer dry
# tells: (15 feet)
# never tells: underwater
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of water walking]}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: pool, water: true}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Horseshoes of a zephyr cross lava
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [horseshoes of a zephyr]}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: lava, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: Horseshoes of a zephyr are no help in flames
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [horseshoes of a zephyr]}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: flames, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: Horseshoes of speed work on a horse
rules: []
party:
  - {name: Ada, hp: 9, companions: [{name: Ember, monster: warhorse, items: {horseshoes of speed: 1}}]}
steps:
  - expect: {Ember: {speed: 90}}
---
name: Winged boots fly at walking speed
# tells: to [8, 0]
# never tells: skipped
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [winged boots], speed: 40}
steps:
  - fight:
      map: [".TTTTTT..."]
      terrain: {T: {name: mud, difficult: true}}
      positions: {Ada: [0, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [8, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A chime of opening opens a locked door
# tells: to [3, 0]
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [chime of opening]}
steps:
  - fight:
      map: [".D....."]
      terrain: {D: {name: gate, door: locked, dc: 30}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {chime-of-opening: 9}}}
---
name: A ring of spell turning sends a spell back on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of spell turning]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [blight], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada, rolls: {Ada.save: 20, Orc.save: 1, damage: [30, 30]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}, Orc: {current_hp: 170}}
---
name: A ring of spell turning does not on a 19
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of spell turning]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [blight], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada, rolls: {Ada.save: 19, damage: 30}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 35}, Orc: {current_hp: 200}}
---
name: A ring of spell storing casts by levels, and is filled at bedtime
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [{item: ring of spell storing, kind: fireball}]}
  - {name: Bo, class: cleric}
steps:
  - cast: {who: Ada, spell: fireball}
  - expect: {Ada: {resources: {ring-of-spell-storing: 2}}}
  - rest: short
  - expect: {Ada: {resources: {ring-of-spell-storing: 2}}}
  - rest: long
  - expect: {Ada: {resources: {ring-of-spell-storing: 4}}}
---
name: A ring of spell storing holds Shield unless it says otherwise
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of spell storing], armor: chain mail}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {ring-of-spell-storing: 4}}}
---
name: A ring of fire elemental command dominates a fire elemental
# tells: Orc is dominated
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of fire elemental command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: fire elemental, name: Orc}, {name: Imp, hp: 9}]
      turns:
        - {round: 1, who: Ada, cast: dominate monster, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A ring of fire elemental command cannot dominate a water elemental
# tells: affect
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of fire elemental command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: water elemental, name: Orc}, {name: Imp, hp: 9}]
      turns:
        - {round: 1, who: Ada, cast: dominate monster, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A trident of fish command and a giant crab
# tells: Orc is dominated
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [trident of fish command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: giant crab, name: Orc}, {name: Imp, hp: 9}]
      turns:
        - {round: 1, who: Ada, cast: dominate beast, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A trident of fish command and a wolf
# tells: affect
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [trident of fish command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: wolf, name: Orc}, {name: Imp, hp: 9}]
      turns:
        - {round: 1, who: Ada, cast: dominate beast, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Three shooting stars fall for three charges
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of shooting stars]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: three shooting stars, target: Orc, rolls: {Orc.save: [1, 1, 1], damage: [10, 10, 10]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}, Ada: {resources: {ring-of-shooting-stars: 3}}}
---
name: A ring of regeneration heals one who starts wounded
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of regeneration], current_hp: 10}
steps:
  - {wait: 10 minutes, rolls: {regeneration: 4}}
  - expect: {Ada: {current_hp: 14}}
---
name: A ring of regeneration grows an arm back
rules: [lingering-injuries]
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ring of regeneration]}
steps:
  - {gain: {who: Ada, condition: lost-arm}, rolls: {regrowth: 1}}
  - wait: 47 hours
  - expect: {Ada: {conditions: [lost-arm]}}
  - wait: 1 hour
  - expect: {Ada: {without: [lost-arm]}}
---
name: A periapt of wound closure doubles hit dice, and no other healing
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [periapt of wound closure], current_hp: 10}
steps:
  - {rest: short, rolls: {hit-die: 6}}
  - heal: {who: Ada, amount: 3}
  - expect: {Ada: {current_hp: 25}}
---
name: A belt is not outdone by weaker gauntlets
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [belt of fire giant strength, gauntlets of ogre power]}
steps:
  - expect: {Ada: {abilities: {str: 25}}}
---
name: An ioun stone raises a written score, up to 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, gear: [ioun stone of strength, ioun stone of agility], abilities: {str: 16, dex: 19}}
steps:
  - expect: {Ada: {abilities: {str: 18, dex: 20}}}
---
name: An ioun stone of mastery raises the proficiency bonus
# tells: 10 + 6 = 16
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ioun stone of mastery]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Goggles of night add 60 feet to an elf's darkvision, with a target at 120 feet
# never tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [goggles of night], species: elf, weapons: [longbow]}
steps:
  - fight:
      distance: 120
      light: dark
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, darkvision: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Goggles of night add 60 feet to an elf's darkvision, with a target at 125 feet
# tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [goggles of night], species: elf, weapons: [longbow]}
steps:
  - fight:
      distance: 125
      light: dark
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, darkvision: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A pearl of power brings back a pact slot
rules: []
party:
  - {name: Ada, class: warlock, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [pearl of power], level: 5, resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {pact-slots: 1, pearl-of-power: 0}}}
---
name: A pearl of power gives a 3rd-level slot for a 5th-level one
rules: []
party:
  - {name: Ada, class: warlock, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [pearl of power], level: 9, resources: {pact-slots: {current: 0}}, add: {spells: [fly]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - cast: {who: Ada, spell: fly}
  - expect: {Ada: {conditions: [fly], resources: {pact-slots: 0, pearl-of-power: 0}}}
---
name: A scarab crumbles with its last charge
# tells: Blight, with advantage
# tells: against Sacred Flame: 5
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [scarab of protection], resources: {scarab-of-protection: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, spells: [blight, sacred flame], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada, rolls: {Ada.save: 1, damage: 30}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, cast: sacred flame, target: Ada, rolls: {Ada.save: 5, damage: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 31}}
---
name: A helm of brilliance bursts on a 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [helm of brilliance]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [burning hands], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: burning hands, target: Ada, rolls: {Ada.save: 1, damage: 10, Ada.helm-of-brilliance: 1, Orc.helm-save: 16}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Orc: {current_hp: 146}, Ada: {current_hp: 35}}
---
name: A helm of brilliance holds on a 2
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [helm of brilliance]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [burning hands], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: burning hands, target: Ada, rolls: {Ada.save: 1, damage: 10, Ada.helm-of-brilliance: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Orc: {current_hp: 200}, Ada: {current_hp: 40}}
---
name: A helm of telepathy suggests only to one whose thoughts it reads
# tells: requires
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [helm of telepathy]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: suggestion, target: Orc}
        - {round: 2, who: Ada, use: read thoughts}
        - {round: 3, who: Ada, cast: suggestion, target: Orc, rolls: {Orc.save: 12}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [standing-aside]}}
---
name: A cloak of arachnida is proof against Web
# never tells: Dexterity save
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cloak of arachnida]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [web], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Orc, cast: web, target: Ada}
        - {round: 1, who: Ada}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
  - expect: {Ada: {without: [restrained]}}
---
name: A cloak of the bat in dim light
# tells: on-bat-wings
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cloak of the bat]}
steps:
  - fight:
      light: dim
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: spread the cloak}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A cloak of the bat in bright light
# tells: the light is too bright
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cloak of the bat]}
steps:
  - fight:
      light: bright
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: spread the cloak}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: To hide with cloak of elvenkind is DC 5
# tells: against DC 5
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cloak of elvenkind], conditions: [invisible]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, action: hide}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: To hide with boots of elvenkind is DC 10
# tells: against DC 10
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [boots of elvenkind], conditions: [invisible]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, action: hide}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A necklace of adaptation and a sleep breath
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [necklace of adaptation]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9, actions: [{name: Sleep Breath, area: 15 ft cone, save: con, dc: 12, damage: 1}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: Sleep Breath, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A necklace of adaptation and a cold breath
# tells: against Cold Breath: 
# never tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [necklace of adaptation]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9, actions: [{name: Cold Breath, area: 15 ft cone, save: con, dc: 12, damage: 1}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: Cold Breath, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A bead of fire is no spell to cast, so it can be thrown in a rage
rules: []
party:
  - {name: Ada, class: barbarian, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [necklace of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, auras: [{name: Heat, range: 30, affects: enemies, damage: 1 fire}]}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 2, who: Ada, use: necklace of fireballs, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: A robe of eyes cannot look away from a gaze
# tells: Gaze
# never tells: averting
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [robe of eyes]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: medusa, name: Orc}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 20}
---
name: Light on a robe of eyes blinds
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [robe of eyes], add: {spells: [light]}}
steps:
  - cast: {who: Ada, spell: light}
  - expect: {Ada: {conditions: [blinded]}}
---
name: Dust of disappearance hides an enemy within 10 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dust of disappearance]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0], Far: [3, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Far, hp: 9}]
      turns:
        - {round: 1, who: Ada, use: dust of disappearance}
        - {round: 1, who: Orc}
        - {round: 1, who: Far}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [invisible]}, Orc: {conditions: [invisible]}, Far: {without: [invisible]}}
---
name: One who keeps sneezing chokes
# tells: Ada makes a Constitution
# tells: Orc chokes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dust of sneezing and choking]}
steps:
  - fight:
      distance: 5
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: dust of sneezing and choking, target: Orc, rolls: {Ada.save: 20, Orc.save: 1}}
        - {round: 2, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Orc: {conditions: [dead]}}
---
name: Dust of dryness and the water elemental
# tells: Dust of Dryness
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dust of dryness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: water elemental, name: Orc}]
      turns:
        - {round: 1, who: Ada, use: dust of dryness, target: Orc, rolls: {Orc.save: 1, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 84}}
---
name: Dust of dryness and the air elemental
# tells: Dust of Dryness
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dust of dryness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: air elemental, name: Orc}]
      turns:
        - {round: 1, who: Ada, use: dust of dryness, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 90}}
---
name: Iron bands break on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [iron bands of binding]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: iron bands of binding, target: Orc, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.iron-bands: 20}
  - expect: {Ada: {resources: {iron-bands-of-binding: {max: 0}}}}
---
name: Iron bands hold on a 19
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [iron bands of binding]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: iron bands of binding, target: Orc, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.iron-bands: 19}
  - expect: {Ada: {resources: {iron-bands-of-binding: {max: 1}}}}
---
name: A wind fan that is used again tears on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wind fan]}
steps:
  - cast: {who: Ada, spell: gust of wind}
  - {cast: {who: Ada, spell: gust of wind}, rolls: {wind-fan: 20}}
  - expect: {Ada: {resources: {wind-fan: 0}}}
---
name: A wind fan that is used again holds on a 21
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wind fan]}
steps:
  - cast: {who: Ada, spell: gust of wind}
  - {cast: {who: Ada, spell: gust of wind}, rolls: {wind-fan: 21}}
  - expect: {Ada: {resources: {wind-fan: 4}}}
---
name: An iron flask traps a fiend
# tells: The party wins
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: fiend}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Orc, rolls: {Orc.save: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A potion of growth lets a halfling grapple an ogre
# tells: tries to grapple
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [potion of growth], species: halfling}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9, size: large}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A potion of diminution makes an ogre too large to grapple
# tells: Orc is too large
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [potion of diminution]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 9, size: large}]
      turns:
        - {round: 1, who: Ada, use: potion of diminution}
        - {round: 2, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Gaseous form ends with a bonus action
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [potion of gaseous form]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: potion of gaseous form}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {speed: 10}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: turn solid}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {speed: 30, without: [gaseous-form]}}
---
name: A potion of animal friendship is drunk against beasts, and casts at will
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [potion of animal friendship]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: wolf, name: Orc}]
      turns:
        - {round: 1, who: Ada, use: potion of animal friendship, target: Orc, rolls: {Orc.save: 20}}
        - {round: 2, who: Ada, use: potion of animal friendship, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [charmed]}}
---
name: Oil of slipperiness can be poured out
# tells: Orc is prone
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [oil of slipperiness]}
steps:
  - fight:
      map: none
      surprised: Ada
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 2, who: Ada, use: pour the oil, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
---
name: The only potion of heroism is kept through an easy fight, for the last of the day
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [potion of heroism]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 1}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {potion-of-heroism: 1}}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {potion-of-heroism: 0}}}
---
name: A scroll that names only its level holds a spell that its reader can cast
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: ["spell scroll (3rd)"], level: 5, spells: [light]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: A thief of level 13 can read any scroll
rules: []
party:
  - {name: Ada, class: rogue, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [scroll of fireball], level: 13}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {scroll: 20, Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: A club and a cube of force set to bar dead matter
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cube of force]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar dead matter}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A club and a cube of force set to bar spells
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [cube of force]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: bar spells}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: Beads of fire and the last fight of the day
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [necklace of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 15}, {name: Imp, hp: 15, count: 2}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {necklace-of-fireballs: 5}}}
---
name: Beads of fire and the first of four easy fights
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [necklace of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 15}, {name: Imp, hp: 15, count: 2}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {necklace-of-fireballs: 6}}}
  - repeat: {times: 3, steps: [fight: {enemies: [rat]}]}
---
name: The last charge of a wand is kept while the fight goes well
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of fireballs], resources: {wand-of-fireballs: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 15}, {name: Imp, hp: 15, count: 2}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-fireballs: 1}}}
