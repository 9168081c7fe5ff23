name: Wild Magic
class: sorcerer
levels:
  1:
    traits: [wild-magic-surge, tides-of-chaos]
    # Mortality is spent for the minute in which a surge would bring it back from death.
    resources: {tides-of-chaos: 1, mortality: 1}
    # What a surge may set off. None of it needs concentration.
    actions:
      - {name: Wild Missiles, triggered: true, range: 120, repeats: 7, properties: [magical], damage: 1d4+1 force}
      - {name: Wild Grease, triggered: true, range: 5, area: 10 ft cube, zone: {on: [cast, enter, end-of-turn], difficult: true},
         save: dex, condition: prone, duration: 1 minute}
      - {name: Wild Fog, triggered: true, range: 5, area: 20 ft sphere, zone: {obscures: true}, duration: 1 hour}
      - {name: Wild Sheep, triggered: true, affects: self, becomes: goat, duration: 1 hour}
      - {name: Wild Unicorn, triggered: true, affects: self, summons: Surge Unicorn, duration: 1 minute}
      - {name: Wild Step, takes: bonus-action, requires: flickering, range: 20, affects: self, does: teleport}
  6: {traits: [bend-luck]}
  14: {traits: [controlled-chaos]}
  18: {traits: [spell-bombardment]}
