name: Heat Metal burns again only on a later turn
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [heat metal], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, armor: plate}
      turns:
        - {round: 1, who: Ada, cast: heat metal, target: Orc, rolls: {damage: 9}}
        - {round: 1, who: Ada, use: heat metal, target: Orc}
        - {round: 2, who: Ada, use: heat metal, target: Orc, rolls: {damage: 9}}
  - expect: {Orc: {current_hp: 82}}
# tells: only on a later turn
---
name: A wound on its own turn helps against laughter too
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 15, spells: [hideous laughter], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, effects: [{name: bleeding, damage_each_turn: 1 necrotic}]}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: Orc, rolls: {save: 1}}
        - {round: 1, who: Orc, rolls: {save: [1, 1]}}
# tells: with advantage (A wound helps against laughter): 1
# tells: Hideous Laughter: 1 against
---
name: A slowed spell that is left unfinished costs its slot
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [slow], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Mage, hp: 100, initiative: -30, tactics: {hold_position: true}, spell_dc: 40, spells: [magic missile], slots: {1: 2}}
        - {name: Elf, hp: 100, initiative: -55, tactics: {hold_position: true}, spell_dc: 40, spells: [magic missile], slots: {1: 2}}
      turns:
        - {round: 1, who: Ada, cast: slow, target: Mage}
        - {round: 1, who: Mage, cast: magic missile, target: Ada, rolls: {slow: 20}}
        - {round: 1, who: Elf, cast: magic missile, target: Ada, rolls: {slow: 20}}
        - {round: 2, who: Mage, action: dodge}
        - {round: 2, who: Elf, cast: magic missile, target: Ada}
  - expect: {Mage: {resources: {slot-1: 1}}, Elf: {resources: {slot-1: 1}}}
# tells: Mage never finishes
# never tells: Elf never finishes
---
name: Each turn of a Time Stop has its own spells
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [time stop, mirror image, expeditious retreat, blink], slots: {1: 1, 2: 1, 3: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: time stop, rolls: {time-stop: 4}}
        - {round: 1, who: Ada, cast: expeditious retreat}
        - {round: 1, who: Ada, action: dodge}
        - {round: 1, who: Ada, cast: mirror image}
# tells: Ada gains mirror-image
# tells: Ada casts Expeditious Retreat
# never tells: skipped
---
name: Sanctuary outlasts a fog, but not a Bane
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [sanctuary, fog cloud], slots: {1: 2}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [sanctuary, bane], slots: {1: 2}}
steps:
  - cast: {who: [Ada, Bo], spell: sanctuary}
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [1, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: fog cloud, at: [0, 15]}
        - {round: 1, who: Bo, cast: bane, target: Orc}
# tells: Bo no longer has sanctuary
# never tells: Ada no longer has sanctuary
---
name: A storm that has ended blows no fog away
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [storm of vengeance, fog cloud], slots: {1: 1, 9: 1}}
steps:
  - fight:
      max_rounds: 6
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 6, who: Ada, action: end-concentration}
        - {round: 1, who: Ada, cast: storm of vengeance, target: Orc}
        - {round: 2, who: Ada, cast: fog cloud, target: Orc}
# tells: Storm of Vengeance ends
# never tells: it is not concentrating
---
name: A hound is gone when its master is more than 100 feet off
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [faithful hound, dimension door], slots: {4: 3}}
steps:
  - fight:
      max_rounds: 4
      map: |
        ............................
        ............................
      positions: {Ada: [0, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: faithful hound, at: [5, 0]}
        - {round: 2, who: Ada, cast: dimension door, at: [25, 0]}
        - {round: 3, who: Ada, cast: dimension door, at: [26, 0]}
        - {round: 4, who: Ada}
    rolls: {attack: [15, 15], damage: [10, 10]}
  - expect: {Orc: {current_hp: 80}}
# tells: Faithful Hound ends
---
name: Dancing Lights follow only for a bonus action
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, spell_dc: 40, spells: [dancing lights], slots: {1: 1}, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      light: dark
      positions: {Ada: [0, 0], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {}}
      turns:
        - {round: 1, who: Ada, cast: dancing lights, target: Orc}
        - {round: 1, who: Orc, move: [12, 0]}
  - expect: {Orc: {conditions: [clear-of-the-lights]}}
---
name: What an instant has done cannot be dispelled
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [ray of frost], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [bane], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Mage, hp: 100, initiative: -30, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel magic], slots: {3: 1}}
      turns:
        - {round: 1, who: Ada, cast: ray of frost, target: Mage, rolls: {attack: 15}}
        - {round: 1, who: Bo, cast: bane, target: Mage}
        - {round: 1, who: Mage, cast: dispel magic, target: Mage}
  - expect: {Mage: {conditions: [ray-of-frost], without: [bane]}}
