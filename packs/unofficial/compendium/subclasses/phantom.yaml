name: Phantom
class: rogue
levels:
  3:
    skills: [athletics]
    traits: [{name: wails-from-the-grave, damage: $((sneak_dice + 1) / 2)d6 necrotic}]
    resources: {wails-from-the-grave: $proficiency}
  9: {traits: [tokens-of-the-departed], resources: {soul-trinkets: {max: $proficiency, per: never}}}
  13:
    actions:
      - {name: Ghost Walk, takes: bonus-action, uses: 1, per: long-rest, affects: self, only: &solid {without: [spectral]},
         duration: 10 minutes, condition: &ghost {name: spectral, fly: 10, can: [hover], disadvantage: [attacks against it], cannot: [be-blocked]}}
      - {name: Ghost Walk for a trinket, takes: bonus-action, spends: {soul-trinkets: 1}, affects: self, only: *solid,
         duration: 10 minutes, condition: *ghost}
  17: {traits: [deaths-friend]}
