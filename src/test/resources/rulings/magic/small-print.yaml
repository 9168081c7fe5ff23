name: An innate Levitate allows an enemy its save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 12, innate: {levitate: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Orc, rolls: {save: 20}}
  - expect: {Orc: {without: [levitating]}}
---
name: It lifts one who fails
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 12, innate: {levitate: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Orc, rolls: {save: 1}}
  - expect: {Orc: {conditions: [levitating]}}
---
name: The levitated are lowered into reach
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [levitate], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [7, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Orc}
        - {round: 2, who: Ada, action: lower, target: Orc}
        - {round: 2, who: Bo, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 93}}
---
name: A zone that lasts until the fight ends is there in round 3
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, actions: [{name: Embers, uses: 1, range: 60, area: 10 ft sphere, damage: 5 fire, duration: until the fight ends, zone: {on: [start-of-turn]}}]}
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, speed: 0}
      turns:
        - {round: 1, who: Ada, use: embers, at: [8, 0]}
  - expect: {Orc: {current_hp: 85}}
---
name: A ritual takes ten more minutes, and no slot
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [shield of faith, detect magic, prayer of healing, alarm], slots: {1: 3, 2: 1}, traits: [ritual-casting]}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [mirror image], slots: {2: 1}}
steps:
  - cast: {who: Bo, spell: mirror image}
  - cast: {who: Ada, spell: detect magic}
  - expect: {Bo: {without: [mirror-image]}}
  - expect: {Ada: {resources: {slot-1: {current: 3}}}}
---
name: With a slot it takes no time
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [detect magic], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [mirror image], slots: {2: 1}}
steps:
  - cast: {who: Bo, spell: mirror image}
  - cast: {who: Ada, spell: detect magic}
  - expect: {Bo: {conditions: [mirror-image]}}
---
name: A long casting takes its time
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [shield of faith, detect magic, prayer of healing, alarm], slots: {1: 3, 2: 1}, traits: [ritual-casting]}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spells: [mirror image], slots: {2: 1}}
steps:
  - cast: {who: Bo, spell: mirror image}
  - cast: {who: Ada, spell: prayer of healing}
  - expect: {Bo: {without: [mirror-image]}}
---
name: An Alarm foils surprise
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [alarm], slots: {1: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - cast: {who: Ada, spell: alarm}
  - fight:
      max_rounds: 1
      surprised: party
      map: none
      enemies:
        - {name: Orc, hp: 100, ac: 0, initiative: 20, tactics: {hold_position: true}}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: It is left behind on the road
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [alarm], slots: {1: 1}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - cast: {who: Ada, spell: alarm}
  - travel: 1 hour
  - fight:
      max_rounds: 1
      surprised: party
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - expect: {Orc: {current_hp: 100}}
---
name: A Guardian of Faith that was set before the fight strikes in it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [guardian of faith], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: guardian of faith}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Orc, move: [2, 0]}
  - expect: {Orc: {current_hp: 80}}
---
name: A harmful spell from its side breaks Charm Person
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [charm person], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [bane], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: charm person, target: Orc}
        - {round: 1, who: Bo, cast: bane, target: Orc}
  - expect: {Orc: {conditions: [bane], without: [charmed]}}
---
name: Phantasmal Killer wounds the fearless too
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [phantasmal killer], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, condition_immunities: [frightened]}
      turns:
        - {round: 1, who: Ada, cast: phantasmal killer, target: Orc}
  - expect: {Orc: {current_hp: "< 100"}}
  - expect: {Orc: {without: [frightened]}}
---
name: Shatter breaks objects, and Thunderwave does not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [shatter, thunderwave], slots: {1: 1, 2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Urn, object: stone, hp: 100}
      turns:
        - {round: 1, who: Ada, cast: shatter, target: Urn, rolls: {damage: 12, Urn.save: 1}}
        - {round: 2, who: Ada, cast: thunderwave, target: Orc}
  - expect: {Urn: {current_hp: 88}}
---
name: One who is pushed through Spike Growth is hurt at each square
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [spike growth], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, actions: [{name: Gust, range: 30, push: 15}]}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [3, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: spike growth, at: [10, 0]}
        - {round: 1, who: Bo, use: gust, target: Orc, rolls: {Ada.damage: [5, 5, 5]}}
        - {round: 1, who: Orc, action: dodge}
  - expect: {Orc: {current_hp: 85}}
---
name: A Wall of Fire is 20 feet high
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of fire], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [0, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Bo, cast: telekinesis, option: lift, target: Orc, rolls: {Bo.check: 20, Orc.check: 1}}
        - {round: 1, who: Ada, cast: wall of fire, along: [[8, -3], [8, 3]]}
        - {round: 1, who: Orc, action: dodge}
  - expect: {Orc: {current_hp: 100}}
