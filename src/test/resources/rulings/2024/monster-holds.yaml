name: A rug shares its wounds, rounded down
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Axe, to_hit: 5, damage: 21 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: animated rug of smothering, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Enfold}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Ada}
    rolls: {attack: [15, 15], damage: 2}
  - expect: {Foe: {current_hp: 17}, Ada: {current_hp: 185}}
---
name: A stirge that clings drinks, and doesn't attack
# tells: it is holding a creature
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: stirge, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Proboscis}
        - {round: 2, who: Foe, attack: Ada, with: Proboscis}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15, damage: [2, 2]}
  - expect: {Ada: {current_hp: 193}}
---
name: Athletics tears a darkmantle off
# tells: no longer latched
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], skills: {athletics: 5}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: darkmantle, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Crush}
        - {round: 1, who: Ada, action: escape}
    rolls: {attack: 15, escape: 8}
---
name: A web yields to no check, and is cut
# tells: hacks at what holds
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [8, 1]}
      enemies: [{monster: giant spider, name: Foe, initiative: 100, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe, use: Web, target: Ada}
    rolls: {save: 1, Ada.attack: 15}
---
name: A frog digests once, and spits out
# tells: no longer swallowed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], size: small}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies: [{monster: giant frog, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 2, who: Foe, use: Swallow, target: Ada}
        - {round: 3, who: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
    rolls: {attack: 15, damage: [2, 2]}
  - expect: {Ada: {current_hp: 194}}
---
name: A toad digests as each turn ends, and can't bite
# tells: acid damage
# tells: its mouth is full
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies: [{monster: giant toad, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 2, who: Foe, use: Swallow, target: Ada}
        - {round: 3, who: Foe, attack: Bo, with: Bite}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo}
    rolls: {attack: 15}
---
name: A behir swallows what it holds as a bonus action
# tells: Ada is swallowed
# tells: acid damage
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
      enemies: [{monster: behir, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Constrict, target: Ada}
        - {round: 1, who: Foe, use: Swallow, target: Ada}
        - {round: 2, who: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
    rolls: {save: [1, 1]}
---
name: A kraken's victim burns on its own turn, and can see
# tells: suffers from digesting
# tells: Ada casts Sacred Flame
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [sacred flame]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: kraken, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Tentacle}
        - {round: 2, who: Foe, use: Swallow, target: Ada}
        - {round: 2, who: Ada, cast: sacred flame, target: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
    rolls: {attack: 15, Ada.save: 1}
---
name: A kraken flings what it holds
# tells: no longer grappled
# tells: pushed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [6, 1], Foe: [0, 1]}
      enemies: [{monster: kraken, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Tentacle}
        - {round: 2, who: Foe, use: Fling, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15, save: 1}
---
name: Nobody teleports from a tarrasque's jaws
# tells: Misty Step
# never tells: Ada teleports
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [misty step], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [6, 1], Foe: [0, 1]}
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada, cast: misty step, at: [12, 1]}
    rolls: {attack: 15}
---
name: A stalker's vortex takes the voice
# tells: it can't speak
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [fire bolt]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: invisible stalker, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Vortex, target: Ada}
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
    rolls: {save: 1}
---
name: A roc drops its prey
# tells: falls 60 feet
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: roc, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Talons}
        - {round: 1, who: Foe, use: Swoop, target: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
---
name: A mouth that holds one bites no other
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: crocodile, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Foe, attack: Bo}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
    rolls: {attack: 15}
  - expect: {Bo: {current_hp: 200}, Ada: {current_hp: "< 200"}}
---
name: An infernal chain restrains until the devil's next turn ends
# tells: Ada is restrained
# tells: Ada is no longer restrained
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: chain devil, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Conjure Infernal Chain, target: Ada}
        - {round: 2, who: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {Ada.save: [1, 20]}
---
name: One that a rug smothers is exhausted until it has air
# tells: Ada has run out of air
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: animated rug of smothering, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Enfold}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, action: escape}
    rolls: {attack: 15, escape: 20}
  - expect: {Ada: {exhaustion: 0}}
---
name: One that an older rug smothers holds its breath
# tells: breathless
# never tells: run out of air
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: rug of smothering, edition: 2014, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15}
  - expect: {Ada: {exhaustion: 0}}
---
name: A mimic's glue is hard to escape
# tells: escape, with disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mimic, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Pseudopod}
        - {round: 1, who: Ada, action: escape}
    rolls: {attack: 15, escape: 1}
---
name: A mimic sticks to a hand only as an object
# tells: Ada is glued
# never tells: Bo is glued
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: mimic, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, action: shove, target: Foe}
        - {round: 2, who: Foe, use: True Form}
        - {round: 2, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo, action: shove, target: Foe}
---
name: No friend pulls a creature from a roper
# tells: must be cut, or slipped
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: roper, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Tentacle}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, action: free, target: Ada}
    rolls: {attack: 15}
---
name: A rope that is thrown again lets go, and one that is cut is gone
# tells: Ada is no longer roped
# tells: Bo is no longer roped
# tells: no use of that left
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 90 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 90 slashing}]}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies: [{monster: erinyes, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Entangling Rope, target: Ada}
        - {round: 2, who: Foe, use: Entangling Rope, target: Bo}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo, action: cut-free}
        - {round: 3, who: Foe, use: Entangling Rope, target: Ada}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo}
    rolls: {save: [1, 1], Bo.attack: 19}
---
name: No spell leads out of a tarrasque
# tells: it can't teleport
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [misty step], slots: {2: 1}}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 2, who: Foe, use: Swallow, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, cast: misty step}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
    rolls: {attack: 15, Ada.save: 1}
---
name: A whirlwind strikes only within the elemental's space
# tells: nobody is in its space
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [2, 1], Foe: [0, 1]}
      enemies: [{monster: air elemental, name: Foe, initiative: 100, speed: 0, fly: 0}]
      turns:
        - {round: 1, who: Foe, use: Whirlwind, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 200}}
---
name: A water elemental flows over a hero, and whelms it
# tells: Ada has run out of air
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [3, 1], Bo: [0, 1], Foe: [1, 1]}
      enemies: [{monster: water elemental, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Whelm, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Bo: {current_hp: 200}}
---
name: A toad swallows what it holds
# tells: Ada is swallowed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: giant toad, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15}
---
name: A roc swoops off with what it holds
# tells: uses Swoop
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [4, 1], Foe: [0, 0]}
      enemies: [{monster: roc, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: [15, 15]}
