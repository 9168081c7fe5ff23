name: Exhaustion slows, and takes 2 a level off a roll
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], exhaustion: 3}
steps:
  - expect: {Ada: {speed: 15}}
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, ac: 15}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {current_hp: 50}}
---
name: One more on the die hits, and the maximum stands
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], exhaustion: 4}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, ac: 13}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 16}
  - expect: {Orc: {current_hp: 43}, Ada: {max_hp: 50}}
---
name: A house rule for exhaustion replaces this table too
edition: 2024
rules: [gentle-exhaustion]
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], exhaustion: 3}
steps:
  - expect: {Ada: {speed: 30}}
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, ac: 15}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 13}
  - expect: {Orc: {current_hp: 43}}
---
name: The surprised roll initiative at a disadvantage, and still act
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      surprised: party
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {current_hp: 43}}
---
name: The invisible roll it with advantage
# tells: advantage
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada}
---
name: A grapple holds on a failed save, at 8 and Strength and proficiency
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], abilities: {str: 16}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12}
  - expect: {Orc: {conditions: [grappled]}}
---
name: The target saves with the better of Strength and Dexterity
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], abilities: {str: 16}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, abilities: {dex: 12}}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12}
  - expect: {Orc: {without: [grappled]}}
---
name: That DC is the one to escape
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], abilities: {str: 16}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc, action: escape}
    rolls: {Orc.save: 1, escape: 13}
  - expect: {Orc: {without: [grappled]}}
---
name: A shove topples on a failed save
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, speed: 0}]
      turns:
        - {round: 1, who: Ada, action: shove, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 9}
  - expect: {Orc: {conditions: [prone]}}
---
name: The grappled attack their grappler as usual
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: 1}
---
name: They attack anyone else at a disadvantage
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
  - {name: Bo, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Orc.save: 1}
---
name: Hiding takes a 15, however keen the enemy
# tells: Ada is hidden
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, abilities: {wis: 30}}]
      turns:
        - {round: 1, who: Ada, action: hide}
        - {round: 1, who: Orc}
    rolls: {hide: 15}
---
name: And a 14 fails, however dull
# never tells: Ada is hidden
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, abilities: {wis: 1}}]
      turns:
        - {round: 1, who: Ada, action: hide}
        - {round: 1, who: Orc}
    rolls: {hide: 14}
---
name: An ambush surprises those whom every sneaker slips past
# tells: Orc is surprised
# never tells: Owl is surprised
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: party
      enemies: [{name: Orc, hp: 50, initiative: 0}, {name: Owl, hp: 50, initiative: 0, abilities: {wis: 22}}]
      turns:
        - {round: 1, who: Ada}
    rolls: {sneak: 16}
---
name: A 14 surprises nobody
# never tells: is surprised
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: party
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada}
    rolls: {sneak: 14}
---
name: A turn has room for one slot
# tells: spent a spell slot on this turn
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], spells: [misty step, magic missile, fire bolt], slots: {1: 2, 2: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
        - {round: 1, who: Ada, cast: misty step}
  - expect: {Ada: {resources: {slot-1: 1, slot-2: 2}}}
---
name: A spell with no slot can share a turn with one
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], spells: [magic missile], slots: {1: 2}, innate: {shield of faith: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, cast: shield of faith, target: Ada}
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
  - expect: {Ada: {ac: 12, resources: {slot-1: 1}}}
---
name: The house can lift that limit too
edition: 2024
rules: [free-casting]
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], spells: [magic missile, shield of faith], slots: {1: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, cast: shield of faith, target: Ada}
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
  - expect: {Ada: {resources: {slot-1: 0}}}
---
name: Concentration is never harder than 30
# tells: against DC 30
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, spells: [bless], slots: {1: 1}}
steps:
  - cast: {who: Ada, spell: bless}
  - damage: {who: Ada, amount: 100}
---
name: A potion leaves the action free
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], current_hp: 10, items: {potion-of-healing: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, use: potion of healing, target: Ada}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 15, healing: 4}
  - expect: {Ada: {current_hp: 16}, Orc: {current_hp: 43}}