---
name: A Wall of Fire burns one on the ground
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [wall of fire], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [telekinesis], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [0, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Bo, cast: telekinesis, option: hold, target: Orc, rolls: {Bo.check: 20, Orc.check: 1}}
        - {round: 1, who: Ada, cast: wall of fire, along: [[8, -3], [8, 3]], rolls: {damage: 15}}
        - {round: 1, who: Orc, action: dodge, rolls: {damage: 15}}
  - expect: {Orc: {current_hp: 70}}
---
name: Fireball burns a Web away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [web], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [fireball], slots: {3: 1}}
  - {name: Cy, hp: 100, initiative: 1, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [0, 1], Cy: [1, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: web, at: [8, 0]}
        - {round: 1, who: Bo, cast: fireball, at: [8, 0]}
        - {round: 1, who: Orc, move: [2, 1]}
        - {round: 1, who: Orc, attack: Cy, rolls: {attack: 10}}
  - expect: {Cy: {current_hp: 93}}
---
name: Shatter leaves it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [web], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [shatter], slots: {3: 1}}
  - {name: Cy, hp: 100, initiative: 1, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [0, 1], Cy: [1, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: web, at: [8, 0]}
        - {round: 1, who: Bo, cast: shatter, at: [8, 0]}
        - {round: 1, who: Orc, move: [2, 1]}
  - expect: {Cy: {current_hp: 100}}
---
name: Dispel Magic is aimed at the square of an empty cloud
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel magic, magic missile], slots: {1: 1, 3: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spells: [fog cloud], slots: {1: 1}}
      turns:
        - {round: 1, who: Orc, cast: fog cloud, at: [6, 0]}
        - {round: 1, who: Ada, cast: dispel magic, at: [6, 0]}
        - {round: 2, who: Ada, cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: Daylight that is fixed on a square ends Darkness
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [daylight, magic missile], slots: {1: 1, 3: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [20, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spells: [darkness], slots: {2: 1}}
      turns:
        - {round: 1, who: Orc, cast: darkness, at: [20, 0]}
        - {round: 1, who: Ada, cast: daylight, at: [12, 0]}
        - {round: 2, who: Ada, cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: A teleport to a place seen once may go wrong
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [teleport], slots: {7: 2}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: teleport, option: viewed once, rolls: {teleport: [43, 44], mishap: 12}}
  - expect: {Ada: {current_hp: 88}}
---
name: A Geas hurts once a day
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [geas], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: geas, target: Bo}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Bo, action: defy-geas, rolls: {geas: 20}}
        - {round: 2, who: Bo, action: defy-geas}
  - expect: {Bo: {current_hp: 80}}
---
name: Protection from Energy takes the type that is named
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [protection from energy], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: protection from energy, option: cold}
  - damage: {who: Ada, amount: 10, type: cold}
  - damage: {who: Ada, amount: 10, type: fire}
  - expect: {Ada: {current_hp: 85}}
---
name: Call Lightning is stronger in a storm
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [call lightning], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: call lightning, option: storm, target: Orc, rolls: {damage: 40}}
  - expect: {Orc: {current_hp: 60}}
---
name: A Warding Bond is dismissed
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [warding bond], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: warding bond, target: Bo}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, action: dismiss, target: Bo}
  - expect: {Bo: {without: [warding-bond]}}
---
name: A Resilient Sphere is rolled
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [resilient sphere], slots: {4: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [8, 0], Bo: [4, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: resilient sphere, target: Bo}
        - {round: 1, who: Bo, action: roll-sphere, move: [7, 0]}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 2, who: Bo, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 93}}
---
name: Summoned beasts appear where they are sent
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [conjure animals], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [0, 3], Imp: [12, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 60, tactics: {hold_position: true}, spell_dc: 40, actions: [{name: Burst, area: 15 ft aura, kills: true}]}
      turns:
        - {round: 1, who: Ada, cast: conjure animals, at: [11, 0]}
        - {round: 1, who: Imp, use: burst}
  - expect: {Orc: {current_hp: 100}, Imp: {current_hp: 100}}
---
name: A weaker Aid takes nothing from a stronger
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [aid], slots: {2: 1, 4: 1}}
steps:
  - cast: {who: Ada, spell: aid, level: 4}
  - cast: {who: Ada, spell: aid, level: 2}
  - expect: {Ada: {max_hp: 115}}
---
name: A stronger Aid replaces a weaker
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [aid], slots: {2: 1, 4: 1}}
steps:
  - cast: {who: Ada, spell: aid, level: 2}
  - cast: {who: Ada, spell: aid, level: 4}
  - expect: {Ada: {max_hp: 115}}
