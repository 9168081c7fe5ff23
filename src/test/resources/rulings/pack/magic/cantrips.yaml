name: Frostbite deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [frostbite]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: frostbite, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Frostbite is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [frostbite]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: frostbite, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Infestation deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [infestation]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: infestation, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Infestation is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [infestation]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: infestation, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Mind Sliver deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [mind sliver]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 0, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: mind sliver, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Mind Sliver is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [mind sliver]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 9, int: 0, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: mind sliver, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Lightning Lure deals 1d8
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [lightning lure]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 0, dex: 9, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: lightning lure, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 8}
  - expect: {Orc: {current_hp: 92}}
---
name: Lightning Lure is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [lightning lure]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 0, dex: 9, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: lightning lure, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 8}
  - expect: {Orc: {current_hp: 100}}
---
name: Sapping Sting deals 1d4
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [sapping sting]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: sapping sting, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 4}
  - expect: {Orc: {current_hp: 96}}
---
name: Sapping Sting is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [sapping sting]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: sapping sting, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 4}
  - expect: {Orc: {current_hp: 100}}
---
name: Sword Burst deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [sword burst]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: sword burst}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Sword Burst is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [sword burst]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 0, con: 9, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: sword burst}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Thunderclap deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunderclap]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: thunderclap}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Thunderclap is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thunderclap]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: thunderclap}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Word of Radiance deals 1d6
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [word of radiance]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: word of radiance}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 12, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Word of Radiance is stopped by a save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [word of radiance]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, saves: {str: 9, dex: 9, con: 0, int: 9, wis: 9, cha: 9}}
      turns:
        - {round: 1, who: Ada, cast: word of radiance}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 13, Ada.damage: 6}
  - expect: {Orc: {current_hp: 100}}
---
name: Primal Savagery deals 1d10
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [primal savagery]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: primal savagery, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 5, Ada.damage: 10}
  - expect: {Orc: {current_hp: 90}}
---
name: Primal Savagery misses
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [primal savagery]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: primal savagery, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 4}
  - expect: {Orc: {current_hp: 100}}
---
name: Word of Radiance spares friends
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [word of radiance]}
  - {name: Bo, hp: 40, initiative: 80}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Bo: [0, 1]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: word of radiance}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
    rolls: {Orc.save: 1, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}, Bo: {current_hp: 40}}
---
name: Toll the Dead rolls d12s against the wounded
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [toll the dead], level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, current_hp: 99}
      turns:
        - {round: 1, who: Ada, cast: toll the dead, target: Orc}
    rolls: {Orc.save: 1, Ada.damage: 24}
  - expect: {Orc: {current_hp: 75}}
---
name: Booming Blade is one weapon attack, with thunder from level 5
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [booming blade], level: 5, multiattack: {Sword: 2}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: booming blade, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 10, Ada.booming-blade: 8}
  - expect: {Orc: {current_hp: 87}}
---
name: Booming Blade bursts when its victim moves
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [booming blade], attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: booming blade, target: Orc}
        - {round: 1, who: Orc, action: disengage, move: [3, 0]}
    rolls: {Ada.attack: 10, Ada.damage: 8}
  - expect: {Orc: {current_hp: 87}}
---
name: Booming Blade does nothing on a miss
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [booming blade], level: 5, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: booming blade, target: Orc}
        - {round: 1, who: Orc, action: disengage, move: [3, 0]}
    rolls: {Ada.attack: 4}
  - expect: {Orc: {current_hp: 100}}
---
name: Booming Blade's dice are doubled by a critical hit
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [booming blade], level: 5, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: booming blade, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.attack: 20, Ada.booming-blade: 16}
  - expect: {Orc: {current_hp: 79}}
---
name: Booming Blade needs a weapon
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [booming blade], level: 5}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: booming blade, target: Orc}
        - {round: 1, who: Orc}
  - expect: {Orc: {current_hp: 100}}
---
name: Green-Flame Blade leaps to one enemy beside its target
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [green-flame blade], level: 5, spell_ability: int, abilities: {int: 16}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
  - {name: Bo, hp: 40, initiative: 80}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Imp: [2, 0], Rat: [3, 0], Bo: [1, 1]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
        - {name: Imp, initiative: 40, hp: 90}
        - {name: Rat, initiative: 20, hp: 50}
      turns:
        - {round: 1, who: Ada, cast: greenflame blade, target: Orc}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 10, Ada.green-flame-blade: 8, Ada.damage: 7}
  - expect: {Orc: {current_hp: 87}, Imp: {current_hp: 80}, Rat: {current_hp: 50}, Bo: {current_hp: 40}}
---
name: Green-Flame Blade leaps from a target that it kills
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [green-flame blade], spell_ability: int, abilities: {int: 16}, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Imp: [2, 0], Rat: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, initiative: 60, hp: 2}
        - {name: Imp, hp: 100, initiative: 40}
        - {name: Rat, initiative: 20, hp: 50}
      turns:
        - {round: 1, who: Ada, cast: green-flame blade, target: Orc}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 1, who: Rat}
    rolls: {Ada.attack: 10}
  - expect: {Imp: {current_hp: 97}, Rat: {current_hp: 50}}
---
name: Mind Sliver takes a d4 off the next save
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [mind sliver, sacred flame]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: mind sliver, target: Orc}
        - {round: 2, who: Ada, cast: sacred flame, target: Orc}
    rolls: {Orc.save: [1, 13], Orc.mind-sliver: -1, Ada.damage: [1, 8]}
  - expect: {Orc: {current_hp: 91}}
---
name: Blade Ward halves a blow
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [blade ward]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 0, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: blade ward}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.attack: 19}
  - expect: {Ada: {current_hp: 37}}
---
name: Thorn Whip pulls its target within reach of a sword
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thorn whip], attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0]}
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: thorn whip, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.attack: [10, 10], Ada.damage: 6}
  - expect: {Orc: {current_hp: 89}}
---
name: Thorn Whip can't pull what is huge
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [thorn whip], attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [3, 0]}
      max_rounds: 2
      enemies:
        - {name: Orc, hp: 100, initiative: 60, size: huge}
      turns:
        - {round: 1, who: Ada, cast: thorn whip, target: Orc}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.attack: 10, Ada.damage: 6}
  - expect: {Orc: {current_hp: 94}}
---
name: Gust pushes its target out of reach
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [gust]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60, attacks: [{name: Club, to_hit: 30, damage: 6 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: gust, target: Orc}
        - {round: 1, who: Orc, attack: Ada}
    rolls: {Orc.save: 12}
  - expect: {Ada: {current_hp: 40}}
---
name: Create Bonfire burns at once, and whoever stays in it
rules: []
party:
  - {name: Ada, hp: 40, initiative: 100, spell_dc: 13, spells: [create bonfire]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Orc, hp: 100, initiative: 60}
      turns:
        - {round: 1, who: Ada, cast: create bonfire, at: [4, 0]}
        - {round: 1, who: Orc}
    rolls: {Orc.save: [1, 1], Ada.damage: [8, 3]}
  - expect: {Orc: {current_hp: 89}}
---
name: Blade Ward halves no blast
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [blade ward], slots: {}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: blade ward}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 40}}
---
name: Infestation may bring its victim nearer
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [infestation], slots: {}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: infestation, target: Foe, rolls: {Foe.save: 1, infestation: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: [3, 0]
