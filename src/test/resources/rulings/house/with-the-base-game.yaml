name: "Polymorph melds gear into the form, so a frog isn't overloaded and crushed back into a fighter"
rules: [encumbrance]
party: [{name: F, class: fighter, level: 5, saves: {wis: -20}}]
steps:
  - fight: {map: none, max_rounds: 2, enemies: [{name: Foe, hp: 200, initiative: 50, spell_dc: 15, saves: {con: 50}, slots: {4: 1}, spells: [polymorph]}], turns: [{round: 1, who: Foe, cast: polymorph, target: F}, {round: 2, who: Foe}]}
  - expect: {F: {max_hp: 1}}
---
name: The load weighs again once the form is gone
rules: [encumbrance]
party: [{name: D, class: druid, level: 4, abilities: {str: 8}, carrying: 60}]
steps:
  - expect: {D: {conditions: [encumbered]}}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 200}], turns: [{round: 1, who: D, use: Wild Shape}]}
  - expect: {D: {without: [encumbered]}}
  - wait: 1 day
  - expect: {D: {conditions: [encumbered]}}
---
name: A ring of regeneration regrows a lost leg in 1d6+1 days, but mends no ribs
rules: [lingering-injuries]
party: [{name: F, class: fighter, level: 5, gear: [ring of regeneration]}]
steps:
  - gain: {who: F, condition: lost-leg}
    rolls: {regrowth: 2}
  - gain: {who: F, condition: broken-ribs}
  - wait: 71 hours
  - expect: {F: {conditions: [lost-leg]}}
  - wait: 1 hour
  - expect: {F: {conditions: [broken-ribs], without: [lost-leg]}}
---
name: Regenerate heals injuries at full hit points, and a regenerating trait heals none
rules: [lingering-injuries]
party: [{name: C, class: cleric, level: 13, spells: [regenerate]}, {name: F, hp: 40, conditions: [lost-arm]},
        {name: T, hp: 40, current_hp: 10, traits: [{name: regeneration, amount: 10}], conditions: [limp]}]
steps:
  - cast: {who: C, spell: regenerate, target: F}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 500}], turns: [{round: 1, who: C}]}
  - expect: {F: {without: [lost-arm]}, T: {current_hp: at least 20, conditions: [limp]}}
---
name: Fatigue halves pact slots, and a short rest fills them behind it
rules: [fatigue]
party: [{name: W, class: warlock, level: 5, hp: 40, resources: {pact-slots: {current: 0}, hit-dice: 0}}]
steps:
  - damage: {who: W, amount: 25}
  - rest: short
  - expect: {W: {conditions: [fatigued], resources: {pact-slots: 1}}}
  - heal: {who: W, amount: 25}
  - expect: {W: {resources: {pact-slots: 2}}}
---
name: A Counterspell that armor spoils stops nothing, and costs no slot
rules: [casting-in-armor]
party: [{name: W, hp: 50, level: 5, armor: heavy, saves: {con: 10}, slots: {3: 1}, spells: [counterspell]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Foe, hp: 99, initiative: 50, slots: {3: 1}, spell_dc: 40, spells: [fireball]}],
            turns: [{round: 1, who: Foe, cast: fireball, target: W}]}
    rolls: {armor-casting-save: 1, damage: 30}
  - expect: {W: {current_hp: 20, resources: {slot-3: 1}}}
---
name: One that gets past the armor stops the spell
rules: [casting-in-armor]
party: [{name: W, hp: 50, level: 5, armor: heavy, saves: {con: 10}, slots: {3: 1}, spells: [counterspell]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Foe, hp: 99, initiative: 50, slots: {3: 1}, spell_dc: 40, spells: [fireball]}],
            turns: [{round: 1, who: Foe, cast: fireball, target: W}]}
    rolls: {armor-casting-save: 15}
  - expect: {W: {current_hp: 50, resources: {slot-3: 0}}}
