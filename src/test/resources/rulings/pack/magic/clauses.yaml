name: A surge of 2 surges again on the next turn
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, subclass: wild magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [fire bolt, acid splash, magic missile]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {wild-magic: 1, wild-surge: 2}}
        - {round: 2, who: Ada, rolls: {wild-surge: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [see-invisibility]}}
---
name: A surge of 22 makes one spell hard to resist
# tells: Acid Splash, with disadvantage
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, subclass: wild magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [fire bolt, acid splash, magic missile]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {wild-magic: 1, wild-surge: 22}}
        - {round: 2, who: Ada, cast: acid splash, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [overwhelming]}}
---
name: A surge of 28 makes spells swift
# tells: Fire Bolt on Orc as a bonus action
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, subclass: wild magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [fire bolt, acid splash, magic missile]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {wild-magic: 1, wild-surge: 28}}
        - {round: 2, who: Ada, cast: fire bolt, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A surge of 52 stops Magic Missile
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, subclass: wild magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [fire bolt, acid splash, magic missile]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {magic missile: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {wild-magic: 1, wild-surge: 52}}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: A surge of 76 blinds those beside it
# tells: Orc is blinded
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, subclass: wild magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [fire bolt, acid splash, magic missile]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {wild-magic: 1, wild-surge: 76}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A compelled creature attacks others badly
# tells: Axe, with disadvantage
rules: []
party:
  - {name: Ada, class: paladin, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [compelled duel]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: compelled duel, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: It goes for the caster, with no disadvantage
# tells: Orc attacks Ada
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: paladin, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [compelled duel]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: compelled duel, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A duel ends when its caster keeps 35 feet off
# tells: Orc no longer has called-to-a-duel
rules: []
party:
  - {name: Ada, class: paladin, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [compelled duel]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 3
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: compelled duel, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [-6, 0]}
        - {round: 2, who: Orc}
        - {round: 3, who: Orc}
        - {round: 3, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Enemies Abound sets a creature on its friend
# tells: Orc attacks Hob
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [enemies abound]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Hob: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Hob, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: enemies abound, target: Orc, rolls: {Orc.save: 1}}
        - {round: 1, who: Hob}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
---
name: Silvery Barbs spoils a save
# tells: Orc is paralyzed
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [hold person, silvery barbs]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 60 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Orc, rolls: {Orc.save: [19, 1]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Magic Stone makes three stones
rules: []
party:
  - {name: Ada, class: druid, level: 1, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [magic stone]}
steps:
  - fight:
      map: none
      max_rounds: 4
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic stone, target: Ada}
        - {round: 1, who: Ada, use: magic stone, target: Orc, rolls: {attack: 15, damage: 1}}
        - {round: 2, who: Ada, use: magic stone, target: Orc, rolls: {attack: 15, damage: 1}}
        - {round: 3, who: Ada, use: magic stone, target: Orc, rolls: {attack: 15, damage: 1}}
        - {round: 4, who: Ada, use: magic stone, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 188}}
---
name: Minute Meteors are three pairs
rules: []
party:
  - {name: Ada, class: wizard, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [melf's minute meteors]}
steps:
  - fight:
      map: none
      max_rounds: 4
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: melf's minute meteors, target: Ada}
        - {round: 1, who: Ada, use: melf's minute meteors, target: Orc, rolls: {Orc.save: 1, damage: 10}}
        - {round: 2, who: Ada, use: melf's minute meteors, target: Orc, rolls: {Orc.save: 1, damage: 10}}
        - {round: 3, who: Ada, use: melf's minute meteors, target: Orc, rolls: {Orc.save: 1, damage: 10}}
        - {round: 4, who: Ada, use: melf's minute meteors, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}}
---
name: Shadow Blade has advantage in dim light
# tells: with advantage
rules: []
party:
  - {name: Ada, class: wizard, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [shadow blade]}
steps:
  - fight:
      map: none
      light: dim
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: shadow blade, target: Ada}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It has none in bright light
# tells: psychic
# never tells: with advantage
rules: []
party:
  - {name: Ada, class: wizard, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [shadow blade]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: shadow blade, target: Ada}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Aura of Life stops a drain
rules: []
party:
  - {name: Ada, class: paladin, level: 13, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [aura of life]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 30, damage: 20 necrotic, drain: necrotic}]}]
      turns:
        - {round: 1, who: Ada, cast: aura of life, target: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 1, concentration: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90, max_hp: 100}}
---
name: A spirit from a level 3 slot hits by its caller and its slot
# tells: 15 + 6 = 21
rules: []
party:
  - {name: Ada, class: wizard, level: 7, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [summon fey]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: summon fey, level: 3}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, attack: 15, damage: 3}
---
name: A spirit from a level 4 slot hits by its caller and its slot
# tells: 15 + 6 = 21
rules: []
party:
  - {name: Ada, class: wizard, level: 7, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [summon fey]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: summon fey, level: 4}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, attack: 15, damage: 3}
