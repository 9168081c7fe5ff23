name: Sleep breath stuns first, and then puts to sleep
# tells: succumbing
# tells: asleep
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], saves: {con: 40}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: brass dragon wyrmling, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Sleep Breath, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Ada.save: [1, 1]}
---
name: A second save throws it off
# tells: succumbing
# never tells: asleep
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: brass dragon wyrmling, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Sleep Breath, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: [1, 20]}
---
name: Paralyzing breath takes two failures too
# tells: Ada is paralyzed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: silver dragon wyrmling, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Paralyzing Breath, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: [1, 1]}
---
name: Weakening breath takes dice off damage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: gold dragon wyrmling, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Weakening Breath, target: Ada}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {save: 1, attack: 19, weakened: 3}
  - expect: {Foe: {current_hp: 43}}
---
name: A horned devil's wound takes a 17 to stanch
# tells: against DC 17
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: horned devil, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Infernal Tail, target: Ada}
        - {round: 1, who: Ada, action: stanch}
    rolls: {save: 1, check: 16}
---
name: A bearded devil's bleeds on after the fight
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: bearded devil, name: Foe, initiative: 100, hp: 1}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Infernal Glaive}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15, save: 1, Foe.damage: [1, 1, 1], check: [1, 20]}
  - expect: {Ada: {current_hp: 194}}
---
name: A death dog's poison wastes each day
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: death dog, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
    rolls: {attack: 15, save: 1}
  - wait: 1 day
    rolls: {save: 1, wasting: 7}
  - expect: {Ada: {max_hp: 193, conditions: [poisoned]}}
---
name: An otyugh's comes back only with a rest after the cure
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: otyugh, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - rest: long
    rolls: {save: 1, wasting: 7}
  - wait: 1 day
  - rest: long
    rolls: {save: 20}
  - expect: {Ada: {max_hp: 193, without: [poisoned]}}
  - wait: 1 day
  - rest: long
  - expect: {Ada: {max_hp: 200}}
---
name: An incubus spoils short rests
# tells: a curse gives it no peace
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: incubus, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Restless Touch}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - rest: short
---
name: Its nightmare puts the weak to sleep, unhurt
# tells: asleep
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 20}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: incubus, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Nightmare, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 20}}
---
name: A mummy lord spoils long ones
# tells: a curse gives it no peace
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mummy lord, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Rotting Fist}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - rest: long
---
name: A werewolf's victim turns as it falls
# tells: turned-beast
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 9}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: werewolf, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 2, who: Foe, attack: Ada, with: Scratch}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
    rolls: {attack: 15, save: 1, damage: 4}
---
name: An aboleth's hold is lost beyond 60 feet
# never tells: Ada attacks Bo
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [6, 1], Foe: [12, 1], Bo: [0, 2]}
      enemies: [{monster: aboleth, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, use: Dominate Mind, target: Ada}
        - {round: 1, who: Ada, move: [0, 1]}
        - {round: 1, who: Foe, move: [14, 1]}
        - {round: 2, who: Foe}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
    rolls: {save: 1}
---
name: A vampire's bite doesn't end its charm
# tells: necrotic
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: vampire, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, cast: charm person, target: Ada}
        - {round: 1, who: Foe, use: Bite, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: [1, 1]}
  - expect: {Ada: {conditions: [in-thrall]}}
---
name: Its fist does
# tells: in-thrall
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: vampire, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, cast: charm person, target: Ada}
        - {round: 1, who: Foe, attack: Ada, with: Grave Strike}
        - {round: 1, who: Ada}
    rolls: {save: 1, attack: 15}
  - expect: {Ada: {without: [in-thrall]}}
---
name: A dryad charms one at a time
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: dryad, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, cast: charm monster, target: Ada}
        - {round: 2, who: Foe, cast: charm monster, target: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
    rolls: {save: [1, 1]}
  - expect: {Ada: {without: [charmed]}, Bo: {conditions: [charmed]}}
---
name: An aboleth's mucus curses under water
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: aboleth, name: Foe, initiative: 100, legendary_actions: 0, conditions: [underwater]}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {conditions: [cursed, slimy-skin]}}
---
name: An ice knife bursts once, on a miss too
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: adult silver dragon, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, cast: ice knife, target: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 1, Ada.save: 1, damage: 6}
  - expect: {Ada: {current_hp: 194}}
