name: Rune Knight
class: fighter
levels:
  3:
    choose: {runes: 2}
    values: {rune_uses: $(1 + level / 15), might_die: 6}
    traits: [{name: giants-might, damage: 1d$might_die}, {name: rune-carver, dc: $(8 + proficiency + con)}]
    actions:
      - {name: Giant's Might, takes: bonus-action, uses: $proficiency, per: long-rest, affects: self, only: {without: [giant-sized]},
         duration: 1 minute, worth: $(4 + might_die), condition: {name: giant-sized, advantage: [str checks, str saves]}}
  7: {choose: {runes: 1}, traits: [runic-shield], resources: {runic-shield: $proficiency}}
  10: {choose: {runes: 1}, values: {might_die: 8}}
  15: {choose: {runes: 1}}
  18: {values: {might_die: 10}, not_simulated: [growing to Huge and the reach that this gives]}
options:
  runes:
    - {name: Fire Rune, traits: [fire-rune], resources: {fire-rune: &uses {max: $rune_uses, per: short-rest}}}
    - name: Cloud Rune
      traits: [cloud-rune]
      resources: {cloud-rune: *uses}
      effects: [{name: cloud cunning, advantage: [sleight of hand checks, deception checks]}]
    - name: Hill Rune
      resistances: [poison]
      traits: [hardy-against-poison]
      actions:
        - {name: Hill Rune, takes: bonus-action, uses: $rune_uses, per: short-rest, affects: self, duration: 1 minute,
           condition: {name: hill-hardy, resistances: [bludgeoning, piercing, slashing]}}
    - name: Storm Rune
      traits: [storm-rune]
      effects: [{name: storm lore, advantage: [arcana checks]}]
      actions:
        - {name: Storm Rune, takes: bonus-action, uses: $rune_uses, per: short-rest, affects: self, only: {without: [prophetic]},
           duration: 1 minute, worth: $level, condition: {name: prophetic, ends_on: [incapacitation]}}
    - name: Stone Rune
      darkvision: 120
      traits: [stone-rune]
      resources: {stone-rune: *uses}
      effects: [{name: stone judgment, advantage: [insight checks]}]
    - name: Frost Rune
      effects: [{name: frost bearing, advantage: [animal handling checks, intimidation checks]}]
      actions:
        - {name: Frost Rune, takes: bonus-action, uses: $rune_uses, per: short-rest, affects: self, duration: 10 minutes,
           condition: {name: frost-sturdy, bonus: {str checks: 2, str saves: 2, con checks: 2, con saves: 2}}}
