name: "A prone ankheg shows its soft belly"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ankheg, name: M, conditions: [prone], initiative: -90}]
      turns:
        - {round: 1, who: A, attack: M}
        - {round: 1, who: M}
    rolls: {attack: 11}
  - expect: {M: {current_hp: 29}}
---
name: "An upright ankheg keeps its shell"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ankheg, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, attack: M}
        - {round: 1, who: M}
    rolls: {attack: 13}
  - expect: {M: {current_hp: 39}}
---
name: "A flying sword can't be deafened"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: flying sword, name: M, conditions: [deafened, restrained], initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
  - expect: {M: {without: [deafened], conditions: [restrained]}}
---
name: "Petrifying breath does nothing to what is proof against stone"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, condition_immunities: [petrified]}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: gorgon, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Petrifying Breath, target: A}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {without: [restrained, petrified]}, B: {conditions: [petrified]}}
---
name: "A barbed chain doesn't bite what it can't hold"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, condition_immunities: [grappled]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: chain devil, name: M, tactics: {never: [Unnerving Mask]}, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Chain, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 194}}
---
name: "Barbs prick each one who holds the devil"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, skills: {athletics: 50}}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, skills: {athletics: 50}, initiative: 30}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: barbed devil, name: M, initiative: -90}]
      turns:
        - {round: 1, who: A, action: grapple, target: M}
        - {round: 1, who: B, action: grapple, target: M}
        - {round: 1, who: M}
    rolls: {damage: [5, 5]}
  - expect: {A: {current_hp: 195}, B: {current_hp: 195}}
---
name: "A pudding that has split twice is small, and splits no more"
rules: []
party:
  - {name: A, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Zap, to_hit: 50, damage: 1 lightning}], hp: 2000, immunities: [acid]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{monster: black pudding, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, attack: M}
        - {round: 1, who: M}
        - {round: 2, who: A, attack: M}
        - {round: 2, who: M}
        - {round: 3, who: A, attack: M}
        - {round: 3, who: M}
    rolls: {attack: [10, 10, 10, 10, 10, 10, 10, 10]}
  - expect: {M: {max_hp: 21}}
---
name: "An archmage's resistance to spells doesn't add to another"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [fire bolt]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: archmage, name: M, resistances: [fire], tactics: {never: [counterspell]}, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: fire bolt, target: M, rolls: {attack: 19, damage: 8}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 95}}
---
name: "A knight can't parry with no weapon"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: knight, name: M, initiative: -90, conditions: [disarmed]}]
      turns:
        - {round: 1, who: A, attack: M}
        - {round: 1, who: M}
    rolls: {attack: 18}
  - expect: {M: {current_hp: 42}}
---
name: "A knight parries with its sword"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: knight, name: M, initiative: -90}]
      turns:
        - {round: 1, who: A, attack: M}
        - {round: 1, who: M}
    rolls: {attack: 18}
  - expect: {M: {current_hp: 52}}
---
name: "Leadership is lost on a wolf"
rules: []
party:
  - {name: A, hp: 200, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, ac: 15}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: knight, name: M, initiative: 50}, {monster: wolf, name: N, initiative: 20, traits: []}]
      turns:
        - {round: 1, who: M, use: Leadership}
        - {round: 1, who: N, attack: A}
        - {round: 1, who: A}
    rolls: {attack: 10}
  - expect: {A: {current_hp: 200}}
---
name: "Leadership helps a bandit"
rules: []
party:
  - {name: A, hp: 200, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, ac: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: knight, name: M, initiative: 50}, {monster: bandit, name: N, initiative: 20, traits: []}]
      turns:
        - {round: 1, who: M, use: Leadership}
        - {round: 1, who: N, attack: A}
        - {round: 1, who: A}
    rolls: {attack: 10, leadership: 4}
  - expect: {A: {current_hp: "< 200"}}
---
name: "A calmed golem stays calm until it is hurt"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 8
      enemies: [{monster: flesh golem, name: M, current_hp: 30, initiative: 50}, {name: N, hp: 500, skills: {persuasion: 30}, initiative: 20}]
      turns:
        - {round: 1, who: N, action: calm, target: M}
        - {round: 1, who: M}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 2, who: N}
        - {round: 3, who: M}
        - {round: 3, who: A}
        - {round: 3, who: N}
        - {round: 4, who: M}
        - {round: 4, who: A}
        - {round: 4, who: N}
        - {round: 5, who: M}
        - {round: 5, who: A}
        - {round: 5, who: N}
        - {round: 6, who: M}
        - {round: 6, who: A}
        - {round: 6, who: N}
        - {round: 7, who: M}
        - {round: 7, who: A}
        - {round: 7, who: N}
        - {round: 8, who: M}
        - {round: 8, who: A}
        - {round: 8, who: N}
    rolls: {berserk: 6}
  - expect: {M: {without: [berserk]}}
