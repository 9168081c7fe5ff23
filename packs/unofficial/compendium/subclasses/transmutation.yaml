name: School of Transmutation
class: wizard
also_called: [transmuter]
levels:
  6: {choose: {stone: 1}}
  10:
    bonus_spells: [polymorph]
    actions:
      - {name: Shapechanger, uses: 1, per: short-rest, affects: self, concentration: true, duration: 1 hour, becomes: brown bear}
  14:
    traits: [master-transmuter]
    actions:
      - {name: Panacea, uses: 1, per: long-rest, range: touch, heal: 1000, cures: [cursed, diseased, poisoned], cures_all: true}
      - {name: Restore Life, shares: Panacea, time: 1 hour, range: touch, revives: 10 days}
options:
  stone:
    - {name: Constitution, traits: [stone-of-constitution]}
    - {name: Speed, traits: [stone-of-speed]}
    - {name: Darkvision, traits: [stone-of-darkvision]}
    - {name: Acid, traits: [{name: stone-of-resistance, types: [acid]}]}
    - {name: Cold, traits: [{name: stone-of-resistance, types: [cold]}]}
    - {name: Fire, traits: [{name: stone-of-resistance, types: [fire]}]}
    - {name: Lightning, traits: [{name: stone-of-resistance, types: [lightning]}]}
    - {name: Thunder, traits: [{name: stone-of-resistance, types: [thunder]}]}
