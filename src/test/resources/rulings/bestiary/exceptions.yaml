name: "Frightful Presence spares whoever is not aware of the dragon"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}, {name: B, hp: 9, saves: {wis: -20}, conditions: [unconscious]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ancient bronze dragon, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Frightful Presence, target: A}
        - {round: 1, who: A}
  - expect: {A: {conditions: [frightened]}, B: {without: [frightened]}}
---
name: "A berserk golem walks up to a friend who is nearest"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: ["....................", "...................."]
      positions: {M: [0, 0], B: [4, 0], A: [19, 0]}
      max_rounds: 1
      enemies: [{monster: flesh golem, name: M, initiative: 50, current_hp: 30}, {name: B, hp: 200, ac: 1}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: B}
    rolls: {attack: [15, 15], damage: [6, 6], berserk: 6}
  - expect: {B: {current_hp: 180}}
---
name: "A golem that keeps its head leaves its friend alone"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: ["....................", "...................."]
      positions: {M: [0, 0], B: [4, 0], A: [19, 0]}
      max_rounds: 1
      enemies: [{monster: flesh golem, name: M, initiative: 50, current_hp: 30}, {name: B, hp: 200, ac: 1}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: B}
    rolls: {berserk: 5}
  - expect: {B: {current_hp: 200}}
---
name: "Gaseous Form can't change a golem"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: clay golem, name: M, initiative: 50}, {name: B, hp: 20, initiative: 90, slots: {3: 1}, spells: [gaseous form]}]
      turns:
        - {round: 1, who: B, cast: gaseous form, target: M}
        - {round: 1, who: A}
        - {round: 1, who: M}
  - expect: {M: {without: [gaseous-form]}}
---
name: "Gaseous Form changes an ogre"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ogre, name: M, initiative: 50}, {name: B, hp: 20, initiative: 90, slots: {3: 1}, spells: [gaseous form]}]
      turns:
        - {round: 1, who: B, cast: gaseous form, target: M}
        - {round: 1, who: A}
        - {round: 1, who: M}
  - expect: {M: {conditions: [gaseous-form]}}
---
name: "Strength that is drained from a beast's form leaves the druid's own as it was"
rules: []
party: [{name: A, class: druid, level: 4, abilities: {str: 8}, initiative: 90}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shadow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, use: Wild Shape}
        - {round: 1, who: M, attack: A}
    rolls: {attack: 19, damage: 2, strength-drain: 3}
  - rest: long
  - expect: {A: {abilities: {str: 8}}}
---
name: "A drained form hits more softly"
rules: []
party: [{name: A, hp: 50, ac: 1, initiative: 90, saves: {con: 50}, actions: [{name: Shift, affects: self, becomes: Brown Bear, duration: 1 hour}]}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: shadow, name: M, initiative: 50, hp: 50, resistances: []}]
      turns:
        - {round: 1, who: A, use: Shift}
        - {round: 1, who: M, attack: A, rolls: {attack: 19, damage: 2, strength-drain: 4}}
        - {round: 2, who: A, attack: M, rolls: {attack: [15, 15], damage: [2, 2]}}
        - {round: 2, who: M}
  - expect: {M: {current_hp: 42}}
---
name: "A form that is drained of all its Strength dies"
rules: []
party: [{name: A, hp: 50, ac: 1, initiative: 90, saves: {con: 50}, actions: [{name: Shift, affects: self, becomes: Cat, duration: 1 hour}]}, {name: B, hp: 9}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shadow, name: M, initiative: 50, attacks: [{name: Strength Drain, to_hit: 50, damage: 1 necrotic}]}]
      turns:
        - {round: 1, who: A, use: Shift}
        - {round: 1, who: B}
        - {round: 1, who: M, attack: A, rolls: {attack: 19, strength-drain: 3}}
  - expect: {A: {conditions: [dead]}}
---
name: "A guardian takes nothing of what its master is immune to"
rules: []
party: [{name: A, hp: 9, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 20 fire}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shield guardian, name: M, initiative: 50}, {name: B, hp: 100, immunities: [fire], traits: [guardian-amulet]}]
      turns:
        - {round: 1, who: A, attack: B, rolls: {attack: 15}}
        - {round: 1, who: B}
        - {round: 1, who: M}
  - expect: {B: {current_hp: 100}, M: {current_hp: 142}}
