name: A breached fortress rises no more
# tells: its wall is breached
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [instant fortress], resources: {fortress-wall: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}}
---
name: One in a fortress shoots, and an enemy with a plain axe goes for somebody else
# tells: Ada attacks Orc with Sling
# tells: Orc attacks Bo
# never tells: Greatsword
# never tells: Orc attacks Ada
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [instant fortress], weapons: [greatsword, sling]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, target: Orc, rolls: {Orc.save: 20}}
        - {round: 1, who: Ada, action: enter-the-fortress}
        - {round: 1, who: Bo}
        - {round: 2, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 10, Bo.initiative: 1}
---
name: An immovable rod is in one place at a time, and is shifted only from beside it
# tells: it is fixed in place already
# tells: no rod is fixed within 5 feet
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [immovable rod]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: immovable rod, at: [1, 0]}
        - {round: 1, who: Orc, action: shift-the-rod}
        - {round: 2, who: Ada, use: immovable rod, at: [0, 1]}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: One illusion at a time is enough
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of illusions], weapons: [unarmed strike]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 8}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {deck-of-illusions: 33}}}
---
name: An illusion is found out on a 15, and only an illusion is inspected
# tells: its target is no illusion
# tells: 14 against DC 15, failure
# tells: is shown to be an illusion
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of illusions]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 8}}
        - {round: 1, who: Orc, action: inspect, target: Ada's Goblin 1, rolls: {investigate: 14}}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc, action: inspect, target: Ada}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc, action: inspect, target: Ada's Goblin 1, rolls: {investigate: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An illusion takes no damage from an aura
# tells: Ada takes 9 fire
# never tells: Goblin 1 takes
# never tells: Goblin 1 dies
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of illusions]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, auras: [{name: Heat, range: 30, affects: enemies, damage: 9 fire}], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 8}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A friend leaves an avatar of death alone
# tells: Bo attacks Orc
# never tells: Bo attacks Ava
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of many things]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 9}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
    rolls: {Bo.initiative: 20, Ada.initiative: 10, Orc.initiative: 1}
---
name: Whoever helps against an avatar gets one of its own
# tells: Reaping Scythe on Bo
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of many things]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 9}
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Bo, attack: Ada's Avatar of Death 1, rolls: {attack: 2}}
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Bo.initiative: 20, Ada.initiative: 10, Orc.initiative: 1}
---
name: An avatar goes when its prey is dead
# tells: Ada's Avatar of Death 1 is out of the fight
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of many things], current_hp: 1}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 9}
  - fight:
      map: none
      max_rounds: 5
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
        - {round: 2, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 3, who: Bo}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc}
        - {round: 4, who: Bo}
        - {round: 4, who: Ada}
        - {round: 4, who: Orc}
        - {round: 5, who: Bo}
        - {round: 5, who: Ada}
        - {round: 5, who: Orc}
    rolls: {Bo.initiative: 20, Ada.initiative: 10, Orc.initiative: 1}
  - expect: {Ada: {conditions: [dead]}}
  - expect: {Bo: {current_hp: 100}}
---
name: Demon armor spoils a save against a demon, and none against a devil
# tells: Dexterity save against Blast, with disadvantage
# tells: Constitution save against Blast: 7
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [demon armor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Dretch, hp: 200, type: fiend, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}, {name: Imp, hp: 200, type: fiend, actions: [{name: Blast, range: 60, save: con, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Dretch, use: blast, target: Ada}
        - {round: 1, who: Imp, use: blast, target: Ada, rolls: {save: 7}}
    rolls: {Ada.initiative: 20, Dretch.initiative: 10, Imp.initiative: 1}
---
name: A spider's web doesn't hold it either
# never tells: attacks Ada with Web
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [cloak of arachnida]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [giant spider]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Giant Spider, use: web, target: Ada}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Giant Spider.initiative: 1}
  - expect: {Giant Spider: {resources: {web: 0}}}
---
name: An illusion takes no damage from a blast that is aimed at nobody
# never tells: Goblin 1 dies
# never tells: Goblin 1 takes 8
# never tells: Goblin 1 takes 4
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [deck of illusions, staff of power], resources: {staff-of-power: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 8}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: retributive strike, rolls: {retributive-strike: 51, Orc.save: 1}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}}
---
name: A fortress adds 5 to the Dexterity saves of those inside, and nothing to those that it rises under
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [instant fortress]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: dex, dc: 15, damage: 20 force}]}]
      turns:
        - {round: 1, who: Ada, use: instant fortress, target: Orc, rolls: {Orc.save: 14, damage: 50}}
        - {round: 1, who: Ada, action: enter-the-fortress}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {save: 10}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}, Orc: {current_hp: 150}}
