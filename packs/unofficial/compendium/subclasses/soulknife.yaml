name: Soulknife
class: rogue
levels:
  3:
    # For opportunity attacks: its blades last only for the Attack action.
    weapons: [dagger]
    values: {psionic_die: $(6 + 2 * ((level + 1) / 6) at most 12)}
    resources: {psionic-dice: $(2 * proficiency), psionic-recovery: {max: 1, per: short-rest}}
    traits: [{name: psionic-power, amount: $psionic_die, dc: $(8 + proficiency + dex)}]
    actions:
      - &blade {name: Psychic Blade, to_hit: $(proficiency + dex), ability: dex, reach: 5, range: 60, damage: 1d6+$dex psychic,
                properties: [finesse, magical]}
      - {<<: *blade, name: Second Psychic Blade, takes: bonus-action, requires: blade-drawn, damage: 1d4+$dex psychic}
  9: {traits: [soul-blades]}
  13:
    actions:
      - {name: Psychic Veil, uses: 1, per: long-rest, affects: self, duration: 1 hour, only: &seen {without: [veiled]},
         condition: &veil {name: veiled, includes: [invisible]}}
      - {name: Psychic Veil for a die, spends: {psionic-dice: 1}, affects: self, duration: 1 hour, only: *seen, condition: *veil}
  17: {traits: [rend-mind], resources: {rend-mind: 1}}
