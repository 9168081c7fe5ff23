name: Monster Slayer
class: ranger
levels:
  3:
    bonus_spells: [protection from evil and good]
    traits: [hunters-sense, slayers-prey]
    actions:
      - {name: Hunter's Sense, uses: $(wis at least 1), per: long-rest, range: 60, sight: true, affects: enemies}
      - {name: Slayer's Prey, takes: bonus-action, range: 60, sight: true, affects: enemies}
  5: {bonus_spells: [zone of truth]}
  7: {traits: [supernatural-defense]}
  9: {bonus_spells: [magic circle]}
  11:
    traits: [magic-users-nemesis]
    resources: {magic-users-nemesis: {max: 1, per: short-rest}}
  13: {bonus_spells: [banishment]}
  15: {traits: [slayers-counter]}
  17: {bonus_spells: [hold monster]}
