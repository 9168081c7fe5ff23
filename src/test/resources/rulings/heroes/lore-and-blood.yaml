name: Stonecunning doubles proficiency
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}, species: dwarf}
steps:
  - {check: {who: Ada, skill: history, by: stonework, dc: 14}, rolls: {check: 10}}
# tells: success
---
name: Stonecunning is no help with another matter
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}, species: dwarf}
steps:
  - {check: {who: Ada, skill: history, dc: 13}, rolls: {check: 10}}
# tells: fail
---
name: Artificer's Lore doubles proficiency
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}, species: gnome}
steps:
  - {check: {who: Ada, skill: history, by: magic items, dc: 14}, rolls: {check: 10}}
# tells: success
---
name: Artificer's Lore is no help with another matter
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}, species: gnome}
steps:
  - {check: {who: Ada, skill: history, dc: 13}, rolls: {check: 10}}
# tells: fail
---
name: Natural Explorer doubles proficiency
rules: []
party:
  - {name: Ada, class: ranger, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}}
steps:
  - {check: {who: Ada, skill: survival, by: favored terrain, dc: 14}, rolls: {check: 10}}
# tells: success
---
name: Natural Explorer is no help with another matter
rules: []
party:
  - {name: Ada, class: ranger, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}}
steps:
  - {check: {who: Ada, skill: survival, dc: 13}, rolls: {check: 10}}
# tells: fail
---
name: Dragon Ancestor doubles proficiency
rules: []
party:
  - {name: Ada, class: sorcerer, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}}
steps:
  - {check: {who: Ada, skill: persuasion, by: dragons, dc: 14}, rolls: {check: 10}}
# tells: success
---
name: Dragon Ancestor is no help with another matter
rules: []
party:
  - {name: Ada, class: sorcerer, level: 1, initiative: 50, abilities: {int: 10, wis: 10, cha: 10}}
steps:
  - {check: {who: Ada, skill: persuasion, dc: 13}, rolls: {check: 10}}
# tells: fail
---
name: A ranger tracks a favored enemy with advantage
rules: []
party:
  - {name: Ada, class: ranger, level: 1, initiative: 50}
steps:
  - check: {who: Ada, skill: survival, by: favored enemy, dc: 10}
# tells: with advantage
---
name: And nothing else
rules: []
party:
  - {name: Ada, class: ranger, level: 1, initiative: 50}
steps:
  - check: {who: Ada, skill: survival, dc: 10}
# never tells: with advantage
---
name: No magic puts an elf to sleep
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, species: elf}
  - {name: Bo, initiative: -90, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: -50, actions: [{name: Lull, range: 60, properties: [magical], condition: {name: asleep, includes: [unconscious]}}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Lull, target: Ada}
        - {round: 1, who: Bo}
  - expect: {Ada: {without: [unconscious]}}
---
name: A drug does
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, species: elf}
  - {name: Bo, initiative: -90, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: -50, actions: [{name: Lull, range: 60, condition: {name: asleep, includes: [unconscious]}}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Lull, target: Ada}
        - {round: 1, who: Bo}
  - expect: {Ada: {conditions: [unconscious]}}
---
name: A tiefling's rebuke is a spell, which silence stops
rules: []
party:
  - {name: Ada, class: fighter, level: 3, initiative: 50, species: tiefling}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [silence, counterspell], slots: {2: 1, 3: 1}, tactics: {hold_position: true}, attacks: [{name: Hit, to_hit: 50, damage: 2 slashing}]}]
      turns:
        - {round: 1, who: Foe, cast: silence, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 2, who: Ada}
  - expect: {Foe: {current_hp: 200}}
---
name: A white dragonborn resists cold, and not fire
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, species: white dragonborn, hp: 50}
steps:
  - damage: {who: Ada, amount: 10, type: cold}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 35}}
