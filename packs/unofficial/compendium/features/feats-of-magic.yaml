# Feats that give spells, or improve them.

- {name: War Caster, needs: {spell: true}, traits: [war-caster, casts-with-full-hands]}
- name: Elemental Adept
  needs: {spell: true}
  picks: {type: {from: [acid, cold, fire, lightning, thunder], usual: fire}}
  traits: [{name: elemental-adept, types: [<type>]}]
- name: Spell Sniper
  needs: {spell: true}
  picks:
    ability: &mental {from: [int, wis, cha]}
    cantrip: {usual: {int: fire bolt, wis: produce flame, cha: eldritch blast}}
  traits: [spell-sniper]
  spell_attack_range_times: 2
  spells: [<cantrip>]
  casts_with: {<cantrip>: <ability>}
- name: Magic Initiate
  picks:
    list: {from: [bard, cleric, druid, sorcerer, warlock, wizard], usual: {int: wizard, wis: cleric, cha: sorcerer}}
    ability: {from: [int, wis, cha], usual: {bard: cha, cleric: wis, druid: wis, sorcerer: cha, warlock: cha, wizard: int}}
    spell:
      usual: {bard: healing word, cleric: healing word, druid: healing word, sorcerer: shield, warlock: hellish rebuke, wizard: shield}
    cantrips:
      usual:
        bard: [vicious mockery, light]
        cleric: [spare the dying, guidance]
        druid: [produce flame, guidance]
        sorcerer: [shocking grasp, light]
        warlock: [eldritch blast, mage hand]
        wizard: [shocking grasp, light]
  spells: [<cantrips>]
  innate: {<spell>: 1}
  casts_with: {<cantrips>: <ability>, <spell>: <ability>}
- name: Artificer Initiate
  picks: {spell: {usual: cure wounds}, cantrip: {usual: guidance}}
  spells: [<cantrip>, <spell>]
  innate: {<spell>: 1}
  casts_with: {<cantrip>: int, <spell>: int}
- name: Fey Touched
  picks: {ability: *mental, spell: {usual: bless}}
  boosts: {<ability>: 1}
  spells: [misty step, <spell>]
  innate: {misty step: 1, <spell>: 1}
  casts_with: {<spell>: <ability>}
- name: Shadow Touched
  picks: {ability: *mental, spell: {usual: false life}}
  boosts: {<ability>: 1}
  spells: [invisibility, <spell>]
  innate: {invisibility: 1, <spell>: 1}
  casts_with: {<spell>: <ability>}
- name: Wood Elf Magic
  needs: {species: [elf]}
  picks: {cantrip: {usual: guidance}}
  spells: [<cantrip>]
  innate: {longstrider: 1, pass without trace: 1}
  casts_with: {<cantrip>: wis}
- {name: Drow High Magic, needs: {species: [elf]}, innate: {levitate: 1, dispel magic: 1}, casts_with: {levitate: cha, dispel magic: cha}}
- name: Fey Teleportation
  needs: {species: [elf]}
  picks: {ability: {from: [int, cha]}}
  boosts: {<ability>: 1}
  innate: {misty step: 1}
  resources: {misty-step: {per: short-rest}}
- name: Svirfneblin Magic
  needs: {species: [gnome]}
  innate: {blindness/deafness: 1, blur: 1}
  casts_with: {blindness/deafness: int}
- name: Telekinetic
  picks: {ability: *mental}
  boosts: {<ability>: 1}
  actions: [{name: Telekinetic Shove, takes: bonus-action, range: 30, sight: true, save: str, dc: $(8 + proficiency + <ability>), push: 5}]
  not_simulated: [Telekinetic's pulling and its moving of allies]
- {name: Eldritch Adept, needs: {spell: true}, choose: {invocations: 1}, unless_it_has: {usual: {invocations: [fiendish vigor]}}}
- name: Metamagic Adept
  needs: {spell: true}
  choose: {metamagic: 2}
  resources: {sorcery-points: {extra: 2}}
  unless_it_has: {usual: {metamagic: [empowered spell, extended spell]}}
