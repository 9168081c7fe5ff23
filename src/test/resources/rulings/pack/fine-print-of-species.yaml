name: Five species have advantage on their own saves, and on no others
# tells: (serenity): 2
# tells: Wisdom save: 3
# tells: (dual-mind): 4
# tells: Charisma save: 5
# tells: (dispassion): 6
# tells: Constitution save: 7
# tells: (mental-discipline): 8
# tells: Charisma save: 9
# tells: (magic-resistance): 10
# tells: Dexterity save: 11
# tells: (trunk): 12
rules: []
party:
  - {name: Lo, class: wizard, level: 1, hp: 100, species: loxodon, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
  - {name: Ka, class: wizard, level: 1, hp: 100, species: kalashtar, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
  - {name: Ve, class: wizard, level: 1, hp: 100, species: vedalken, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
  - {name: Gi, class: wizard, level: 1, hp: 100, species: githzerai, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
  - {name: Sa, class: wizard, level: 1, hp: 100, species: satyr, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
steps:
  - save: {who: Lo, ability: wis, dc: 1, against: frightened}
    rolls: {save: 2}
  - save: {who: Lo, ability: wis, dc: 1}
    rolls: {save: 3}
  - save: {who: Ka, ability: wis, dc: 1}
    rolls: {save: 4}
  - save: {who: Ka, ability: cha, dc: 1}
    rolls: {save: 5}
  - save: {who: Ve, ability: cha, dc: 1}
    rolls: {save: 6}
  - save: {who: Ve, ability: con, dc: 1}
    rolls: {save: 7}
  - save: {who: Gi, ability: cha, dc: 1, against: charmed}
    rolls: {save: 8}
  - save: {who: Gi, ability: cha, dc: 1}
    rolls: {save: 9}
  - save: {who: Sa, ability: dex, dc: 1, against: magic}
    rolls: {save: 10}
  - save: {who: Sa, ability: dex, dc: 1}
    rolls: {save: 11}
  - check: {who: Lo, skill: perception, by: smell}
    rolls: {check: 12}
---
name: The reborn have advantage on death saves, and a harengon adds its proficiency to initiative
# tells: (deathless-nature): 12
# tells: = 12
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, species: reborn, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, current_hp: 0}
  - {name: Bo, class: wizard, level: 1, hp: 100, species: harengon, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1, death-save: 12}
---
name: A githyanki steps once a day from level 5, and a high half-elf has a wizard's cantrip
# tells: Fire Bolt: 10 + 4 = 14
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: githyanki}
  - {name: Bo, class: fighter, species: high half-elf, choices: {cantrip: fire bolt}, abilities: {int: 14}}
  - {name: Cy, class: fighter, species: ghostwise halfling}
steps:
  - fight:
      positions: {Ada: [0, 3], Bo: [0, 0], Cy: [0, 6], Orc: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: misty step, at: [6, 3]}
        - {round: 1, who: Bo, cast: fire bolt, target: Orc, rolls: {attack: 10}}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
  - expect: {Ada: {resources: {misty-step: 0}}, Cy: {speed: 25}}
---
name: A simic hybrid swims or climbs at its speed
# tells: Bo dashes
# never tells: Ada dashes
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, species: simic hybrid, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, choices: {enhancements: underwater adaptation}}
  - {name: Bo, class: wizard, level: 1, hp: 100, species: simic hybrid, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, choices: {enhancements: nimble climber}}
steps:
  - fight:
      map: [".WWWWWW..", ".WWWWWW..", ".WWWWWW.."]
      terrain: {W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Bo: [0, 2], Orc: [8, 1]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [6, 0]}
        - {round: 1, who: Bo, move: [6, 2]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: Skilled gives proficiency, Skill Expert and Prodigy expertise, and Lightly Armored leather
# tells: = 12 against DC 1,
# tells: = 14 against DC 2,
# tells: = 14 against DC 3,
# tells: = 12 against DC 4,
rules: []
party:
  - {name: Ada, class: wizard, level: 4, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, feats: [skilled]}
  - {name: Bo, class: wizard, level: 4, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, feats: [{name: skill expert, expertise: arcana}]}
  - {name: Cy, class: wizard, level: 4, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, feats: [{name: prodigy, expertise: arcana}]}
  - {name: Di, class: wizard, level: 4, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, feats: [lightly armored]}
steps:
  - check: {who: Ada, skill: athletics, dc: 1}
    rolls: {check: 10}
  - check: {who: Bo, skill: arcana, dc: 2}
    rolls: {check: 10}
  - check: {who: Cy, skill: arcana, dc: 3}
    rolls: {check: 10}
  - check: {who: Di, skill: arcana, dc: 4}
    rolls: {check: 10}
  - expect: {Di: {ac: 12}}
