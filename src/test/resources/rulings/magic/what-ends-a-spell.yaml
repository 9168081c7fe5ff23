name: A spell that is only a name still takes concentration, if it needs any
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [bless, detect magic, tongues], slots: {1: 2, 3: 1}}
steps:
  - cast: {who: Ada, spell: bless}
  - cast: {who: Ada, spell: tongues}
  - expect: {Ada: {conditions: [bless]}}
  - cast: {who: Ada, spell: detect magic}
  - expect: {Ada: {without: [bless]}}
---
name: A casting of a minute ends concentration, and Goodberry does not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [pass without trace, alarm, goodberry], slots: {1: 2, 2: 1}}
steps:
  - cast: {who: Ada, spell: pass without trace}
  - cast: {who: Ada, spell: goodberry}
  - expect: {Ada: {conditions: [pass-without-trace]}}
  - cast: {who: Ada, spell: alarm}
  - expect: {Ada: {without: [pass-without-trace]}}
---
name: The grip of Telekinesis ends as its caster dies
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [telekinesis], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 30, tactics: {hold_position: true}}
        - {name: Lich, hp: 100, initiative: 0, tactics: {hold_position: true}, spells: [power word kill], slots: {9: 1}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
        - {round: 1, who: Lich, cast: power word kill, target: Ada}
  - expect: {Orc: {without: [restrained]}}
---
name: The grip of Telekinesis ends as its caster is stunned
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [telekinesis], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 30, tactics: {hold_position: true}}
        - {name: Lich, hp: 100, initiative: 0, tactics: {hold_position: true}, spells: [power word stun], slots: {8: 1}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
        - {round: 1, who: Lich, cast: power word stun, target: Ada}
  - expect: {Orc: {without: [restrained]}}
---
name: The grip of Telekinesis outlasts another's death
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [telekinesis], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 30, tactics: {hold_position: true}}
        - {name: Lich, hp: 100, initiative: 0, tactics: {hold_position: true}, spells: [power word kill], slots: {9: 1}}
      turns:
        - {round: 1, who: Ada, cast: telekinesis, target: Orc, rolls: {Ada.check: 20, Orc.check: 1}}
        - {round: 1, who: Lich, cast: power word kill, target: Bo}
  - expect: {Orc: {conditions: [restrained]}}
---
name: Mass Suggestion outlasts its caster
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [mass suggestion], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Lich, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [power word kill], slots: {9: 1}}
      turns:
        - {round: 1, who: Ada, cast: mass suggestion, target: Orc}
        - {round: 1, who: Lich, cast: power word kill, target: Ada}
  - expect: {Orc: {conditions: [standing-aside]}, Ada: {conditions: [dead]}}
---
name: Calm Emotions makes an enemy who fails its save indifferent
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [calm emotions], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {cha: 90}}
      turns:
        - {round: 1, who: Ada, cast: calm emotions, target: Orc}
  - expect: {Orc: {conditions: [indifferent]}, Chief: {without: [indifferent]}, Ada: {current_hp: 100}}
---
name: Harm to a friend ends that indifference
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [calm emotions], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {cha: 90}}
      turns:
        - {round: 1, who: Ada, cast: calm emotions, target: Orc}
        - {round: 1, who: Bo, attack: Chief, rolls: {attack: 10}}
  - expect: {Orc: {without: [indifferent]}}
---
name: A harmful spell ends that indifference
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [calm emotions], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [bane], slots: {1: 1}, spell_dc: 40}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: calm emotions, target: Orc}
        - {round: 1, who: Bo, cast: bane, target: Orc}
  - expect: {Orc: {without: [indifferent]}, Chief: {conditions: [indifferent]}}
---
name: No Counterspell reaches into a Globe of Invulnerability
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [globe of invulnerability, disintegrate], slots: {6: 2}}
steps:
  - cast: {who: Ada, spell: globe of invulnerability}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, spells: [counterspell], slots: {6: 1}, tactics: {prefer: [counterspell]}}
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Orc, rolls: {damage: 10}}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 50}}
---
name: Counterspell works inside the globe
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [globe of invulnerability, disintegrate], slots: {6: 2}}
steps:
  - cast: {who: Ada, spell: globe of invulnerability}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, spells: [counterspell], slots: {6: 1}, tactics: {prefer: [counterspell]}}
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Silence from outside stops at the globe
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [globe of invulnerability], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [4, 0], Orc: [10, 0]}
      triggers: [{when: {round: 1}, steps: [damage: {who: party, amount: 10, type: thunder}]}]
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [silence], slots: {2: 1}}
      turns:
        - {round: 2, who: Ada}
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: silence, at: [1, 0]}
  - expect: {Ada: {current_hp: 90}, Bo: {current_hp: 100}}
