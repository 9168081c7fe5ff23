name: Revelation in Flesh looks for an invisible enemy
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: aberrant mind, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [black-eyed]}}
---
name: It does not look for one in plain sight
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: aberrant mind, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [black-eyed]}}
---
name: Revelation in Flesh gives flight for a point
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: aberrant mind, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: revelation of flight}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [glimmering-flesh], resources: {sorcery-points: 13}}}
---
name: Psychic Defenses steel it against fear
# tells: with advantage
rules: []
party:
  - {name: Ada, class: sorcerer, level: 6, subclass: aberrant mind, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - save: {who: Ada, ability: wis, against: frightened, dc: 10}
    rolls: {save: 10}
---
name: An abjurer of level 10 adds its proficiency to Dispel Magic
rules: []
party:
  - {name: Ada, class: wizard, level: 10, subclass: abjuration, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [dispel magic]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, innate: {true seeing: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, cast: true seeing, target: Orc}
        - {round: 2, who: Ada, cast: dispel magic, level: 3, target: Orc, rolls: {dispel-magic: 9}}
        - {round: 1, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [true-seeing]}}
---
name: An abjurer of level 9 does not add its proficiency to Dispel Magic
rules: []
party:
  - {name: Ada, class: wizard, level: 9, subclass: abjuration, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [dispel magic]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, innate: {true seeing: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, cast: true seeing, target: Orc}
        - {round: 2, who: Ada, cast: dispel magic, level: 3, target: Orc, rolls: {dispel-magic: 9}}
        - {round: 1, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [true-seeing]}}
---
name: Flash of Genius turns a check
rules: []
party:
  - {name: Ada, class: artificer, level: 7, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 2, who: Ada, action: escape, rolls: {escape: 9}}
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [grappled], resources: {flash-of-genius: 2}}}
---
name: A Repeating Shot is magical, and adds 1
rules: []
party:
  - {name: Ada, class: artificer, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [light crossbow], choices: {infusions: [repeating shot, enhanced defense]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 6}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 190}}
---
name: A Returning Weapon is magical, and adds 1
rules: []
party:
  - {name: Ada, class: artificer, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [dagger], choices: {infusions: [returning weapon, enhanced defense]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 194}}
---
name: Resistant Armor halves its type alone
rules: []
party:
  - {name: Ada, class: artificer, level: 6, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [resistant armor], armor_resists: cold}}
steps:
  - damage: {who: Ada, amount: 20, type: cold}
  - damage: {who: Ada, amount: 20, type: fire}
  - expect: {Ada: {current_hp: 70}}
---
name: A Radiant Weapon shines
rules: []
party:
  - {name: Ada, class: artificer, level: 6, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [radiant weapon]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: shine}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [radiant-weapon-alight]}}
---
name: Armor of Magical Strength keeps its wearer on its feet
rules: []
party:
  - {name: Ada, class: artificer, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [armor of magical strength]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Trip, range: 30, affects: enemies, condition: prone}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: trip, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [prone], resources: {magical-strength: 5}}}
---
name: Armor of Magical Strength adds to a Strength check
rules: []
party:
  - {name: Ada, class: artificer, level: 2, hp: 100, abilities: {str: 16, dex: 8, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [armor of magical strength]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada, action: escape, rolls: {escape: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [grappled], resources: {magical-strength: 5}}}
---
name: At level 20, Soul of Artifice makes a save with two attuned infusions a success
# tells: success
rules: []
party:
  - {name: Ada, class: artificer, level: 20, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [helm of awareness, repulsion shield, enhanced defense, bag of holding, returning weapon, mind sharpener]}, tactics: {never: [flash-of-genius]}, without: [flash-of-genius]}
steps:
  - save: {who: Ada, ability: cha, dc: 15}
    rolls: {save: 10}
---
name: At level 19, Soul of Artifice makes a save with two attuned infusions a failure
# tells: failure
rules: []
party:
  - {name: Ada, class: artificer, level: 19, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {infusions: [helm of awareness, repulsion shield, enhanced defense, bag of holding, returning weapon, mind sharpener]}, tactics: {never: [flash-of-genius]}, without: [flash-of-genius]}
