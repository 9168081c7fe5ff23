name: Flesh rot doubles all damage
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [contagion], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: contagion, option: flesh rot, target: Orc, rolls: {attack: 20}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 86}}
  - expect: {Orc: {conditions: [diseased], without: [blinded, stunned]}}
---
name: Slimy doom stuns at each wound
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [contagion], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 60, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: contagion, option: slimy doom, target: Orc, rolls: {attack: 20}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {conditions: [stunned]}}
  - expect: {Orc: {current_hp: 93}}
---
name: Mindfire confuses
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [contagion], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: contagion, option: mindfire, target: Orc, rolls: {attack: 20}}
    rolls: {Orc.confusion: 3}
  - expect: {Orc: {conditions: [diseased]}}
  - expect: {Ada: {current_hp: 100}}
---
name: Three saves end any of the diseases
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [contagion], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 3
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {con: 60}}
      turns:
        - {round: 1, who: Ada, cast: contagion, option: seizure, target: Orc, rolls: {attack: 20}}
  - expect: {Orc: {without: [seizure, diseased]}}
---
name: Eyebite sickens one and then panics another
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [eyebite], slots: {6: 2}}
steps:
  - fight:
      max_rounds: 2
      map: ["....", "...."]
      positions: {Ada: [0, 0], Orc: [2, 0], Imp: [1, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: eyebite, option: sickness, target: Orc}
        - {round: 2, who: Ada, use: eyebite, option: panic, target: Imp}
  - expect: {Orc: {conditions: [sickened], without: [asleep]}}
  - expect: {Imp: {conditions: [frightened], without: [sickened]}}
---
name: A save against Eyebite does not hold for the next casting
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [eyebite], slots: {6: 2}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {wis: 25}}
      turns:
        - {round: 1, who: Ada, cast: eyebite, target: Orc, rolls: {save: 20}}
        - {round: 2, who: Ada, cast: eyebite, target: Orc, rolls: {save: 1}}
  - expect: {Orc: {conditions: [asleep]}}
---
name: A delayed blast waits
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [delayed blast fireball], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: delayed blast fireball, option: delay, at: [8, 0]}
  - expect: {Orc: {current_hp: 100}}
---
name: It bursts with a d6 for each turn
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [delayed blast fireball], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: delayed blast fireball, option: delay, at: [8, 0]}
        - {round: 3, who: Ada, action: end-concentration, rolls: {damage: 40, bead: 12}}
  - expect: {Orc: {current_hp: 48}}
---
name: The bead is thrown back
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [delayed blast fireball], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {dex: 50}}
      turns:
        - {round: 1, who: Ada, cast: delayed blast fireball, option: delay, at: [8, 0]}
        - {round: 1, who: Orc, action: throw-bead, target: Ada, rolls: {damage: 40, bead: 2}}
  - expect: {Orc: {current_hp: 100}, Ada: {current_hp: 58}}
---
name: Or bursts in the hand
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [delayed blast fireball], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: delayed blast fireball, option: delay, at: [8, 0]}
        - {round: 1, who: Orc, action: throw-bead, target: Ada, rolls: {damage: 40, bead: 2}}
  - expect: {Orc: {current_hp: 58}, Ada: {current_hp: 100}}
---
name: A frigid globe is thrown by a friend
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [freezing sphere], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [-14, 0], Bo: [-13, 0], Orc: [0, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: freezing sphere, option: keep, target: Bo}
        - {round: 1, who: Bo, move: [-8, 0], action: throw-globe, target: Orc, rolls: {damage: 30}}
  - expect: {Orc: {current_hp: 70}, Ada: {current_hp: 100}}
  - expect: {Bo: {without: [frigid-globe]}}
---
name: One that is kept bursts after a minute
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [freezing sphere], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: freezing sphere, option: keep}
  - wait: 54 seconds
  - expect: {Ada: {current_hp: 100}}
  - wait: 6 seconds
  - expect: {Ada: {current_hp: "< 100"}}
---
name: Fire Storm is laid cube by cube
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [fire storm], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [8, 2], Orc: [4, 0], Imp: [13, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: fire storm, along: [[4, 0], [6, 0], [8, 0], [10, 0], [12, 0], [12, 2]], rolls: {damage: 30}}
  - expect: {Orc: {current_hp: 70}, Imp: {current_hp: 70}, Bo: {current_hp: 100}}
