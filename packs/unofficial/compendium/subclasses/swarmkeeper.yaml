name: Swarmkeeper
class: ranger
levels:
  3:
    bonus_spells: [mage hand, faerie fire]
    traits: [{name: gathered-swarm, damage: 1d$(6 + 2 * (level / 11 at most 1)) piercing}]
  5: {bonus_spells: [web]}
  7:
    actions:
      - {name: Writhing Tide, takes: bonus-action, uses: $proficiency, per: long-rest, affects: self, duration: 1 minute,
         condition: {name: swarm-borne, fly: 10, can: [hover], ends_on: [incapacitation]}}
  9: {bonus_spells: [gaseous form]}
  11: {traits: [mighty-swarm]}
  13: {bonus_spells: [arcane eye]}
  15: {traits: [swarming-dispersal], resources: {swarming-dispersal: $proficiency}}
  17: {bonus_spells: [insect plague]}
