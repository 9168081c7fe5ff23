name: A wand casts its spell at its own DC, for a charge
# tells: from its wand of fireballs
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}, Ada: {resources: {wand-of-fireballs: 6}}}
---
name: A save of 15 beats a wand of fireballs
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 15, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 185}}
---
name: Each higher level costs a charge more
# tells: 10d6
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, level: 5, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-fireballs: 4}}}
---
name: Tactics spend a wand's charges one at a time while they have turns to come
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-fireballs: 6}}}
---
name: A spelled-out character can have a wand under its items
rules: []
party:
  - {name: Ada, hp: 9, items: {wand-of-fireballs: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}, Ada: {resources: {wand-of-fireballs: 6}}}
---
name: A staff casts with its wielder's DC
rules: []
party:
  - {name: Ada, class: fighter, spell_dc: 12,
     gear: [staff of fire]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 12, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 185}, Ada: {resources: {staff-of-fire: 7}}}
---
name: Shield stops the missiles of a wand
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of magic missiles]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [shield], slots: {1: 1}}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}, Ada: {resources: {wand-of-magic-missiles: 6}}}
---
name: Charges come back once a day, with a long rest or without
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {wand-of-web: {current: 1}},
     gear: [wand of web]}
steps:
  - rest: short
  - expect: {Ada: {resources: {wand-of-web: 1}}}
  - rest: long
    rolls: {charges: 1}
  - expect: {Ada: {resources: {wand-of-web: 3}}}
  - wait: 20 hours
  - expect: {Ada: {resources: {wand-of-web: 3}}}
  - wait: 20 hours
    rolls: {charges: 2}
  - expect: {Ada: {resources: {wand-of-web: 6}}}
---
name: A long rest over the end of a day brings one dawn
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {wand-of-web: {current: 1}},
     gear: [wand of web]}
steps:
  - wait: 20 hours
  - rest: long
    rolls: {charges: 1}
  - expect: {Ada: {resources: {wand-of-web: 3}}}
---
name: An emptied wand crumbles on a 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {wand-of-web: {current: 1}},
     gear: [wand of web]}
steps:
  - cast: {who: Ada, spell: web}
    rolls: {last-charge: 1}
  - wait: 9 days
  - expect: {Ada: {resources: {wand-of-web: {current: 0, max: 0}}}}
---
name: An emptied wand survives a 2
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {wand-of-web: {current: 1}},
     gear: [wand of web]}
steps:
  - cast: {who: Ada, spell: web}
    rolls: {last-charge: 2}
  - rest: long
    rolls: {charges: 3}
  - expect: {Ada: {resources: {wand-of-web: 4}}}
---
name: A scroll has the DC of its level, and is used up
# never tells: check
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead],
     gear: [scroll of lightning bolt]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: lightning bolt, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
  - rest: long
  - expect: {Ada: {resources: {scroll-of-lightning-bolt: 0}}}
---
name: A scroll above its reader's level works on a check of 10 and its level
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead], abilities: {int: 18},
     gear: [scroll of cone of cold]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: cone of cold, target: Orc, rolls: {scroll: 11, Orc.save: 16, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: A scroll is lost with a failed check
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead], abilities: {int: 18},
     gear: [scroll of cone of cold]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: cone of cold, target: Orc, rolls: {scroll: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}, Ada: {resources: {scroll-of-cone-of-cold: 0}}}
---
name: A fighter can't read a scroll
# never tells: Fireball
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [scroll of fireball]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {scroll-of-fireball: 1}}}
---
name: A prayer bead casts as a bonus action
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [necklace of prayer beads]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: bless, target: Ada}
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}, Ada: {resources: {prayer-bead-of-blessing: 0}, conditions: [bless]}}
---
name: A pearl of power brings back a slot when a fight is over
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead],
     gear: [pearl of power]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 1, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {slot-3: 2, pearl-of-power: 0}}}
---
name: A wand of the war mage adds its bonus, and ignores half cover
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead], abilities: {int: 18},
     gear: [+2 wand of the war mage]}
steps:
  - fight:
      map: [..........]
      allies: [{name: Post, hp: 9, speed: 0}]
      positions: {Ada: [0, 0], Post: [4, 0], Orc: [5, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 15}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc, rolls: {attack: 6, damage: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 190}}
---
name: A robe of scintillating colors stuns and dazzles
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [robe of scintillating colors]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: robe of scintillating colors, target: Orc, rolls: {save: 15}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {robe-of-scintillating-colors: 2}}}
---
name: A horn of blasting bursts on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [horn of blasting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: horn of blasting, target: Orc, rolls: {save: 14, damage: 20, horn-of-blasting: 20, burst: 35}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Ada: {current_hp: 15, resources: {horn-of-blasting: 0}}}
---
name: A horn of blasting holds on a 21
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [horn of blasting]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: horn of blasting, target: Orc, rolls: {save: 14, damage: 20, horn-of-blasting: 21}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Ada: {current_hp: 50}}
---
name: A bag of tricks gives the beast that is rolled
# tells: Tiger
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [tan bag of tricks]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: tan bag of tricks, rolls: {bag-of-tricks: 8}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {tan-bag-of-tricks: 2}}}
---
name: A figurine is ready again after its days
# tells: Griffon
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [bronze griffon]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 900}]
      turns:
        - {round: 1, who: Ada, use: bronze griffon}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {bronze-griffon: 0}}}
  - wait: 4 days
  - expect: {Ada: {resources: {bronze-griffon: 4}}}
  - wait: 1 day
  - expect: {Ada: {resources: {bronze-griffon: 5}}}
---
name: A lantern of revealing shows the invisible
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [lantern of revealing]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}}
---
name: A ring of the ram hits harder for more charges
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of the ram]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: ring of the ram with three charges, target: Orc, rolls: {attack: 3, damage: 60}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 140}, Ada: {resources: {ring-of-the-ram: 0}}}
---
name: A bead of force shuts in whoever fails its save
# tells: Orc gains caught-by-a-bead
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [bead of force]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: bead of force, target: Orc, rolls: {Orc.save: 14, damage: 12}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 188}}
---
name: A wand of wonder throws lightning on a 37
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of wonder]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 37, Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}, Ada: {resources: {wand-of-wonder: 6}}}
---
name: A wand of wonder stuns its wielder on a 15
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of wonder]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [stunned]}}