---
name: "A guardian takes half of what is left after its master's resistance"
rules: []
party: [{name: A, hp: 9, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 20 fire}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shield guardian, name: M, initiative: 50}, {name: B, hp: 100, resistances: [fire], traits: [guardian-amulet]}]
      turns:
        - {round: 1, who: A, attack: B, rolls: {attack: 15}}
        - {round: 1, who: B}
        - {round: 1, who: M}
  - expect: {B: {current_hp: 95}, M: {current_hp: 137}}
---
name: "Whoever shakes off a harpy's song when hurt is immune to it"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 5 force}]}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: harpy, name: M, initiative: 50}, {name: G, hp: 9, type: beast, initiative: 25, attacks: [{name: Nip, to_hit: 50, damage: 1 force}]}]
      turns:
        - {round: 1, who: M, use: Luring Song, target: A, rolls: {save: 1}}
        - {round: 1, who: G, attack: A, rolls: {attack: 15, save: 20}}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Luring Song, target: A}
        - {round: 2, who: G}
        - {round: 2, who: A, attack: M, rolls: {attack: 19}}
  - expect: {M: {current_hp: 33}, A: {conditions: [immune-to-luring-song]}}
---
name: "That save is one against magic"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 5 force}], effects: [{name: ward, bonus: {saves against magic: 5}}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: harpy, name: M, initiative: 50}, {name: G, hp: 9, type: beast, initiative: 25, attacks: [{name: Nip, to_hit: 50, damage: 1 force}]}]
      turns:
        - {round: 1, who: M, use: Luring Song, target: A, rolls: {save: 1}}
        - {round: 1, who: G, attack: A, rolls: {attack: 15, save: 6}}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
  - expect: {M: {current_hp: 33}}
---
name: "The lured save again before they walk into lava"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 5 force}]}]
steps:
  - fight:
      map: ["...L..."]
      terrain: {L: {name: lava, damage: 20 fire}}
      positions: {M: [0, 0], A: [6, 0]}
      max_rounds: 1
      enemies: [{monster: harpy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Luring Song, target: A}
        - {round: 1, who: A}
    rolls: {save: [1, 20]}
  - expect: {A: {current_hp: 200}}
---
name: "The lured who fail that save walk in"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 5 force}], saves: {wis: -20}}]
steps:
  - fight:
      map: ["...L..."]
      terrain: {L: {name: lava, damage: 20 fire}}
      positions: {M: [0, 0], A: [6, 0]}
      max_rounds: 1
      enemies: [{monster: harpy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Luring Song, target: A, rolls: {save: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 180}}
---
name: "Silence ends a harpy's song"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 5 force}]}, {name: B, type: beast, hp: 20, initiative: 25, slots: {2: 1}, spells: [silence]}]
steps:
  - fight:
      distance: 5
      max_rounds: 1
      enemies: [{monster: harpy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Luring Song, target: A, rolls: {save: 1}}
        - {round: 1, who: B, cast: silence, target: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
  - expect: {M: {current_hp: 33}}
---
name: "A chain holds a kraken until its turn"
rules: []
party: [{name: A, hp: 200, initiative: -20, actions: [{name: Chain, range: 30, condition: restrained, escape: 30}]}]
steps:
  - fight:
      map: none
      triggers: [{when: {who: M, has: restrained}, steps: [{damage: {who: A, amount: 1}}]}]
      max_rounds: 1
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, use: Chain, target: M}
  - expect: {A: {current_hp: 199}}
---
name: "A magic chain never does"
rules: []
party: [{name: A, hp: 200, initiative: -20, actions: [{name: Chain, range: 30, condition: restrained, escape: 30, properties: magical}]}]
steps:
  - fight:
      map: none
      triggers: [{when: {who: M, has: restrained}, steps: [{damage: {who: A, amount: 1}}]}]
      max_rounds: 1
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, use: Chain, target: M}
  - expect: {A: {current_hp: 200}}
---
name: "A kraken slips a chain, and strikes with no disadvantage"
rules: []
party: [{name: A, hp: 200, initiative: -20, actions: [{name: Chain, range: 30, condition: restrained, escape: 30}]}]
steps:
  - fight:
      map: ["..............", "..............", "..............", ".............."]
      positions: {M: [0, 0], A: [7, 0]}
      max_rounds: 2
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0, effects: []}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, use: Chain, target: M}
        - {round: 2, who: M, move: [3, 0]}
        - {round: 2, who: M, attack: [A], with: Bite, rolls: {attack: 15, damage: 3}}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 187}}
