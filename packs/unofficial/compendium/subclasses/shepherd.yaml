name: Circle of the Shepherd
class: druid
levels:
  2:
    choose: {spirit: 1}
    traits: [{name: spirit-totem, amount: $level}]
    actions:
      - {name: Spirit Totem, takes: bonus-action, uses: 1, per: short-rest, affects: self, duration: 1 minute,
         condition: {name: spirit-totem, ends_on: incapacitation}, worth: $(12 + 3 * level)}
  5: {spells: [conjure animals], without: [call lightning]}
  6: {traits: [mighty-summoner]}
  10: {traits: [guardian-spirit]}
  14:
    traits: [faithful-summons]
    actions:
      - {name: Faithful Summons, triggered: true, uses: 1, per: long-rest, affects: self, summons: {monster: Polar Bear, count: 4},
         duration: 1 hour}
options:
  spirit:
    - {name: Bear, traits: [spirit-of-the-bear]}
    - {name: Hawk, traits: [hawk-spirit]}
    - {name: Unicorn, traits: [unicorn-spirit]}
