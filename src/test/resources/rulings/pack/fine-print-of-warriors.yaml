name: Vigilant Defender answers each enemy that leaves, even with its own reaction spent
# tells: Ada wards off the blow
# tells: Ada attacks Hob
# tells: Ada attacks Gob
rules: []
party:
  - {name: Ada, class: fighter, level: 18, subclass: cavalier, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [0, 1], Hob: [1, 0], Gob: [-1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Gob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 18, warding-maneuver: 8}}
        - {round: 1, who: Hob, move: [6, 0], rolls: {Ada.attack: 2}}
        - {round: 1, who: Gob, move: [-6, 0], rolls: {Ada.attack: 3}}
    rolls: {Ada.initiative: 20, Orc.initiative: 13, Hob.initiative: 7, Gob.initiative: 1}
---
name: At level 17 a cavalier has one reaction
# tells: Ada attacks Hob
# never tells: Ada attacks Gob
rules: []
party:
  - {name: Ada, class: fighter, level: 17, subclass: cavalier, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Hob: [1, 0], Gob: [-1, 0]}
      max_rounds: 1
      enemies: [{name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Gob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Hob, move: [6, 0], rolls: {Ada.attack: 2}}
        - {round: 1, who: Gob, move: [-6, 0]}
    rolls: {Ada.initiative: 20, Hob.initiative: 10, Gob.initiative: 1}
---
name: Distant Strike steps clear of an enemy before a shot
# tells: Ada appears at
# tells: Ada attacks Orc with Longbow
# never tells: with disadvantage
rules: []
party:
  - {name: Ada, class: ranger, level: 11, subclass: horizon walker, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longbow]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: At level 10 it shoots from where it stands
# tells: with disadvantage
# never tells: Ada appears at
rules: []
party:
  - {name: Ada, class: ranger, level: 10, subclass: horizon walker, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longbow]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A beguiled enemy can't attack that friend
# tells: Orc is charmed
# never tells: Orc attacks Bo
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: arcane archer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {arcane_shots: [beguiling arrow]}, tactics: {prefer: [beguiling-arrow]}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, Orc.arcane-shot: 12}}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: It can once that friend has attacked it
# tells: Orc is charmed
# tells: Orc attacks Bo
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: arcane archer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {arcane_shots: [beguiling arrow]}, tactics: {prefer: [beguiling-arrow]}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, Orc.arcane-shot: 12}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 1}}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: Versatile Trickster's advantage holds for each attack of that turn
# tells: Rapier, with advantage (Versatile Trickster): 1
# tells: with advantage (The hand's distraction lasts for the turn): 2
rules: []
party:
  - {name: Ada, hp: 100, classes: [{class: rogue, level: 13, subclass: arcane trickster}, {class: fighter, level: 5}], weapons: [rapier], tactics: {never: [action-surge]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: rapier, rolls: {attack: [1, 2]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A glimmering enemy attacks the armorer badly, and a friend as usual
# tells: Orc attacks Ada with Axe, with disadvantage
# tells: Orc attacks Bo with Axe: 3
rules: []
party:
  - {name: Ada, class: artificer, level: 15, subclass: armorer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {model: infiltrator}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, multiattack: {Axe: 2}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: lightning launcher, rolls: {attack: [15, 15]}}
        - {round: 1, who: Orc, attack: [Ada, Bo], with: axe, rolls: {attack: [2, 3]}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 10, Bo.initiative: 1}
---
name: An infiltrator is 5 feet faster, and quiet
# tells: with advantage
rules: []
party:
  - {name: Ada, class: artificer, level: 3, subclass: armorer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, armor: leather, choices: {model: infiltrator}}
steps:
  - expect: {Ada: {speed: 35}}
  - check: {who: Ada, skill: stealth, dc: 10}
    rolls: {check: 5}
---
name: A ranger who commands an ordinary beast has no action for a spell
# tells: it is commanding its beast
rules: []
party:
  - {name: Ada, class: ranger, level: 5, subclass: beast master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, companions: [wolf], weapons: [dagger], spells: [cure wounds]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: cure wounds, target: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {slot-1: 4}}}
---
name: A beast's charge follows the ranger's DC as that rises from 13 to 14
# tells: 13 - 1 = 12 against DC 13, failure
rules: []
party:
  - {name: Ada, class: ranger, level: 4, subclass: beast master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - level_up: Ada
  - fight:
      positions: {Ada: [0, 3], Orc: [6, 0], Ada's Companion: [0, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 1, who: Ada's Companion, move: [5, 0], attack: Orc, rolls: {attack: 15, Orc.save: 13}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: So does its grip
# tells: = 12 against DC 13, failure
# tells: = 13 against DC 13, success
rules: []
party:
  - {name: Ada, class: ranger, level: 4, subclass: beast master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {beast: sea}}
steps:
  - level_up: Ada
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, action: escape, rolls: {escape: 13}}
        - {round: 1, who: Ada's Companion, attack: Orc, rolls: {attack: 15}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, action: escape, rolls: {escape: 14}}
        - {round: 2, who: Ada's Companion}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A primal beast adds the ranger's proficiency to its saves
# tells: = 15 against DC 15, success
rules: []
party:
  - {name: Ada, class: ranger, level: 5, subclass: beast master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - save: {who: Ada's Companion, ability: str, dc: 15}
    rolls: {save: 10}
---
name: A steel defender repairs itself three times a day
rules: []
party:
  - {name: Ada, class: artificer, level: 5, subclass: battle smith, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - damage: {who: Steel Defender, amount: 20}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 1, who: Steel Defender, use: repair, target: Steel Defender, rolls: {healing: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Steel Defender: {current_hp: 22, resources: {repair: 2}}}
---
name: A ghost takes no harm from a fall, and the first Ghost Walk costs no trinket
# tells: Ada is prone
# tells: Ada is pushed to [2, 0]
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: phantom, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: ["..P."]
      terrain: {P: {name: pit, depth: 30}}
      positions: {Ada: [1, 0], Orc: [0, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: str, dc: 15, condition: prone, push: 5}]}]
      turns:
        - {round: 1, who: Ada, use: ghost walk}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100, resources: {soul-trinkets: 5}}}
---
name: Tactics take the free Ghost Walk before one for a trinket
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: phantom, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 9, damage: 60 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {soul-trinkets: 5, ghost-walk: 0}}}
---
name: Tactics spend no turn of a fight on a Psychic Veil
# tells: Ada attacks Orc
# never tells: Psychic Veil
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: soulknife, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 30, attacks: [{name: Axe, to_hit: 9, damage: 60 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The swarm bears its keeper up over a pit
# tells: Ada is prone
rules: []
party:
  - {name: Ada, class: ranger, level: 7, subclass: swarmkeeper, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: ["..P."]
      terrain: {P: {name: pit, depth: 30}}
      positions: {Ada: [1, 0], Orc: [0, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: str, dc: 15, condition: prone}]}]
      turns:
        - {round: 1, who: Ada, use: writhing tide}
        - {round: 1, who: Orc, action: push, target: Ada, rolls: {Orc.check: 20, Ada.check: 1}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, use: blast, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: Mortal Bulwark is raised against a fiend
rules: []
party:
  - {name: Ada, class: paladin, level: 20, subclass: watchers, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, tactics: {never: [hold monster, banishment]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: fiend, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {mortal-bulwark: 0}}}
---
name: It is not raised against a humanoid, and a second one costs a level 5 slot
rules: []
party:
  - {name: Ada, class: paladin, level: 20, subclass: watchers, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, tactics: {never: [hold monster, banishment]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {mortal-bulwark: 1}}}
  - rest: long
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: mortal bulwark again}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [bulwark-of-mortals], resources: {slot-5: 1}}}
---
name: A Cloak of Shadows holds in dim light, and ends in bright
# tells: with disadvantage (unseen target): 2
# tells: Orc attacks Ada with Axe: 3
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: shadow, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      light: dim
      map: ["..L...."]
      terrain: {L: {name: lamplight, light: bright}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, range: 90, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [1, 0]}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 2}}
        - {round: 2, who: Ada, move: [2, 0]}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 3}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A scourge aasimar puts out its light once it is bloodied
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, species: scourge aasimar}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: revelation}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - fight:
      immediately: true
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [revealed]}}
  - damage: {who: Ada, amount: 50}
  - fight:
      immediately: true
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [revealed]}}
---
name: Observant adds 5 to passive Perception
# tells: 17 against DC 18, failure
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [observant], skills: {perception: 3}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, action: hide, rolls: {hide: 17}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A barbarian's tail reaches 10 feet, and one who swims has 40 feet of it
# never tells: dashes
rules: []
party:
  - {name: Ada, class: barbarian, level: 6, subclass: beast, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {form: tail, bestial_soul: swimming}}