---
name: "A calmed golem that is hurt may rage again"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: flesh golem, name: M, current_hp: 30, initiative: 50}, {name: N, hp: 500, skills: {persuasion: 30}, initiative: 20}]
      turns:
        - {round: 1, who: N, action: calm, target: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
        - {round: 1, who: M}
        - {round: 2, who: M}
        - {round: 2, who: A}
        - {round: 2, who: N}
    rolls: {berserk: [6, 6]}
  - expect: {M: {conditions: [berserk]}}
---
name: "A goblin disengages and still attacks"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: goblin, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, action: disengage, attack: A, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 197}}
---
name: "A spy dashes and still attacks"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: spy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, action: dash, attack: A, with: Shortsword, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 197}}
---
name: "A goblin that dashes has no action left"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: goblin, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, action: dash, attack: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "An owl that flies by provokes nothing"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: ["..............", "..............", "..............", "..............", "..............", ".............."]
      positions: {M: [1, 1], A: [0, 1]}
      max_rounds: 1
      enemies: [{monster: giant owl, name: M, hp: 50, initiative: -90}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M, move: [6, 1]}
  - expect: {M: {current_hp: 50}}
---
name: "A flying snake that swims away provokes"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}], swim: 30}
steps:
  - fight:
      map: ["WWWWWW"]
      positions: {M: [1, 0], A: [0, 0]}
      terrain: {W: {name: pool, water: true}}
      max_rounds: 1
      enemies: [{monster: flying snake, name: M, hp: 50, fly: 0, initiative: 50}]
      turns:
        - {round: 1, who: M, move: [4, 0]}
        - {round: 1, who: A}
    rolls: {attack: 19}
  - expect: {M: {current_hp: 40}}
---
name: "A guard stows its shield to use both hands"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: guard, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Stow Shield}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A, with: Two-Handed Spear, rolls: {attack: 15, damage: 8}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 191}, M: {ac: 14}}
---
name: "A guard with a shield has one hand for its spear"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: guard, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Two-Handed Spear}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}, M: {ac: 16}}
---
name: "A veteran sheathes the shortsword for two heavier blows"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: veteran, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Sheathe Shortsword}
        - {round: 1, who: M, attack: A, rolls: {attack: [15, 15], damage: [10, 10]}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 174}}
---
name: "Armor that is eaten away frees its wearer"
rules: []
party:
  - {name: A, hp: 200, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, ac: 11, armor: plate, abilities: {dex: 14}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: gray ooze, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 19}}
        - {round: 1, who: A}
  - expect: {A: {ac: 12}}
---
name: "Armor that is only pitted does not"
rules: []
party:
  - {name: A, hp: 200, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, ac: 12, armor: plate, abilities: {dex: 14}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: gray ooze, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 19}}
        - {round: 1, who: A}
  - expect: {A: {ac: 11}}
---
name: "A homunculus's stupor lasts as the die says"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: homunculus, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, minutes: 8}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - wait: 7 minutes
  - expect: {A: {conditions: [unconscious]}}
---
name: "A homunculus's stupor ends in time"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: homunculus, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, minutes: 2}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - wait: 3 minutes
  - expect: {A: {without: [unconscious, poisoned]}}
---
name: "An infernal wound bleeds after the fight until it is stanched"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: bearded devil, name: M, hp: 1, initiative: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Glaive, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: B, attack: M, rolls: {attack: 19}}
        - {round: 1, who: A}
    rolls: {check: [1, 1, 20], damage: 5}
  - expect: {A: {current_hp: 191, without: [infernal-wound]}}
---
name: "An infernal wound that is stanched at once bleeds no more"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 90}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: magical}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: bearded devil, name: M, hp: 1, initiative: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Glaive, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: B, attack: M, rolls: {attack: 19}}
        - {round: 1, who: A}
    rolls: {check: 20}
  - expect: {A: {current_hp: 196, without: [infernal-wound]}}
---
name: "Holy water washes spores away"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, items: {holy-water: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Spores}
        - {round: 1, who: A, action: pour-holy-water}
  - expect: {A: {without: [spores]}}
---
name: "With no holy water the spores stay"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, items: {holy-water: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Spores}
        - {round: 1, who: A, action: pour-holy-water}
  - expect: {A: {conditions: [spores]}}