---
name: No web holds the wearer of a cloak of arachnida
# tells: Bo is restrained
# never tells: Ada is restrained
# never tells: Ada makes a Dex
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [cloak of arachnida]}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [web], slots: {2: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, cast: web, target: [Ada, Bo]}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Orc.initiative: 20, Ada.initiative: 10, Bo.initiative: 1, Bo.save: 1}
---
name: A cut rope entangles nobody
# tells: the rope has been cut
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [rope of entanglement], resources: {rope-of-entanglement: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: rope of entanglement, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A broom flies 50 feet with 200 pounds, and 30 with more
# tells: Ada moves from [0, 0] to [10, 0]
# tells: Bo dashes
# never tells: Ada dashes
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [broom of flying], armor: none, carrying: 50}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [broom of flying], armor: none, carrying: 51}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [0, 3], Orc: [20, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [10, 0]}
        - {round: 1, who: Bo, move: [10, 3]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: A helm of brilliance burns the undead and sets a blade ablaze
# tells: Orc takes 3 radiant
# tells: 5 fire and 4 slashing
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [helm of brilliance]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, type: undead, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: blazing weapon}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 15, damage: 4, blazing-weapon: 5}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: [3]}
---
name: It does neither without those gems
# tells: the helm has no such gem left
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [helm of brilliance], resources: {helm-diamonds: {current: 0}, helm-fire-opals: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: undead, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: blazing weapon}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}}
---
name: Lesser Restoration ends the sneezing
# tells: Ada no longer has sneezing
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [dust of sneezing and choking]}
  - {name: Bo, class: cleric, level: 3, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, spells: [lesser restoration]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: dust of sneezing and choking, at: [1, 0], rolls: {Ada.save: 1, Bo.save: 20, Orc.save: 20}}
        - {round: 1, who: Bo, cast: lesser restoration, target: Ada}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1, Ada.save: 1}
---
name: An archer leaves a potion of strength in its pack, even when it is surprised
# tells: Ada attacks Orc
rules: []
party:
  - {name: Ada, class: ranger, level: 1, hp: 100, weapons: [longbow], gear: [potion of storm giant strength]}
steps:
  - fight:
      surprised: party
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {potion-of-storm-giant-strength: 1}}}
---
name: A wand of enemy detection points again on each turn
# tells: Orc is no longer hidden
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wand of enemy detection]}
steps:
  - fight:
      triggers: [{when: {round: 2}, steps: [{damage: {who: Orc, amount: 200}}]}]
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, skills: {stealth: 30}, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: wand of enemy detection}
        - {round: 1, who: Orc, action: hide}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: In the light of a rod of alertness an invisible hider is sensed
# tells: Orc is no longer hidden
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [rod of alertness]}
steps:
  - fight:
      triggers: [{when: {round: 2}, steps: [{damage: {who: Orc, amount: 200}}]}]
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, skills: {stealth: 30}, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, action: hide}
        - {round: 1, who: Ada, use: rod of alertness, at: [1, 0]}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
---
name: Without them it stays hidden
# tells: Orc is hidden
# never tells: Orc is no longer hidden
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: []}
steps:
  - fight:
      triggers: [{when: {round: 2}, steps: [{damage: {who: Orc, amount: 200}}]}]
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, skills: {stealth: 30}, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, action: hide}
        - {round: 1, who: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
---
name: A broken staff strikes no more
# tells: the staff is broken
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of power], resources: {staff-of-power: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: retributive strike, rolls: {retributive-strike: 51, Orc.save: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: staff of power}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 84}, Orc: {current_hp: 192}}
---
name: A luck blade rerolls one failed check a day
# tells: 12
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [luck blade]}
steps:
  - check: {who: Ada, ability: int, dc: 10}
    rolls: {check: [10]}
  - expect: {Ada: {resources: {luck-blade: 1}}}
  - check: {who: Ada, ability: int, dc: 10}
    rolls: {check: [9, 12]}
  - expect: {Ada: {resources: {luck-blade: 0}}}
  - check: {who: Ada, ability: int, dc: 10}
    rolls: {check: [9]}
---
name: A defiant steed bears its rider off to Hades
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [obsidian steed], alignment: lawful good}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: obsidian steed, rolls: {obsidian-steed: 10}}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, action: mount, target: Ada's Nightmare 1}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
  - expect: {Ada: {conditions: [lost-in-hades]}}
---
name: A necklace of adaptation and a ring of water command give air, and a ring of swimming doesn't
# tells: Cy gains holding-breath
# never tells: Ada gains holding-breath
# never tells: Bo gains holding-breath
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [necklace of adaptation]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of water elemental command]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of swimming]}
steps:
  - fight:
      map: ["WWWW"]
      terrain: {W: {name: flooded tunnel, water: true, airless: true}}
      positions: {Ada: [0, 0], Bo: [1, 0], Cy: [2, 0], Orc: [3, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
