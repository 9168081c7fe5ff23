name: Light Domain
class: cleric
levels:
  1:
    bonus_spells: [light, burning hands, faerie fire]
    traits: [warding-flare]
    resources: {warding-flare: $(wis at least 1)}
  2:
    traits: [radiance-of-the-dawn]
    actions:
      - {name: Radiance of the Dawn, spends: {channel-divinity: 1}, area: 30 ft aura, affects: enemies, properties: [magical],
         save: con, half: true, damage: 2d10+$level radiant}
  3: {bonus_spells: [flaming sphere, scorching ray]}
  5: {bonus_spells: [daylight, fireball]}
  6: {traits: [improved-flare]}
  7: {bonus_spells: [guardian of faith, wall of fire]}
  8: {traits: [potent-spellcasting]}
  9: {bonus_spells: [flame strike]}
  17:
    traits: [corona-of-light]
    actions:
      - {name: Corona of Light, affects: self, duration: 1 minute, condition: {name: corona, bright_light: 60, dim_light: 30, magical_light: true}, worth: 25,
         does: [Corona's Sunlight]}
      - {name: Corona's Sunlight, triggered: true, area: 60 ft aura, affects: everyone, zone: {light: sunlight}, duration: 1 minute}