steps:
  - fight:
      map: ["WWWWWWWWWWW"]
      terrain: {W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Orc: [10, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, move: [8, 0]}
        - {round: 1, who: Ada, use: bestial tail, target: Orc, rolls: {attack: [15, 1], damage: 4}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}}
---
name: Each rune's lore gives advantage on its skills
# tells: (cloud-cunning): 2
# tells: (frost-bearing): 3
# tells: (stone-judgment): 4
# tells: (storm-lore): 5
# tells: (History): 6
rules: []
party:
  - {name: Ada, class: fighter, level: 15, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [cloud, frost, stone, storm, fire]}}
steps:
  - check: {who: Ada, skill: deception, dc: 1}
    rolls: {check: 2}
  - check: {who: Ada, skill: intimidation, dc: 1}
    rolls: {check: 3}
  - check: {who: Ada, skill: insight, dc: 1}
    rolls: {check: 4}
  - check: {who: Ada, skill: arcana, dc: 1}
    rolls: {check: 5}
  - check: {who: Ada, skill: history, dc: 1}
    rolls: {check: 6}
---
name: A scout of level 13 has advantage on initiative, and one of level 12 hasn't
# tells: Ada rolls initiative, with advantage
# tells: Bo rolls initiative: 10
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: scout, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, class: rogue, level: 12, subclass: scout, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: A sun soul of level 17 lights the dark
# tells: Ada attacks Orc with Quarterstaff: 2
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: sun soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      light: dark
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: quarterstaff, rolls: {attack: [2, 2]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Fey Wanderer adds Wisdom to Charisma checks, and from level 7 resists fear
# tells: = 16 against DC 16, success
# tells: (fey-mind): 4
# tells: Wisdom save: 5
rules: []
party:
  - {name: Ada, class: ranger, level: 7, subclass: fey wanderer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - check: {who: Ada, ability: cha, dc: 16}
    rolls: {check: 10}
  - save: {who: Ada, ability: wis, dc: 5, against: frightened}
    rolls: {save: 4}
  - save: {who: Ada, ability: wis, dc: 5}
    rolls: {save: 5}
---
name: An elk's charge deals 1d12 and Strength, and knocks down one who fails DC 16
# tells: Orc is prone
rules: []
party:
  - {name: Ada, class: barbarian, level: 14, subclass: totem warrior, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {attunement: elk}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rage, attack: Orc, rolls: {attack: [1, 1]}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
        - {round: 2, who: Ada, use: elk charge, target: Orc, rolls: {Orc.save: 15, damage: 6}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}}
---
name: The tiger's aspect gives Stealth
# tells: = 16 against DC 16, success
rules: []
party:
  - {name: Ada, class: barbarian, level: 6, subclass: totem warrior, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {aspect: tiger}}
steps:
  - check: {who: Ada, skill: stealth, dc: 16}
    rolls: {check: 10}
---
name: Superior Technique gives one maneuver and one d6
# tells: 1d6 for superiority-die
rules: []
party:
  - {name: Ada, class: fighter, level: 1, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [superior technique], tactics: {prefer: [trip-attack]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 4, superiority-die: 6, Orc.maneuver: 12}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {superiority-dice: {current: 0, max: 1}}}, Orc: {current_hp: 187}}
