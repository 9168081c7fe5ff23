# Magic items that the SRD 5.1 lacks.

- {name: Bead of Nourishment}
- {name: Cloak of Invisibility, attunement: true, charges: 3, regains: 1d3, use: {affects: self, duration: 1 hour,
   condition: invisible}}
- {name: Elixir of Health, doses: 1, use: {takes: bonus action, range: touch, cures: [paralyzed, blinded, poisoned, deafened,
   diseased, contagion], cures_all: true}}
- {name: Energy Bow, attunement: true, item: longbow, bonus: 1, damage: 1d8 force, traits: [binding-arrows],
   use: {name: Arrow of Restraint, triggered: true, range: 600, save: str, dc: 15, duration: 1 minute,
   condition: {name: arrow-bound, includes: [restrained]}, escape: 20, properties: [magical]}, not_simulated: [its arrow of transport, its ladder]}
- {name: Gloves of Thievery, always: {bonus: {sleight of hand checks: 5}}}
- {name: Hat of Many Spells, attunement: [wizard], not_simulated: [casting a spell that its wearer doesn't know]}
- {name: Potion of Invulnerability, doses: 1, use: {affects: self, duration: 1 minute, condition: {name: iron-skinned,
   resistances: [all]}}}
- {name: Potion of Longevity, not_simulated: [the years that it takes off or adds]}
- {name: Potion of Vitality, doses: 1, use: {affects: self, exhaustion: -6, cures: [poisoned]},
   not_simulated: [the most from each hit die for a day]}
- {name: Quarterstaff of the Acrobat, attunement: true, item: quarterstaff, bonus: 2, range: 30/120,
   always: {advantage: [acrobatics checks]}, traits: [twirling-staff], gives: {resources: {attack-deflection: {max: 1,
   per: short-rest}}}}
- {name: Rod of Resurrection, attunement: true, charges: 5, regains: 1, crumbles: true, casts: [heal, {spell: resurrection,
   charges: 5}]}
- {name: Sending Stones}
- {name: Sentinel Shield, item: shield, properties: [magical], always: {advantage: [initiative, perception checks]}}
- {name: Shield of the Cavalier, attunement: true, item: shield, bonus: 2, not_simulated: [its bash, its protective field]}
- {name: Thunderous Greatclub, attunement: true, item: greatclub, extra_damage: 1d8 thunder, gives: {scores_at_least: {str: 20}},
   use: {name: Clap of Thunder, area: 30 ft cone, save: str, dc: 15, condition: prone}, not_simulated: [its earthquake,
   its damage to objects]}
- {name: Weapon of Warning, attunement: true, item: longsword, properties: [magical], traits: [gives-warning]}
