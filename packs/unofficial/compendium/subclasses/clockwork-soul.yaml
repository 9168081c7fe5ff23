name: Clockwork Soul
class: sorcerer
levels:
  1:
    bonus_spells: [protection from evil and good]
    traits: [restore-balance]
    resources: {restore-balance: $proficiency}
  3: {bonus_spells: [aid, lesser restoration]}
  5: {bonus_spells: [dispel magic, protection from energy]}
  6:
    traits: [bastion-of-law]
    actions:
      - {name: Bastion of Law, spends: {sorcery-points: 3}, range: 30, sight: true, affects: allies, condition: bastion,
         duration: until a long rest, worth: 12}
  7: {bonus_spells: [freedom of movement, summon construct]}
  9: {bonus_spells: [greater restoration, wall of force]}
  14:
    traits: [trance-of-order]
    resources: {trance-of-order: 1}
    actions:
      - {name: Trance of Order, takes: bonus-action, spends: {trance-of-order: 1}, affects: self, duration: 1 minute,
         condition: entranced-by-order, worth: 25}
  18: {not_simulated: [Clockwork Cavalcade]}
