name: A boar that runs up deals more, and topples
# tells: Ada is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [5, 1]}
      enemies: [{monster: boar, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, move: [1, 1], attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 1, charge: 5}
  - expect: {Ada: {current_hp: 193}}
---
name: Not from 15 feet
# never tells: prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [4, 1]}
      enemies: [{monster: boar, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, move: [1, 1], attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 1}
  - expect: {Ada: {current_hp: 198}}
---
name: Nor on a creature too large
# never tells: prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], size: large}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [7, 1]}
      enemies: [{monster: boar, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, move: [2, 1], attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 1}
  - expect: {Ada: {current_hp: 198}}
---
name: An allosaurus bites what it has run down
# tells: with Bite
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
      enemies: [{monster: allosaurus, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, move: [1, 1], attack: Ada, with: Claws}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
---
name: A goat rams harder after a run
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [6, 1]}
      enemies: [{monster: goat, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, move: [1, 1], attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 4}
  - expect: {Ada: {current_hp: 196}}
---
name: A troll rushes half its speed further
# tells: Foe attacks
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies: [{monster: troll, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Ada}
---
name: A dragon pounces on one out of reach
# tells: Pounce
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], initiative: -1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [7, 1], Bo: [0, 5]}
      enemies: [{monster: adult white dragon, name: Foe, initiative: -50, legendary: [{name: Pounce, does: Rend}]}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
---
name: Not on one too far off
# never tells: Pounce
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], initiative: -1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [20, 1], Bo: [0, 5]}
      enemies: [{monster: adult white dragon, name: Foe, initiative: -50, legendary: [{name: Pounce, does: Rend}]}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
---
name: A sphinx blinks to its prey
# tells: with Claw
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], initiative: -1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [6, 1], Bo: [0, 5]}
      enemies: [{monster: sphinx of lore, name: Foe, initiative: -50, legendary: [{name: Arcane Prowl, does: Claw}]}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
---
name: A nalfeshnee appears beside one who moves
# tells: Foe appears at
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [15, 1]}
      enemies: [{monster: nalfeshnee, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, move: [2, 1]}
---
name: Whoever dodges a bulette is shoved aside
# tells: pushed
# never tells: Ada is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [4, 1], Foe: [7, 1]}
      enemies: [{monster: bulette, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Deadly Leap, at: [4, 1]}
        - {round: 1, who: Ada}
    rolls: {save: 20}
---
name: A shadow can't slip away in bright light
# tells: the light is bright
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: shadow, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Shadow Stealth}
        - {round: 1, who: Ada}
---
name: The frost-numbed can't both move and act
# never tells: Ada attacks
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [1, 1], Foe: [2, 1]}
      enemies: [{monster: ice devil, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Ice Spear}
        - {round: 1, who: Ada, move: [1, 2], attack: Foe}
    rolls: {Foe.attack: 15}
---
name: A bugbear drags at full speed
# tells: [7, 1]
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............................", "..............................", "..............................", "..............................", "..............................", ".............................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies: [{monster: bugbear warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Grab}
        - {round: 1, who: Foe, move: [7, 1]}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
---
name: A tarrasque's shock wave fells its enemies
# tells: World-Shaking Movement
# tells: Ada is prone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, tactics: {prefer: [world-shaking movement]}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
---
name: A dryad steps from tree to tree, and nowhere else
# tells: needs a tree at hand
# tells: appears at [8, 1]
# never tells: appears at [4, 1]
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["T........T", "..........", ".........."]
      terrain: {T: {name: tree}}
      positions: {Ada: [5, 2], Foe: [1, 1]}
      enemies: [{monster: dryad, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Tree Stride, at: [4, 1]}
        - {round: 2, who: Foe, use: Tree Stride, at: [8, 1]}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