---
name: Tactics drink and fight on one turn
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], current_hp: 4, items: {potion-of-healing: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {potion-of-healing: 0}}, Orc: {current_hp: 43}}
---
name: A heavy weapon needs Strength 13
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, abilities: {str: 12}, attacks: [{name: Greatsword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
---
name: Size has nothing to do with it
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, species: halfling, abilities: {str: 13}, attacks: [{name: Greatsword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
---
name: A long rest gives back all hit dice
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, level: 6, resources: {hit-dice: 0}}
steps:
  - rest: long
  - expect: {Ada: {resources: {hit-dice: 6}}}
---
name: A rest that starts at 0 hit points does no good
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, level: 6, current_hp: 0, conditions: [stable]}
steps:
  - rest: long
  - expect: {Ada: {current_hp: 1}}
  - rest: short
  - expect: {Ada: {current_hp: "at least 2"}}
---
name: Heroic Inspiration rerolls a miss, once
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, conditions: [heroic-inspiration], attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: [2, 15]}
  - expect: {Orc: {current_hp: 30}, Ada: {without: [heroic-inspiration]}}
---
name: It is kept when the roll can't be turned
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [heroic-inspiration]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, ac: 40}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {attack: 2}
  - expect: {Ada: {conditions: [heroic-inspiration]}}
---
name: It rerolls a save
# never tells: is paralyzed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [heroic-inspiration]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0, spell_dc: 11, spells: [hold person], slots: {2: 1}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada}
    rolls: {Ada.save: [2, 15]}
  - expect: {Ada: {without: [heroic-inspiration]}}
---
name: Stone isn't proof against poison damage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [petrified]}
steps:
  - damage: {who: Ada, amount: 10, type: poison}
  - expect: {Ada: {current_hp: 45}}
---
name: The stunned keep their speed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [stunned]}
steps:
  - expect: {Ada: {speed: 30, conditions: [incapacitated]}}
---
name: A burning creature burns until it rolls on the ground
# tells: Ada is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}], conditions: [burning]}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, action: douse}
        - {round: 2, who: Ada}
    rolls: {damage: 3}
  - expect: {Ada: {current_hp: 47}}
---
name: An ally's space costs nothing more
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
  - {name: Bo, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........"]
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [7, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {current_hp: 43}}
---
name: Nor does a tiny enemy's
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........"]
      positions: {Ada: [0, 0], Imp: [1, 0], Orc: [7, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}, {name: Imp, hp: 50, initiative: 0, size: tiny}]
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {current_hp: 43}}
---
name: An incapacitated enemy can be got past
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........"]
      positions: {Ada: [0, 0], Imp: [1, 0], Orc: [6, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}, {name: Imp, hp: 50, initiative: 0, conditions: [stunned]}]
      turns:
        - {round: 1, who: Ada, move: [5, 0], attack: Orc}
        - {round: 1, who: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {current_hp: 43}}
---
name: One that can act can't
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........"]
      positions: {Ada: [0, 0], Imp: [1, 0], Orc: [6, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}, {name: Imp, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, move: [5, 0], attack: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 50}}
---
name: Any piercing weapon is handy under water
# never tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, attacks: [{name: Rapier, to_hit: 5, damage: 7 piercing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["WWWW"]
      terrain: {W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
---
name: A crossbow isn't
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, attacks: [{name: Light Crossbow, to_hit: 5, range: 80/320, damage: 7 piercing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["WWWW"]
      terrain: {W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
---
name: Without air it tires, and recovers with the first breath
# tells: has run out of air
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, speed: 0, abilities: {con: 8}}
steps:
  - fight:
      max_rounds: 8
      map: ["WWWW"]
      terrain: {W: {name: lake, water: true, airless: true}}
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0, speed: 0, swim: 5, tactics: {hold_position: true}}]
  - expect: {Ada: {current_hp: 50, exhaustion: 0}}
---
name: Six such turns kill
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, speed: 0, abilities: {con: 8}}
steps:
  - fight:
      max_rounds: 14
      map: ["WWWW"]
      terrain: {W: {name: lake, water: true, airless: true}}
      positions: {Ada: [0, 0], Orc: [3, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0, speed: 0, swim: 5, tactics: {hold_position: true}}]
  - expect: {Ada: {conditions: [dead]}}
---
name: A clean dive halves a fall
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["HHW"]
      terrain: {H: {name: cliff, height: 20}, W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, action: push, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 1, check: 15, fall: 10}
  - expect: {Orc: {current_hp: 45}}