---
name: Dispel Magic may be for the creature, and not the area that it stands in
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel magic], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [8, 0], Mage: [15, 0], Elf: [15, 1]}
      enemies:
        - {name: Mage, hp: 100, tactics: {hold_position: true}, spell_dc: 40, spells: [hold person], slots: {2: 1}, initiative: 100}
        - {name: Elf, hp: 100, tactics: {hold_position: true}, spell_dc: 40, spells: [fog cloud], slots: {1: 1}, initiative: 70}
      turns:
        - {round: 1, who: Mage, cast: hold person, target: Bo}
        - {round: 1, who: Elf, cast: fog cloud, target: Bo}
        - {round: 1, who: Ada, cast: dispel magic, option: creature, target: Bo}
  - expect: {Bo: {without: [paralyzed]}}
---
name: A restoration cures what its caster chooses
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [lesser restoration, greater restoration], slots: {2: 1, 5: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, exhaustion: 2, conditions: [blinded, poisoned, charmed]}
steps:
  - cast: {who: Ada, spell: lesser restoration, option: poison, target: Bo}
  - cast: {who: Ada, spell: greater restoration, option: exhaustion, target: Bo}
  - expect: {Bo: {exhaustion: 1, conditions: [blinded, charmed], without: [poisoned]}}
---
name: Greater Restoration ends a Flesh to Stone that is still kept up
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [greater restoration], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 4
      map: none
      enemies:
        - {name: Mage, hp: 100, tactics: {hold_position: true}, spell_dc: 40, spells: [flesh to stone], slots: {6: 1}, initiative: 100}
      turns:
        - {round: 1, who: Mage, cast: flesh to stone, target: Bo}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
        - {round: 4, who: Ada, cast: greater restoration, target: Bo}
  - travel: 1 hour
  - expect: {Bo: {without: [petrified, restrained]}}
# tells: Bo is petrified
---
name: A Contagion that is caught between fights allows its saves
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 12, spells: [contagion], slots: {5: 2}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}}
steps:
  - {cast: {who: Ada, spell: contagion, target: Bo}, rolls: {attack: 19, save: [20, 20, 20]}}
  - {cast: {who: Ada, spell: contagion, target: Cy}, rolls: {attack: 19, save: [1, 1, 1]}}
  - expect: {Bo: {without: [diseased]}, Cy: {conditions: [diseased]}}
---
name: Two wards against energy are two, and each ends by itself
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [protection from energy], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [protection from energy, bless], slots: {1: 1, 3: 1}}
steps:
  - cast: {who: Ada, spell: protection from energy, option: cold, target: Ada}
  - cast: {who: Bo, spell: protection from energy, option: acid, target: Ada}
  - expect: {Ada: {conditions: [protection-from-cold, protection-from-acid]}}
  - cast: {who: Bo, spell: bless}
  - expect: {Ada: {conditions: [protection-from-cold], without: [protection-from-acid]}}
---
name: Harm leaves 1 hit point to one who takes double
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [harm], slots: {6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, initiative: -30, tactics: {hold_position: true}, hp: 40, vulnerabilities: [necrotic]}
      turns:
        - {round: 1, who: Ada, cast: harm, target: Orc, rolls: {damage: 50}}
  - expect: {Orc: {current_hp: 1}}
---
name: A body that has risen as a zombie cannot be revived
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [revivify], slots: {3: 1}}
  - {name: Bo, initiative: 20, tactics: {hold_position: true}, hp: 10}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Mage, hp: 100, tactics: {hold_position: true}, spell_dc: 40, spells: [finger of death], slots: {7: 1}, initiative: 100}
      turns:
        - {round: 1, who: Mage, cast: finger of death, target: Bo}
        - {round: 1, who: Ada}
        - {round: 2, who: Mage}
        - {round: 2, who: Ada, cast: revivify, target: Bo}
  - expect: {Bo: {conditions: [dead]}}
# tells: has risen as one of the undead
---
name: The beheaded need a Resurrection
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [revivify, resurrection], slots: {3: 1, 7: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, class: fighter, level: 1, gear: [vorpal sword]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, with: vorpal sword, rolls: {attack: 20}}
        - {round: 2, who: Ada, cast: revivify, target: Bo}
        - {round: 2, who: Orc}
  - expect: {Bo: {conditions: [dead]}}
  - cast: {who: Ada, spell: resurrection, target: Bo}
  - expect: {Bo: {without: [dead, beheaded]}}