steps:
  - save: {who: Ada, ability: cha, dc: 15}
    rolls: {save: 10}
---
name: An infiltrator moves quietly
# tells: with advantage
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: armorer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, armor: studded leather, choices: {model: infiltrator}}
steps:
  - check: {who: Ada, skill: stealth, dc: 10}
    rolls: {check: 10}
---
name: A surprised artillerist makes its cannon with an action
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: artillerist, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      surprised: [party]
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [eldritch-cannon]}}
---
name: A steel defender dies with its maker
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: battle smith, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - damage: {who: Ada, amount: 500}
  - expect: {Steel Defender: {conditions: [dead]}}
---
name: A long rest makes a new steel defender
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: battle smith, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - damage: {who: Steel Defender, amount: 500}
  - rest: long
  - expect: {Steel Defender: {without: [dead]}}
---
name: Mending makes a steel defender whole after a fight
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: battle smith, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - damage: {who: Steel Defender, amount: 5}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 1}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc, rolls: {attack: 19}}
        - {round: 1, who: Steel Defender}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Steel Defender: {current_hp: 20}}
---
name: A two-handed attack ends Bladesong
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: bladesinging, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [rapier, light crossbow]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: bladesong}
        - {round: 2, who: Ada, attack: Orc, with: light crossbow}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [bladesong]}}
---
name: A rapier does not end Bladesong
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: bladesinging, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [rapier, light crossbow]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: bladesong}
        - {round: 2, who: Ada, attack: Orc, with: rapier}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [bladesong]}}
---
name: Celestial Resilience comes with each rest
rules: []
party:
  - {name: Ada, class: warlock, level: 10, subclass: celestial, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 30}
  - rest: short
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {temp_hp: 13}}
---
name: A single die of Healing Light
rules: []
party:
  - {name: Ada, class: warlock, level: 3, subclass: celestial, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, current_hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: healing spark, target: Ada, rolls: {healing: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 54, resources: {healing-light: 3}}}
---
name: Temporal Awareness adds Intelligence to initiative
# tells: Ada (26)
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: chronurgy, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Restore Balance takes disadvantage off a save
rules: []
party:
  - {name: Ada, class: sorcerer, level: 1, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, conditions: [restrained], spells: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 60 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {restore-balance: 1}}}
---
name: In a Trance of Order a save of 2 counts as 10
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 13, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: trance of order}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: That is not enough for a DC of 14
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 14, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: trance of order}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80}}
---
name: In a trance a check of 2 counts as 10
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 13}]}]
      turns:
        - {round: 1, who: Ada, use: trance of order}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada, action: escape, rolls: {escape: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [grappled]}}
---
name: No attack on the entranced has advantage
# tells: Orc attacks Ada
# never tells: Axe, with advantage
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [], conditions: [blinded]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: trance of order}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A second trance costs 5 points
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: clockwork soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: trance of order}
        - {round: 2, who: Ada, use: trance of order}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {sorcery-points: 9}}}
---
name: Benign Transposition is spent on a teleport
rules: []
party:
  - {name: Ada, class: wizard, level: 6, subclass: conjuration, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: benign transposition}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {benign-transposition: 0}}}
---
name: A low portent spoils an attack
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: divination, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 60 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, portent: [1, 1]}
  - expect: {Ada: {current_hp: 100, resources: {portent: 1}}}
---
name: A single die of the summer balm
rules: []
party:
  - {name: Ada, class: druid, level: 4, subclass: dreams, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, current_hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: drop of balm, target: Ada, rolls: {healing: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 54, temp_hp: 1, resources: {summer-balm: 3}}}
---
name: Hidden Paths carry the druid
rules: []
party:
  - {name: Ada, class: druid, level: 10, subclass: dreams, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: hidden paths}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {hidden-paths: 2}}}
