name: Temporary hit points don't add up, and a small blow leaves the rest of them
rules: []
party: [{name: Ada, hp: 20}]
steps:
  - heal: {who: Ada, amount: 8, temporary: true}
  - heal: {who: Ada, amount: 5, temporary: true}
  - damage: {who: Ada, amount: 3}
  - expect: {Ada: {temp_hp: 5, current_hp: 20}}
  - damage: {who: Ada, amount: 7}
  - expect: {Ada: {temp_hp: 0, current_hp: 18}}
---
name: Resistance goes by damage type within one attack
rules: []
party: [{name: Ada, hp: 9, attacks: [{name: Flame tongue, to_hit: 5, damage: 1d8+3 slashing + 2d6 fire + 1d4 cold}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Imp, hp: 50, resistances: [fire], immunities: [cold]}]}
    rolls: {attack: 15, damage: [4, 7, 4]}
  - expect: {Imp: {current_hp: 40}}
---
name: Resistance to nonmagical attacks yields to silver where it says so, and to magic
rules: []
party: [{name: Ada, hp: 60, resistances: [nonmagical unless silvered]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Plain, hp: 5, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}
        - {name: Silver, hp: 5, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning, properties: silvered}]}
        - {name: Magic, hp: 5, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning, properties: magical}]}
    rolls: {attack: [15, 15, 15]}
  - expect: {Ada: {current_hp: 35}}
---
name: Bloodied starts at half, rounded down
rules: []
party: [{name: Ada, hp: 15}]
steps:
  - damage: {who: Ada, amount: 7}
  - expect: {Ada: {without: [bloodied]}}
  - damage: {who: Ada, amount: 1}
  - expect: {Ada: {conditions: [bloodied]}}
  - heal: {who: Ada, amount: 100}
  - expect: {Ada: {current_hp: 15, without: [bloodied]}}
---
name: One point short of massive damage only fells
rules: []
party: [{name: Ada, hp: 12}]
steps:
  - damage: {who: Ada, amount: 23}
  - expect: {Ada: {conditions: [unconscious, prone, incapacitated], without: [dead]}}
  - heal: {who: Ada, amount: 2}
  - expect: {Ada: {current_hp: 2, without: [unconscious, prone, incapacitated]}}
---
name: A death save of 1 is two failures
rules: []
party: [{name: Ada, hp: 12, current_hp: 0}]
steps:
  - wait: 1 round
    rolls: {death-save: 1}
  - expect: {Ada: {without: [dead]}}
  - wait: 1 round
    rolls: {death-save: 9}
  - expect: {Ada: {conditions: [dead]}}
---
name: A death save of 20 gives 1 hit point, and the count starts again at the next fall
rules: []
party: [{name: Ada, hp: 12, current_hp: 0}]
steps:
  - wait: 3 rounds
    rolls: {death-save: [2, 2, 20]}
  - expect: {Ada: {current_hp: 1, without: [unconscious]}}
  - damage: {who: Ada, amount: 1}
  - wait: 2 rounds
    rolls: {death-save: [2, 2]}
  - expect: {Ada: {without: [dead]}}
---
name: Three saves of 10 make a PC stable, and it wakes 1d4 hours later
rules: []
party: [{name: Ada, hp: 12, current_hp: 0, abilities: {con: 3}}]
steps:
  - wait: 119 minutes
    rolls: {death-save: [10, 10, 10], recovery: 2}
  - expect: {Ada: {current_hp: 0, without: [dead]}}
  - wait: 2 minutes
  - expect: {Ada: {current_hp: 1}}
---
name: Damage at 0 is one failure, two from a critical hit, and death if it is the maximum
rules: []
party: [{name: PC, count: 3, hp: 12, current_hp: 0}]
steps:
  - damage: {who: party, amount: 11}
  - damage: {who: PC 1, amount: 1}
  - damage: {who: PC 2, amount: 1, critical: true}
  - damage: {who: PC 3, amount: 12}
  - expect: {PC 1: {without: [dead]}, PC 2: {conditions: [dead]}, PC 3: {conditions: [dead]}}
  - damage: {who: PC 1, amount: 1}
  - expect: {PC 1: {conditions: [dead]}}
---
name: Exhaustion halves speed at 2 and the maximum at 4, stops at 5 and kills at 6
rules: []
party: [{name: Ada, hp: 21, speed: 25, exhaustion: 1}]
steps:
  - expect: {Ada: {speed: 25}}
  - repeat: {times: 2, steps: [gain: {who: Ada, condition: exhaustion}]}
  - expect: {Ada: {speed: 12, max_hp: 21}}
  - gain: {who: Ada, condition: exhaustion}
  - expect: {Ada: {max_hp: 10, current_hp: 10}}
  - gain: {who: Ada, condition: exhaustion}
  - expect: {Ada: {speed: 0, without: [dead]}}
  - gain: {who: Ada, condition: exhaustion}
  - expect: {Ada: {conditions: [dead]}}
---
name: Of two spells of unconsciousness the longer holds, and immunity keeps a condition off
rules: []
party: [{name: Ada, hp: 9, condition_immunities: [poisoned]}]
steps:
  - gain: {who: Ada, condition: unconscious, duration: 2 hours}
  - gain: {who: Ada, condition: unconscious, duration: 10 minutes}
  - gain: {who: Ada, condition: poisoned}
  - wait: 1 hour 59 minutes
  - expect: {Ada: {conditions: [unconscious], without: [poisoned]}}
  - wait: 1 minute
  - expect: {Ada: {without: [unconscious, prone]}}
---
name: Conditions that only spell out its hit points end with healing, and exhaustion is one level
rules: []
party: [{name: Ada, hp: 20, current_hp: 0, conditions: [bloodied, unconscious, incapacitated, exhaustion]}]
steps:
  - heal: {who: Ada, amount: 20}
  - expect: {Ada: {exhaustion: 1, without: [bloodied, unconscious, incapacitated]}}
