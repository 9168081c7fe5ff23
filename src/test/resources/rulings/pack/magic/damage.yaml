name: Aganazzar's Scorcher deals 3d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [aganazzar's scorcher], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: aganazzar's scorcher}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76}}
---
name: Aganazzar's Scorcher is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [aganazzar's scorcher], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: aganazzar's scorcher}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 24}
  - expect: {Orc: {current_hp: 88}}
---
name: Arms of Hadar deals 2d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [arms of hadar], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 0, dex: 9, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: arms of hadar}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 12}
  - expect: {Orc: {current_hp: 88}}
---
name: Arms of Hadar is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [arms of hadar], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 0, dex: 9, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: arms of hadar}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 12}
  - expect: {Orc: {current_hp: 94}}
---
name: Conjure Barrage deals 3d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [conjure barrage], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: conjure barrage}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76}}
---
name: Conjure Barrage is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [conjure barrage], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: conjure barrage}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 24}
  - expect: {Orc: {current_hp: 88}}
---
name: Frost Fingers deals 2d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [frost fingers], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: frost fingers}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 16}
  - expect: {Orc: {current_hp: 84}}
---
name: Frost Fingers is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [frost fingers], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: frost fingers}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 16}
  - expect: {Orc: {current_hp: 92}}
---
name: Rime's Binding Ice deals 3d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [rime's binding ice], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: rime's binding ice}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76, conditions: [icebound]}}
---
name: Rime's Binding Ice is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [rime's binding ice], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: rime's binding ice}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 24}
  - expect: {Orc: {current_hp: 88, without: [icebound]}}
---
name: Earth Tremor deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [earth tremor], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: earth tremor}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Earth Tremor is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [earth tremor], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: earth tremor}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Abi-Dalzim's Horrid Wilting deals 12d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [abi-dalzim's horrid wilting], slots: {8: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: abi-dalzim's horrid wilting, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 96}
  - expect: {Orc: {current_hp: 4}}
---
name: Abi-Dalzim's Horrid Wilting is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [abi-dalzim's horrid wilting], slots: {8: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: abi-dalzim's horrid wilting, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 96}
  - expect: {Orc: {current_hp: 52}}
---
name: Conjure Volley deals 8d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [conjure volley], slots: {5: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: conjure volley, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 64}
  - expect: {Orc: {current_hp: 36}}
---
name: Conjure Volley is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [conjure volley], slots: {5: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: conjure volley, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 64}
  - expect: {Orc: {current_hp: 68}}
---
name: Erupting Earth deals 3d12
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [erupting earth], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: erupting earth, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 36}
  - expect: {Orc: {current_hp: 64}}
---
name: Erupting Earth is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [erupting earth], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: erupting earth, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 36}
  - expect: {Orc: {current_hp: 82}}
---
name: Snilloc's Snowball Swarm deals 3d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [snilloc's snowball swarm], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: snilloc's snowball swarm, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 18}
  - expect: {Orc: {current_hp: 82}}
---
name: Snilloc's Snowball Swarm is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [snilloc's snowball swarm], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: snilloc's snowball swarm, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 18}
  - expect: {Orc: {current_hp: 91}}
---
name: Tidal Wave deals 4d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [tidal wave], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: tidal wave, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 32}
  - expect: {Orc: {current_hp: 68}}
---
name: Tidal Wave is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [tidal wave], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: tidal wave, at: [12, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 32}
  - expect: {Orc: {current_hp: 84}}
---
name: Catapult deals 3d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [catapult], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: catapult, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76}}
---
name: Catapult is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [catapult], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: catapult, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 24}
  - expect: {Orc: {current_hp: 100}}
---
name: Mind Spike deals 3d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [mind spike], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 9, wis: 0, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: mind spike, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76, conditions: [mind-spike]}}
---
name: Mind Spike is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [mind spike], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 9, wis: 0, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: mind spike, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 24}
  - expect: {Orc: {current_hp: 88, without: [mind-spike]}}