---
name: Vitriol burns again
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [12, 1]}
      enemies: [{monster: adult black dragon, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, cast: vitriolic sphere, target: Ada}
        - {round: 1, who: Ada}
    rolls: {Ada.save: 1, damage: [15, 15]}
  - expect: {Ada: {current_hp: 170}}
---
name: A werewolf still bites one who has withstood its curse
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: werewolf, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 2, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: [15, 15], damage: [2, 2], save: 20}
  - expect: {Ada: {current_hp: 190, without: [beast-curse]}}
---
name: A spell closes an infernal wound, and a potion doesn't
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [cure wounds], slots: {1: 1}, items: {potion-of-healing: 1}}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies: [{monster: bearded devil, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Infernal Glaive}
        - {round: 1, who: Ada, use: potion of healing}
        - {round: 2, who: Foe}
        - {round: 2, who: Ada, cast: cure wounds, target: Ada}
        - {round: 3, who: Foe}
        - {round: 3, who: Ada}
    rolls: {attack: 15, save: 1, damage: [5, 10, 10], healing: [2, 2]}
  - expect: {Ada: {current_hp: 178}}
---
name: What a shadow drains comes back with a long rest, and not a short one
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: shadow, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, strength-drain: 3}
  - rest: short
  - expect: {Ada: {abilities: {str: 7}}}
  - rest: long
  - expect: {Ada: {abilities: {str: 10}}}
---
name: What a mummy's rot wastes comes back only with a rest after the cure
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], conditions: [{name: drained, until: a-long-rest, effect: {max_hp: -20}}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mummy, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - rest: long
  - expect: {Ada: {max_hp: 180}}
  - wait: 17 hours
    rolls: {wasting: 10}
  - lose: {who: Ada, condition: mummy-rot}
  - expect: {Ada: {max_hp: 170}}
  - rest: long
  - expect: {Ada: {max_hp: 200}}
---
name: A second bite of a death dog adds no second poison
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: death dog, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: [Ada, Ada]}
        - {round: 1, who: Ada}
    rolls: {attack: [15, 15], save: 1}
  - wait: 25 hours
    rolls: {save: 1, wasting: 5}
  - expect: {Ada: {max_hp: 195}}
---
name: Whom a wight drains to death rises, and can't be raised
# tells: has risen as one of the undead
edition: 2024
rules: []
party:
  - {name: Ada, hp: 4}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [raise dead], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: wight, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Life Drain, target: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1, damage: 8}
  - wait: 25 hours
  - cast: {who: Bo, spell: raise dead, target: Ada}
---
name: Slimy skin heals under water
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], current_hp: 100, conditions: [underwater], spells: [cure wounds], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: aboleth, name: Foe, initiative: 100, legendary_actions: 0, conditions: [underwater]}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: cure wounds, target: Ada}
    rolls: {save: 1, healing: 10}
  - expect: {Ada: {current_hp: 110, conditions: [slime-curse]}}
---
name: Babble takes the turn even of the deaf, and leaves it its reaction
# tells: Ada is bewildered
# tells: casts Shield
# never tells: Ada attacks
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], conditions: [deafened], spells: [shield], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: gibbering mouther, name: Foe, initiative: -50}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
    rolls: {save: 1, gibbering: 1, attack: 10}
  - expect: {Ada: {current_hp: 200}}
---
name: A wisp that has vanished has no bonus action to feed with
# never tells: Consume Life
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], current_hp: 0}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: will-o'-wisp, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Vanish}
        - {round: 1, who: Bo}
    rolls: {death-save: 15}
---
name: A wisp feeds on the dying
# tells: Consume Life
# tells: Ada dies
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], current_hp: 0}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: will-o'-wisp, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Bo}
    rolls: {save: 1}
---
name: A phase spider spares a guard too
# tells: Guard is poisoned
# never tells: Guard dies
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      allies: [{monster: guard, name: Guard}]
      enemies: [{monster: phase spider, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: [Guard, Ada]}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: [5, 5]}
