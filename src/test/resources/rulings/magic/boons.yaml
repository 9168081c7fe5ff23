name: Haste ends in lethargy
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [haste, bless], slots: {1: 1, 3: 1}}
  - {name: Bo, hp: 30}
steps:
  - cast: {who: Ada, spell: haste, target: Bo}
  - expect: {Bo: {ac: 12, speed: 60}}
  - cast: {who: Ada, spell: bless, target: Bo}
  - expect: {Bo: {conditions: [lethargic], ac: 10}}
---
name: Haste gives one more attack
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [haste], slots: {3: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: haste, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: [15, 15]}
  - expect: {Orc: {current_hp: 38}}
---
name: Bless turns a miss into a hit
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [bless], slots: {1: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: bless, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 7, bless: 3}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 44}}
---
name: Magic Weapon gets past resistance
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [magic weapon], slots: {2: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: magic weapon, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 43}}
---
name: Branding Smite goes into one hit
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [branding smite], slots: {2: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: branding smite}
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50}
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, branding-smite: 7}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 31}}
---
name: Hunter's Mark moves on for no new slot
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [hunter's mark], slots: {1: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50}
        - {name: Imp, hp: 10}
      turns:
        - {round: 1, who: Ada, cast: hunter's mark, target: Imp}
        - {round: 1, who: Ada, attack: Imp}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: [15, 15], Ada.hunters-mark: [4, 5]}
  - expect: {Imp: {conditions: [dead]}, Orc: {current_hp: 39}}
---
name: Spiritual Weapon strikes again on later turns
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [spiritual weapon], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: [15, 15], Ada.damage: [4, 5]}
  - expect: {Orc: {current_hp: 41}}
---
name: Polymorph makes a giant ape of a friend of level 7
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [polymorph], slots: {4: 1}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], level: 7}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 157}}
---
name: A friend of level 6 is too weak for that
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [polymorph], slots: {4: 1}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], level: 6}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {current_hp: 40}}
---
name: An enemy still becomes a frog
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [polymorph], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: polymorph, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: form of Frog
---
name: Holy Aura blinds an undead that strikes, and nothing else
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [holy aura], slots: {8: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: undead}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: holy aura}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, holy-aura: 2}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
# tells: Foe is blinded
# never tells: Orc is blinded
---
name: The enlarged take up more room, and reach further for it
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [enlarge/reduce], slots: {2: 1}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 5], Bo: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: enlarge/reduce, target: Bo}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Bo attacks Foe