---
name: "A kraken's lightning doesn't reach what it has swallowed"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: [A], with: Tentacle, rolls: {attack: 15, damage: 10}}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: [A], with: Bite, rolls: {attack: 15, damage: 10}}
        - {round: 2, who: A}
        - {round: 3, who: M, use: Lightning Storm, target: A, rolls: {damage: 12}}
        - {round: 3, who: A}
  - expect: {A: {current_hp: 148}}
---
name: "Dispel Magic ends a mage's Mage Armor"
rules: []
party: [{name: A, hp: 200, initiative: 90, slots: {3: 1}, spells: [dispel magic]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: mage, name: M, initiative: 50, tactics: {never: [counterspell]}}]
      turns:
        - {round: 1, who: A, cast: dispel magic, target: M}
        - {round: 1, who: M}
  - expect: {M: {ac: 12}}
---
name: "An archmage's Mind Blank withstands a check of 17"
rules: []
party: [{name: A, hp: 200, initiative: 90, slots: {3: 1}, spells: [dispel magic]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: archmage, name: M, initiative: 50, traits: [mind-blanked], tactics: {never: [counterspell]}}]
      turns:
        - {round: 1, who: A, cast: dispel magic, target: M, rolls: {dispel-magic: 17}}
        - {round: 1, who: M}
  - expect: {M: {conditions: [mind-blank]}}
---
name: "An archmage's Mind Blank ends on a check of 18"
rules: []
party: [{name: A, hp: 200, initiative: 90, slots: {3: 1}, spells: [dispel magic]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: archmage, name: M, initiative: 50, traits: [mind-blanked], tactics: {never: [counterspell]}}]
      turns:
        - {round: 1, who: A, cast: dispel magic, target: M, rolls: {dispel-magic: 18}}
        - {round: 1, who: M}
  - expect: {M: {without: [mind-blank]}}
