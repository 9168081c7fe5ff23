name: A summoned creature is in the next fight, with its wounds
# tells: Ada still has its Griffon.
# tells: Ada's Griffon 1's turn (49/59)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [bronze griffon]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, auras: [{name: Heat, range: 30, affects: enemies, only: {types: [monstrosity]}, damage: 10 fire}]}]
      turns:
        - {round: 1, who: Ada, use: bronze griffon}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - wait: 5 hours
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A griffon is a figurine again after 6 hours
# tells: Ada's Griffon 1's turn
# never tells: Griffon 2
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [bronze griffon]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: bronze griffon}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - wait: 6 hours
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A summoned creature that died does not come back
# tells: Ada's Mastiff 1 dies
# never tells: still has
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [onyx dog]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, auras: [{name: Heat, range: 30, affects: enemies, only: {types: [beast]}, damage: 10 fire}]}]
      turns:
        - {round: 1, who: Ada, use: onyx dog}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An elemental breaks loose when concentration breaks
# tells: breaks loose, and turns on Ada
# tells: Ada's Earth Elemental 1 unbound attacks Ada
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 150, abilities: {str: 16, dex: 14, con: 10}, gear: [earth elemental gem]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: earth elemental gem}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, Ada.concentration: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An elemental serves while concentration holds
# tells: Ada's Earth Elemental 1 attacks Orc
# never tells: unbound
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 150, abilities: {str: 16, dex: 14, con: 10}, gear: [earth elemental gem]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: earth elemental gem}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, Ada.concentration: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An elemental whose hour is up only vanishes
# tells: Earth Elemental 1
# never tells: unbound
# never tells: still has
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [earth elemental gem]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: earth elemental gem}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - wait: 1 hour
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A python that lives can be thrown again
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of the python]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: staff of the python}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {staff-of-the-python: 1}}}
---
name: A python that dies shatters its staff
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of the python]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, auras: [{name: Heat, range: 30, affects: enemies, only: {types: [beast]}, damage: 99 fire}]}]
      turns:
        - {round: 1, who: Ada, use: staff of the python}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - rest: long
  - expect: {Ada: {resources: {staff-of-the-python: {current: 0, max: 0}}}}
---
name: An efreeti attacks on a 10
# tells: The Efreeti Attacks
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 150, abilities: {str: 16, dex: 14, con: 10}, gear: [efreeti bottle]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: open the bottle, rolls: {efreeti: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {efreeti-bottle: 0}}}
---
name: An efreeti serves on an 11
# tells: The Efreeti Serves
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [efreeti bottle]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: open the bottle, rolls: {efreeti: 11}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {efreeti-bottle: 2}}}
---
name: A wizard will not blow the iron horn
# tells: lacks their training
# never tells: Berserker
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [iron horn of valhalla]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: iron horn of valhalla}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A wizard may blow the silver horn
# tells: Berserker 4
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [silver horn of valhalla]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: silver horn of valhalla}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An ebony fly is mounted at once
# tells: Ada mounts Ada's Giant Fly 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ebony fly]}
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: ebony fly}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An obsidian steed that is unhurt does not fight
# tells: Nightmare 1's turn
# never tells: Hooves
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [obsidian steed], size: large}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: obsidian steed}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The goat of terror frightens while it is ridden
# tells: Orc is frightened
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [ivory goats]}
steps:
  - fight:
      distance: 20
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: goat of terror}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 14}
---
name: An onyx dog sees the invisible
# tells: Mastiff 1 attacks Orc with Bite: 
# never tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [onyx dog]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible]}]
      turns:
        - {round: 1, who: Ada, use: onyx dog}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A manual of golems gives its golem
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [manual of clay golems]}
steps:
  - expect: {Ada's Clay Golem: {current_hp: 133}}
---
name: A summoned creature's uses and conditions go on to the next fight, until it rests
# tells: Zap on First
# never tells: Zap on Second
# tells: Zap on Third
rules: []
party:
  - name: Ada
    hp: 30
    actions:
      - {name: Call, uses: 1, per: never, duration: 2 days,
         summons: {monster: mastiff, with: {actions: [{name: Zap, uses: 1, range: 60, damage: 50 force}]}}}
steps:
  - cast: {who: Ada, spell: call}
  - fight: {map: none, max_rounds: 1, enemies: [{name: First, hp: 200}]}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Second, hp: 200}]}
  - rest: long
  - fight: {map: none, max_rounds: 1, enemies: [{name: Third, hp: 200}]}
---
name: A summoned creature is still poisoned in the next fight
# tells: attacks Second with Bite, with disadvantage
rules: []
party: [{name: Ada, hp: 30, actions: [{name: Call, uses: 1, duration: 2 days, summons: mastiff}]}]
steps:
  - cast: {who: Ada, spell: call}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: First, hp: 200, auras: [{name: Fumes, range: 60, affects: enemies, duration: 1 hour, condition: poisoned}]}]
  - fight: {map: none, max_rounds: 1, enemies: [{name: Second, hp: 200}]}