---
name: Steel Wind Strike deals 6d10
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [steel wind strike], slots: {5: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: steel wind strike, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 5, Ada.damage: 60}
  - expect: {Orc: {current_hp: 40}}
---
name: Steel Wind Strike misses
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [steel wind strike], slots: {5: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: steel wind strike, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 4}
  - expect: {Orc: {current_hp: 100}}
---
name: Raulothim's Psychic Lance deals 7d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [raulothim's psychic lance], slots: {4: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 0, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: raulothim's psychic lance, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 42}
  - expect: {Orc: {current_hp: 58, conditions: [incapacitated]}}
---
name: Raulothim's Psychic Lance is halved by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [raulothim's psychic lance], slots: {4: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 0, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: raulothim's psychic lance, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 42}
  - expect: {Orc: {current_hp: 79, without: [incapacitated]}}
---
name: Psychic Scream stuns
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [psychic scream], slots: {9: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: psychic scream, target: Orc}
    rolls: {Orc.save: [12, 12], Ada.damage: 84}
  - expect: {Orc: {current_hp: 16, conditions: [stunned]}}
---
name: Destructive Wave spares friends
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [destructive wave], slots: {5: 1}}
  - {name: Bo, hp: 40, initiative: 80}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Bo: [0, 1]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: destructive wave}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: [30, 30]}
  - expect: {Orc: {current_hp: 40}, Bo: {current_hp: 40}}
---
name: Synaptic Static takes a d6 off attacks
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [synaptic static], slots: {5: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: synaptic static}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: [12, 12], Ada.damage: 48, Orc.attack: 15, Orc.muddled: -6}
  - expect: {Orc: {current_hp: 52}, Ada: {current_hp: 40}}
---
name: Tasha's Mind Whip takes away the reaction
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [tasha's mind whip], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 30, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: tasha's mind whip, target: Orc}
        - {round: 1, who: Ada, move: [0, 4]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 18}
  - expect: {Orc: {current_hp: 82}, Ada: {current_hp: 40}}
---
name: Thunder Step blasts those beside its caster
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunder step], slots: {3: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: thunder step}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 30}
  - expect: {Orc: {current_hp: 70}, Ada: {current_hp: 40}}
---
name: Ray of Sickness poisons on a failed save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [ray of sickness], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: ray of sickness, target: Orc}
    rolls: {Ada.attack: 10, Ada.damage: 16, Orc.save: 12}
  - expect: {Orc: {current_hp: 84, conditions: [poisoned]}}
---
name: A save against Ray of Sickness leaves the damage whole
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [ray of sickness], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: ray of sickness, target: Orc}
    rolls: {Ada.attack: 10, Ada.damage: 16, Orc.save: 13}
  - expect: {Orc: {current_hp: 84, without: [poisoned]}}
---
name: Chromatic Orb turns to another type once one has failed
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [chromatic orb], slots: {1: 1}, resources: {slot-1: {extra: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60, immunities: [thunder]}
      turns:
        - {round: 1, who: Ada, cast: chromatic orb, target: Orc}
        - {round: 2, who: Ada, cast: chromatic orb, target: Orc}
    rolls: {Ada.attack: [10, 10], Ada.damage: [24, 24]}
  - expect: {Orc: {current_hp: 76}}
---
name: Chaos Bolt has the type of one of its d8s
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [chaos bolt], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, resistances: [fire]}
        - {name: Imp, hp: 100, initiative: 40}
      turns:
        - {round: 1, who: Ada, cast: chaos bolt, target: Orc}
    rolls: {Ada.attack: 10, Ada.chaos-bolt: [3, 8], Ada.damage: 5}
  - expect: {Orc: {current_hp: 92}, Imp: {current_hp: 100}}
---
name: Chaos Bolt leaps when the d8s match
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [chaos bolt], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
      turns:
        - {round: 1, who: Ada, cast: chaos bolt, target: Orc}
    rolls: {Ada.attack: [10, 10], Ada.chaos-bolt: [4, 4, 2, 2], Ada.damage: [6, 1]}
  - expect: {Orc: {current_hp: 86}, Imp: {current_hp: 95}}