---
name: Unfailing Inspiration keeps a die that fails a save
rules: []
party:
  - {name: Ada, class: bard, level: 6, subclass: eloquence, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 14, damage: 60 force}]}]
      turns:
        - {round: 1, who: Ada, use: bardic inspiration, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, use: blast, target: Bo, rolls: {save: 10, bardic-inspiration: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {conditions: [inspired]}}
---
name: Unfailing Inspiration spends a die that turns a save
rules: []
party:
  - {name: Ada, class: bard, level: 6, subclass: eloquence, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 12, damage: 60 force}]}]
      turns:
        - {round: 1, who: Ada, use: bardic inspiration, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, use: blast, target: Bo, rolls: {save: 10, bardic-inspiration: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {without: [inspired]}}
---
name: A Hypnotic Gaze breaks when the wizard walks off
# tells: hypnotized
rules: []
party:
  - {name: Ada, class: wizard, level: 2, subclass: enchantment, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: hypnotic gaze, target: Orc, rolls: {Orc.save: 1}}
        - {round: 2, who: Ada, move: [-3, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [hypnotized]}}
---
name: Elemental Gift gives flight
rules: []
party:
  - {name: Ada, class: warlock, level: 6, subclass: genie, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: []}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: elemental gift}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [elemental-gift], resources: {elemental-gift: 2}}}
---
name: A grave cleric spares the dying from 30 feet
# tells: Bo is stable
rules: []
party:
  - {name: Ada, class: cleric, level: 1, subclass: grave, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}], current_hp: 0}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: spare from afar, target: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A bound specter comes to the next fight with its wounds
# tells: (15/22)
rules: []
party:
  - {name: Ada, class: warlock, level: 6, subclass: hexblade, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Hob, hp: 1}, {name: Orc, hp: 200, auras: [{name: Glare, range: 30, only: {types: [undead]}, damage: 10 radiant}]}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Hob, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Hob.initiative: 1, Orc.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Order's Demand charms on a 12
rules: []
party:
  - {name: Ada, class: cleric, level: 2, subclass: order, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: order's demand, rolls: {Orc.save: 12}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [charmed]}}
---
name: Order's Demand is lost on one who neither sees nor hears
# never tells: Orc makes
rules: []
party:
  - {name: Ada, class: cleric, level: 2, subclass: order, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [blinded, deafened], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: order's demand}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [charmed]}}
---
name: An Emboldening Bond turns a save
rules: []
party:
  - {name: Ada, class: cleric, level: 1, subclass: peace, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: emboldening bond, target: [Ada, Bo]}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, use: blast, target: Bo, rolls: {save: 12, emboldening-bond: 3}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 100}}
---
name: An Emboldening Bond turns a check
rules: []
party:
  - {name: Ada, class: cleric, level: 1, subclass: peace, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada, use: emboldening bond, target: [Ada, Bo]}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 1, who: Orc, use: grab, target: Bo}
        - {round: 2, who: Bo, action: escape, rolls: {escape: 12, emboldening-bond: 3}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {without: [grappled]}}
---
name: Shadow Walk needs gloom
# tells: it stands in bright light
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: shadow, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: shadow walk}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Eyes of the Dark see in darkness
# tells: Fire Bolt, with advantage
rules: []
party:
  - {name: Ada, class: sorcerer, level: 1, subclass: shadow, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      light: dark
      distance: 100
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The hound goes when its quarry falls
# tells: 1 is out of the fight
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, subclass: shadow, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Hob, hp: 3, ac: 40}, {name: Orc, hp: 2}]
      turns:
        - {round: 1, who: Ada, use: hound of ill omen, target: Hob}
        - {round: 2, who: Ada, cast: magic missile, target: Hob}
    rolls: {Ada.initiative: 20, Hob.initiative: 1, Orc.initiative: 1}
---
name: The bear spirit helps a Strength check
# tells: with advantage
rules: []
party:
  - {name: Ada, class: druid, level: 2, subclass: shepherd, hp: 100, abilities: {str: 16, dex: 8, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada, use: spirit totem}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada, action: escape}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A halo of spores meets an enemy who comes near
