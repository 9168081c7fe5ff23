name: Grave Domain
class: cleric
levels:
  1:
    bonus_spells: [bane, false life]
    spells: [toll the dead]
    traits: [circle-of-mortality]
    actions: [{name: Spare from Afar, takes: bonus-action, range: 30, stabilizes: true, only: {not_types: [undead, construct]}}]
  2:
    traits: [path-to-the-grave]
    actions:
      - {name: Path to the Grave, spends: {channel-divinity: 1}, range: 30, sight: true, affects: enemies, condition: doomed,
         duration: until my next turn ends, worth: 0.1}
  3: {bonus_spells: [ray of enfeeblement]}
  5: {bonus_spells: [revivify, vampiric touch]}
  6: {traits: [sentinel-at-deaths-door], resources: {sentinel-at-deaths-door: $(wis at least 1)}}
  7: {bonus_spells: [blight, death ward]}
  8: {traits: [potent-spellcasting]}
  9: {bonus_spells: [antilife shell, raise dead]}
  17: {traits: [keeper-of-souls]}
