name: One eye still sees, and none is blind even after Lesser Restoration
rules: [lingering-injuries]
party:
  - {name: Ada, level: 2, hp: 20, conditions: [lost-eye]}
  - {name: Elin, hp: 20, slots: {2: 1, 5: 1}, spells: [lesser restoration, greater restoration]}
steps:
  - expect: {Ada: {without: [blinded]}}
  - damage: {who: Ada, amount: 20}
    rolls: {injury-save: 1, injury: 1}
  - cast: {who: Elin, spell: lesser restoration, target: Ada}
  - expect: {Ada: {conditions: [lost-eye, blinded]}}
  - cast: {who: Elin, spell: greater restoration, target: Ada}
  - expect: {Ada: {without: [lost-eye, blinded]}}
---
name: One arm holds no two-handed weapon and no shield beside a weapon
rules: [lingering-injuries]
party:
  - name: Ada
    hp: 20
    ac: 18
    shield: shield
    conditions: [lost-arm]
    attacks:
      - {name: Greatsword, to_hit: 5, damage: 20 slashing, properties: [two-handed]}
      - {name: Dagger, to_hit: 5, damage: 3 piercing}
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 50}]}
    rolls: {Ada.attack: 15}
  - expect: {Ada: {ac: 16}, Post: {current_hp: 47}}
---
name: With no arm it holds no weapon at all
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [lost-arm, lost-arm], attacks: [{name: Dagger, to_hit: 50, damage: 3 piercing}]}
steps:
  - fight: {map: none, max_rounds: 3, enemies: [{name: Post, hp: 50}]}
  - expect: {Post: {current_hp: 50}}
---
name: A limp comes off before a lost leg halves, and two limps are one
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [lost-leg]}
  - {name: Bram, hp: 20, conditions: [lost-leg, limp]}
  - {name: Cleo, level: 2, hp: 20, conditions: [limp]}
steps:
  - damage: {who: Cleo, amount: 20}
    rolls: {injury-save: 1, injury: 4}
  - heal: {who: Cleo, amount: 1}
  - expect: {Ada: {speed: 15}, Bram: {speed: 12}, Cleo: {speed: 25}}
---
name: Who loses a leg crawls for the rest of the hazard, and has a crutch afterwards
rules: [lingering-injuries]
party: [{name: Ada, level: 2, hp: 20}]
steps:
  - hazard:
      - damage: {who: Ada, amount: 20}
        rolls: {injury-save: 1, injury: 3}
      - heal: {who: Ada, amount: 5}
      - expect: {Ada: {conditions: [crawling, prone]}}
  - expect: {Ada: {speed: 15, conditions: [lost-leg], without: [crawling, prone]}}
---
name: With both legs gone it crawls until they are restored
rules: [lingering-injuries]
party:
  - {name: Ada, level: 2, hp: 20, conditions: [lost-leg]}
  - {name: Elin, hp: 20, slots: {7: 1}, spells: [regenerate]}
steps:
  - damage: {who: Ada, amount: 20}
    rolls: {injury-save: 1, injury: 3}
  - heal: {who: Ada, amount: 5}
  - wait: 1 day
  - expect: {Ada: {speed: 15, conditions: [crawling, prone]}}
  - cast: {who: Elin, spell: regenerate, target: Ada}
  - expect: {Ada: {speed: 30, without: [lost-leg, crawling, prone]}}
---
name: A failed pain save loses the action
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [broken-ribs], attacks: [{name: Club, to_hit: 5, damage: 3 bludgeoning}]}
steps:
  - fight: {map: none, max_rounds: 2, enemies: [{name: Post, hp: 50}]}
    rolls: {pain-save: [9, 10], Ada.attack: 15}
  - expect: {Post: {current_hp: 47}}
---
name: Internal injury with broken ribs is one save, at DC 15
rules: [lingering-injuries]
party:
  - name: Ada
    hp: 20
    conditions: [broken-ribs, internal-injury]
    attacks: [{name: Club, to_hit: 5, damage: 3 bludgeoning}]
steps:
  - fight: {map: none, max_rounds: 2, enemies: [{name: Post, hp: 50}]}
    rolls: {pain-save: [14, 15], Ada.attack: 15}
  - expect: {Post: {current_hp: 47}}
---
name: A festering wound takes 1 off the maximum for each full day, and kills at 0
rules: [lingering-injuries]
party: [{name: Ada, hp: 5, conditions: [festering-wound]}]
steps:
  - wait: 23 hours 59 minutes
  - expect: {Ada: {max_hp: 5}}
  - wait: 1 minute
  - expect: {Ada: {max_hp: 4}}
  - wait: 3 days
  - expect: {Ada: {max_hp: 1, without: [dead]}}
  - wait: 1 day
  - expect: {Ada: {conditions: [dead]}}
---
name: A spelled-out greatsword is known to need two hands
rules: [lingering-injuries]
party:
  - name: Ada
    hp: 20
    conditions: [lost-arm]
    attacks: [{name: Greatsword, to_hit: 5, damage: 50}, {name: Mace, to_hit: 5, damage: 3}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Foe, hp: 99}]}
    rolls: {Ada.attack: 15}
  - expect: {Foe: {current_hp: 96}}
---
name: One who fell after a Dash still lies there when the rounds run out
rules: [lingering-injuries]
party: [{name: Ada, hp: 20, conditions: [lost-leg]}]
steps:
  - fight:
      enemies: [{name: Foe, hp: 9}]
      positions: {Ada: [0, 0], Foe: [20, 0]}
      max_rounds: 1
      turns: [{round: 1, who: Ada, move: [5, 0]}]
  - expect: {Ada: {conditions: [prone]}}
  - wait: 1 round
  - expect: {Ada: {without: [prone]}}
