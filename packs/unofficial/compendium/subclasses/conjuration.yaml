name: School of Conjuration
class: wizard
also_called: [conjurer]
levels:
  3: {spells: [web]}
  6:
    traits: [benign-transposition]
    resources: {benign-transposition: 1}
    actions:
      - {name: Benign Transposition, spends: {benign-transposition: 1}, range: 30, affects: self, does: teleport}
      - {name: Change Places, spends: {benign-transposition: 1}, range: 30, sight: true, affects: allies,
         only: {others: true, max_size: medium}, worth: 0.1}
  7: {spells: [summon construct]}
  10: {traits: [focused-conjuration]}
  14: {traits: [durable-summons]}