---
name: Dissonant Whispers makes its victim run, and provoke
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [dissonant whispers], slots: {1: 1}}
  - {name: Bo, hp: 40, initiative: 80, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0], Bo: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: dissonant whispers, target: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 18, Bo.attack: 10}
  - expect: {Orc: {current_hp: 77}}
---
name: Whoever saves against Dissonant Whispers stays
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [dissonant whispers], slots: {1: 1}}
  - {name: Bo, hp: 40, initiative: 80, attacks: [{name: Sword, to_hit: 30, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0], Bo: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: dissonant whispers, target: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 18}
  - expect: {Orc: {current_hp: 91}}
---
name: Ice Knife bursts even on a miss
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [ice knife], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: ice knife, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 2, Ada.damage: 18, Orc.save: 12, Imp.save: 13}
  - expect: {Orc: {current_hp: 82}, Imp: {current_hp: 100}, Rat: {current_hp: 100}}
---
name: Ice Knife stabs and then bursts
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [ice knife], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [8, 0], Imp: [9, 0], Rat: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, hp: 100, initiative: 20}
      turns:
        - {round: 1, who: Ada, cast: ice knife, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 10, Ada.damage: [10, 12], Orc.save: 12, Imp.save: 12}
  - expect: {Orc: {current_hp: 78}, Imp: {current_hp: 88}, Rat: {current_hp: 100}}
---
name: Immolation burns on
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [immolation], slots: {5: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: immolation, target: Orc}
    rolls: {Orc.save: [12, 12], Ada.damage: [48, 24]}
  - expect: {Orc: {current_hp: 28}}
---
name: Vitriolic Sphere burns again
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [vitriolic sphere], slots: {4: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: vitriolic sphere}
    rolls: {Orc.save: 12, Ada.damage: [40, 20]}
  - expect: {Orc: {current_hp: 40}}
---
name: Witch Bolt holds while its caster does nothing else
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [witch bolt], slots: {2: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: witch bolt, target: Orc}
    rolls: {Ada.attack: 10, Ada.damage: 24}
  - expect: {Orc: {current_hp: 76, conditions: [tethered]}}
---
name: Witch Bolt ends on a turn without it
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [witch bolt], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: witch bolt, target: Orc}
        - {round: 2, who: Ada, action: dodge}
    rolls: {Ada.attack: 10, Ada.damage: 12}
  - expect: {Orc: {without: [tethered]}}
---
name: Witch Bolt snaps beyond 30 feet
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [witch bolt], slots: {1: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [5, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: witch bolt, target: Orc}
        - {round: 1, who: Orc, move: [7, 0]}
    rolls: {Ada.attack: 10, Ada.damage: 12}
  - expect: {Orc: {without: [tethered]}}
---
name: Enervation heals its caster by half
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [enervation], slots: {5: 1}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: enervation, target: Orc}
    rolls: {Orc.save: 12, Ada.damage: 32}
  - expect: {Orc: {current_hp: 68}, Ada: {current_hp: 26}}
---
name: The deaf take half from Dissonant Whispers
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [dissonant whispers], slots: {1: 1}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], conditions: [deafened]}
      turns:
        - {round: 1, who: Ada, cast: dissonant whispers, target: Foe, rolls: {damage: 10}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 195}}
---
name: Enervation feeds its caster on a save too
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [enervation], slots: {5: 1}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: enervation, target: Foe, rolls: {damage: 20, Foe.save: 20}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 15}}
---
name: Steel Wind Strike takes a swordsman to a target
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [steel wind strike], slots: {5: 1}, attacks: [{name: Sword, to_hit: 5, damage: 9}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: steel wind strike, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Ada appears at [5, 0]
---
name: The mind-whipped may walk up, and then cannot strike
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [tasha's mind whip], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: tasha's mind whip, target: Foe, rolls: {Foe.save: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Foe moves
# never tells: Foe attacks
---
name: One that is in reach already strikes
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [tasha's mind whip], slots: {2: 1}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: tasha's mind whip, target: Foe, rolls: {Foe.save: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Foe attacks
