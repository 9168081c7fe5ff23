name: A drow half-elf casts Faerie Fire once, by its own ability
# tells: against DC 14
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: drow half-elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: faerie fire, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {faerie-fire: 0}}}
---
name: A lotusden halfling casts Entangle once, by its own ability
# tells: against DC 11
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: lotusden halfling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: entangle, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {entangle: 0}}}
---
name: A baalzebul tiefling casts Crown Of Madness once, by its own ability
# tells: against DC 15
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: baalzebul tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: crown of madness, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {crown-of-madness: 0}}}
---
name: A fierna tiefling casts Charm Person once, by its own ability
# tells: against DC 14
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: fierna tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: charm person, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {charm-person: 0}}}
---
name: A mephistopheles tiefling casts Burning Hands once, by its own ability
# tells: against DC 14
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: mephistopheles tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {burning-hands: 0}}}
---
name: An air genasi casts Levitate once, by its own ability
# tells: against DC 12
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: air genasi, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {levitate: 0}}}
---
name: The glasya tiefling has Invisibility at level 5
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: glasya tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - cast: {who: Ada, spell: invisibility}
  - expect: {Ada: {conditions: [invisible], resources: {invisibility: 0}}}
---
name: The pallid elf has Invisibility at level 5
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: pallid elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - cast: {who: Ada, spell: invisibility}
  - expect: {Ada: {conditions: [invisible], resources: {invisibility: 0}}}
---
name: The earth genasi has Pass Without Trace at level 1
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: earth genasi, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - cast: {who: Ada, spell: pass without trace}
  - expect: {Ada: {conditions: [pass-without-trace], resources: {pass-without-trace: 0}}}
---
name: A levistus tiefling casts Armor of Agathys at level 2
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: levistus tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - cast: {who: Ada, spell: armor of agathys}
  - expect: {Ada: {temp_hp: 10}}
---
name: A zariel tiefling casts Searing Smite at level 2
# tells: Searing Smite (level 2)
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: zariel tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: searing smite, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A hexblood casts Hex
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: hexblood, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: hex, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [hex]}}
---
name: A feywild eladrin's Misty Step comes back with a short rest
rules: []
party:
  - {name: Ada, class: fighter, level: 1, species: feywild eladrin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: misty step, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {misty-step: 0}}}
  - rest: short
  - expect: {Ada: {resources: {misty-step: 1}}}
---
name: The asmodeus tiefling resists fire
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: asmodeus tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - damage: {who: Ada, amount: 20, type: fire}
  - expect: {Ada: {current_hp: 90}}
---
name: The dispater tiefling resists fire
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: dispater tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - damage: {who: Ada, amount: 20, type: fire}
  - expect: {Ada: {current_hp: 90}}
---
name: The mammon tiefling resists fire
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: mammon tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - damage: {who: Ada, amount: 20, type: fire}
  - expect: {Ada: {current_hp: 90}}
---
name: The winged tiefling resists fire
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: winged tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - damage: {who: Ada, amount: 20, type: fire}
  - expect: {Ada: {current_hp: 90}}
---
name: A wood half-elf is fleet of foot
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: wood half-elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - expect: {Ada: {speed: 35}}
---
name: The fairy flies over a chasm in leather
# tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: fairy, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: leather}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The fairy does not fly in scale mail
# never tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: fairy, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: scale mail}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The owlin flies over a chasm in leather
# tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: owlin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: leather}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The owlin does not fly in scale mail
# never tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: owlin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: scale mail}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The aarakocra flies over a chasm in leather
# tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: aarakocra, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: leather}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The aarakocra does not fly in scale mail
# never tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: aarakocra, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: scale mail}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The winged tiefling flies over a chasm in scale mail
# tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: winged tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: scale mail}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The winged tiefling does not fly in plate
# never tells: to [3, 0] (10 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: winged tiefling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: plate}
steps:
  - fight:
      map: ["..O.."]
      terrain: {O: {name: chasm, depth: 100}}
      positions: {Ada: [1, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The sea elf swims at full speed
# tells: (15 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: sea elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: [".WW.."]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The aquatic half-elf swims at full speed
# tells: (15 feet)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: aquatic half-elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: [".WW.."]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Gift of the Depths swims at full speed
# tells: (15 feet)
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {invocations: [gift of the depths]}}
steps:
  - fight:
      map: [".WW.."]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A kenku is trained in Stealth
# tells: success
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: kenku, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, armor: leather}
steps:
  - check: {who: Ada, skill: stealth, dc: 13}
    rolls: {check: 10}
---
name: A changeling is trained in Deception
# tells: success
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: changeling, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - check: {who: Ada, skill: deception, dc: 17}
    rolls: {check: 10}
---
name: A pallid elf has an incisive sense
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: pallid elf, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - check: {who: Ada, skill: insight, dc: 10}
    rolls: {check: 10}
---
name: A reborn has advantage against disease
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: reborn, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - save: {who: Ada, ability: con, against: diseased, dc: 10}
    rolls: {save: 10}
---
name: A harengon adds its proficiency to initiative, and hops
# tells: Ada (23)
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: harengon, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: rabbit hop}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {rabbit-hop: 2}}}
---
name: A goblin disengages as a bonus action
# tells: to [-4, 0]
# never tells: Orc attacks
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: goblin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Ada, use: nimble disengage}
        - {round: 1, who: Ada, move: [-4, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A goblin hides as a bonus action
# tells: Stealth
# tells: Ada attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: goblin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, conditions: [invisible]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: nimble hide}
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A tortle comes out of its shell
# tells: in-its-shell
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: tortle, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: shell defense}
        - {round: 2, who: Ada, use: emerge}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [in-its-shell]}}
---
name: A shadar-kai resists all damage after its step
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: shadar-kai, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: raven's step}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 95}}
---
name: At level 2 it does not
rules: []
party:
  - {name: Ada, class: fighter, level: 2, species: shadar-kai, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: raven's step}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: A duergar has advantage against illusions
# tells: Killer, with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: duergar, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {phantasmal killer: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: phantasmal killer, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