---
name: A belly flop does not
edition: 2024
rules: []
party:
  - {name: Ada, hp: 50, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: ["HHW"]
      terrain: {H: {name: cliff, height: 20}, W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies: [{name: Orc, hp: 50, initiative: 0}]
      turns:
        - {round: 1, who: Ada, action: push, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 1, check: 14, fall: 10}
  - expect: {Orc: {current_hp: 40}}
---
name: A hit die heals at least 1
edition: 2024
rules: []
party: [{name: Ada, hp: 30, current_hp: 10, level: 1, abilities: {con: 6}}]
steps:
  - rest: short
    rolls: {hit-die: 1}
  - expect: {Ada: {current_hp: 11}}
---
name: An older assassin still preys on the surprised, and an alert hero is not among them
# tells: Ada is surprised
# tells: critical
# never tells: Bo is surprised
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], condition_immunities: [surprised]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      surprised: party
      enemies: [{monster: assassin, edition: 2014, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Shortsword}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
---
name: A shrieker warns its side
# tells: Gob is warned
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      surprised: enemies
      enemies: [{monster: shrieker fungus, name: Foe}, {monster: goblin warrior, name: Gob}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Gob}
---
name: A shove is met with the save that has the better chance
# tells: advantage
# never tells: Orc is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{name: Orc, hp: 50, initiative: -50, abilities: {str: 10, dex: 12}, effects: [{name: braced, advantage: str saves}]}]
      turns:
        - {round: 1, who: Ada, action: shove, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 20}
---
name: Sanctuary of the older kind stops a grapple
# tells: tries to grapple
# never tells: Orc is grappled
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 100, edition: 2014, spells: [sanctuary], slots: {1: 1}}]
      turns:
        - {round: 1, who: Orc, cast: sanctuary, target: Orc}
        - {round: 1, who: Ada, action: grapple, target: Orc}
    rolls: {sanctuary: 1}
---
name: A stunned flier falls
# tells: Foe falls
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], actions: [{name: Glare, range: 200, condition: stunned}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [4, 1], Bo: [9, 1], Foe: [0, 0]}
      enemies: [{monster: roc, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Talons}
        - {round: 2, who: Foe, use: Swoop, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo, use: Glare, target: Foe}
    rolls: {attack: 15}
---
name: Tremorsense sees nothing
# tells: disadvantage
# tells: is felt through the ground
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{name: Orc, hp: 50, initiative: 100, tremorsense: 60, attacks: [{name: Axe, to_hit: 5, damage: 1 slashing}]}]
      turns:
        - {round: 1, who: Orc, attack: Ada}
        - {round: 1, who: Ada, action: hide}
    rolls: {hide: 20}
---
name: The grappled can't drop prone
# tells: its speed is 0
# never tells: Ada is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: crocodile, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada, action: drop-prone}
    rolls: {attack: 15}
---
name: A crocodile holds its breath for longer than a hero
# tells: Ada has run out of air
# never tells: Foe has run out of air
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, abilities: {con: 12}, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], conditions: [underwater, far-from-air]}
steps:
  - fight:
      max_rounds: 24
      on_defeat: left
      map: none
      enemies: [{monster: crocodile, name: Foe, conditions: [underwater, far-from-air], tactics: {never: [bite, unarmed strike, grapple, shove]}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
        - {round: 4, who: Ada}
        - {round: 5, who: Ada}
        - {round: 6, who: Ada}
        - {round: 7, who: Ada}
        - {round: 8, who: Ada}
        - {round: 9, who: Ada}
        - {round: 10, who: Ada}
        - {round: 11, who: Ada}
        - {round: 12, who: Ada}
        - {round: 13, who: Ada}
        - {round: 14, who: Ada}
        - {round: 15, who: Ada}
        - {round: 16, who: Ada}
        - {round: 17, who: Ada}
        - {round: 18, who: Ada}
        - {round: 19, who: Ada}
        - {round: 20, who: Ada}
        - {round: 21, who: Ada}
        - {round: 22, who: Ada}
        - {round: 23, who: Ada}
        - {round: 24, who: Ada}
---
name: The dead come back with one level of exhaustion less
edition: 2024
rules: []
party:
  - {name: Ada, hp: 10, exhaustion: 2}
  - {name: Bo, hp: 10, spells: [revivify], slots: {3: 1}}
steps:
  - damage: {who: Ada, amount: 50}
  - cast: {who: Bo, spell: revivify, target: Ada}
  - expect: {Ada: {current_hp: 1, exhaustion: 1}}
---
name: Tactics shove one who saves badly into lava, however athletic it is
# tells: Ada shoves Orc
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..L"]
      terrain: {L: {name: lava, damage: 20d10 fire}}
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies: [{name: Orc, hp: 200, initiative: -50, saves: {str: -20, dex: -20}, skills: {athletics: 30}, attacks: [{name: Axe, to_hit: 5, damage: 9 slashing}]}]
      turns:
        - {round: 1, who: Orc}
---
name: Tactics try no shove on one who is sure to save
# never tells: Ada shoves Orc
edition: 2024
rules: []
party:
  - {name: Ada, class: fighter, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..L"]
      terrain: {L: {name: lava, damage: 20d10 fire}}
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies: [{name: Orc, hp: 200, initiative: -50, saves: {str: 30}, skills: {athletics: -20, acrobatics: -20}, attacks: [{name: Axe, to_hit: 5, damage: 9 slashing}]}]
      turns:
        - {round: 1, who: Orc}
