name: Circle of Dreams
class: druid
levels:
  2:
    resources: {summer-balm: $level}
    actions:
      - {name: Balm of the Summer Court, takes: bonus-action, spends: {summer-balm: $(level / 2)}, range: 120, sight: true,
         heal: $(level / 2)d6, temp_hp: $(level / 2)}
  4:
    actions: [{name: Drop of Balm, takes: bonus-action, spends: {summer-balm: 1}, range: 120, sight: true, heal: 1d6, temp_hp: 1}]
  10:
    traits: [hidden-paths]
    resources: {hidden-paths: $(wis at least 1)}
    actions:
      - {name: Hidden Paths, takes: bonus-action, spends: {hidden-paths: 1}, range: 60, affects: self, does: teleport}
      - {name: Send by Hidden Paths, spends: {hidden-paths: 1}, range: touch, affects: allies, only: {others: true}, worth: 0.1}
