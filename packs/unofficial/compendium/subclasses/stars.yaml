name: Circle of Stars
class: druid
levels:
  2:
    bonus_spells: [guidance, guiding bolt]
    innate: {guiding bolt: $proficiency}
    choose: {constellation: 1}
    values: {star_dice: 1}
    traits: [{name: starry-form, amount: $star_dice}]
    actions:
      - {name: Starry Form, takes: bonus-action, spends: {wild-shape: 1}, affects: self, duration: 10 minutes, worth: $(14 + level),
         condition: {name: starry, bright_light: 10, dim_light: 10, magical_light: true, ends_on: incapacitation}}
  6: {traits: [cosmic-omen], resources: {cosmic-omen: $proficiency}}
  10: {values: {star_dice: 2}}
  14: {traits: [full-of-stars]}
options:
  constellation:
    - name: Archer
      traits: [starry-archer]
      actions:
        - {name: Luminous Arrow, takes: bonus-action, requires: starry, attack: ranged, range: 60, damage: $(star_dice)d8 radiant,
           plus_modifier: true}
    - {name: Chalice, traits: [starry-chalice]}
    - {name: Dragon, traits: [starry-dragon]}
