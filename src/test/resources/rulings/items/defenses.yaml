name: Magic armor and a magic shield among the gear are worn
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [dwarven plate, +1 shield]}
steps:
  - expect: {Ada: {ac: 23}}
---
name: A +1 armor among the gear enchants the hero's own
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [+1 armor]}
steps:
  - expect: {Ada: {ac: 19}}
---
name: Mithral plate asks for no Strength
rules: []
party:
  - {name: Ada, class: fighter, styles: [], abilities: {str: 10},
     gear: [mithral plate]}
steps:
  - expect: {Ada: {ac: 20, speed: 30}}
---
name: Adamantine armor turns a critical hit into a hit
# tells: That makes it 20: a hit
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [adamantine half plate]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 20, damage: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 46, ac: 19}}
---
name: Armor of invulnerability resists what is not magical, and can stop it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [armor of invulnerability]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 20, damage: 8}}
        - {round: 2, who: Ada, use: armor of invulnerability}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 20, damage: 8}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 46}}
---
name: Armor of resistance resists its own kind of damage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [breastplate of cold resistance]}
steps:
  - damage: {who: Ada, amount: 10, type: cold}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 35, ac: 18}}
---
name: Dragon scale mail wards off a breath
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [red dragon scale mail]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: dragon, actions: [{name: Fire Breath, range: 30, save: dex, dc: 15, damage: 20 fire}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: fire breath, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: An arrow-catching shield adds 2 against a shot
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [arrow-catching shield]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 1d12 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: An arrow-catching shield adds nothing in melee
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [arrow-catching shield]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 18, damage: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 46}}
---
name: A shield of missile attraction halves a shot
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [shield of missile attraction]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 1d12 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, damage: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 46}}
---
name: Gloves of missile snaring catch part of a shot
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, shield: none,
     gear: [gloves of missile snaring]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 1d12 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, damage: 12, missile-snaring: 6}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 46}}
---
name: A brooch of shielding stops Magic Missile
# tells: casts Magic Missile
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [brooch of shielding]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A cloak of displacement gives disadvantage
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [cloak of displacement]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A cloak of displacement fails until the turn after a wound
# tells: Club
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [cloak of displacement]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}], actions: [{name: Zap, takes: bonus action, range: 60, damage: 3 fire}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 47}}
---
name: Boots of speed double speed, and hinder an opportunity attack
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [boots of speed]}
steps:
  - fight:
      map: [..........]
      positions: {Ada: [8, 0], Orc: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: boots of speed}
        - {round: 1, who: Ada, move: [0, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {speed: 60}}
---
name: Boots of striding bring a dwarf up to 30 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, species: dwarf,
     gear: [boots of striding and springing]}
steps:
  - expect: {Ada: {speed: 30}}
---
name: A ring of elemental command hampers its own elementals
# tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of earth elemental command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, monster: earth elemental}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: [2, 2]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A ring of elemental command gives advantage against its own elementals
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of earth elemental command]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, monster: earth elemental}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 122}}
---
name: A ring of evasion turns a failed Dexterity save
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of evasion]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: dex, damage: 30 fire}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {ring-of-evasion: 2}}}
---
name: A ring of evasion does nothing for a Constitution save
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of evasion]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: con, damage: 30 fire}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 20}}
---
name: A scarab of protection turns a failed save against necromancy
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [scarab of protection]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, level: 1, school: necromancy, save: con, damage: 30 necrotic}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {scarab-of-protection: 11}}}
---
name: A staff of charming turns a failed save against an enchantment
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [staff of charming]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, level: 1, school: enchantment, save: wis, damage: 30 psychic}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {staff-of-charming-ward: 0}}}
---
name: A wand of binding spends a charge for advantage against being held
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [wand of binding]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-binding: 6}}}
---
name: A ring of free action keeps a spell from paralyzing
# tells: failure
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of free action]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: con, condition: paralyzed, properties: [magical]}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [paralyzed]}}
---
name: A ring of free action is no help against a poison that paralyzes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of free action]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: con, condition: paralyzed}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [paralyzed]}}
---
name: A ring of spell turning gives advantage against a spell aimed at its wearer
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of spell turning]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A rod of absorption takes in a spell
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [rod of absorption]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {spell-absorption: 41}}}
---
name: A staff of the magi is charged by the spell that it absorbs
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {staff-of-the-magi: {current: 46}},
     gear: [staff of the magi]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {staff-of-the-magi: 50}}}
---
name: A staff of the magi lets a spell by that would burst it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, resources: {staff-of-the-magi: {current: 47}},
     gear: [staff of the magi]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [magic missile, hold person, blight, charm person], slots: {1: 1, 2: 1, 4: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: blight, target: Ada, rolls: {save: 2, damage: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 30}}
---
name: A periapt of wound closure stabilizes
# tells: stable
# never tells: has failed
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, current_hp: 3,
     gear: [periapt of wound closure]}
steps:
  - fight:
      allies: [{name: Post, hp: 9}]
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 1d6 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, damage: 4}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, action: dodge}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 0}}
---
name: A ring of regeneration heals 1d6 every ten minutes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of regeneration]}
steps:
  - damage: {who: Ada, amount: 20}
  - wait: 29 minutes
    rolls: {regeneration: [3, 4]}
  - expect: {Ada: {current_hp: 37}}
---
name: An ioun stone of regeneration heals 15 an hour
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ioun stone of regeneration]}
steps:
  - damage: {who: Ada, amount: 40}
  - wait: 119 minutes
  - expect: {Ada: {current_hp: 25}}
---
name: A belt, a manual and an ioun stone raise scores
rules: []
party:
  - {name: Ada, class: rogue, level: 8,
     gear: [belt of fire giant strength, manual of quickness of action, ioun stone of fortitude]}
steps:
  - expect: {Ada: {abilities: {str: 25, dex: 22, con: 17}}}
---
name: A robe of the archmagi gives armor class and a higher DC
# tells: DC 17
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 50, without: [shield, counterspell, mage armor, cast-ahead], abilities: {dex: 14, int: 18},
     gear: [robe of the archmagi]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 17}}
---
name: A robe of eyes sees the invisible
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [robe of eyes]}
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
name: A ring of feather falling takes the harm out of a fall
# tells: Ada is pushed to [0, 0]
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10},
     gear: [ring of feather falling]}
steps:
  - fight:
      map: [P.........]
      terrain: {P: {name: pit, depth: 30}}
      positions: {Ada: [1, 0], Orc: [2, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Zap, range: 60, dc: 15, save: str, push: 5}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: zap, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, without: [prone]}}