---
name: Telekinesis lifts a creature, and drops it with the spell
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, option: lift, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
        - {round: 2, who: Ada, action: end-concentration}
  - expect: {Orc: {current_hp: 82..97}}
---
name: One that is only held does not fall
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, option: hold, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
        - {round: 2, who: Ada, action: end-concentration}
  - expect: {Orc: {current_hp: 100}}
---
name: It moves a creature to a square
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".......", ".......", "....L.."]
      terrain: {L: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc, at: [4, 2], rolls: {Ada.check: 20, Orc.check: 1}}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: It pulls a weapon away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [9, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, speed: 0, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, option: disarm, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
  - expect: {Bo: {current_hp: "> 97"}}
---
name: Compulsion drives down the map
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [compulsion, spike growth], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [spike growth], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [-1, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: compulsion, target: Orc, at: [0, 2]}
        - {round: 1, who: Bo, cast: spike growth, at: [4, 7]}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: Compulsion drives along it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [compulsion, spike growth], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [spike growth], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [-1, 0], Orc: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: compulsion, target: Orc, at: [2, 0]}
        - {round: 1, who: Bo, cast: spike growth, at: [4, 7]}
  - expect: {Orc: {current_hp: 100}}
---
name: Conjure Elemental brings the option fire elemental
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [conjure elemental], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: conjure elemental, option: fire elemental}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Conjure Celestial brings the option unicorn
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [conjure celestial], slots: {9: 1}}
steps:
  - cast: {who: Ada, spell: conjure celestial, option: unicorn}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Conjure Fey brings the option green hag
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [conjure fey], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: conjure fey, option: green hag}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Planar Ally brings the option deva
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [planar ally], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: planar ally, option: deva}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Create Undead brings the option wight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [create undead], slots: {8: 1}}
steps:
  - cast: {who: Ada, spell: create undead, option: wight}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Giant Insect brings the option wasps
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [giant insect], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: giant insect, option: wasps}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Awaken brings the option wolf
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [awaken], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: awaken, option: wolf}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: Gate brings the option planetar
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [gate], slots: {9: 1}}
steps:
  - cast: {who: Ada, spell: gate, option: planetar}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: True Polymorph brings the option object into troll
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [true polymorph], slots: {9: 1}}
steps:
  - cast: {who: Ada, spell: true polymorph, option: object into troll}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 20, tactics: {hold_position: true}, ac: 1}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: A Gate may bring an enemy
rules: []
party:
  - {name: Ada, hp: 900, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [gate], slots: {9: 1}}
steps:
  - fight:
      max_rounds: 6
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: gate, option: hostile ogre}
  - expect: {Ada: {current_hp: "< 900"}, Orc: {current_hp: 100}}
---
name: A friend leaves by Gate
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [gate], slots: {9: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [thunderwave], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, cast: gate, option: portal}
        - {round: 1, who: Bo, action: enter-portal}
        - {round: 1, who: Orc, cast: thunderwave, target: Ada, rolls: {damage: 9}}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 100}}
---
name: A friend leaves by Demiplane
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [demiplane], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [thunderwave], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, cast: demiplane}
        - {round: 1, who: Bo, action: enter-portal}
        - {round: 1, who: Orc, cast: thunderwave, target: Ada, rolls: {damage: 9}}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 100}}
---
name: A friend leaves by Transport Via Plants
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [transport via plants], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [thunderwave], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, cast: transport via plants}
        - {round: 1, who: Bo, action: enter-portal}
        - {round: 1, who: Orc, cast: thunderwave, target: Ada, rolls: {damage: 9}}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 100}}
---
name: True Polymorph is for good after its hour
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [true polymorph], slots: {9: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, level: 9}
steps:
  - cast: {who: Ada, spell: true polymorph, target: Bo, option: troll}
  - wait: 2 hours
  - expect: {Bo: {abilities: {str: 18}}}
---
name: It is not if concentration goes first
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [true polymorph, bless], slots: {1: 1, 9: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, level: 9}
steps:
  - cast: {who: Ada, spell: true polymorph, target: Bo, option: troll}
  - wait: 59 minutes
  - cast: {who: Ada, spell: bless}
  - wait: 2 hours
  - expect: {Bo: {abilities: {str: 10}}}