---
name: "An erinyes can't parry with a longbow in hand"
rules: []
party: [{name: A, hp: 300, ac: 1, saves: {con: 30}, attacks: [{name: Hit, to_hit: 0, damage: 10 force}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: erinyes, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Longbow}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
  - expect: {M: {current_hp: 143}}
---
name: "An erinyes parries with a longsword in hand"
rules: []
party: [{name: A, hp: 300, ac: 1, saves: {con: 30}, attacks: [{name: Hit, to_hit: 0, damage: 10 force}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: erinyes, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Longsword}
        - {round: 1, who: A, attack: M, rolls: {attack: 19}}
  - expect: {M: {current_hp: 153}}
---
name: "Gibbering has a creature lash out as far as it reaches"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {str: 30, wis: -20}, attacks: [{name: Pike, reach: 10, to_hit: 50, damage: 5 force}]}]
steps:
  - fight:
      distance: 10
      max_rounds: 1
      enemies: [{monster: gibbering mouther, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
    rolls: {gibbering: 8, attack: 15}
  - expect: {M: {current_hp: 62}}
---
name: "Gibbering has a creature lash out no further than that"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {str: 30, wis: -20}, attacks: [{name: Pike, reach: 5, to_hit: 50, damage: 5 force}]}]
steps:
  - fight:
      distance: 10
      max_rounds: 1
      enemies: [{monster: gibbering mouther, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
    rolls: {gibbering: 8}
  - expect: {M: {current_hp: 67}}
---
name: "A storm giant's lightning needs a point that it sees"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{monster: storm giant, name: M, initiative: 50, conditions: [blinded]}]
      turns:
        - {round: 1, who: M, use: Lightning Strike, target: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A storm giant's lightning strikes where it sees"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{monster: storm giant, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Lightning Strike, target: A, rolls: {damage: 12}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 188}}
---
name: "A blink dog can't teleport blind"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      distance: 40
      max_rounds: 1
      enemies: [{monster: blink dog, name: M, initiative: 50, conditions: [blinded]}]
      turns:
        - {round: 1, who: M, use: Teleport}
        - {round: 1, who: A}
  - expect: {M: {resources: {teleport: 1}}}
---
name: "A blink dog that sees teleports"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      distance: 40
      max_rounds: 1
      enemies: [{monster: blink dog, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Teleport}
        - {round: 1, who: A}
  - expect: {M: {resources: {teleport: 0}}}
---
name: "A quipper suffocates on land"
rules: []
party: [{name: A, hp: 200, ac: 50, tactics: {hold_position: true}}]
steps:
  - fight:
      map: ["W........"]
      terrain: {W: {name: pool, water: true}}
      positions: {M: [4, 0], A: [8, 0]}
      max_rounds: 12
      enemies: [{monster: quipper, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
  - expect: {M: {current_hp: 0}}
---
name: "A quipper breathes in its pool"
rules: []
party: [{name: A, hp: 200, ac: 50, tactics: {hold_position: true}}]
steps:
  - fight:
      map: ["W........"]
      terrain: {W: {name: pool, water: true}}
      positions: {M: [0, 0], A: [8, 0]}
      max_rounds: 12
      enemies: [{monster: quipper, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
  - expect: {M: {current_hp: 1}}
---
name: "A 20 on a death save gives no hit point in a rat's fever"
rules: []
party: [{name: A, hp: 20, current_hp: 0, conditions: [rat-fever]}, {name: B, hp: 5}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: M, hp: 5}]
      turns:
        - {round: 1, who: B}
        - {round: 1, who: M}
    rolls: {death-save: 20}
  - expect: {A: {current_hp: 0}}
---
name: "A 20 on a death save gives the healthy a hit point"
rules: []
party: [{name: A, hp: 20, current_hp: 0}, {name: B, hp: 5}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: M, hp: 5}]
      turns:
        - {round: 1, who: B}
        - {round: 1, who: M}
    rolls: {death-save: 20}
  - expect: {A: {current_hp: 1}}
---
name: "A shrieker warns its side of whoever comes near"
rules: []
party: [{name: A, hp: 200, ac: 1, skills: {stealth: 50}}]
steps:
  - fight:
      distance: 20
      sneaking: party
      max_rounds: 1
      enemies: [shrieker, {monster: goblin, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Shortbow, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 195}}
---
name: "A shrieker is quiet while they keep away"
rules: []
party: [{name: A, hp: 200, ac: 1, skills: {stealth: 50}}]
steps:
  - fight:
      distance: 60
      sneaking: party
      max_rounds: 1
      enemies: [shrieker, {monster: goblin, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Shortbow}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A wererat bites and shoots in one action"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: wererat, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: [A], with: Bite, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: M, attack: [A], with: Hand Crossbow, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 194}}
---
name: "A wererat bites only once"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: wererat, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: [A], with: Bite, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: M, attack: [A], with: Bite}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 197}}
---
name: "A vampire in mist form takes no harm from plain fire"
rules: []
party: [{name: A, hp: 200, attacks: [{name: Hit, to_hit: 50, damage: 10 fire}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Mist Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {M: {current_hp: 144}}
---
name: "A vampire in mist form is hurt by magic"
rules: []
party: [{name: A, hp: 200, attacks: [{name: Hit, to_hit: 50, damage: 10 fire, properties: magical}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Mist Form}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {M: {current_hp: 134}}
---
name: "Mist can't attack"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Mist Form}
        - {round: 1, who: A}
        - {round: 2, who: M, attack: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}, M: {conditions: [mist-form]}}
---
name: "Left to its tactics, mist takes shape again"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Mist Form}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {M: {without: [mist-form]}}
---
name: "A vampire can't turn to mist in the sun"
rules: []
party: [{name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20}}]
steps:
  - fight:
      map: none
      light: sunlight
      max_rounds: 1
      enemies: [{monster: vampire, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Mist Form}
        - {round: 1, who: A}
  - expect: {M: {without: [mist-form]}}
---
name: "A treant's trees take root more than 120 feet from it"
rules: []
party: [{name: A, hp: 200, ac: 1}]
steps:
  - fight:
      map: ["..................................................", "..................................................", "..................................................", "..................................................", "..................................................", ".................................................."]
      positions: {M: [4, 0], A: [0, 0]}
      max_rounds: 2
      enemies: [{monster: treant, name: M, initiative: 50, speed: 300}]
      turns:
        - {round: 1, who: M, use: Animate Trees}
        - {round: 1, who: M, move: [45, 0]}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "A treant's trees fight on near it"
rules: []
party: [{name: A, hp: 200, ac: 1}]
steps:
  - fight:
      map: ["..................................................", "..................................................", "..................................................", "..................................................", "..................................................", ".................................................."]
      positions: {M: [4, 0], A: [0, 0]}
      max_rounds: 2
      enemies: [{monster: treant, name: M, initiative: 50, speed: 300}]
      turns:
        - {round: 1, who: M, use: Animate Trees}
        - {round: 1, who: M, move: [20, 0]}
        - {round: 1, who: A}
        - {round: 2, who: M}
        - {round: 2, who: A}
  - expect: {A: {current_hp: at most 199}}
---
name: "A corpse whose spirit a wraith has raised can't be revived"
rules: []
party: [{name: A, hp: 5, ac: 1}, {name: B, hp: 200, ac: 50, initiative: -20, slots: {3: 1}, spells: [revivify], actions: [{name: Blast, area: 30 ft aura, affects: enemies, damage: 30 force}], tactics: {never: [revivify]}}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{monster: wraith, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 30}}
        - {round: 1, who: B}
        - {round: 2, who: M, use: Create Specter}
        - {round: 2, who: B, cast: revivify, target: A}
  - expect: {A: {conditions: [dead]}}
---
name: "It can once the specter is destroyed"
rules: []
party: [{name: A, hp: 5, ac: 1}, {name: B, hp: 200, ac: 50, initiative: -20, slots: {3: 1}, spells: [revivify], actions: [{name: Blast, area: 30 ft aura, affects: enemies, damage: 30 force}], tactics: {never: [revivify]}}]
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{monster: wraith, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: 30}}
        - {round: 1, who: B}
        - {round: 2, who: M, use: Create Specter}
        - {round: 2, who: B, use: Blast}
        - {round: 3, who: M}
        - {round: 3, who: B, cast: revivify, target: A}
  - expect: {A: {current_hp: 1}}
---
name: "A dictated Turn Undead drives out a possessing ghost"
rules: []
party: [{name: A, hp: 200, initiative: -40, saves: {cha: -20}}, {name: B, class: cleric, level: 2, initiative: 0}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
        - {round: 1, who: B, use: Turn Undead, rolls: {save: 1}}
        - {round: 1, who: A}
  - expect: {M: {conditions: [turned]}}
---
name: "A dictated Turn Undead leaves a ghost that saves"
rules: []
party: [{name: A, hp: 200, initiative: -40, saves: {cha: -20}}, {name: B, class: cleric, level: 2, initiative: 0}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
        - {round: 1, who: B, use: Turn Undead, rolls: {save: 20}}
        - {round: 1, who: A}
  - expect: {M: {without: [turned]}}
---
name: "A dictated Turn Undead that names the ghost drives out a possessing ghost"
rules: []
party: [{name: A, hp: 200, initiative: -40, saves: {cha: -20}}, {name: B, class: cleric, level: 2, initiative: 0}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
        - {round: 1, who: B, use: Turn Undead, target: M, rolls: {save: 1}}
        - {round: 1, who: A}
  - expect: {M: {conditions: [turned]}}
---
name: "A dictated Turn Undead that names the host drives out a possessing ghost"
rules: []
party: [{name: A, hp: 200, initiative: -40, saves: {cha: -20}}, {name: B, class: cleric, level: 2, initiative: 0}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
        - {round: 1, who: B, use: Turn Undead, target: A, rolls: {save: 1}}
        - {round: 1, who: A}
  - expect: {M: {conditions: [turned]}}
---
name: "A shadow's victim has risen two hours on, when the die shows 2"
rules: []
party: [{name: A, hp: 50, ac: 1, abilities: {str: 1}}, {name: B, hp: 9, slots: {5: 1}, spells: [raise dead], tactics: {never: [raise dead]}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shadow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: B}
  - wait: 2 hours
  - cast: {who: B, spell: raise dead, target: A}
    rolls: {hours: 2}
  - expect: {A: {current_hp: 0}}
---
name: "A shadow's victim can be raised two hours on, when the die shows 3"
rules: []
party: [{name: A, hp: 50, ac: 1, abilities: {str: 1}}, {name: B, hp: 9, slots: {5: 1}, spells: [raise dead], tactics: {never: [raise dead]}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: shadow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: B}
  - wait: 1 hour
  - cast: {who: B, spell: raise dead, target: A}
    rolls: {hours: 3}
  - expect: {A: {current_hp: 1}}
