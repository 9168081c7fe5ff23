name: Trickery Domain
class: cleric
levels:
  1:
    bonus_spells: [charm person]
    actions:
      - {name: Blessing of the Trickster, range: touch, only: {others: true}, duration: 1 hour,
         condition: {name: trickster's blessing, advantage: [stealth checks]}}
  2:
    traits: [{name: invoke-duplicity, amount: 1}]
    actions:
      - {name: Invoke Duplicity, spends: {channel-divinity: 1}, affects: self, concentration: true, duration: 1 minute,
         condition: doubled}
  3: {bonus_spells: [mirror image, pass without trace]}
  5: {bonus_spells: [blink, dispel magic]}
  6:
    actions:
      - {name: Cloak of Shadows, spends: {channel-divinity: 1}, affects: self, duration: until my next turn ends,
         condition: {name: invisible, ends_on: [attacking, casting]}}
  7: {bonus_spells: [dimension door, polymorph]}
  8: {traits: [{name: divine-strike, damage: 1d8 poison}]}
  9: {bonus_spells: [dominate person, modify memory]}
  14: {traits: [{name: divine-strike, damage: 2d8 poison}]}
  17: {traits: [{name: invoke-duplicity, amount: 4}]}
