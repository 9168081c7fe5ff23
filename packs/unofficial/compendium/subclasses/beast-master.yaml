# The primal companion: a beast whose numbers follow the ranger's.
name: Beast Master
class: ranger
levels:
  3:
    choose: {beast: 1}
    traits: [beast-master]
    actions:
      - &call {name: Call Back the Beast, triggered: true, range: 1000, revives: 1 hour}
      - {<<: *call, name: Call a New Beast, revives: 100 years}
  15: {traits: [share-spells]}
options:
  beast:
    - name: Land
      companions:
        - &beast
          type: beast
          ac: $(13 + proficiency)
          hp: $(5 + 5 * level)
          speed: 40
          climb: 40
          darkvision: 60
          abilities: {str: 14, dex: 14, con: 15, int: 8, wis: 14, cha: 11}
          effects: [{name: primal bond, bonus: {checks: $proficiency, saves: $proficiency}}]
          traits:
            - &primal {name: primal-beast, amount: $level, range: $proficiency, dc: $(8 + proficiency + wis)}
            - {name: charge, range: 20, attack: Rend, damage: 1d6, action: Knockdown}
          attacks: [{name: Rend, to_hit: $(proficiency + wis), damage: 1d8+$(2 + proficiency) slashing}]
          multiattack: [{Rend: $(1 + level / 11)}]
          actions: [{name: Knockdown, triggered: true, save: str, dc: $(8 + proficiency + wis), condition: prone}]
    - name: Sky
      companions:
        - <<: *beast
          size: small
          hp: $(4 + 4 * level)
          speed: 10
          climb: 0
          fly: 60
          abilities: {str: 6, dex: 16, con: 13, int: 8, wis: 14, cha: 11}
          traits: [*primal, flyby]
          attacks: [{name: Shred, to_hit: $(proficiency + wis), damage: 1d4+$(3 + proficiency) slashing}]
          multiattack: [{Shred: $(1 + level / 11)}]
          actions: []
    - name: Sea
      companions:
        - <<: *beast
          speed: 5
          climb: 0
          swim: 60
          traits: [*primal]
          attacks: [{name: Bind, to_hit: $(proficiency + wis), damage: 1d6+$(2 + proficiency) piercing, condition: grappled,
                     escape: $(8 + proficiency + wis), holds: 1}]
          multiattack: [{Bind: $(1 + level / 11)}]
          actions: []
