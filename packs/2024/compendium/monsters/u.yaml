- name: Unicorn
  cr: 5
  type: celestial
  size: large
  ac: 12
  hp: 97
  speed: 50
  darkvision: 60
  abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  initiative: 8
  immunities: [poison]
  condition_immunities: [charmed, paralyzed, poisoned]
  traits: [{name: legendary-resistance, amount: 3}, magic-resistance, silent-casting, casts-unseen, {name: closes-in-safely,
    action: Charging Horn, attack: Radiant Horn}]
  attacks:
    - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning}
    - {name: Radiant Horn, to_hit: 7, damage: 1d10+4 radiant}
  multiattack: {Hooves: 1, Radiant Horn: 1}
  legendary:
    - {name: Charging Horn, does: Radiant Horn}
    - {name: Shimmering Shield, uses: 1, per: turn, range: 60, sight: true, temp_hp: 3d6, then: [{condition: {name: shimmering-shield,
       ac: 2}, duration: until my next turn ends}]}
  spell_ability: cha
  spell_dc: 14
  innate: {Detect Evil and Good: at-will, Druidcraft: at-will, Calm Emotions: 1, Dispel Evil and Good: 1, Entangle: 1,
    Pass without Trace: 1, Word of Recall: 1}
  resources: {unicorns-blessing: {max: 3, per: day, casts: [{spell: Cure Wounds, with: {takes: bonus, only: {others: true}}},
    {spell: Lesser Restoration,
    with: {takes: bonus, only: {others: true}}}]}}
