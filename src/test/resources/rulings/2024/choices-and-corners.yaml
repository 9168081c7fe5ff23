name: A bellow breaks objects
edition: 2024
rules: []
party: [{name: Ada, hp: 1000, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, legendary_actions: 0}, {name: Door, object: wood, hp: 100}]
      map: [".............", ".............", ".............", ".............", "............."]
      positions: {Ada: [8, 1], Door: [9, 2], Foe: [0, 1]}
      turns:
        - {round: 1, who: Foe, use: Thunderous Bellow, at: [8, 2]}
        - {round: 1, who: Ada}
    rolls: {damage: 20}
  - expect: {Door: {current_hp: 60}}
---
name: An onslaught brings the tail to one whom no claw could reach
# tells: with Tail
edition: 2024
rules: []
party: [{name: Ada, hp: 1000, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: tarrasque, name: Foe, initiative: 0, tactics: {never: [World-Shaking Movement]}}]
      map: ["...................", "...................", "...................", "...................", "..................."]
      positions: {Ada: [14, 1], Bo: [15, 1], Foe: [0, 1]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
---
name: A stride brings the shock wave to one who is far off
# tells: Ada is prone
# tells: World-Shaking Movement on Ada
# tells: Foe moves from [0, 1] to [12, 1]
edition: 2024
rules: []
party: [{name: Ada, hp: 1000, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: tarrasque, name: Foe, initiative: 0}]
      map: ["...........................", "...........................", "...........................", "...........................", "..........................."]
      positions: {Ada: [22, 1], Bo: [23, 1], Foe: [0, 1]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
---
name: A carapace turns back every dart
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [magic missile]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: tarrasque, name: Foe, initiative: 0, legendary_actions: 0}]
      map: none
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe}
    rolls: {carapace: 6, damage: [1, 1, 1]}
  - expect: {Ada: {current_hp: 194}, Foe: {current_hp: 697}}
---
name: The beast takes the cursed between fights too
edition: 2024
rules: []
party: [{name: Ada, hp: 1000, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}], current_hp: 30}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: wereboar, name: Foe, initiative: 100}]
      map: none
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Gore, rolls: {attack: 15, damage: 2, save: 1}}
        - {round: 1, who: Ada}
  - damage: {who: Ada, amount: 25}
  - expect: {Ada: {current_hp: 10, conditions: [turned-beast]}}
---
name: A missile from too far off is turned on another
edition: 2024
rules: []
party: [{name: Ada, hp: 1000, initiative: 100, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: stone giant, name: Foe, initiative: 0}]
      map: [".....................", ".....................", ".....................", ".....................", ".....................", "....................."]
      positions: {Ada: [17, 1], Bo: [6, 5], Foe: [0, 1]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Bow}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {attack: 18, deflect: 5, Bo.save: 1, Foe.damage: 4}
  - expect: {Ada: {current_hp: 1000}, Bo: {current_hp: 990}}
---
name: A Contagion that is caught between fights is saved against
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [contagion]}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - cast: {who: Ada, spell: contagion, target: Bo}
    rolls: {save: [1, 20, 20, 20]}
  - expect: {Bo: {without: [poisoned]}}
---
name: A friend's berry takes a bonus action
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [goodberry]}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}], current_hp: 5}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, cast: goodberry, option: keep, target: Ada}
        - {round: 1, who: Bo, action: eat-berry, attack: Foe, with: Sword}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Bo: {current_hp: 6}, Foe: {current_hp: 470}}
---
name: Only friends teleport onto hallowed ground
# tells: Ada appears
# never tells: Foe appears
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [hallow, misty step]}]
steps:
  - cast: {who: Ada, spell: hallow, option: no teleporting}
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{monster: archmage, name: Foe, initiative: 0, tactics: {never: [counterspell]}}]
      map: ["...................", "...................", "..................."]
      positions: {Ada: [0, 1], Foe: [15, 1]}
      turns:
        - {round: 1, who: Ada, cast: misty step, at: [2, 1]}
        - {round: 1, who: Foe, cast: misty step, at: [10, 1]}
