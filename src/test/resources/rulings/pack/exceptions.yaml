name: A quarterstaff is a polearm for the butt strike
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [polearm master], styles: [], weapons: [quarterstaff]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 1}}
        - {round: 1, who: Ada, use: butt strike, target: Orc, rolls: {attack: 15, damage: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}}
---
name: A spear is a polearm for the butt strike
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [polearm master], styles: [], weapons: [spear]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 1}}
        - {round: 1, who: Ada, use: butt strike, target: Orc, rolls: {attack: 15, damage: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}}
---
name: The butt of a +1 glaive has its bonus and reach
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [polearm master], styles: [], weapons: [+1 glaive]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 1}}
        - {round: 1, who: Ada, use: butt strike, target: Orc, rolls: {attack: 4, damage: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 194}}
---
name: Rage adds to the butt strike
rules: []
party:
  - {name: Ada, class: barbarian, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [polearm master], weapons: [glaive], subclass: none}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 19, damage: 1}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 19, damage: 1}}
        - {round: 2, who: Ada, use: butt strike, target: Orc, rolls: {attack: 15, damage: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 181}}
---
name: A hexblade's butt strike goes by Charisma
rules: []
party:
  - {name: Ada, class: warlock, level: 4, subclass: hexblade, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 20}, feats: [polearm master], weapons: [spear]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 1}}
        - {round: 1, who: Ada, use: butt strike, target: Orc, rolls: {attack: 15, damage: 2}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: at most 193}}
---
name: A pike gives no butt strike
# tells: Pike
# never tells: Butt Strike
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [polearm master], styles: [], weapons: [pike]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A kill with a javelin that is thrown leaves a Great Weapon Master no opening
# tells: Hob dies
# never tells: with Follow-through
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [great weapon master], styles: [], weapons: [greatsword, javelin]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Hob: [-5, 0]}
      max_rounds: 1
      enemies: [{name: Hob, hp: 1}, {name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Hob, with: javelin, rolls: {attack: 19}}
        - {round: 1, who: Ada, use: follow-through, target: Orc}
    rolls: {Ada.initiative: 20, Hob.initiative: 1, Orc.initiative: 1}
---
name: A kill with a longsword leaves one
# tells: with Follow-through
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [great weapon master], styles: [], weapons: [longsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Hob, hp: 1}, {name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Hob, rolls: {attack: 19}}
        - {round: 1, who: Ada, use: follow-through, target: Orc}
    rolls: {Ada.initiative: 20, Hob.initiative: 1, Orc.initiative: 1}
---
name: A longsword makes no power attack
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [great weapon master], styles: [], weapons: [longsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 1}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 196}}
---
name: A thrown javelin makes no Sharpshooter power attack
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [sharpshooter], styles: [], weapons: [javelin]}
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 1}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 196}}
---
name: A dart does
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [sharpshooter], styles: [], weapons: [dart]}
steps:
  - fight:
      distance: 20
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 1}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 186}}
---
name: A Crossbow Expert casts a ray at close quarters
# tells: with Fire Bolt
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: wizard, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [crossbow expert]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Heavy Armor Master takes 3 off a plain axe
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [heavy armor master], styles: [], armor: plate}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 93}}
---
name: It takes nothing off a magic one
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [heavy armor master], styles: [], armor: plate}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing, properties: [magical]}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: It takes nothing off a fall
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [heavy armor master], styles: [], armor: plate}
steps:
  - damage: {who: Ada, amount: 10, type: bludgeoning}
  - expect: {Ada: {current_hp: 90}}
---
name: It needs heavy armor
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [heavy armor master], styles: [], armor: half plate}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: Resilient helps concentration
rules: []
party:
  - {name: Ada, class: wizard, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [resilient (con)], spells: [blur]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, cast: blur, target: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 1, concentration: 5}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [blur]}}
---
name: Tough adds nothing to a beast's form
rules: []
party:
  - {name: Ada, class: druid, level: 4, subclass: moon, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [tough]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wild shape}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {max_hp: 34}}
---
name: A Healer mends by the hit dice of its patient
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [healer], styles: []}
  - {name: Bo, level: 9, hp: 100, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: tend wounds, target: Bo, rolls: {healing: 3}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 26}}
