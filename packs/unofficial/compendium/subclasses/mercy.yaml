name: Way of Mercy
class: monk
levels:
  3:
    skills: [insight, medicine]
    traits: [{name: hand-of-harm, damage: 1d$martial_die+$(wis at least 0) necrotic}, hand-of-healing]
    actions:
      - {name: Hand of Healing, spends: {ki: 1}, range: touch, heal: 1d$martial_die+$(wis at least 0)}
      - {name: Mending Strike, triggered: true, range: touch, heal: 1d$martial_die+$(wis at least 0)}
  6:
    traits: [physicians-touch]
    actions:
      - {name: Hand of Healing, cures: &ailments [paralyzed, stunned, blinded, poisoned, diseased, deafened]}
      - {name: Mending Strike, cures: *ailments}
  11: {traits: [flurry-of-healing-and-harm]}
  17:
    actions:
      - {name: Hand of Ultimate Mercy, uses: 1, per: long-rest, spends: {ki: 5}, range: touch, revives: 24 hours,
         then: [{heal: 4d10+$(wis - 1 at least 0)}]}