---
name: An enemy becomes an object
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [true polymorph], slots: {9: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: true polymorph, option: object, target: Orc}
  - expect: {Orc: {conditions: [turned-into-an-object]}}
---
name: Animal Shapes gives each friend a shape of its own
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [animal shapes], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 40, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: animal shapes, option: wolf, target: Bo}
        - {round: 1, who: Ada, use: animal shapes, option: brown bear, target: Cy}
  - expect: {Bo: {abilities: {str: 12}}, Cy: {abilities: {str: 19}}, Ada: {abilities: {str: 10}}}
---
name: One in that shape saves with its own Intelligence of 18
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [animal shapes], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, abilities: {int: 18}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Blast, range: 30, save: int, dc: 12, condition: stunned}]}
      turns:
        - {round: 1, who: Ada, cast: animal shapes, option: wolf, target: Bo}
        - {round: 1, who: Orc, use: blast, target: Bo, rolls: {save: 10}}
  - expect: {Bo: {without: [stunned]}}
---
name: One in that shape saves with its own Intelligence of 10
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [animal shapes], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, abilities: {int: 10}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Blast, range: 30, save: int, dc: 12, condition: stunned}]}
      turns:
        - {round: 1, who: Ada, cast: animal shapes, option: wolf, target: Bo}
        - {round: 1, who: Orc, use: blast, target: Bo, rolls: {save: 10}}
  - expect: {Bo: {conditions: [stunned]}}
---
name: Wind Walk is a cloud until a minute of change
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wind walk], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: wind walk}
  - damage: {who: Ada, amount: 10, type: slashing, attack: true}
  - expect: {Ada: {current_hp: 95}}
  - fight:
      max_rounds: 5
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - expect: {Ada: {conditions: [cloud-form, incapacitated]}}
  - wait: 1 minute
  - expect: {Ada: {conditions: [wind-walk], without: [cloud-form]}}
---
name: Tree Stride leads to another tree
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [tree stride], slots: {5: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 2
      map: ["T........T", ".........."]
      terrain: {T: {name: tree, cover: half}}
      positions: {Ada: [1, 0], Orc: [8, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: tree stride}
        - {round: 1, who: Ada, use: tree stride, at: [8, 0]}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 93}}
---
name: Tree Stride leads to no open ground
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [tree stride], slots: {5: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 2
      map: ["T........T", ".........."]
      terrain: {T: {name: tree, cover: half}}
      positions: {Ada: [1, 0], Orc: [6, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: tree stride}
        - {round: 1, who: Ada, use: tree stride, at: [5, 1]}
  - expect: {Orc: {current_hp: 100}}
---
name: Imprisonment may chain
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [imprisonment, dispel magic], slots: {9: 2, 8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: imprisonment, option: chaining, target: Bo}
  - expect: {Bo: {conditions: [restrained], without: [unconscious]}}
  - cast: {who: Ada, spell: dispel magic, level: 8, target: Bo}
  - expect: {Bo: {conditions: [restrained]}}
  - cast: {who: Ada, spell: dispel magic, level: 9, target: Bo}
  - expect: {Bo: {without: [restrained]}}
---
name: Forbiddance may deal necrotic damage, and spares friends
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forbiddance], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, type: fey}
steps:
  - cast: {who: Ada, spell: forbiddance, option: necrotic}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [1, 1], Imp: [8, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, type: fiend, immunities: [radiant]}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}, type: fiend, immunities: [necrotic]}
  - expect: {Orc: {current_hp: "< 100"}, Imp: {current_hp: 100}, Bo: {current_hp: 100}}
---
name: Hallow protects from one type
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [hallow], slots: {5: 1}}
steps:
  - cast: {who: Ada, spell: hallow, option: protection from fire}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Flame, range: 60, damage: 10 fire}]}
      turns:
        - {round: 1, who: Orc, use: flame, target: Ada}
  - expect: {Ada: {current_hp: 95}}
