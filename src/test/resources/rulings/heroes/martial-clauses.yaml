name: A rage is ended by choice, with a bonus action
rules: []
party:
  - {name: Ada, class: barbarian, level: 15, initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 2, who: Ada, action: end-rage}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {without: [raging]}}
---
name: But not on the turn that its bonus action began it
rules: []
party:
  - {name: Ada, class: barbarian, level: 15, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, action: end-rage}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [raging]}}
---
name: A monk with a staff has Extra Attack with its fists too
rules: []
party:
  - {name: Ada, class: monk, level: 6, without: [stunning strike], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike}
        - {round: 1, who: Foe}
    rolls: {attack: [10, 10], damage: [1, 1]}
  - expect: {Foe: {current_hp: 190}}
---
name: A flurry goes for two targets
rules: []
party:
  - {name: Ada, class: monk, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
        - {name: Two, hp: 200, ac: 10, initiative: -90}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Flurry of Blows, target: [Foe, Two]}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {attack: [1, 1, 10], damage: 1}
  - expect: {Two: {current_hp: 196}}
---
name: Quivering Palm leaves a dictated turn its action
rules: []
party:
  - {name: Ada, class: monk, level: 17, without: [stunning strike], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 10}}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
  - expect: {Foe: {current_hp: at least 100}}
# never tells: skipped
---
name: Left to itself, the monk ends the vibrations, and no resistance helps
rules: []
party:
  - {name: Ada, class: monk, level: 17, without: [stunning strike], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, resistances: [all]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 10}}
        - {round: 2, who: Foe}
        - {round: 1, who: Foe}
    rolls: {quivering-palm: 1}
  - expect: {Foe: {conditions: [dead]}}
---
name: An arrow earns no off-hand attack
rules: []
party:
  - {name: Ada, class: ranger, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longbow}
        - {round: 1, who: Ada, attack: Foe, with: Off-hand Shortsword}
        - {round: 1, who: Foe}
# tells: it hasn't attacked with the weapon in its other hand
# never tells: with Off-hand
---
name: A shortsword does
rules: []
party:
  - {name: Ada, class: ranger, level: 2, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Shortsword}
        - {round: 1, who: Ada, attack: Foe, with: Off-hand Shortsword}
        - {round: 1, who: Foe}
# tells: with Off-hand
---
name: Horde Breaker adds one arrow to a Volley, and no second Volley
rules: []
party:
  - {name: Ada, class: ranger, level: 11, choices: {prey: horde breaker}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Foe: [8, 0], Two: [9, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
        - {name: Two, hp: 200, ac: 10, initiative: -90}
      turns:
        - {round: 1, who: Ada, use: Volley, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {attack: [10, 10, 10], damage: [2, 2, 2]}
  - expect: {Foe: {current_hp: 193}, Two: {current_hp: 186}}
---
name: Any action spoils camouflage
rules: []
party:
  - {name: Ada, class: ranger, level: 10, conditions: [camouflaged], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: dodge}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [camouflaged]}}
---
name: Keeping still does not
rules: []
party:
  - {name: Ada, class: ranger, level: 10, conditions: [camouflaged], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [camouflaged]}}
---
name: Land's Stride passes a friend at full speed
rules: []
party:
  - {name: Ada, class: ranger, level: 8, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {Ada: [0, 0], Bo: [1, 0], Foe: [9, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, move: [6, 0], action: dodge}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
# tells: to [6, 0] (30 feet)
---
name: At level 7 the friend is in the way
rules: []
party:
  - {name: Ada, class: ranger, level: 7, initiative: 50}
  - {name: Bo, hp: 100, ac: 10, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: [".........."]
      positions: {Ada: [0, 0], Bo: [1, 0], Foe: [9, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, move: [6, 0], action: dodge}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
# tells: to [5, 0] (30 feet)
---
name: Aura of Devotion keeps out the trance that comes with a charm
rules: []
party:
  - {name: Ada, class: paladin, level: 7, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear]}
      turns:
        - {round: 1, who: Foe, cast: hypnotic pattern, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [incapacitated]}}
---
name: Aura of Courage keeps out the flight that comes with a fear
rules: []
party:
  - {name: Ada, class: paladin, level: 10, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear]}
      turns:
        - {round: 1, who: Foe, cast: fear, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [fleeing]}}
# never tells: disarmed
---
name: At level 9 the paladin flees
rules: []
party:
  - {name: Ada, class: paladin, level: 9, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear]}
      turns:
        - {round: 1, who: Foe, cast: fear, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {conditions: [fleeing]}}
---
name: Purity of Spirit keeps out a fiend's trance
rules: []
party:
  - {name: Ada, class: paladin, level: 15, without: [aura of devotion], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spell_dc: 30, slots: {3: 1}, spells: [hypnotic pattern, fear], type: fiend}
      turns:
        - {round: 1, who: Foe, cast: hypnotic pattern, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {without: [incapacitated]}}
