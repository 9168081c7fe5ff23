# The SRD's magic armor and shields. docs/items.md explains the keys, and rules/srd/item-defenses.drl plays the traits.

- {name: Armor, bonus: 1, enchants: armor}
- {name: Adamantine Armor, item: plate, properties: [magical], traits: [adamantine-armor]}
- name: Armor of Invulnerability
  attunement: true
  item: plate
  properties: [magical]
  gives: {resistances: [nonmagical all]}
  charges: 1
  use: {affects: self, duration: 10 minutes, condition: {name: invulnerable, immunities: [nonmagical all]}}
- {name: Armor of Resistance, attunement: true, item: chain mail, properties: [magical], kind: fire, gives: {resistances: [$kind]}}
- {name: Armor of Acid Resistance, item: armor of resistance, kind: acid}
- {name: Armor of Cold Resistance, item: armor of resistance, kind: cold}
- {name: Armor of Fire Resistance, item: armor of resistance, kind: fire}
- {name: Armor of Force Resistance, item: armor of resistance, kind: force}
- {name: Armor of Lightning Resistance, item: armor of resistance, kind: lightning}
- {name: Armor of Necrotic Resistance, item: armor of resistance, kind: necrotic}
- {name: Armor of Poison Resistance, item: armor of resistance, kind: poison}
- {name: Armor of Psychic Resistance, item: armor of resistance, kind: psychic}
- {name: Armor of Radiant Resistance, item: armor of resistance, kind: radiant}
- {name: Armor of Thunder Resistance, item: armor of resistance, kind: thunder}
- {name: Armor of Vulnerability, attunement: true, item: plate, properties: [magical],
   gives: {resistances: [slashing], traits: [{name: cursed-armor, types: [bludgeoning, piercing]}]}}
- {name: Armor of Vulnerability (Bludgeoning), item: armor of vulnerability,
   gives: {resistances: [bludgeoning], traits: [{name: cursed-armor, types: [piercing, slashing]}]}}
- {name: Armor of Vulnerability (Piercing), item: armor of vulnerability,
   gives: {resistances: [piercing], traits: [{name: cursed-armor, types: [bludgeoning, slashing]}]}}
- {name: Armor of Vulnerability (Slashing), item: armor of vulnerability}
- name: Demon Armor
  attunement: true
  item: plate
  bonus: 1
  traits: [demon-armor]
  shapes: [{name: Clawed Gauntlet, bonus: 1, damage: 1d8 slashing, tags: [melee], properties: [unarmed]}]
- {name: Dragon Scale Mail, attunement: true, item: scale mail, bonus: 1, kind: fire, gives: {resistances: [$kind]}, traits: [dragon-scale-mail]}
- {name: Black Dragon Scale Mail, item: dragon scale mail, kind: acid}
- {name: Blue Dragon Scale Mail, item: dragon scale mail, kind: lightning}
- {name: Brass Dragon Scale Mail, item: dragon scale mail, kind: fire}
- {name: Bronze Dragon Scale Mail, item: dragon scale mail, kind: lightning}
- {name: Copper Dragon Scale Mail, item: dragon scale mail, kind: acid}
- {name: Gold Dragon Scale Mail, item: dragon scale mail, kind: fire}
- {name: Green Dragon Scale Mail, item: dragon scale mail, kind: poison}
- {name: Red Dragon Scale Mail, item: dragon scale mail, kind: fire}
- {name: Silver Dragon Scale Mail, item: dragon scale mail, kind: cold}
- {name: White Dragon Scale Mail, item: dragon scale mail, kind: cold}
- {name: Dwarven Plate, item: plate, bonus: 2, traits: [dwarven-plate]}
- {name: Elven Chain, item: chain shirt, bonus: 1}
- {name: Glamoured Studded Leather, also_called: [Glamoured Studded Leather Armor], item: studded leather, bonus: 1}
- {name: Mithral Armor, item: plate, properties: [magical], strength: 0, gives: {effects: []}}
- name: Plate Armor of Etherealness
  attunement: true
  item: plate
  properties: [magical]
  charges: 1
  traits: [steps-off-the-plane]
  use:
    - {name: Turn Ethereal, affects: self, duration: 10 minutes, worth: -100, cures: [grappled],
       condition: {name: ethereal, cannot: [be-reached, be-blocked, provoke]}}
    - {name: Leave the Ethereal, charges: 0, requires: ethereal, affects: self, cures: [ethereal]}

- {name: Animated Shield, attunement: true, item: shield, properties: [magical], traits: [animated-shield],
   use: {name: Animate the Shield, takes: bonus action, affects: self, duration: 1 minute,
         condition: {name: hovering-shield, ac: 2, ends_on: incapacitation}}}
- {name: Arrow-Catching Shield, attunement: true, item: shield, properties: [magical], traits: [arrow-catching-shield]}
- {name: Shield of Missile Attraction, attunement: true, item: shield, properties: [magical], traits: [missile-attraction]}
- {name: Spellguard Shield, attunement: true, item: shield, properties: [magical],
   always: {advantage: [saves against magic], disadvantage: [spell attacks against it]}}
