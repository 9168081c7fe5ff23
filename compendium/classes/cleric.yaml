name: Cleric
subclass: Life Domain
hit_die: d8
priorities: [wis, str, con, dex, cha, int]
increases: [4, 8, 12, 16]
saves: [wis, cha]
skills: [medicine, insight]
weapons: [mace]
armor: chain mail
shield: shield
gear: [torch]
pack: 2
features: [full caster]
spell_ability: wis
levels:
  1:
    spells: [sacred flame, spare the dying, bless, cure wounds, healing word, guiding bolt, shield of faith, inflict wounds]
    traits: [disciple-of-life]
  2:
    spells: [command]
    resources: {channel-divinity: {max: 1, per: short-rest}}
    traits: [{name: shared-healing, action: Preserve Life, range: 30}]
    actions:
      - {name: Turn Undead, spends: {channel-divinity: 1}, area: 30 ft aura, affects: enemies, properties: [magical],
         only: {types: [undead], without: [turned]}, save: wis, condition: turned, duration: 1 minute}
      - {name: Preserve Life, spends: {channel-divinity: 1}, range: 30, heal: $(5 * level),
         only: {conditions: [bloodied], not_types: [undead, construct]}}
  3: {spells: [spiritual weapon, lesser restoration, hold person]}
  4: {spells: [prayer of healing, aid]}
  5: {spells: [spirit guardians, beacon of hope, revivify], traits: [destroy-undead]}
  6: {spells: [mass healing word], resources: {channel-divinity: 2}, traits: [blessed-healer]}
  7: {spells: [banishment, death ward, guardian of faith]}
  8: {spells: [dispel magic], traits: [{name: destroy-undead, amount: 1}, {name: divine-strike, damage: 1d8 radiant}]}
  9: {spells: [flame strike, mass cure wounds, raise dead]}
  10: {spells: [greater restoration], not_simulated: [Divine Intervention]}
  11: {spells: [heal, harm], traits: [{name: destroy-undead, amount: 2}]}
  12: {spells: [blade barrier]}
  13: {spells: [fire storm]}
  14: {traits: [{name: destroy-undead, amount: 3}, {name: divine-strike, damage: 2d8 radiant}]}
  15: {spells: [holy aura]}
  16: {armor: plate}
  17: {spells: [mass heal], traits: [{name: destroy-undead, amount: 4}, supreme-healing]}
  18: {resources: {channel-divinity: 3}}
  19: {boosts: {con: 2}}