---
name: Hallowed ground may protect from blades
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [hallow]}]
steps:
  - cast: {who: Ada, spell: hallow, option: protection from slashing}
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: [".....", ".....", "....."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, with: Claw}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 190}}
---
name: The dominated strike out of turn only while their master has a reaction
# never tells: attacks Mate
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [dominate monster]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}, {name: Pal, hp: 500, ac: 10, cr: 5, initiative: 50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}, {name: Mate, hp: 500, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: [".............", ".............", ".............", ".............", ".............", ".............", ".............", "............."]
      positions: {Ada: [0, 1], Foe: [4, 1], Pal: [5, 1], Mate: [4, 2]}
      turns:
        - {round: 1, who: Ada, cast: dominate monster, target: Foe}
        - {round: 1, who: Pal, move: [9, 1]}
        - {round: 1, who: Foe}
        - {round: 1, who: Mate, move: [4, 7]}
    rolls: {save: 1, attack: 15}
  - expect: {Pal: {current_hp: 480}, Mate: {current_hp: 500}}
---
name: A Stroke of Luck on a death save brings it round
# tells: Ada regains 1 hit point
edition: 2024
rules: []
party: [{name: Ada, class: rogue, level: 20, species: dwarf, initiative: 100, current_hp: 0}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {death-save: 3}
---
name: Steady Aim may be dictated beside a friend
# tells: steadies its aim
edition: 2024
rules: []
party: [{name: Ada, class: rogue, level: 3, species: dwarf, initiative: 100}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Shortsword, using: steady aim, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
---
name: A rage buys back Intimidating Presence in the same fight
edition: 2024
rules: []
party: [{name: Ada, class: barbarian, level: 14, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Intimidating Presence}
        - {round: 2, who: Foe}
    rolls: {save: [20, 20]}
  - expect: {Ada: {resources: {rage: 4}}}
---
name: A cleric and paladin has both Channel Divinities
edition: 2024
rules: []
party: [{name: Ada, classes: [{class: cleric, level: 3}, {class: paladin, level: 11}], initiative: 100, companions: []}]
steps:
  - expect: {Ada: {resources: {channel-divinity: 2, oath-channel: 3}}}
  - fight:
      max_rounds: 3
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, use: Divine Spark, target: Foe}
        - {round: 2, who: Ada, use: Divine Spark, target: Foe}
        - {round: 3, who: Ada, use: Divine Sense}
        - {round: 3, who: Ada, attack: Foe, using: sacred weapon}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Foe}
  - expect: {Ada: {resources: {channel-divinity: 0, oath-channel: 1}}}
  - rest: short
  - expect: {Ada: {resources: {channel-divinity: 1, oath-channel: 2}}}
---
name: A monk ages
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 15, species: dwarf, initiative: 100}]
steps:
  - gain: {who: Ada, condition: aged}
  - expect: {Ada: {conditions: [aged]}}
---
name: Fleet Step may disengage for focus
# tells: to [19, 1]
# never tells: opportunity
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 11, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: [".......................", ".......................", "......................."]
      positions: {Ada: [1, 1], Foe: [0, 1]}
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe, forgoing: stunning strike}
        - {round: 1, who: Ada, use: Step of the Wind to disengage}
        - {round: 1, who: Ada, move: [19, 1]}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 9}}}
---
name: An action ends the trembling
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 17, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, use: Martial Arts, target: Foe, using: quivering palm, forgoing: stunning strike, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, action: quivering-palm, rolls: {Ada.quivering-palm: 50, Foe.quivering-palm: 1}}
        - {round: 2, who: Foe}
  - expect: {Foe: {current_hp: 444}}
---
name: A dictated turn picks the Open Hand's technique
# tells: pushed to [4, 1]
# never tells: prone
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 3, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: ["........", "........", "........"]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe, using: open hand push, rolls: {attack: 15, save: 1}}
        - {round: 1, who: Foe}