---
name: A True Polymorph that is broken off leaves nothing behind
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [true polymorph, bless], slots: {1: 1, 9: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, level: 10}
steps:
  - cast: {who: Ada, spell: true polymorph, target: Bo}
  - expect: {Bo: {conditions: [settling-into-a-form]}}
  - cast: {who: Ada, spell: bless}
  - expect: {Bo: {without: [settling-into-a-form, true-polymorph]}}
---
name: A dictated turn breaks an enchantment of the undead, and no other
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel evil and good], slots: {5: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: dispel evil and good}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Ghost, hp: 100, tactics: {hold_position: true}, type: undead, initiative: 100, actions: &wail [{name: Wail, range: 30, affects: enemies, condition: frightened, duration: 1 hour}]}
        - {name: Orc, hp: 100, tactics: {hold_position: true}, initiative: 70, actions: *wail}
      turns:
        - {round: 1, who: Ghost, use: wail, target: Bo}
        - {round: 1, who: Orc, use: wail, target: Cy}
        - {round: 1, who: Ada, action: break-enchantment, target: Cy}
        - {round: 1, who: Ada, action: break-enchantment, target: Bo}
  - expect: {Bo: {without: [frightened]}, Cy: {conditions: [frightened]}}
---
name: A reduced friend makes no save, and deals less
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 1, spells: [enlarge/reduce], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: enlarge/reduce, option: reduce, target: Bo}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10, reduced: 3}}
  - expect: {Orc: {current_hp: 96}}
---
name: The saves against Power Word Stun go on after the fight
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Mage, tactics: {hold_position: true}, spell_dc: 15, spells: [power word stun], slots: {8: 1}, hp: 1, initiative: 100}
      turns:
        - {round: 1, who: Mage, cast: power word stun, target: Ada}
        - {round: 1, who: Ada, rolls: {save: 1}}
        - {round: 1, who: Bo, attack: Mage, rolls: {attack: 10}}
  - expect: {Ada: {without: [stunned]}}
# tells: Ada is stunned
---
name: A Sleet Storm douses one who is ablaze, and a Gust of Wind does not
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 1, spells: [sleet storm], slots: {3: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 1, spells: [gust of wind], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [20, 0], Gob: [3, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, conditions: [ablaze]}
        - {name: Gob, hp: 100, initiative: -55, tactics: {hold_position: true}, conditions: [ablaze]}
      turns:
        - {round: 1, who: Ada, cast: sleet storm, at: [20, 0]}
        - {round: 1, who: Bo, cast: gust of wind, target: Gob}
        - {round: 1, who: Orc, action: douse}
        - {round: 1, who: Gob, action: douse}
# tells: Orc has no need of that
# tells: Gob spends its action on the flames
---
name: Goodberry takes one action in a fight, and the berries are kept
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [goodberry], slots: {1: 1}, current_hp: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: goodberry, target: Ada}
  - expect: {Ada: {current_hp: 50}}
# tells: keeps 10 berries
---
name: Tactics take no storm for granted
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, spell_dc: 40, spells: [call lightning], slots: {3: 1}, tactics: {prefer: [call lightning]}}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Orc: [15, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
# tells: rolls 3d10
# never tells: 4d10
---
name: Dispel Magic on a caster ends its flame blade, but leaves it its Moonbeam
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [moonbeam], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [flame blade], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [0, 1], Mage: [9, 0], Elf: [9, 1]}
      enemies:
        - {name: Mage, hp: 100, initiative: -30, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel magic], slots: {3: 1}}
        - {name: Elf, hp: 100, initiative: -55, tactics: {hold_position: true}, spell_dc: 40, spells: [dispel magic], slots: {3: 1}}
      turns:
        - {round: 1, who: Ada, cast: moonbeam, at: [9, 6]}
        - {round: 1, who: Bo, cast: flame blade}
        - {round: 1, who: Mage, cast: dispel magic, target: Ada}
        - {round: 1, who: Elf, cast: dispel magic, target: Bo}
        - {round: 2, who: Ada, use: moonbeam, at: [9, 0]}
  - expect: {Bo: {without: [granted-flame-blade]}}
# tells: Mage is in Ada's Moonbeam
---
name: A second False Life takes away none of the first
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [false life], slots: {1: 2}}
steps:
  - {cast: {who: Ada, spell: false life}, rolls: {healing: 4}}
  - {cast: {who: Ada, spell: false life}, rolls: {healing: 1}}
  - expect: {Ada: {temp_hp: 8}}
