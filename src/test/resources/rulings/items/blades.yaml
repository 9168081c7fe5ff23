name: Magic ammunition is spent on a hit
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [+2 ammunition], weapons: [shortbow]}
steps:
  - fight:
      distance: 30
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 4, damage: 3}}
        - {round: 2, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 3}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 193}, Ada: {resources: {ammunition: 19}}}
---
name: With no magic ammunition left there is no bonus
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [+2 ammunition], weapons: [shortbow], resources: {ammunition: {current: 0}}}
steps:
  - fight:
      distance: 30
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}}
---
name: Of two arrows of slaying it shoots the one that fits
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [arrow of giant slaying, arrow of undead slaying], weapons: [shortbow]}
steps:
  - fight:
      distance: 30
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 15, damage: [3, 30], Orc.save: 1}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 165}}
---
name: An arrow of slaying that misses is gone for the fight
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [arrow of giant slaying], weapons: [shortbow]}
steps:
  - fight:
      distance: 30
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 1}}
        - {round: 2, who: Ada, attack: Orc, with: shortbow, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}, Ada: {resources: {arrow-of-giant-slaying: 1}}}
---
name: The bearer of a berserker axe who fails its save strikes the friend beside it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [berserker axe], tactics: {hold_position: true, never: [javelin]}}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [1, 0], Bo: [0, 0], Orc: [8, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, Ada.berserker-axe: 1}}
        - {round: 1, who: Bo}
    rolls: {Orc.initiative: 20, Ada.initiative: 1, Ada.attack: 15, Ada.damage: 4}
  - expect: {Bo: {current_hp: 32}}
---
name: The bearer of a berserker axe who saves does not
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [berserker axe], tactics: {hold_position: true, never: [javelin]}}
  - {name: Bo, hp: 40}
steps:
  - fight:
      positions: {Ada: [1, 0], Bo: [0, 0], Orc: [8, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 10 piercing}]}]
      turns:
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19, Ada.berserker-axe: 20}}
        - {round: 1, who: Bo}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
  - expect: {Bo: {current_hp: 40}}
---
name: A sword that dances is not in the hand
# tells: it can't use Dancing Sword
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dancing sword]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: dancing sword in flight, target: Orc}
        - {round: 2, who: Ada, attack: Orc, with: dancing sword}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A dancing sword is back after four blows
# tells: Ada attacks Orc with Dancing Sword: 15
# never tells: the sword is in the air
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [dancing sword]}
steps:
  - fight:
      map: none
      max_rounds: 5
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: dancing sword in flight, target: Orc}
        - {round: 2, who: Ada, use: dancing sword in flight, target: Orc}
        - {round: 3, who: Ada, use: dancing sword in flight, target: Orc}
        - {round: 4, who: Ada, use: dancing sword in flight, target: Orc}
        - {round: 5, who: Ada, attack: Orc, with: dancing sword, rolls: {attack: 15}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
        - {round: 3, who: Orc}
        - {round: 4, who: Orc}
        - {round: 5, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A hammer of thunderbolts with its belt and gauntlets slays a giant
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [hammer of thunderbolts, belt of fire giant strength, gauntlets of ogre power]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: hammer of thunderbolts, rolls: {attack: 20, Orc.giants-bane: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {abilities: {str: 29}}, Orc: {conditions: [dead]}}
---
name: A hammer of thunderbolts without the gauntlets is a plain +1 maul
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [hammer of thunderbolts, belt of fire giant strength]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, type: giant}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: hammer of thunderbolts, rolls: {attack: 20, damage: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {abilities: {str: 25}}, Orc: {current_hp: 182}}
---
name: A hurled hammer stuns
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [hammer of thunderbolts, belt of fire giant strength, gauntlets of ogre power]}
steps:
  - fight:
      distance: 40
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: hammer of thunderbolts hurled, target: Orc, rolls: {attack: 15, Orc.save: 16}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [stunned]}, Ada: {resources: {hammer-of-thunderbolts: 4}}}
---
name: A javelin's bolt harms those in between, and is spent on a miss
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [javelin of lightning]}
steps:
  - fight:
      positions: {Ada: [0, 0], Near: [3, 0], Orc: [6, 0], Far: [9, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Near, hp: 50}, {name: Far, hp: 50}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: javelin of lightning, rolls: {attack: 1, damage: 12, Near.save: 12}}
        - {round: 1, who: Orc}
        - {round: 1, who: Near}
        - {round: 1, who: Far}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Near: {current_hp: 38}, Orc: {current_hp: 200}, Far: {current_hp: 50}, Ada: {resources: {javelin-of-lightning: 0}}}
---
name: A sun blade's light is sunlight
# tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sun blade]}
steps:
  - fight:
      distance: 30
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, traits: [sunlight-sensitivity], attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 1 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A sun blade's light reaches 30 feet
# tells: Orc attacks Ada
# never tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sun blade]}
steps:
  - fight:
      distance: 35
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, traits: [sunlight-sensitivity], attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 1 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A sword of sharpness lops off an arm on a second 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sword of sharpness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of sharpness, rolls: {attack: 20, limb: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [maimed]}}
---
name: A sword of sharpness deals its most to an object
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sword of sharpness]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Door, object: wood, hp: 50}]
      turns:
        - {round: 1, who: Ada, attack: Door, with: sword of sharpness, rolls: {attack: 19}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Door: {current_hp: 39}}
---
name: Only rest heals what a sword of wounding took
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sword of wounding]}
  - {name: Bo, hp: 40, current_hp: 30}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Bo, with: sword of wounding, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 5, Bo.open-wound: 1, Bo.wound-save: 20}
  - heal: {who: Bo, amount: 30}
  - expect: {Bo: {current_hp: 32}}
  - rest: long
  - expect: {Bo: {current_hp: 40}}
---
name: A wound can be bound
# tells: Orc no longer has open-wound
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [sword of wounding]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: sword of wounding, rolls: {attack: 15}}
        - {round: 1, who: Orc, action: bind-wounds, rolls: {bind-wounds: 15}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.wound-save: 1}
---
name: Oil of sharpness is no use on a club
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [oil of sharpness], weapons: [maul]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: maul, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 192}, Ada: {resources: {oil-of-sharpness: 1}}}
---
name: A magic shield is no use beside a greataxe
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [+1 shield], weapons: [greataxe], armor: chain mail}
steps:
  - expect: {Ada: {ac: 16}}
---
name: A spare javelin does not free a hand for a shield
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [javelin of lightning], weapons: [greataxe], armor: chain mail}
steps:
  - expect: {Ada: {ac: 16}}
---
name: An animated shield hovers beside a greataxe
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [animated shield], weapons: [greataxe], armor: chain mail}
steps:
  - expect: {Ada: {ac: 16}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: animate the shield}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 18}}
---
name: An animated shield on the arm adds nothing more
# tells: the shield is on its arm
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [animated shield], armor: chain mail}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: animate the shield}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 18}}
---
name: Demon armor's gauntlets strike with each attack
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [demon armor], level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: [Orc, Orc], with: clawed gauntlet, rolls: {attack: [15, 15], damage: [4, 4]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}}
---
name: Demon armor spoils blows against a demon
# tells: with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [demon armor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: vrock, name: Orc}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