---
name: It makes enemies that fail a save vulnerable
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [hallow], slots: {5: 1}, actions: [{name: Flame, range: 60, damage: 10 fire}]}
steps:
  - cast: {who: Ada, spell: hallow, option: vulnerability to fire}
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [8, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, actions: [{name: Flame, range: 60, damage: 10 fire}]}
        - {name: Imp, hp: 100, initiative: 10, tactics: {hold_position: true}, saves: {cha: 50}}
      turns:
        - {round: 1, who: Ada, use: flame, target: Orc}
        - {round: 1, who: Orc, use: flame, target: Ada}
        - {round: 2, who: Ada, use: flame, target: Imp}
        - {round: 2, who: Orc, action: dodge}
  - expect: {Ada: {current_hp: 90}, Orc: {current_hp: 80}, Imp: {current_hp: 90}}
---
name: Private Sanctum stops a teleport in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [private sanctum], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: private sanctum}
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [22, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], spells: [dimension door], slots: {4: 1}}
      turns:
        - {round: 1, who: Orc, cast: dimension door, at: [1, 0]}
  - expect: {Ada: {current_hp: 100}}
---
name: Forbiddance stops a teleport in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [forbiddance], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: forbiddance}
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [22, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], spells: [dimension door], slots: {4: 1}}
      turns:
        - {round: 1, who: Orc, cast: dimension door, at: [1, 0]}
  - expect: {Ada: {current_hp: 100}}
---
name: Alarm does not stop a teleport in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [alarm], slots: {1: 1}}
steps:
  - cast: {who: Ada, spell: alarm}
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [22, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}], spells: [dimension door], slots: {4: 1}}
      turns:
        - {round: 1, who: Orc, cast: dimension door, at: [1, 0]}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: Nobody sees into a Private Sanctum
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [private sanctum], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: private sanctum}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
  - expect: {Ada: {current_hp: 100}}
---
name: Speak with Plants frees the entangled
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [speak with plants], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [3, 3], Orc: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [entangle], slots: {1: 1}}
      turns:
        - {round: 1, who: Orc, cast: entangle, at: [3, 3]}
        - {round: 1, who: Ada, cast: speak with plants}
  - expect: {Bo: {without: [restrained]}}
---
name: A Phantom Steed carries its caster 100 feet
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [phantom steed], slots: {3: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - cast: {who: Ada, spell: phantom steed}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [19, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, move: [17, 0], attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: A Programmed Illusion springs up with no action, and hides
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [programmed illusion], slots: {6: 1}, attacks: [{name: Bow, to_hit: 50, range: 100, damage: 7 piercing}]}
steps:
  - cast: {who: Ada, spell: programmed illusion}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, use: programmed illusion, at: [0, 0]}
  - expect: {Ada: {current_hp: 100}}
---
name: A wight takes a slot of level 8, which is found
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [create undead], slots: {6: 1, 8: 1}}
steps:
  - cast: {who: Ada, spell: create undead, option: wight}
  - expect: {Ada: {resources: {slot-6: {current: 1}, slot-8: {current: 0}}}}
---
name: With no such slot nothing is cast
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [conjure celestial], slots: {7: 1}}
steps:
  - cast: {who: Ada, spell: conjure celestial, option: unicorn}
  - expect: {Ada: {resources: {slot-7: {current: 1}}}}
---
name: Control Weather raises a wind that takes a fog away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [control weather, magic missile], slots: {1: 1, 8: 1}}
steps:
  - cast: {who: Ada, spell: control weather, option: wind}
    rolls: {weather: 3}
  - wait: 30 minutes
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [fog cloud], slots: {1: 1}}
      turns:
        - {round: 1, who: Orc, cast: fog cloud, at: [8, 0]}
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: Control Weather needs time for that
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [control weather, magic missile], slots: {1: 1, 8: 1}}
steps:
  - cast: {who: Ada, spell: control weather, option: wind}
    rolls: {weather: 3}
  - wait: 20 minutes
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [fog cloud], slots: {1: 1}}
      turns:
        - {round: 1, who: Orc, cast: fog cloud, at: [8, 0]}
        - {round: 1, who: Ada, cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Its storm adds to Call Lightning
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [control weather], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [call lightning], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: control weather, option: storm}
  - wait: 3 hours
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [0, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Bo, cast: call lightning, target: Orc, rolls: {damage: 10, storm: 7}}
  - expect: {Orc: {current_hp: 83}}
