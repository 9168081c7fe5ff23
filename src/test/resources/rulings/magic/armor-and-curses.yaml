name: Mage Armor is a touch spell
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mage armor], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - cast: {who: Ada, spell: mage armor, target: Bo}
  - expect: {Bo: {ac: 13}}
---
name: It is no help over better natural armor
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mage armor], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, ac: 16, abilities: {dex: 14}}
steps:
  - cast: {who: Ada, spell: mage armor, target: Bo}
  - expect: {Bo: {ac: 16}}
---
name: It replaces worse natural armor, and a ring still adds
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mage armor], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 70, ac: 14, ac_extra: 1, abilities: {dex: 14}}
steps:
  - cast: {who: Ada, spell: mage armor, target: Bo}
  - expect: {Bo: {ac: 16}}
---
name: Barkskin is a floor over it, and no bonus
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [mage armor, barkskin], slots: {2: 2}}
steps:
  - cast: {who: Ada, spell: mage armor}
  - cast: {who: Ada, spell: barkskin}
  - expect: {Ada: {ac: 16}}
---
name: Remove Curse ends every curse
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [remove curse], slots: {3: 1}}
steps:
  - gain: {who: Ada, condition: mummy-rot}
  - gain: {who: Ada, condition: lycanthropy}
  - gain: {who: Ada, condition: poisoned}
  - cast: {who: Ada, spell: remove curse}
  - expect: {Ada: {conditions: [poisoned], without: [mummy-rot, lycanthropy]}}
---
name: Greater Restoration ends one curse
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [greater restoration], slots: {5: 1}}
steps:
  - gain: {who: Ada, condition: mummy-rot}
  - gain: {who: Ada, condition: lycanthropy}
  - cast: {who: Ada, spell: greater restoration}
  - expect: {Ada: {conditions: [lycanthropy], without: [mummy-rot]}}
---
name: Bestow Curse adds to a spell with a save
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [bestow curse, sacred flame], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: bestow curse, target: Orc}
        - {round: 2, who: Ada, cast: sacred flame, target: Orc}
    rolls: {damage: 5, bestow-curse: 4}
  - expect: {Orc: {current_hp: 91}}
---
name: From a slot of level 5 it needs no concentration, and lasts 8 hours
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [bestow curse, bless], slots: {5: 2}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: bestow curse, target: Bo}
  - cast: {who: Ada, spell: bless}
  - wait: 7 hours
  - expect: {Bo: {conditions: [cursed]}}
---
name: From a slot of level 4 it needs it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [bestow curse, bless], slots: {4: 2}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: bestow curse, target: Bo}
  - cast: {who: Ada, spell: bless}
  - expect: {Bo: {without: [cursed]}}
---
name: Remove Curse lifts a Geas
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [geas, remove curse], slots: {5: 2}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: geas, target: Bo}
  - expect: {Bo: {conditions: [charmed]}}
  - cast: {who: Ada, spell: remove curse, target: Bo}
  - expect: {Bo: {without: [charmed]}}
---
name: Death Ward stops Power Word Kill once
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [death ward], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: death ward}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [power word kill], slots: {9: 2}}
      turns:
        - {round: 1, who: Orc, cast: power word kill, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100, without: [dead, death-ward]}}
---
name: Freedom of Movement stops Hold Person
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [freedom of movement], slots: {4: 1}, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: freedom of movement}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [hold person], slots: {2: 2}}
      turns:
        - {round: 1, who: Orc, cast: hold person, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [paralyzed]}}
---
name: It doesn't stop a ghoul's claws
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [freedom of movement], slots: {4: 1}, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: freedom of movement}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {monster: ghoul, name: Orc, initiative: 0}
      turns:
        - {round: 1, who: Orc, attack: Ada, with: Claws}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - expect: {Ada: {conditions: [paralyzed]}}
---
name: It keeps its speed under Ray of Frost
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [freedom of movement], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: freedom of movement}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, spell_dc: 15, spells: [ray of frost], slots: {1: 2}}
      turns:
        - {round: 1, who: Orc, cast: ray of frost, target: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
  - expect: {Ada: {speed: 30, conditions: [ray-of-frost]}}
---
name: It slips a grapple as its turn starts
# tells: Ada slips free
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [freedom of movement], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: freedom of movement}
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0}
      turns:
        - {round: 1, who: Orc, action: grapple, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {Orc.check: 20, Ada.check: 1}
  - expect: {Ada: {without: [grappled]}}
---
name: Harm lowers the maximum for an hour
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [harm], slots: {6: 1}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: harm, target: Bo}
    rolls: {damage: 40}
  - expect: {Bo: {max_hp: 60}}
  - wait: 1 hour
  - expect: {Bo: {max_hp: 100}}
