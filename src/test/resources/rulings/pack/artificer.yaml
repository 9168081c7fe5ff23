name: An artificer casts from level 1, and its armor is infused from level 2
rules: []
party:
  - {name: Ada, class: artificer}
  - {name: Bo, class: artificer, level: 2}
steps:
  - expect: {Ada: {ac: 18, resources: {slot-1: 2}}, Bo: {ac: 19}}
---
name: Flash of Genius adds Intelligence to a friend's save, if that is enough
rules: []
party:
  - {name: Ada, class: artificer, level: 7, abilities: {int: 18}}
  - {name: Bo, hp: 30}
steps:
  - {save: {who: Bo, ability: wis, dc: 15}, rolls: {save: 10}}
  - expect: {Ada: {resources: {flash-of-genius: 4}}}
  - {save: {who: Bo, ability: wis, dc: 15}, rolls: {save: 11}}
  - expect: {Ada: {resources: {flash-of-genius: 3}}}
---
name: Its focus adds 1 to a spell attack, and its weapon is +1 and magical
rules: []
party:
  - {name: Ada, class: artificer, level: 2, abilities: {int: 16, dex: 14}, choices: {infusions: [enhanced weapon, enhanced arcane focus]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 50, ac: 16, immunities: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, cast: shocking grasp, target: Foe, rolls: {attack: 10, damage: 5}}
        - {round: 2, who: Ada, attack: Foe, with: Dagger, rolls: {attack: 11, damage: 1}}
  - expect: {Foe: {current_hp: 41}}
---
name: A Radiant Weapon blinds an attacker that fails
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [radiant weapon]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, radiant-weapon: 13}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {radiant-weapon: 3}}}
# tells: Foe is blinded
---
name: A Repulsion Shield throws back one that has no movement left
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [repulsion shield]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, move: [1, 0], attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {repulsion-shield: 3}}}
---
name: It keeps the charge against one that could step back in
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [repulsion shield]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {repulsion-shield: 4}}}
---
name: A Mind Sharpener keeps a spell up
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [mind sharpener]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 5}]}
      turns:
        - {round: 1, who: Ada, cast: faerie fire, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, use: Blast, target: Ada, rolls: {concentration: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {mind-sharpener: 3}}}
# never tells: loses concentration
---
name: Armor of Magical Strength turns a save that is 3 short, and not 4
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [armor of magical strength]}}
steps:
  - {save: {who: Ada, ability: str, dc: 13}, rolls: {save: 10}}
  - {save: {who: Ada, ability: str, dc: 13}, rolls: {save: 9}}
  - expect: {Ada: {resources: {magical-strength: 5}}}
---
name: A Helm of Awareness is never surprised
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [helm of awareness]}}
steps:
  - fight:
      map: none
      surprised: party
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Ada attacks Foe
---
name: A Spell-Refueling Ring gives a slot back after a fight
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [spell-refueling ring]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: web, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: web, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-2: 1}}}
---
name: A homunculus strikes when it is commanded
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [homunculus servant]}, slots: {1: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: with Force Strike
---
name: Soul of Artifice counts the infusions that are attuned
rules: []
party:
  - {name: Ada, class: artificer, subclass: none, level: 20, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, choices: {infusions: [enhanced defense, enhanced weapon, bag of holding, mind sharpener, amulet of health, helm of awareness]}, without: [flash of genius]}
steps:
  - {save: {who: Ada, ability: str, dc: 12}, rolls: {save: 10}}
# tells: = 12 against DC 12