---
name: A Sentinel answers a shot from beside it too
# tells: as a sentinel
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [sentinel], styles: [], weapons: [longsword]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Bo: [6, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, range: 60, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A Sentinel does not stop a teleport
# tells: [6, 0]
# never tells: Ada attacks
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [sentinel], styles: [], weapons: [longsword]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {misty step: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: misty step, at: [6, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Mage Slayer cannot strike a caster who has teleported off
# tells: [6, 0]
# never tells: Ada attacks
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [mage slayer], styles: []}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {misty step: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: misty step, at: [6, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Shield Master adds nothing against an area
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [shield master], styles: [], weapons: [longsword], shield: shield}
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 120, save: dex, dc: 15, area: 20 ft sphere, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80}}
---
name: Savage Attacker serves one hit a turn
rules: []
party:
  - {name: Ada, class: fighter, level: 5, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [savage attacker], styles: [], weapons: [longsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: [Orc, Orc], rolls: {attack: [15, 15], damage: [1, 2, 1]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}}
---
name: An Action Surge gives a gloom stalker a second ambush attack
rules: []
party:
  - {name: Ada, classes: [{class: ranger, level: 3, subclass: gloom stalker}, {class: fighter, level: 2}], spells: [], weapons: [longbow]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, ac: 1, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.attack: [15, 15, 15, 15], dread-ambusher: [1, 1]}
  - expect: {Ada: {resources: {action-surge: 0}}}
---
name: An assassin has advantage on a latecomer
# tells: with advantage
rules: []
party:
  - {name: Ada, class: rogue, level: 3, subclass: assassin, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      reinforcements: [{round: 2, enemies: [{name: Hob, hp: 200, initiative: -20}]}]
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Hob}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Vow of Enmity helps a spell attack
# tells: Guiding Bolt, with advantage
rules: []
party:
  - {name: Ada, class: paladin, level: 3, subclass: vengeance, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, add: {spells: [guiding bolt]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: vow of enmity, target: Orc}
        - {round: 2, who: Ada, cast: guiding bolt, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The bear totem against psychic damage
rules: []
party:
  - {name: Ada, class: barbarian, level: 3, subclass: totem warrior, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: cha, dc: 15, damage: 20 psychic}]}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 80}}
---
name: The bear totem against force damage
rules: []
party:
  - {name: Ada, class: barbarian, level: 3, subclass: totem warrior, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: cha, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: A critical hit doubles a maneuver's die
# tells: 2d8
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: battle master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [], weapons: [longsword], choices: {maneuvers: [trip attack, rally, parry]}, tactics: {prefer: [trip attack]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A huge creature is not tripped
# never tells: Orc is prone
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: battle master, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [], weapons: [longsword], choices: {maneuvers: [trip attack, rally, parry]}, tactics: {prefer: [trip attack]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, size: huge, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An elemental form has no Primal Strike
# tells: before resistance
rules: []
party:
  - {name: Ada, class: druid, level: 10, subclass: moon, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, resistances: [nonmagical], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: elemental wild shape}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: [19, 19]}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A hexblade's curse heals nobody once it has run out
rules: []
party:
  - {name: Ada, class: warlock, level: 3, subclass: hexblade, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, current_hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 13
      enemies: [{name: Orc, hp: 1}]
      turns:
        - {round: 1, who: Ada, use: hexblade's curse, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
        - {round: 4, who: Ada}
        - {round: 5, who: Ada}
        - {round: 6, who: Ada}
        - {round: 7, who: Ada}
        - {round: 8, who: Ada}
        - {round: 9, who: Ada}
        - {round: 10, who: Ada}
        - {round: 11, who: Ada}
        - {round: 12, who: Ada}
        - {round: 13, who: Ada, cast: eldritch blast, target: Orc, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: Saving Face turns a save
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: hobgoblin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 60 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Ada: {current_hp: 100}}
---
name: A Cosmic Omen of weal turns a save
rules: []
party:
  - {name: Ada, class: druid, level: 6, subclass: stars, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 90 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 9, cosmic-omen: 6}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, omen: 2}
  - expect: {Ada: {resources: {cosmic-omen: 2}}}
---
name: The Dragon's form makes a low Wisdom check a 10
# tells: success
rules: []
party:
  - {name: Ada, class: druid, level: 2, subclass: stars, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {constellation: dragon}}
steps:
  - cast: {who: Ada, spell: starry form}
  - check: {who: Ada, ability: wis, dc: 13}
    rolls: {check: 2}
---
name: A war mage has a power surge after a short rest
rules: []
party:
  - {name: Ada, class: wizard, level: 6, subclass: war magic, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {power-surges: 0}}}
  - rest: short
  - expect: {Ada: {resources: {power-surges: 1}}}
---
name: A monster slayer slips its prey more easily
rules: []
party:
  - {name: Ada, class: ranger, level: 7, subclass: monster slayer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada, use: slayer's prey, target: Orc}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada, action: escape, rolls: {escape: 6, supernatural-defense: 6}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [grappled]}}
---
name: The Eagle Aspect sees through dim light
# tells: Perception
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: barbarian, level: 6, subclass: totem warrior, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {aspect: eagle aspect}}
steps:
  - fight:
      light: dim
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [hidden], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, action: search}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Vigilant Defender strikes at each enemy who leaves
# tells: Ada attacks Orc
# tells: Ada attacks Hob
rules: []
party:
  - {name: Ada, class: fighter, level: 18, subclass: cavalier, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longsword]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Hob: [-1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, move: [5, 0]}
        - {round: 1, who: Hob, move: [-5, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
---
name: Distant Strike closes the last 10 feet
# tells: attacks Orc with Longsword
rules: []
party:
  - {name: Ada, class: ranger, level: 11, subclass: horizon walker, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longsword], spells: []}
steps:
  - fight:
      distance: 45
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A simic hybrid spits acid
rules: []
party:
  - {name: Ada, class: fighter, level: 5, species: simic hybrid, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, choices: {enhancements: [acid spit]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: acid spit, target: Orc, rolls: {Orc.save: 12, damage: 11}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 189}}
---
name: An autumn eladrin charms as it steps
rules: []
party:
  - {name: Ada, class: fighter, level: 3, species: eladrin, hp: 100, abilities: {str: 16, dex: 10, con: 14, int: 10, wis: 12, cha: 18}, choices: {season: autumn}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: fey step, rolls: {Orc.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [charmed]}}
