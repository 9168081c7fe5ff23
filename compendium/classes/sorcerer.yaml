name: Sorcerer
subclass: Draconic Bloodline (red)
hit_die: d6
priorities: [cha, con, dex, wis, int, str]
increases: [4, 8, 12, 16, 19]
saves: [con, cha]
skills: [arcana, persuasion]
weapons: [dagger]
pack: 20
features: [full caster]
spell_ability: cha
unarmored_ac: $(13 + dex)
hp_bonus: $level
levels:
  1: {spells: [fire bolt, ray of frost, shocking grasp, burning hands, magic missile]}
  2: {spells: [shield], resources: {sorcery-points: {max: $level, school: true}}, traits: [flexible-casting]}
  3:
    spells: [scorching ray]
    traits: [{name: quickened-spell, action: Fire Bolt}, empowered-spell]
    not_simulated: [the limit on the dice that Empowered Spell rerolls]
  4: {spells: [shatter]}
  5: {spells: [fireball]}
  6: {spells: [counterspell], traits: [{name: elemental-affinity, types: [fire]}]}
  7: {spells: [ice storm]}
  8: {spells: [banishment]}
  9: {spells: [cone of cold]}
  10: {spells: [hold monster], traits: [heightened-spell]}
  11: {spells: [chain lightning]}
  13: {spells: [fire storm]}
  14: {fly: 30}
  15: {spells: [power word stun]}
  17: {spells: [meteor swarm], not_simulated: [a fourth Metamagic option]}
  18:
    actions:
      - {name: Draconic Presence, spends: {sorcery-points: 5}, concentration: true, duration: 1 minute, area: 60 ft aura,
         affects: enemies, zone: {on: [start-of-turn]}, save: wis, immune_after_save: true, condition: frightened}
  20: {traits: [sorcerous-restoration]}
