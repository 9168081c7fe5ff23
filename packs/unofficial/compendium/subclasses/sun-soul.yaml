name: Way of the Sun Soul
class: monk
weapons: [quarterstaff]
levels:
  3:
    traits: [radiant-sun-bolt]
    actions:
      - &bolt {name: Radiant Sun Bolt, to_hit: $(proficiency + dex), ability: dex, range: 30, properties: [spell],
               damage: 1d$martial_die+$dex radiant, repeats: $(1 + level / 5 at most 2)}
      - {<<: *bolt, name: Flurry of Sun Bolts, takes: bonus-action, requires: threw-a-sun-bolt, spends: {ki: 1}, repeats: 2}
  6:
    traits: [searing-arc-strike]
    resources: {ki: {casts: [{spell: burning hands, charges: 2, up_to: $(level / 2 - 1 at most 9)}]}}
  11:
    actions:
      - &burst {name: Searing Sunburst, range: 150, area: 20 ft sphere, properties: [magical], save: con, damage: 2d6 radiant}
      - {<<: *burst, name: Searing Sunburst with 1 ki, spends: {ki: 1}, damage: 4d6 radiant}
      - {<<: *burst, name: Searing Sunburst with 2 ki, spends: {ki: 2}, damage: 6d6 radiant}
      - {<<: *burst, name: Searing Sunburst with 3 ki, spends: {ki: 3}, damage: 8d6 radiant}
  17:
    traits: [{name: sun-shield, amount: $(5 + wis)}]
    effects: [{name: sunlit, bright_light: 30, dim_light: 30, magical_light: true}]