---
name: An unhurt monk takes up Superior Defense when told
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 18, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 18}}}
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, using: superior defense}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 15}}}
---
name: A monk's bonus strike may grapple or shove
# tells: Foe is grappled
# tells: Foe is prone
# tells: with Flurry Strike
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 2, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Quarterstaff, rolls: {attack: 2}}
        - {round: 1, who: Ada, use: Martial Arts to grapple, target: Foe, rolls: {save: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Flurry of Blows to shove, target: Foe, rolls: {save: 1, attack: 15}}
        - {round: 2, who: Foe}
---
name: A blow from 10 feet is turned on one who is nearer
# tells: turns the blow on Pal
edition: 2024
rules: []
party: [{name: Ada, class: monk, level: 10, species: dwarf, initiative: 100}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, initiative: 0, attacks: [{name: Tail, reach: 10, to_hit: 5, damage: 5 piercing}]}, {name: Pal, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: ["......", "......", "......"]
      positions: {Ada: [0, 1], Foe: [2, 1], Pal: [0, 2]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, using: redirected attack, rolls: {attack: 19}}
        - {round: 1, who: Pal}
---
name: Only an unarmored monk runs across water
# tells: Bo moves from [0, 1] to [9, 1] (45 feet)
# never tells: Ada moves from [0, 0] to [5, 0]
edition: 2024
rules: []
party:
  - {name: Ada, class: monk, level: 9, species: dwarf, armor: leather, initiative: 100}
  - {name: Bo, class: monk, level: 9, species: dwarf, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: [".WWWW........", ".WWWW........"]
      terrain: {W: {name: pool, water: true}}
      positions: {Ada: [0, 0], Bo: [0, 1], Foe: [12, 0]}
      enemies: [{name: Foe, hp: 500}]
      turns: [{round: 1, who: Ada, action: dodge, move: [5, 0]}, {round: 1, who: Bo, action: dodge, move: [9, 1]}, {round: 1, who: Foe}]
---
name: Eldritch Smite needs the pact weapon
edition: 2024
rules: []
party: [{name: Ada, class: warlock, level: 5, species: dwarf, initiative: 100, weapons: [longsword, light crossbow], choices: {pact: blade, invocations: [eldritch smite]}}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Light Crossbow, using: eldritch smite, rolls: {attack: 18}}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {pact-slots: 2}}}
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: none
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, using: eldritch smite, rolls: {attack: 18}}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {pact-slots: 1}}}
---
name: The Fiend grants Geas
edition: 2024
rules: []
party: [{name: Ada, class: warlock, level: 9, species: dwarf, initiative: 100}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}]}]
steps:
  - cast: {who: Ada, spell: geas, target: Bo}
    rolls: {save: 1}
  - expect: {Bo: {conditions: [geas]}}
---
name: A hunter's prey needs a weapon
# tells: Bo attacks Foe
# never tells: colossus
# never tells: attacks Pal
edition: 2024
rules: []
party: [{name: Ada, class: ranger, level: 3, species: dwarf, initiative: 100, weapons: [unarmed strike]}, {name: Bo, class: ranger, level: 3, species: dwarf, weapons: [unarmed strike], choices: {prey: horde breaker}}]
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}], current_hp: 400}, {name: Pal, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: [".....", ".....", "....."]
      positions: {Ada: [0, 1], Bo: [0, 2], Foe: [1, 1], Pal: [1, 2]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 18}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 18}}
        - {round: 1, who: Foe}
        - {round: 1, who: Pal}
---
name: Disciple of Life needs a slot, whatever the spell
edition: 2024
rules: []
party: [{name: Ada, class: cleric, level: 6, species: dwarf, initiative: 100, innate: {regenerate: 1}, current_hp: 30}, {name: Bo, hp: 1000, initiative: 50, attacks: [{name: Sword, to_hit: 5, damage: 30 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 10 piercing}], current_hp: 5}]
steps:
  - cast: {who: Ada, spell: regenerate, target: Bo}
    rolls: {healing: 4}
  - expect: {Ada: {current_hp: 30}, Bo: {current_hp: 24}}
---
name: A hound stays with its master 100 feet off
edition: 2024
rules: []
party: [{name: Ada, level: 17, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 3, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 2}, spells: [faithful hound], speed: 200}]
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      enemies: [{name: Foe, hp: 500, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}, {name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}]
      map: [".................................", ".................................", "................................."]
      positions: {Ada: [6, 1], Foe: [2, 1]}
      turns:
        - {round: 1, who: Ada, cast: faithful hound, at: [3, 1]}
        - {round: 1, who: Ada, move: [29, 1]}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {save: 1, damage: 10}
  - expect: {Foe: {current_hp: 490}}
