name: A hero has no magic items unless it says so
rules: []
party:
  - {name: Ada, class: fighter, level: 8, styles: [], armor: chain mail}
steps:
  - expect: {Ada: {ac: 18}}
---
name: A typical fighter of level 4 has a potion, and a plain sword
rules: []
party:
  - {name: Ada, class: fighter, level: 4, magic_items: typical, styles: [], abilities: {str: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 196}, Ada: {resources: {potion-of-healing: 1}}}
---
name: A typical fighter of level 5 has a +1 weapon
rules: []
party:
  - {name: Ada, class: fighter, level: 5, magic_items: typical, styles: [], abilities: {str: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longsword, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}, Ada: {resources: {potion-of-healing: 2}}}
---
name: A typical fighter of level 14 has a cloak and +1 armor, and no second cloak
rules: []
party:
  - {name: Ada, class: fighter, level: 14, magic_items: typical, styles: [], armor: chain mail,
     gear: [cloak of protection]}
steps:
  - expect: {Ada: {ac: 20}}
---
name: A typical wizard of level 14 has a cloak, bracers and a wand
rules: []
party:
  - {name: Ada, class: wizard, level: 14, magic_items: typical, styles: [], abilities: {dex: 14}}
steps:
  - expect: {Ada: {resources: {wand-of-magic-missiles: 7}, ac: 15}}
---
name: A typical hero with three attuned items of its own gets no cloak
rules: []
party:
  - {name: Ada, class: fighter, level: 8, magic_items: typical, styles: [], armor: chain mail,
     gear: [luckstone, brooch of shielding, ring of warmth]}
steps:
  - expect: {Ada: {ac: 18}}
---
name: A typical caster with Extra Attack has a magic weapon too
rules: []
party:
  - {name: Ada, classes: [{class: bard, level: 6}, {class: fighter, level: 5}], magic_items: typical, styles: [],
     weapons: [rapier], abilities: {str: 10, dex: 10}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: rapier, rolls: {attack: [15, 15], damage: [5, 5]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 186}, Ada: {resources: {wand-of-magic-missiles: 7}}}
