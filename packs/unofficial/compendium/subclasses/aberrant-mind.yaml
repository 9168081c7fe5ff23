name: Aberrant Mind
class: sorcerer
also_called: [aberrant]
levels:
  1: {bonus_spells: [mind sliver, arms of hadar, dissonant whispers]}
  3: {bonus_spells: [calm emotions]}
  5: {bonus_spells: [hunger of hadar]}
  6:
    traits: [psionic-sorcery]
    resistances: [psychic]
    effects: [{name: psychic defenses, advantage: [saves against charmed, saves against frightened]}]
  7: {bonus_spells: [black tentacles, summon aberration]}
  # It has traded Telekinesis for this.
  9: {bonus_spells: [synaptic static]}
  14:
    traits: [revelation-in-flesh]
    actions:
      - {name: Revelation of Flight, takes: bonus-action, spends: {sorcery-points: 1}, affects: self, duration: 10 minutes,
         condition: {name: glimmering flesh, can: [fly, hover]}}
      - {name: Revelation of Sight, takes: bonus-action, spends: {sorcery-points: 1}, affects: self, duration: 10 minutes,
         condition: black-eyed}
  18:
    traits: [warping-implosion]
    resources: {warping-implosion: 1}
    actions:
      - {name: Warping Implosion, spends: {warping-implosion: 1}, area: 30 ft aura, properties: [magical], save: str, half: true,
         damage: 3d10 force, push: -30}