---
name: Find Familiar brings a dead familiar back
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [find familiar], slots: {1: 1}, companions: [{name: Hoot, monster: owl, familiar: true, comes_back: true}]}
steps:
  - gain: {who: Hoot, condition: dead}
  - expect: {Hoot: {conditions: [dead]}}
  - cast: {who: Ada, spell: find familiar}
  - expect: {Hoot: {without: [dead]}}
---
name: One who is melded into stone steps out
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [meld into stone], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: meld into stone}
        - {round: 2, who: Ada, action: leave-stone}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 93}}
---
name: A Gust of Wind goes along with its caster
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".......", ".......", ".......", "......L"]
      terrain: {L: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 0], Orc: [3, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: gust of wind, at: [5, 0]}
        - {round: 1, who: Ada, move: [0, 3]}
        - {round: 1, who: Orc, action: dodge}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: A Gust of Wind misses one beside its line
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: [".......", ".......", ".......", "......L"]
      terrain: {L: {name: lava, damage: 30 fire}}
      positions: {Ada: [0, 0], Orc: [3, 3]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: gust of wind, at: [5, 0]}
        - {round: 1, who: Orc, action: dodge}
  - expect: {Orc: {current_hp: 100}}
---
name: One who walks into Reverse Gravity falls upward
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [reverse gravity], slots: {7: 1}}
steps:
  - fight:
      max_rounds: 1
      ceiling: 30
      positions: {Ada: [0, 0], Orc: [27, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: reverse gravity, at: [15, 0]}
        - {round: 1, who: Orc, move: [24, 0]}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: Sunburst ends darkness with nobody in it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [sunburst, magic missile], slots: {1: 1, 8: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["................................"]
      positions: {Ada: [0, 0], Orc: [30, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spells: [darkness], slots: {2: 1}}
      turns:
        - {round: 1, who: Orc, cast: darkness, at: [24, 0]}
        - {round: 1, who: Ada, cast: sunburst, at: [14, 0]}
        - {round: 2, who: Ada, move: [6, 0], cast: magic missile, target: Orc}
  - expect: {Orc: {current_hp: "< 100"}}
---
name: Mind Blank holds back a charm that is there already
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [mind blank], slots: {8: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 90, tactics: {hold_position: true}, spell_dc: 40, spells: [charm person], slots: {1: 1}}
      turns:
        - {round: 1, who: Orc, cast: charm person, target: Bo}
        - {round: 1, who: Ada, cast: mind blank, target: Bo}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
  - expect: {Orc: {current_hp: 93}}
---
name: Giant insects act on the turn of their caster
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [giant insect], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: giant insect, option: wasps}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, initiative: 40, tactics: {hold_position: true}, ac: 1, actions: [{name: Burst, area: 30 ft aura, kills: true}]}
      turns:
        - {round: 1, who: Orc, use: burst}
  - expect: {Orc: {current_hp: "< 900"}}
---
name: A Spiritual Weapon strikes where it is, though its caster backs out of range
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [spiritual weapon], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, ac: 1}
      turns:
        - {round: 1, who: Ada, cast: spiritual weapon, target: Orc, rolls: {attack: 10, damage: 5}}
        - {round: 2, who: Ada, move: [-5, 0]}
        - {round: 2, who: Ada, use: spiritual weapon, target: Orc, rolls: {attack: 10, damage: 5}}
  - expect: {Orc: {current_hp: 90}}
---
name: A Warding Bond that is laid on its caster ends the first
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [warding bond], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: 1, tactics: {hold_position: true}, spell_dc: 40, spells: [warding bond], slots: {2: 1}}
steps:
  - cast: {who: Ada, spell: warding bond, target: Bo}
  - cast: {who: Cy, spell: warding bond, target: Ada}
  - expect: {Bo: {without: [warding-bond]}}
  - expect: {Ada: {conditions: [warding-bond]}}
---
name: A friend is reduced with no save, and an enemy saves against growing
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [enlarge/reduce], slots: {2: 2}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, saves: {con: 50}}
steps:
  - cast: {who: Ada, spell: enlarge/reduce, option: reduce, target: Bo}
  - expect: {Bo: {conditions: [reduced]}}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, saves: {con: 50}}
      turns:
        - {round: 1, who: Ada, cast: enlarge/reduce, option: enlarge, target: Orc}
  - expect: {Orc: {without: [enlarged]}}
---
name: A chill shield replaces a warm one
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [fire shield], slots: {4: 2}}
steps:
  - cast: {who: Ada, spell: fire shield}
  - cast: {who: Ada, spell: fire shield, option: chill}
  - damage: {who: Ada, amount: 20, type: cold}
  - expect: {Ada: {current_hp: 80}}
---
name: Chain Lightning leaps beyond its own range
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, spells: [chain lightning], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [30, 0], Imp: [34, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
        - {name: Imp, hp: 100, initiative: 5, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: chain lightning, target: [Orc, Imp], rolls: {damage: 20}}
  - expect: {Imp: {current_hp: 80}}
