name: Shadow Magic
class: sorcerer
levels:
  1:
    effects: [{name: eyes of the dark, darkvision: 120}]
    traits: [strength-of-the-grave]
    resources: {strength-of-the-grave: 1}
  3:
    bonus_spells: [darkness]
    traits: [eyes-of-the-dark]
    actions:
      - {name: Own Darkness, spends: {sorcery-points: 2}, range: 60, concentration: true, duration: 10 minutes, area: 15 ft sphere,
         properties: [spell], zone: {darkness: true}}
  6:
    traits: [{name: hound-of-ill-omen, amount: $(level / 2)}]
    actions:
      - {name: Hound of Ill Omen, takes: bonus-action, spends: {sorcery-points: 3}, summons: Shadow Hound, duration: 5 minutes}
  14:
    traits: [shadow-walk]
    actions: [{name: Shadow Walk, takes: bonus-action, range: 120, affects: self, does: teleport}]
  18:
    actions:
      - name: Umbral Form
        takes: bonus-action
        spends: {sorcery-points: 6}
        affects: self
        duration: 1 minute
        condition: {name: umbral, ends_on: incapacitation, cannot: [be-blocked],
                    resistances: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, slashing, thunder]}
