name: Peace Domain
class: cleric
levels:
  1:
    bonus_spells: [heroism, sanctuary]
    skills: [persuasion]
    traits: [{name: emboldening-bond, range: 30}]
    actions:
      - {name: Emboldening Bond, uses: $proficiency, per: long-rest, range: 30, targets: $proficiency, affects: allies,
         condition: emboldened, duration: 10 minutes}
  2:
    traits: [balm-of-peace]
    actions: [{name: Balm of Peace, spends: {channel-divinity: 1}, affects: self, worth: 0.1}]
  3: {bonus_spells: [aid, warding bond]}
  5: {bonus_spells: [beacon of hope]}
  6: {traits: [protective-bond]}
  7: {bonus_spells: [aura of purity, resilient sphere]}
  8: {traits: [potent-spellcasting]}
  9: {bonus_spells: [greater restoration]}
  17: {traits: [{name: emboldening-bond, range: 60}, expansive-bond]}
