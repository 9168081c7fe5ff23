name: Mage Armor adds 3 to a bare back
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [mage armor], slots: {1: 1}}
steps:
  - cast: {who: Ada, spell: mage armor}
  - expect: {Ada: {ac: 13}}
---
name: Mage Armor does nothing over armor
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [mage armor], slots: {1: 1}, armor: light}
steps:
  - cast: {who: Ada, spell: mage armor}
  - expect: {Ada: {ac: 10}}
---
name: A 6 finds one of three duplicates
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [mirror image], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: mirror image, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15, mirror-image: 6}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: A 5 finds the caster
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [mirror image], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: mirror image, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15, mirror-image: 5}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 34}}
---
name: With a duplicate gone it takes an 8
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [mirror image], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: mirror image}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15, mirror-image: 6}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 15, mirror-image: 7}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 34}}
---
name: Sanctuary turns away an attacker that fails its save
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [sanctuary], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {sanctuary: 12}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: Sanctuary lets through one that passes
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [sanctuary], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15, sanctuary: 13}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 34}}
---
name: Sanctuary ends when its bearer attacks
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [sanctuary], slots: {1: 1}, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: sanctuary, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [sanctuary]}}
---
name: Death Ward works once
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [death ward], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: death ward, target: Ada}
  - damage: {who: Ada, amount: 45}
  - expect: {Ada: {current_hp: 1, without: [death-ward]}}
  - damage: {who: Ada, amount: 5}
  - expect: {Ada: {current_hp: 0}}
---
name: Blink takes its caster away on an 11
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [blink], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: blink}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.blink: 11}
  - expect: {Ada: {current_hp: 40, conditions: [ethereal]}}
---
name: Blink leaves it there on a 10
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [blink], slots: {3: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: blink, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.blink: 10}
  - expect: {Ada: {current_hp: 34}}
---
name: Fire Shield burns whoever hits
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [fire shield], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: fire shield, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15, Ada.damage: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 41}}
---
name: Fire Shield spares one who misses
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [fire shield], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: fire shield, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 9}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 50}}
---
name: Heroism gives temporary hit points each turn
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [heroism], slots: {1: 1}, abilities: {cha: 16}}
steps:
  - cast: {who: Ada, spell: heroism, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 37}}
---
name: Warding Bond halves damage and shares it
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [warding bond], slots: {2: 1}}
  - {name: Bo, hp: 30}
steps:
  - cast: {who: Ada, spell: warding bond, target: Bo}
  - damage: {who: Bo, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 35}, Bo: {current_hp: 25, ac: 11}}
---
name: Protection from Evil and Good keeps off the fear of the undead
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [protection from evil and good], slots: {1: 1}}
steps:
  - cast: {who: Ada, spell: protection from evil and good, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, type: undead, actions: [{name: Moan, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: Moan, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 1}
  - expect: {Ada: {without: [frightened]}}
---
name: It does nothing against the living
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [protection from evil and good], slots: {1: 1}}
steps:
  - cast: {who: Ada, spell: protection from evil and good, target: Ada}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, actions: [{name: Moan, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: Moan, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 1}
  - expect: {Ada: {conditions: [frightened]}}
---
name: A globe stops a spell of level 5
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [globe of invulnerability], slots: {6: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [blight], slots: {5: 1}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 40}}
---
name: A globe lets in a spell of level 6
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [globe of invulnerability], slots: {6: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 50, spell_dc: 13, spells: [harm], slots: {6: 1}}
      turns:
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: harm, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.damage: 30, Ada.save: 1}
  - expect: {Ada: {current_hp: 10}}