# tells: Halo of Spores
rules: []
party:
  - {name: Ada, class: druid, level: 2, subclass: spores, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [5, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, move: [2, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It does not reach 15 feet
# never tells: Halo of Spores
rules: []
party:
  - {name: Ada, class: druid, level: 2, subclass: spores, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [5, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, move: [3, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: At level 17 a twilight sanctuary gives cover from a blast
# tells: success
rules: []
party:
  - {name: Ada, class: cleric, level: 17, subclass: twilight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: twilight sanctuary}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: At level 16 a twilight sanctuary gives no cover from a blast
# tells: failure
rules: []
party:
  - {name: Ada, class: cleric, level: 16, subclass: twilight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: twilight sanctuary}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: At level 15 a save behind a cannon is a success
# tells: success
rules: []
party:
  - {name: Ada, class: artificer, level: 15, subclass: artillerist, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, without: [flash-of-genius], choices: {infusions: [enhanced defense, bag of holding, returning weapon, mind sharpener, helm of awareness]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: At level 14 a save behind a cannon is a failure
# tells: failure
rules: []
party:
  - {name: Ada, class: artificer, level: 14, subclass: artillerist, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, without: [flash-of-genius], choices: {infusions: [enhanced defense, bag of holding, returning weapon, mind sharpener, helm of awareness]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Sparing the dying lets an undying warlock defy death
rules: []
party:
  - {name: Ada, class: warlock, level: 6, subclass: undying, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, current_hp: 10}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}], current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: spare the dying, target: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Ada: {current_hp: at least 14}}
---
name: At level 10 Durable Magic adds to a save while concentrating
rules: []
party:
  - {name: Ada, class: wizard, level: 10, subclass: war magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [blur], tactics: {never: [arcane-deflection]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, cast: blur, target: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {Ada.save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: At level 9 Durable Magic adds nothing to a save while concentrating
rules: []
party:
  - {name: Ada, class: wizard, level: 9, subclass: war magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [blur], tactics: {never: [arcane-deflection]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, cast: blur, target: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {Ada.save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80}}
---
name: A Counterspell gives a power surge
rules: []
party:
  - {name: Ada, class: wizard, level: 6, subclass: war magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [counterspell]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {fireball: 1}, spell_dc: 25, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: fireball, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {power-surges: 2}}}
---
name: Eldritch Mind steadies concentration
# tells: with advantage (eldritch
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [eldritch mind]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Grasp of Hadar pulls a far enemy
# tells: Orc is pulled
rules: []
party:
  - {name: Ada, class: warlock, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [grasp of hadar]}}
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Orc, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It leaves a near one where it is
# never tells: Orc is pulled
rules: []
party:
  - {name: Ada, class: warlock, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [grasp of hadar]}}
steps:
  - fight:
      distance: 45
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Orc, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Shroud of Shadow casts Invisibility for no slot
rules: []
party:
  - {name: Ada, class: warlock, level: 15, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [shroud of shadow]}}
steps:
  - cast: {who: Ada, spell: invisibility}
  - expect: {Ada: {conditions: [invisible], resources: {pact-slots: 3}}}
---
name: Trickster's Escape casts Freedom of Movement once
rules: []
party:
  - {name: Ada, class: warlock, level: 7, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [trickster's escape]}}
steps:
  - cast: {who: Ada, spell: freedom of movement}
  - expect: {Ada: {conditions: [freedom-of-movement], resources: {pact-slots: 2, freedom-of-movement: 0}}}
---
name: Undying Servitude raises the dead for no slot
# tells: still has its
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [undying servitude]}}
steps:
  - cast: {who: Ada, spell: animate dead}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {pact-slots: 2}}}
---
name: Maddening Hex needs the warlock's own curse
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [maddening hex]}}
  - {name: Bo, class: warlock}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, cast: hex, target: Orc}
        - {round: 2, who: Ada, use: maddening hex, target: Orc}
        - {round: 2, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Orc: {current_hp: 200}}
---
name: The flies leave a warlock who is stunned
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [cloak of flies]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 40, condition: stunned}]}]
      turns:
        - {round: 1, who: Ada, use: cloak of flies}
        - {round: 1, who: Orc, use: blast, target: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 197}}
