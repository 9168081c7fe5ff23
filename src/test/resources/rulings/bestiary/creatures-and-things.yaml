name: Pack Tactics, Blood Frenzy, a sting and a fire aura are for creatures
rules: []
party:
  - {name: Wolf, initiative: 100, tactics: {hold_position: true}, monster: wolf}
  - {name: Fin, initiative: 80, tactics: {hold_position: true}, monster: sahuagin}
  - {name: Bug, initiative: 60, tactics: {hold_position: true}, monster: scorpion}
  - {name: Demon, initiative: 40, tactics: {hold_position: true}, monster: balor}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200, current_hp: 150}
        - {name: Cart, initiative: -20, tactics: {hold_position: true}, object: wood, hp: 90, current_hp: 80}
      positions: {Wolf: [0,0], Fin: [0,1], Bug: [0,2], Foe: [1,0], Cart: [1,1], Demon: [2,0]}
      turns:
        - {round: 1, who: Wolf, attack: Cart, rolls: {attack: 1}}
        - {round: 1, who: Fin, attack: Cart, with: Bite, rolls: {attack: 1}}
        - {round: 1, who: Bug, attack: Cart}
        - {round: 2, who: Wolf, attack: Foe}
        - {round: 2, who: Fin, attack: Foe}
        - {round: 1, who: Demon}
        - {round: 1, who: Foe}
        - {round: 2, who: Bug}
        - {round: 2, who: Demon}
        - {round: 2, who: Foe}
  - expect: {Cart: {current_hp: 80}}
# tells: Wolf attacks Cart with Bite: 
# tells: Fin attacks Cart with Bite: 
# tells: Sting can't be used on Cart
# tells: Wolf attacks Foe with Bite, with advantage
# tells: Fin attacks Foe with Bite, with advantage
# tells: fire damage
---
name: A deafened grimlock senses 10 feet and no more
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200}
  - {name: Bo, initiative: 80, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: grimlock, conditions: [deafened], attacks: [{name: Rock, to_hit: 5, range: 60, damage: 1 bludgeoning}]}
      positions: {Ada: [0,0], Bo: [1,0], Foe: [3,0]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Foe, attack: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
# tells: attacks Ada with Rock, with disadvantage
# tells: attacks Bo with Rock: 
---
name: A Death Glare deals no damage, so only what stops any drop stops it
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, hp: 200, saves: {wis: -20}, conditions: [frightened, death ward]}
  - {name: Bo, initiative: -20, tactics: {hold_position: true}, class: fighter, species: half-orc, saves: {wis: -20}, conditions: [frightened]}
  - {name: Cy, initiative: -40, tactics: {hold_position: true}, monster: zombie, conditions: [frightened], saves: {con: 40, wis: -20}}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, monster: sea hag, traits: [{name: death-glare, action: Death Glare}]}
      map: none
      turns:
        - {round: 1, who: Foe, use: Death Glare, target: Bo}
        - {round: 2, who: Foe, use: Death Glare, target: Cy}
        - {round: 3, who: Foe, use: Death Glare, target: Ada}
        - {round: 3, who: Ada, rolls: {death-save: 10}}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
        - {round: 3, who: Bo}
        - {round: 3, who: Cy}
  - expect: {Ada: {current_hp: 0}, Bo: {current_hp: 1}, Cy: {current_hp: 0}}
---
name: The sight of a hag hinders only the saves against her own terror
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: sea hag}
        - {name: Orc, initiative: -20, tactics: {hold_position: true}, monster: adult green dragon, legendary: []}
      positions: {Ada: [0,0], Foe: [1,0], Orc: [9,9]}
      turns:
        - {round: 1, who: Ada, rolls: {save: [1, 1]}}
        - {round: 1, who: Orc, use: Frightful Presence}
        - {round: 1, who: Foe}
# tells: against Horrific Appearance, with disadvantage
# tells: against Frightful Presence: 
---
name: With no hands a creature still bites and spits
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: guardian naga, effects: [{name: bound, cannot: [use-hands]}]}
        - {name: Orc, initiative: -20, tactics: {hold_position: true}, monster: lizardfolk, effects: [{name: bound, cannot: [use-hands]}]}
      map: none
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Spit Poison}
        - {round: 1, who: Orc, attack: Ada, with: Heavy Club}
        - {round: 2, who: Orc, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
# tells: attacks Ada with Spit Poison
# tells: Orc attacks Ada with Bite
# tells: it hasn't the hands for that
# never tells: attacks Ada with Heavy Club
