name: Chronurgy Magic
class: wizard
also_called: [chronurgist]
levels:
  2:
    traits: [chronal-shift]
    resources: {chronal-shift: 2}
    effects: [{name: temporal awareness, bonus: {initiative: $int}}]
  6:
    actions:
      - {name: Momentary Stasis, uses: $(int at least 1), per: long-rest, range: 60, sight: true, properties: [magical], save: con,
         only: {max_size: large}, duration: until my next turn ends,
         condition: {name: in stasis, includes: [incapacitated], cannot: [move], ends_on: damage}}
  10: {not_simulated: [Arcane Abeyance]}
  14: {not_simulated: [Convergent Future]}