---
name: Silence from inside the globe works
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [globe of invulnerability], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [4, 0], Orc: [1, 0]}
      triggers: [{when: {round: 1}, steps: [damage: {who: party, amount: 10, type: thunder}]}]
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [silence], slots: {2: 1}}
      turns:
        - {round: 2, who: Ada}
        - {round: 1, who: Ada, cast: globe of invulnerability}
        - {round: 1, who: Orc, cast: silence, at: [1, 0]}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 100}}
---
name: Darkness dispels a Moonbeam
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [darkness], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [1, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, spells: [moonbeam], slots: {2: 1}}
      turns:
        - {round: 1, who: Orc, cast: moonbeam, at: [1, 0]}
        - {round: 1, who: Ada, cast: darkness, at: [1, 0]}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Orc.damage: 3}
  - expect: {Ada: {current_hp: 99}}
---
name: Darkness leaves a Moonbeam of level 3
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [darkness], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [1, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, spells: [moonbeam], slots: {3: 1}}
      turns:
        - {round: 1, who: Orc, cast: moonbeam, at: [1, 0]}
        - {round: 1, who: Ada, cast: darkness, at: [1, 0]}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Orc.damage: [3, 4]}
  - expect: {Ada: {current_hp: 97}}
---
name: Darkness puts out a Continual Flame, but not one of level 3
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [darkness, continual flame], slots: {2: 2, 3: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: continual flame, level: 3}
  - cast: {who: Ada, spell: continual flame, level: 2, target: Bo}
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [1, 0], Bo: [2, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: darkness, at: [1, 0]}
  - expect: {Ada: {conditions: [continual-flame]}, Bo: {without: [continual-flame]}}
---
name: Disintegrate destroys a Large object
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [disintegrate], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Gate, object: iron, size: large, hp: 300}
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Gate, rolls: {damage: 10}}
  - expect: {Gate: {current_hp: 0}}
---
name: Disintegrate only damages a Huge object
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [disintegrate], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Gate, object: iron, size: huge, hp: 300}
      turns:
        - {round: 1, who: Ada, cast: disintegrate, target: Gate, rolls: {damage: 10}}
  - expect: {Gate: {current_hp: 250}}
---
name: Magic Weapon adds to one weapon only
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [magic weapon], slots: {2: 1}, attacks: [{name: Fist, to_hit: 50, damage: 5 bludgeoning, properties: [unarmed]}, {name: Sword, to_hit: 50, damage: 10 slashing}, {name: Axe, to_hit: 50, damage: 20 slashing}]}
steps:
  - cast: {who: Ada, spell: magic weapon}
  - fight:
      max_rounds: 3
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, attack: Orc, with: Fist, rolls: {attack: 10}}
        - {round: 2, who: Ada, attack: Orc, with: Sword, rolls: {attack: 10}}
        - {round: 3, who: Ada, attack: Orc, with: Axe, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 64}}
---
name: Magic Weapon makes only that weapon magical
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [magic weapon], slots: {2: 1}, attacks: [{name: Fist, to_hit: 50, damage: 5 bludgeoning, properties: [unarmed]}, {name: Sword, to_hit: 50, damage: 10 slashing}, {name: Axe, to_hit: 50, damage: 20 slashing}]}
steps:
  - cast: {who: Ada, spell: magic weapon}
  - fight:
      max_rounds: 3
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, immunities: [nonmagical]}
      turns:
        - {round: 1, who: Ada, attack: Orc, with: Fist, rolls: {attack: 10}}
        - {round: 2, who: Ada, attack: Orc, with: Sword, rolls: {attack: 10}}
        - {round: 3, who: Ada, attack: Orc, with: Axe, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 89}}
