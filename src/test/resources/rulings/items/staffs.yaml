name: A staff of fire that crumbles takes its resistance with it
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of fire], resources: {staff-of-fire: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Orc, rolls: {last-charge: 1}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 40}}
---
name: A staff of fire that is only empty still wards off fire
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of fire], resources: {staff-of-fire: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Orc, rolls: {last-charge: 2}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 45}}
---
name: A staff of power rallies on a 20
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of power], armor: none, shield: none, resources: {staff-of-power: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {last-charge: 20, charges: 4}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 14, resources: {staff-of-power: 6}}}
---
name: A staff of power is only a weapon after a 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of power], armor: none, shield: none, resources: {staff-of-power: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc, rolls: {last-charge: 1, damage: 1}}
        - {round: 2, who: Ada, attack: Orc, with: staff of power, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 12}, Orc: {current_hp: at most 188}}
---
name: A staff of striking that has lost its magic is put away
# tells: it can't use Staff of Striking
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of striking], tactics: {prefer: [power strike]}, resources: {staff-of-striking: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: staff of striking, rolls: {attack: 15, last-charge: 1}}
        - {round: 2, who: Ada, attack: Orc, with: staff of striking}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A retributive strike harms its bearer on a 51
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of power], resources: {staff-of-power: {current: 2}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: retributive strike, rolls: {Orc.save: 16, retributive-strike: 51}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}, Ada: {current_hp: 18, resources: {staff-of-power: {max: 0}}}}
---
name: A retributive strike spares its bearer on a 50
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of power], resources: {staff-of-power: {current: 2}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: retributive strike, rolls: {Orc.save: 16, retributive-strike: 50}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 184}, Ada: {current_hp: 50, resources: {staff-of-power: {max: 0}}}}
---
name: A staff of charming turns back a spell that was resisted
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of charming]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [hold person], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada, rolls: {Ada.save: 20, Orc.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Orc: {conditions: [paralyzed]}, Ada: {resources: {staff-of-charming: 9}}}
---
name: A staff of charming does nothing about an evocation
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of charming]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [sacred flame], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: sacred flame, target: Ada, rolls: {Ada.save: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {staff-of-charming: 10}}}
---
name: A staff's insects blind others, and not its bearer
# tells: Ada attacks Orc with Longsword, with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of swarming insects]}
steps:
  - fight:
      distance: 5
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: insect cloud}
        - {round: 2, who: Ada, attack: Orc, with: longsword, rolls: {attack: 10}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Thunder and lightning at once leave each its own use
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [staff of thunder and lightning]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: thunder and lightning, target: Orc, rolls: {Orc.save: [1, 1], damage: [30, 5]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 165, conditions: [deafened]}, Ada: {resources: {lightning-strike: 1, thunder-and-lightning: 0}}}
---
name: A wand's web holds at the wand's DC
# tells: 14 against DC 15, failure
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of web]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: web, target: Orc}
        - {round: 1, who: Orc, action: escape, rolls: {escape: 14}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
---
name: A wand's DC does not follow its user's scores
rules: []
party:
  - {name: Ada, class: fighter, hp: 50, abilities: {str: 16, dex: 14, con: 10}, ready_made: false, items: {wand of fireballs: 7}}
steps:
  - repeat: {times: 4, steps: [level_up: Ada]}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc, rolls: {Orc.save: 15, damage: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 185}}
---
name: A wand of binding helps to escape a grapple
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of binding], tactics: {prefer: [wand of binding]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Grab, to_hit: 5, damage: 1, then: [{condition: grappled, escape: 15}]}]}]
      turns:
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
        - {round: 1, who: Ada, action: escape}
    rolls: {Orc.initiative: 20, Ada.initiative: 1}
  - expect: {Ada: {resources: {wand-of-binding: 6}}}
---
name: A wand of enemy detection finds one who hides
# tells: Orc is no longer hidden
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of enemy detection]}
steps:
  - fight:
      distance: 60
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible, hidden]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-enemy-detection: 6}}}
---
name: A wand of enemy detection reaches only 60 feet
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of enemy detection]}
steps:
  - fight:
      distance: 65
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible, hidden]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-enemy-detection: 7}}}
---
name: A wand of wonder may turn its target to stone
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of wonder]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 98, Orc.save: 10}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [petrified]}}
---
name: A wand of wonder only stiffens one who fails by less
# tells: turning-to-stone
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [wand of wonder]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 98, Orc.save: 11}}
        - {round: 1, who: Orc}
    rolls: {Orc.initiative: 20, Ada.initiative: 1, Orc.save: 20}
  - expect: {Orc: {without: [petrified]}}
---
name: A rod's stored levels pay for a spell when the slots are gone
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of absorption], resources: {slot-1: 0}}
steps:
  - cast: {who: Ada, spell: magic missile}
  - expect: {Ada: {resources: {stored-spell-levels: 4}}}
---
name: A rod keeps the levels that it absorbs, and slots go first
rules: []
party:
  - {name: Ada, class: wizard, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of absorption]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, spells: [blight], slots: {1: 2, 2: 2, 3: 2, 4: 1, 8: 1}, spell_dc: 15}]
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
        - {round: 1, who: Orc, cast: blight, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50, resources: {stored-spell-levels: 9}}}
---
name: A rod of alertness guards those in its light
# tells: against AC 13
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of alertness], armor: none, shield: none}
steps:
  - fight:
      distance: 5
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Club, to_hit: 5, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: rod of alertness, target: Ada}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 7}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 50}}
---
name: A rod of lordly might is also a flame tongue
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of lordly might], tactics: {never: [paralyze, drain life]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: rod of lordly might ablaze, rolls: {attack: 15, damage: [4, 7]}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 186}}
---
name: An enemy under a rod of rulership stands aside
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of rulership]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: rod of rulership, target: Orc, rolls: {Orc.save: 14}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {conditions: [obedient, charmed]}}
---
name: An enemy under a rod of rulership that saves fights on
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 50, abilities: {str: 16, dex: 14, con: 10}, gear: [rod of rulership]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: rod of rulership, target: Orc, rolls: {Orc.save: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [obedient, charmed]}}
