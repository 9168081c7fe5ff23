name: A spell that is stolen is cast by Spell Thief
rules: []
party:
  - {name: Ada, class: rogue, subclass: arcane trickster, level: 17, hp: 100, weapons: [club], ac: 15, spells: [], tactics: {prefer: [spell thief]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], slots: {3: 1}, spells: [lightning bolt], spell_dc: 10}
      turns:
        - {round: 1, who: Foe, cast: lightning bolt, target: Ada, rolls: {spell-thief: 1}}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# tells: Ada casts Lightning Bolt
---
name: A spell that is not stolen is not cast by Spell Thief
rules: []
party:
  - {name: Ada, class: rogue, subclass: arcane trickster, level: 17, hp: 100, weapons: [club], ac: 15, spells: [], tactics: {prefer: [spell thief]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], slots: {3: 1}, spells: [lightning bolt], spell_dc: 10}
      turns:
        - {round: 1, who: Foe, cast: lightning bolt, target: Ada, rolls: {spell-thief: 20}}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# never tells: Ada casts
---
name: Magic-User's Nemesis foils a teleport
rules: []
party:
  - {name: Ada, class: ranger, subclass: monster slayer, level: 11, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [8, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Blink Away, range: 60, affects: self, does: [teleport]}]}
      turns:
        - {round: 1, who: Foe, use: "Blink Away", rolls: {magic-users-nemesis: 1}}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# tells: foils
# never tells: appears at
---
name: Magic-User's Nemesis fails to foil a teleport
rules: []
party:
  - {name: Ada, class: ranger, subclass: monster slayer, level: 11, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [8, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Blink Away, range: 60, affects: self, does: [teleport]}]}
      turns:
        - {round: 1, who: Foe, use: "Blink Away", rolls: {magic-users-nemesis: 20}}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# tells: appears at
# never tells: foils
---
name: A dread lord keeps the sun from a kobold at 30 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: oathbreaker, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 9, traits: [sunlight-sensitivity], attacks: [{name: Bow, to_hit: 0, range: 80, damage: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Foe: [0, 4]}
      max_rounds: 1
      light: sunlight
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Dread Lord"}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# never tells: Bow, with disadvantage
---
name: A dread lord does not keep the sun from a kobold at 40 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: oathbreaker, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 9, traits: [sunlight-sensitivity], attacks: [{name: Bow, to_hit: 0, range: 80, damage: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [8, 0], Foe: [0, 4]}
      max_rounds: 1
      light: sunlight
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Dread Lord"}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: Bow, with disadvantage
---
name: A check of 13 against the brambles
rules: []
party:
  - {name: Ada, class: fighter, subclass: arcane archer, level: 3, hp: 100, ac: 15, choices: {arcane_shots: [grasping]}, tactics: {prefer: [grasping arrow], never: [bursting arrow]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Foe.brambles: 13}
# tells: no longer brambled
---
name: A check of 12 against the brambles
rules: []
party:
  - {name: Ada, class: fighter, subclass: arcane archer, level: 3, hp: 100, ac: 15, choices: {arcane_shots: [grasping]}, tactics: {prefer: [grasping arrow], never: [bursting arrow]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Foe.brambles: 12}
# tells: tears at
# never tells: no longer brambled
---
name: Distant Strike spreads two attacks and earns a third
rules: []
party:
  - {name: Ada, class: ranger, subclass: horizon walker, level: 11, hp: 100, ac: 15, tactics: {never: [planar warrior]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Three, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15, 15]}}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
        - {round: 1, who: Three}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4, Three.initiative: 1}
  - expect: {Foe: {current_hp: 190}, Two: {current_hp: 190}, Three: {current_hp: 190}}
---
name: With two enemies it keeps to one
rules: []
party:
  - {name: Ada, class: ranger, subclass: horizon walker, level: 11, hp: 100, ac: 15, tactics: {never: [planar warrior]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15]}}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Foe: {current_hp: 180}, Two: {current_hp: 200}}
---
name: At level 7 it leaves a hold by Ethereal Step
rules: []
party:
  - {name: Ada, class: ranger, subclass: horizon walker, level: 7, hp: 100, ac: 15, spells: [], tactics: {never: [misty step]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Seize, range: 5, condition: grappled, escape: 30}]}
      turns:
        - {round: 1, who: Foe, use: "Seize", target: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# tells: Ethereal Plane
---
name: At level 6 it cannot leave a hold by Ethereal Step
rules: []
party:
  - {name: Ada, class: ranger, subclass: horizon walker, level: 6, hp: 100, ac: 15, spells: [], tactics: {never: [misty step]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Seize, range: 5, condition: grappled, escape: 30}]}
      turns:
        - {round: 1, who: Foe, use: "Seize", target: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 12}
# never tells: Ethereal
---
name: Favored Foe adds its die to the first hit
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 6, hp: 100, ac: 15, choices: {favored_enemy: [favored foe]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], favored-foe: 6}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 174}}
---
name: Steady Aim gives a rogue who stands still advantage
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 3, hp: 100, ac: 15, feats: [steady aim],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, sneak-attack: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 188}}
# tells: with advantage
---
name: Not one who has moved
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 3, hp: 100, ac: 15, feats: [steady aim],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [1, 0], attack: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: with advantage
