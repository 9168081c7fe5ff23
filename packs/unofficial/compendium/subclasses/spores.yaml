name: Circle of Spores
class: druid
levels:
  2:
    bonus_spells: [chill touch]
    values: {spore_die: 4}
    traits: [halo-of-spores]
    actions:
      - {name: Halo of Spores, triggered: true, range: 10, save: con, damage: 1d$spore_die necrotic}
      - {name: Symbiotic Entity, spends: {wild-shape: 1}, affects: self, duration: 10 minutes, temp_hp: $(4 * level),
         condition: symbiotic, worth: $(6 + spore_die)}
  3: {bonus_spells: [blindness/deafness]}
  5: {bonus_spells: [animate dead, gaseous form]}
  6:
    values: {spore_die: 6}
    traits: [fungal-infestation]
    resources: {fungal-infestation: $(wis at least 1)}
    actions: [{name: Fungal Infestation, triggered: true, affects: self, summons: Spore Zombie, duration: 1 hour}]
  7: {bonus_spells: [blight, confusion]}
  9: {bonus_spells: [cloudkill, contagion]}
  10:
    values: {spore_die: 8}
    actions:
      - {name: Spreading Spores, takes: bonus-action, requires: symbiotic, range: 30, area: 10 ft cube, duration: 1 minute,
         zone: {on: [enter, start-of-turn]}, save: con, damage: 2d$spore_die necrotic}
  14:
    values: {spore_die: 10}
    condition_immunities: [blinded, deafened, frightened, poisoned]
    traits: [fungal-body]