---
name: "A screech is heard round a corner"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..#..", "..#..", "....."]
      positions: {M: [0, 0], A: [3, 0]}
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Stunning Screech}
        - {round: 1, who: A}
  - expect: {A: {conditions: [stunned]}}
---
name: "A screech stops at a solid wall"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: ["..#..", "..#..", "..#.."]
      positions: {M: [0, 0], A: [3, 0]}
      max_rounds: 1
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Stunning Screech}
        - {round: 1, who: A}
  - expect: {A: {without: [stunned]}}
---
name: "A medusa meets its own gaze in bright light"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, condition_immunities: [petrified]}
steps:
  - fight:
      map: none
      light: bright
      max_rounds: 1
      enemies: [{monster: medusa, name: M, initiative: -90, saves: {con: -20}}]
      turns:
        - {round: 1, who: A, action: show-mirror}
        - {round: 1, who: M}
  - expect: {M: {conditions: [petrified]}}
---
name: "A medusa sees no reflection in dim light"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, condition_immunities: [petrified]}
steps:
  - fight:
      map: none
      light: dim
      max_rounds: 1
      enemies: [{monster: medusa, name: M, initiative: -90, saves: {con: -20}}]
      turns:
        - {round: 1, who: A, action: show-mirror}
        - {round: 1, who: M}
  - expect: {M: {without: [petrified]}}
---
name: "A sea hag in disguise horrifies nobody"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: sea hag, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Illusory Appearance}
        - {round: 1, who: A}
  - expect: {A: {without: [frightened, looking-aside]}}
---
name: "Nobody looks away from a hag who is suddenly revealed"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: sea hag, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Illusory Appearance}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Drop Disguise}
        - {round: 2, who: A}
  - expect: {A: {conditions: [frightened]}}
---
name: "A darkmantle's darkness puts out a spell of light"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [light]}
steps:
  - cast: {who: A, spell: light}
  - fight:
      map: ["................"]
      positions: {M: [0, 0], A: [3, 0]}
      max_rounds: 1
      enemies: [{monster: darkmantle, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Darkness Aura}
        - {round: 1, who: A}
  - expect: {A: {without: [light]}}
---
name: "A darkmantle's darkness leaves a far light alone"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [light]}
steps:
  - cast: {who: A, spell: light}
  - fight:
      map: ["................"]
      positions: {M: [0, 0], A: [15, 0]}
      max_rounds: 1
      enemies: [{monster: darkmantle, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Darkness Aura}
        - {round: 1, who: A}
  - expect: {A: {conditions: [light]}}
---
name: "A naga of the party returns to life in its time"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, monster: guardian naga}
steps:
  - {damage: {who: B, amount: 900}, rolls: {days: 3}}
  - wait: 4 days
  - expect: {B: {without: [dead]}}
---
name: "A naga of the party stays dead until then"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, monster: guardian naga}
steps:
  - {damage: {who: B, amount: 900}, rolls: {days: 3}}
  - wait: 2 days
  - expect: {B: {conditions: [dead]}}
---
name: "A Counterspell is lost on a rakshasa"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [counterspell], slots: {3: 1}, tactics: {prefer: [counterspell]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: rakshasa, name: M, innate: {Hold Person: 1}, initiative: 50}]
      turns:
        - {round: 1, who: M, cast: hold person, target: A}
        - {round: 1, who: A}
  - expect: {A: {conditions: [paralyzed]}}
---
name: "A Counterspell stops a lamia"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0, spells: [counterspell], slots: {3: 1}, tactics: {prefer: [counterspell]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: lamia, name: M, innate: {Hold Person: 1}, initiative: 50}]
      turns:
        - {round: 1, who: M, cast: hold person, target: A}
        - {round: 1, who: A}
  - expect: {A: {without: [paralyzed]}}
---
name: "A devil's flame is no spell, and burns a rakshasa"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, monster: rakshasa}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: barbed devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: B, with: Hurl Flame, rolls: {attack: 19, damage: 10}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {B: {current_hp: 190}}
---
name: "A stunned pit fiend frightens nobody"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: pit fiend, name: M, conditions: [stunned], initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
  - expect: {A: {without: [frightened]}}
---
name: "An ally in sight steadies a bearded devil"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: bearded devil, name: M, conditions: [frightened], initiative: 50}, {name: N, hp: 20}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
        - {round: 1, who: N}
  - expect: {M: {without: [frightened]}}
---
name: "A lone bearded devil stays frightened"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: bearded devil, name: M, conditions: [frightened], initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A}
  - expect: {M: {conditions: [frightened]}}
