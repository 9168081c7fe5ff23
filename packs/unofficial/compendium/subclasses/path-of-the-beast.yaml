# Each natural weapon is a whole Attack action.
name: Path of the Beast
class: barbarian
levels:
  3:
    choose: {form: 1}
    values: {beast_attacks: $(1 + level / 5 at most 2)}
    traits: [form-of-the-beast]
  6: {traits: [bestial-soul], choose: {bestial_soul: 1}}
  10: {traits: [{name: infectious-fury, dc: $(8 + proficiency + con)}], resources: {infectious-fury: $proficiency}}
  14: {traits: [{name: call-the-hunt, amount: $(con at least 1)}], resources: {call-the-hunt: $proficiency}}
options:
  form:
    - name: Claws
      actions:
        - &natural {name: Bestial Claws, requires: raging, to_hit: $(proficiency + str), ability: str, damage: 1d6+$str slashing,
                    repeats: $(beast_attacks + 1)}
    - name: Bite
      traits: [bestial-bite]
      actions: [{<<: *natural, name: Bestial Bite, damage: 1d8+$str piercing, repeats: $beast_attacks}]
    - name: Tail
      traits: [bestial-tail]
      actions: [{<<: *natural, name: Bestial Tail, damage: 1d8+$str piercing, reach: 10, repeats: $beast_attacks}]
  bestial_soul:
    - {name: Climbing, also_called: [climb], climb: 40}
    - {name: Swimming, also_called: [swim], swim: 40}
