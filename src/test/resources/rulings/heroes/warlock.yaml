name: Agonizing Blast adds Charisma to each beam
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [15, 15], damage: [1, 1]}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 190}}
---
name: At level 1 it adds nothing
rules: []
party:
  - {name: Ada, class: warlock, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 199}}
  - expect: {Ada: {temp_hp: 0}}
---
name: Felling a foe gives temporary hit points
rules: []
party:
  - {name: Ada, class: warlock, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 5}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: 15, damage: 5}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 4}}
---
name: Fiendish Vigor is up when a fight starts
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 8}}
---
name: Pact slots come back on a short rest
rules: []
party:
  - {name: Ada, class: warlock, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 1}}}
  - rest: {length: short}
  - expect: {Ada: {resources: {pact-slots: 2}}}
---
name: Repelling Blast pushes a foe out of reach
rules: []
party:
  - {name: Ada, class: warlock, level: 7, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 30, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [19, 19]}}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 100}}
---
name: Without it the foe stays close
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 30, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: [19, 19]}}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Foe.attack: 10}
  - expect: {Ada: {current_hp: 90}}
---
name: Dark One's Own Luck turns a near failure
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: str, dc: 10, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 5, dark-ones-own-luck: 6}
  - expect: {Ada: {current_hp: 100}}
---
name: It is kept on a bad one
rules: []
party:
  - {name: Ada, class: warlock, level: 6, hp: 100, without: [hellish rebuke, fiendish vigor]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: str, dc: 10, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 4}
  - expect: {Ada: {current_hp: 90, resources: {dark-ones-own-luck: 1}}}
---
name: Hurl Through Hell deals 10d10 as the target comes back
rules: []
party:
  - {name: Ada, class: warlock, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15}}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, damage: [3, 100]}
  - expect: {Foe: {current_hp: 97}}
---
name: It isn't spent on a fiend
rules: []
party:
  - {name: Ada, class: warlock, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, type: fiend}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15, damage: 3}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 197}}
---
name: Eldritch Master refills the slots between fights
rules: []
party:
  - {name: Ada, class: warlock, level: 20, resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 1}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 4, eldritch-master: 0}}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
---
name: After the last fight it is not used
rules: []
party:
  - {name: Ada, class: warlock, level: 20, resources: {pact-slots: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 1}]
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {pact-slots: 0}}}
---
name: Hurl Through Hell does no harm while the target is away
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe, rolls: {attack: 15, damage: 3}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 197}}
# tells: through hell
---
name: An invocation's spell is cast once a day
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [thief of five fates]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: bane, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: bane, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {pact-slots: 1}}}
# tells: no use of that left
---
name: Fiendish Resilience is a choice
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {resilience: fire}}
steps:
  - damage: {who: Ada, amount: 20, type: fire}
  - damage: {who: Ada, amount: 10, type: slashing}
  - expect: {Ada: {current_hp: 40}}
---
name: Eldritch Spear reaches 300 feet
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [eldritch spear]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [60, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: with Eldritch Blast
---
name: Eldritch Spear reaches no further
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [eldritch spear]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [61, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: with Eldritch Blast
---
name: Chains of Carceri are tried on a fiend once
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [chains of carceri]}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: fiend}
        - {name: Imp, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: fiend}
      turns:
        - {round: 1, who: Ada, use: Chains of Carceri, target: Foe, rolls: {Foe.save: 17}}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
        - {round: 2, who: Ada, use: Chains of Carceri, target: Foe}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
        - {round: 3, who: Ada, use: Chains of Carceri, target: Imp, rolls: {Imp.save: 2}}
        - {round: 3, who: Foe}
        - {round: 3, who: Imp}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Imp.initiative: 8}
# tells: can't affect Foe
# tells: Imp is paralyzed
---
name: Witch Sight sees the invisible within 30 feet
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [witch sight]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: disadvantage
---
name: Witch Sight sees no further
rules: []
party:
  - {name: Ada, class: warlock, subclass: fiend, level: 15, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [witch sight]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: chill touch, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: disadvantage