---
name: What cures a disease ends that
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [harm, lesser restoration], slots: {6: 2}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: harm, target: Bo}
  - cast: {who: Ada, spell: lesser restoration, target: Bo}
  - expect: {Bo: {max_hp: 100}}
---
name: Contagion takes hold at once, and three failures keep it
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [contagion], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
      turns:
        - {round: 1, who: Ada, cast: contagion, target: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {conditions: [blinded, diseased]}}
---
name: Three successes throw it off
# tells: blinding-sickness
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [contagion], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 0, saves: {con: 50}}
      turns:
        - {round: 1, who: Ada, cast: contagion, target: Orc}
    rolls: {attack: 15}
  - expect: {Orc: {without: [blinded]}}
---
name: Feeblemind drops two scores to 1, and Heal but no Dispel Magic mends them
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [feeblemind, heal, dispel magic], slots: {9: 3}}
  - {name: Bo, hp: 100, initiative: 70, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}, abilities: {int: 16}}
steps:
  - cast: {who: Ada, spell: feeblemind, target: Bo}
  - cast: {who: Ada, spell: dispel magic, target: Bo}
  - expect: {Bo: {abilities: {int: 1, cha: 1}}}
  - cast: {who: Ada, spell: heal, target: Bo}
  - expect: {Bo: {abilities: {int: 16, cha: 10}}}
---
name: Raise Dead cures poison, and leaves a penalty that long rests ease
# tells: = 9 against DC 10
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [raise dead], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - gain: {who: Bo, condition: poisoned}
  - gain: {who: Bo, condition: dead}
  - cast: {who: Ada, spell: raise dead, target: Bo}
  - expect: {Bo: {conditions: [back-from-the-dead], without: [poisoned]}}
  - rest: long
  - save: {who: Bo, ability: wis, dc: 10}
    rolls: {save: 12}
---
name: It raises no undead
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [raise dead], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 70, type: undead}
steps:
  - gain: {who: Bo, condition: dead}
  - cast: {who: Ada, spell: raise dead, target: Bo}
  - expect: {Bo: {conditions: [dead]}}
---
name: Only True Resurrection brings back the disintegrated
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [disintegrate, revivify, true resurrection], slots: {9: 3}}
  - {name: Bo, initiative: 70, hp: 20, saves: {str: -30, dex: -30, con: -30, int: -30, wis: -30, cha: -30}}
steps:
  - cast: {who: Ada, spell: disintegrate, target: Bo}
  - cast: {who: Ada, spell: revivify, target: Bo}
  - expect: {Bo: {conditions: [dead]}}
  - cast: {who: Ada, spell: true resurrection, target: Bo}
  - expect: {Bo: {current_hp: 20}}
---
name: Gentle Repose keeps a body fit for Revivify
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gentle repose, revivify], slots: {3: 2}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - gain: {who: Bo, condition: dead}
  - cast: {who: Ada, spell: gentle repose, target: Bo}
  - wait: 2 days
  - cast: {who: Ada, spell: revivify, target: Bo}
  - expect: {Bo: {current_hp: 1}}
---
name: It can't turn the clock back
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [gentle repose, revivify], slots: {3: 2}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - gain: {who: Bo, condition: dead}
  - wait: 2 minutes
  - cast: {who: Ada, spell: gentle repose, target: Bo}
  - cast: {who: Ada, spell: revivify, target: Bo}
  - expect: {Bo: {conditions: [dead]}}
---
name: Resurrection after a year wears the caster out
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [resurrection], slots: {7: 1}}
  - {name: Bo, hp: 100, initiative: 70}
steps:
  - gain: {who: Bo, condition: dead}
  - wait: 366 days
  - cast: {who: Ada, spell: resurrection, target: Bo}
  - expect: {Ada: {conditions: [spent-by-resurrection]}}
---
name: A Heroes' Feast rolls its hit points
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [heroes' feast], slots: {6: 1}}
steps:
  - cast: {who: Ada, spell: heroes' feast}
    rolls: {heroes-feast: 17}
  - expect: {Ada: {max_hp: 117, current_hp: 117}}
---
name: The petrified catch no disease
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [light]}
steps:
  - gain: {who: Ada, condition: petrified}
  - gain: {who: Ada, condition: diseased}
  - expect: {Ada: {without: [diseased]}}
