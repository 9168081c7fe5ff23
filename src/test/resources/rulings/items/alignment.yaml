name: A talisman of pure good swallows an orc
# tells: The party wins
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of pure good]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [orc]
      turns:
        - {round: 1, who: Ada, use: talisman of pure good, target: Orc, rolls: {Orc.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It spares an orc who is written as neutral
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of pure good]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: orc, alignment: neutral}]
      turns:
        - {round: 1, who: Ada, use: talisman of pure good, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 15}}
---
name: A talisman of ultimate evil swallows a treant
# tells: The party wins
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of ultimate evil]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: treant, name: Wyrm}]
      turns:
        - {round: 1, who: Ada, use: talisman of ultimate evil, target: Wyrm, rolls: {Wyrm.save: 1}}
    rolls: {Ada.initiative: 20, Wyrm.initiative: 1}
---
name: A talisman sears a neutral bearer
# tells: 6d6
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of pure good], alignment: lawful neutral}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, talisman: 21}
  - expect: {Ada: {current_hp: 69}}
---
name: It does not sear a good one
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of pure good], alignment: chaotic good}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: The Balance makes a good bearer evil
# tells: 8d6
rules: []
party:
  - {name: Ada, class: cleric, hp: 90, gear: [talisman of pure good, full deck of many things], alignment: chaotic good}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 21}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A candle favors a friend in its light
# tells: Club, with advantage
rules: []
party:
  - {name: Ada, class: cleric, level: 1, alignment: lawful good, gear: [candle of invocation]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Orc: [7, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: candle of invocation}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: It does not reach 35 feet
# never tells: Club, with advantage
rules: []
party:
  - {name: Ada, class: cleric, level: 1, alignment: lawful good, gear: [candle of invocation]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [7, 0], Orc: [8, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: candle of invocation}
        - {round: 1, who: Bo, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: It favors an enemy of its alignment, and no friend of another
# tells: Axe, with advantage
# never tells: Club, with advantage
rules: []
party:
  - {name: Ada, class: cleric, level: 1, alignment: lawful good, gear: [candle of invocation]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}], alignment: chaotic good}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [4, 0], Orc: [5, 0]}
      max_rounds: 1
      enemies: [{name: Orc, alignment: lawful good, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: candle of invocation}
        - {round: 1, who: Bo, attack: Orc}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A cleric casts a 1st-level spell by candlelight for no slot
# tells: casts Guiding Bolt
rules: []
party:
  - {name: Ada, class: cleric, level: 1, alignment: lawful good, gear: [candle of invocation]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: candle of invocation}
        - {round: 2, who: Ada, cast: guiding bolt, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {slot-1: 2}}}
---
name: A gate uses a candle up
rules: []
party:
  - {name: Ada, class: cleric, level: 1, alignment: lawful good, gear: [candle of invocation]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: gate}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {candle-of-invocation: 0}}}
---
name: An obsidian steed defies a good owner on a 10
# tells: defiant
# never tells: Ada mounts
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [obsidian steed], alignment: neutral good}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: obsidian steed, rolls: {obsidian-steed: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It obeys on an 11
# tells: Ada mounts
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [obsidian steed], alignment: neutral good}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: obsidian steed, rolls: {obsidian-steed: 11}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An orb casts for one who masters it with a 15
rules: []
party:
  - {name: Ada, class: fighter, hp: 90, current_hp: 1, abilities: {cha: 10}, gear: [orb of dragonkind]}
steps:
  - cast: {who: Ada, spell: death ward}
  - expect: {Ada: {resources: {orb-of-dragonkind: 5}}}
rolls: {orb: 15}
---
name: An orb enthralls on a 14
rules: []
party:
  - {name: Ada, class: fighter, hp: 90, current_hp: 1, abilities: {cha: 10}, gear: [orb of dragonkind]}
steps:
  - cast: {who: Ada, spell: death ward}
  - expect: {Ada: {conditions: [in-thrall-to-the-orb], resources: {orb-of-dragonkind: 7}}}
rolls: {orb: 14}
