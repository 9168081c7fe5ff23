name: The Undying
class: warlock
levels:
  1:
    bonus_spells: [spare the dying]
    spells: [hex, false life, ray of sickness]
    traits: [among-the-dead]
    effects: [{name: among the dead, advantage: [saves against diseased]}]
  3: {spells: [blindness/deafness]}
  6: {traits: [defy-death], resources: {defy-death: 1}}
  7: {spells: [death ward]}
  14:
    actions: [{name: Indestructible Life, takes: bonus-action, uses: 1, per: short-rest, affects: self, heal: 1d8+$level}]
