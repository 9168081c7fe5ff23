name: A shove keeps up a rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Rage, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, action: shove, target: Foe}
        - {round: 2, who: Foe}
  - expect: {Ada: {conditions: [raging]}}
---
name: An attack on a friend doesn't keep up a rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
  - {name: Bo, hp: 100, initiative: -20}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Rage, attack: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Ada: {without: [raging]}}
---
name: Danger Sense doesn't see a dart in the dark
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      light: dark
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, blindsight: 60, actions: [{name: Trap, range: 60, save: dex, dc: 15, damage: 5 piercing}]}
      turns:
        - {round: 1, who: Foe, use: Trap, target: Ada}
        - {round: 1, who: Ada}
# never tells: advantage (Danger Sense)
---
name: Danger Sense sees fire in the dark
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      light: dark
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, blindsight: 60, actions: [{name: Trap, range: 60, save: dex, dc: 15, damage: 5 fire}]}
      turns:
        - {round: 1, who: Foe, use: Trap, target: Ada}
        - {round: 1, who: Ada}
# tells: advantage (Danger Sense)
---
name: Danger Sense sees a dart in dim light
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      light: dim
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, blindsight: 60, actions: [{name: Trap, range: 60, save: dex, dc: 15, damage: 5 piercing}]}
      turns:
        - {round: 1, who: Foe, use: Trap, target: Ada}
        - {round: 1, who: Ada}
# tells: advantage (Danger Sense)
---
name: Intimidating Presence is kept up from 45 feet
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, move: [9, 0]}
        - {round: 2, who: Ada, use: Keep Intimidating, target: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Ada, use: Keep Intimidating, target: Foe}
        - {round: 3, who: Foe}
  - expect: {Foe: {conditions: [frightened]}}
---
name: Only the intimidated can be kept so
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, move: [9, 0]}
        - {round: 2, who: Ada, use: Keep Intimidating, target: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Ada, use: Keep Intimidating, target: Foe}
        - {round: 3, who: Foe}
  - expect: {Foe: {without: [frightened]}}
---
name: Reckless Attack stays on when the first blow leaves it bloodied
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, current_hp: 92, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, reactions: [{name: Spite, when: hit, range: 5, damage: 45 fire}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [1, 1]}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 188}, Ada: {current_hp: 47}}
# never tells: Greataxe: 
---
name: Bloodied from the start, it isn't reckless
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, hp: 100, initiative: 50, current_hp: 47}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [1, 15], damage: 1}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 194}, Ada: {without: [off-guard]}}
---
name: A dictated Action Surge gives a second action
rules: []
party:
  - {name: Ada, class: fighter, level: 2, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Ada, action: action-surge, attack: Foe, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 188}, Ada: {resources: {action-surge: 0}}}
---
name: A spent Action Surge can't be dictated
rules: []
party:
  - {name: Ada, class: fighter, level: 2, hp: 100, initiative: 50, resources: {action-surge: 0}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Ada, action: action-surge, attack: Foe}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 194}}
# tells: no use of that left
---
name: Improved Divine Smite adds to a thrown javelin
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Javelin, rolls: {attack: 15, damage: 1, improved-divine-smite: 8}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 184}}
---
name: Improved Divine Smite adds nothing to an arrow
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, weapons: [longbow], abilities: {dex: 10}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longbow, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 199}}
---
name: With a sacred longsword, a javelin gains nothing
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 21, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, with: Javelin, rolls: {attack: 10}}
        - {round: 2, who: Foe}
  - expect: {Foe: {current_hp: 200}}
---
name: With a sacred longsword, a longsword hits
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 21, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 10}}
        - {round: 2, who: Foe}
  - expect: {Foe: {current_hp: at most 199}}
---
name: Divine Sense lasts into its next turn
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, type: fiend, conditions: [invisible], skills: {stealth: 30}}
      turns:
        - {round: 1, who: Ada, use: Divine Sense}
        - {round: 1, who: Foe, action: hide}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
# tells: senses where Foe is
---
name: Divine Sense lasts no longer
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, type: fiend, conditions: [invisible], skills: {stealth: 30}}
      turns:
        - {round: 1, who: Ada, use: Divine Sense}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe, action: hide}
        - {round: 2, who: Ada}
        - {round: 3, who: Ada}
        - {round: 3, who: Foe}
# never tells: senses where Foe is
---
name: Divine Sense reaches through an arrow slit
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      map: ['.C....']
      terrain: {C: {name: screen, cover: three-quarters}}
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, type: fiend, conditions: [hidden]}
      turns:
        - {round: 1, who: Ada, use: Divine Sense}
        - {round: 1, who: Foe}
# tells: senses where Foe is
---
name: Divine Sense is stopped by a wall
rules: []
party:
  - {name: Ada, class: paladin, level: 11, hp: 100, initiative: 50, without: [divine smite]}
steps:
  - fight:
      map: ['.C....']
      terrain: {C: {name: screen, cover: total}}
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, type: fiend, conditions: [hidden]}
      turns:
        - {round: 1, who: Ada, use: Divine Sense}
        - {round: 1, who: Foe}
# never tells: senses where Foe is
---
name: Uncanny Dodge is no help against an attacker that was hidden
rules: []
party:
  - {name: Ada, class: rogue, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, attacks: [{name: Club, to_hit: 30, damage: 20 bludgeoning}], conditions: [hidden]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 80}}
---
name: It helps against that attacker's second blow
rules: []
party:
  - {name: Ada, class: rogue, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, attacks: [{name: Club, to_hit: 30, damage: 20 bludgeoning}], multiattack: {Club: 2}, conditions: [hidden]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: [10, 10]}}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 70}}
---
name: A Dash doesn't stretch Supreme Sneak
rules: []
party:
  - {name: Ada, class: rogue, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [20, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, conditions: [blinded]}
      turns:
        - {round: 1, who: Ada, action: dash, move: [4, 0], use: Cunning Hide}
        - {round: 1, who: Foe}
# never tells: Supreme Sneak)
---
name: After a Dash, 15 feet still allow Supreme Sneak
rules: []
party:
  - {name: Ada, class: rogue, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [20, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, conditions: [blinded]}
      turns:
        - {round: 1, who: Ada, action: dash, move: [3, 0], use: Cunning Hide}
        - {round: 1, who: Foe}
# tells: Supreme Sneak)
---
name: Sculpt Spells spares a friend as a Wall of Fire appears
rules: []
party:
  - {name: Ada, class: wizard, level: 11, hp: 100, initiative: 50, add: {spells: [wall of fire, water breathing]}}
  - {name: Bo, hp: 100, initiative: 90}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [5, 0], Foe: [20, 20]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, at: [5, 0], rolls: {damage: 20}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 100}}
---
name: It doesn't spare one who stays in the wall
rules: []
party:
  - {name: Ada, class: wizard, level: 11, hp: 100, initiative: 50, add: {spells: [wall of fire, water breathing]}}
  - {name: Bo, hp: 100, initiative: -20}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [5, 0], Foe: [20, 20]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, at: [5, 0]}
        - {round: 1, who: Bo, rolls: {damage: 20}}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 80}}
---
name: Another spell doesn't empower a Wall of Fire again
rules: []
party:
  - {name: Ada, class: wizard, level: 11, hp: 100, initiative: 50, add: {spells: [wall of fire, water breathing]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: wall of fire, at: [5, 0], rolls: {damage: 10, Foe.save: 1}}
        - {round: 1, who: Foe, rolls: {damage: 10}}
        - {round: 2, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: [1]}}
        - {round: 2, who: Foe, rolls: {damage: 10}}
  - expect: {Foe: {current_hp: 165}}
---
name: A ritual takes no slot outside a fight, but does in one
rules: []
party:
  - {name: Ada, class: wizard, level: 11, hp: 100, initiative: 50, add: {spells: [wall of fire, water breathing]}}
steps:
  - cast: {who: Ada, spell: water breathing}
  - expect: {Ada: {resources: {slot-3: 3}}}
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: water breathing, target: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {slot-3: 2}}}
---
name: A sorcerer casts no rituals
rules: []
party:
  - {name: Ada, class: sorcerer, level: 11, hp: 100, initiative: 50, add: {spells: [water breathing]}}
steps:
  - cast: {who: Ada, spell: water breathing}
  - expect: {Ada: {resources: {slot-3: 2}}}
---
name: A Mystic Arcanum needs a long rest
rules: []
party:
  - {name: Ada, class: warlock, level: 11, hp: 100, initiative: 50}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [20, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: circle of death, at: [20, 0]}
        - {round: 1, who: Foe}
  - wait: 25 hours
  - expect: {Ada: {resources: {circle-of-death: 0}}}
  - rest: long
  - expect: {Ada: {resources: {circle-of-death: 1}}}
---
name: Ascendant Step lifts only the warlock
rules: []
party:
  - {name: Ada, class: warlock, level: 11, hp: 100, initiative: 50, choices: {invocations: [ascendant step]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: levitate, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Foe: {without: [levitating]}}
  - cast: {who: Ada, spell: levitate}
  - expect: {Ada: {conditions: [levitating]}}
---
name: Fiendish Vigor can be cast again in a fight
rules: []
party:
  - {name: Ada, class: warlock, level: 11, hp: 100, initiative: 50, without: [hellish rebuke, fiendish resilience]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, attacks: [{name: Club, to_hit: 30, damage: 20 bludgeoning}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, cast: false life}
        - {round: 2, who: Foe}
  - expect: {Ada: {current_hp: 88, temp_hp: 5..8, resources: {pact-slots: 3}}}
---
name: Armor of Shadows can be dispelled
rules: []
party:
  - {name: Ada, class: warlock, level: 2, hp: 100, initiative: 50, without: [hellish rebuke], abilities: {dex: 14}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spells: [dispel magic], slots: {3: 1}, attacks: [{name: Club, to_hit: 0, damage: 20 force}]}
      turns:
        - {round: 1, who: Foe, cast: dispel magic, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Foe, attack: Ada, rolls: {attack: 12}}
        - {round: 2, who: Ada}
  - expect: {Ada: {current_hp: 80}}
---
name: Until then it holds
rules: []
party:
  - {name: Ada, class: warlock, level: 2, hp: 100, initiative: 50, without: [hellish rebuke], abilities: {dex: 14}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spells: [dispel magic], slots: {3: 1}, attacks: [{name: Club, to_hit: 0, damage: 20 force}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 12}}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: Thirsting Blade gives no second arrow
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, initiative: 50, choices: {pact: blade, invocations: [thirsting blade]}, weapons: [dagger, shortbow], abilities: {dex: 10}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe], with: Shortbow, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 199}}
---
name: A thrown pact weapon is magical
rules: []
party:
  - {name: Ada, class: warlock, level: 5, hp: 100, initiative: 50, choices: {pact: blade, invocations: [thirsting blade]}, weapons: [dagger, shortbow], abilities: {dex: 10}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, immunities: [nonmagical]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Dagger, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 196}}
---
name: Stillness of Mind ends one fear of two
rules: []
party:
  - {name: Ada, class: monk, level: 7, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Scare, range: 60, condition: frightened, duration: 1 hour}]}
        - {name: Imp, hp: 200, initiative: -80, actions: [{name: Scare, range: 60, condition: frightened, duration: 1 hour}]}
      turns:
        - {round: 1, who: Foe, use: Scare, target: Ada}
        - {round: 1, who: Imp, use: Scare, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, use: Stillness of Mind}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
  - expect: {Ada: {conditions: [frightened]}}
---
name: A second Stillness of Mind ends the other
rules: []
party:
  - {name: Ada, class: monk, level: 7, hp: 100, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Scare, range: 60, condition: frightened, duration: 1 hour}]}
        - {name: Imp, hp: 200, initiative: -80, actions: [{name: Scare, range: 60, condition: frightened, duration: 1 hour}]}
      turns:
        - {round: 1, who: Foe, use: Scare, target: Ada}
        - {round: 1, who: Imp, use: Scare, target: Ada}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada, use: Stillness of Mind}
        - {round: 2, who: Foe}
        - {round: 2, who: Imp}
        - {round: 3, who: Ada, use: Stillness of Mind}
        - {round: 3, who: Foe}
        - {round: 3, who: Imp}
  - expect: {Ada: {without: [frightened]}}
---
name: Dragon Wings can't spread in armor
rules: []
party:
  - {name: Ada, class: sorcerer, level: 14, hp: 100, initiative: 50, speed: 40, armor: leather}
steps:
  - fight:
      map: ['.~~~~~~~....']
      positions: {Ada: [0, 0], Foe: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, move: [8, 0], action: dodge}
        - {round: 1, who: Foe}
# tells: costs 75 feet
---
name: Countercharm helps a friend who hears it
rules: []
party:
  - {name: Ada, class: bard, level: 6, hp: 100, initiative: 50}
  - {name: Bo, hp: 100, initiative: -20}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Scare, range: 60, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Ada, use: Countercharm}
        - {round: 1, who: Foe, use: Scare, target: Bo}
        - {round: 1, who: Bo}
# tells: with advantage
---
name: Countercharm doesn't help the deaf
rules: []
party:
  - {name: Ada, class: bard, level: 6, hp: 100, initiative: 50}
  - {name: Bo, hp: 100, initiative: -20, conditions: [deafened]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, actions: [{name: Scare, range: 60, save: wis, dc: 15, condition: frightened}]}
      turns:
        - {round: 1, who: Ada, use: Countercharm}
        - {round: 1, who: Foe, use: Scare, target: Bo}
        - {round: 1, who: Bo}
# never tells: with advantage
---
name: Careful Spell has a friend pass its save
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, hp: 100, initiative: 50, choices: {metamagic: [careful spell, subtle spell]}, tactics: {prefer: [careful spell, subtle spell]}}
  - {name: Bo, hp: 100, initiative: -20}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [10, 0], Foe: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0], rolls: {damage: 40}}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 80}, Ada: {resources: {sorcery-points: 4}}}
---
name: A subtle spell can't be careful too
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, hp: 100, initiative: 50, choices: {metamagic: [careful spell, subtle spell]}, tactics: {prefer: [careful spell, subtle spell]}}
  - {name: Bo, hp: 100, initiative: -20}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [10, 0], Foe: [11, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50, spells: [counterspell], slots: {3: 1}}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0], rolls: {damage: 40, Bo.save: 1, Foe.save: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 60}, Ada: {resources: {sorcery-points: 4}}}
# tells: no word or gesture
---
name: Overchannel works on a wizard's spell
rules: []
party:
  - {name: Ada, initiative: 50, classes: [{class: wizard, level: 14, spells: [fireball]}, {class: sorcerer, level: 5, spells: [lightning bolt]}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [10, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: fireball, at: [10, 0]}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {overchannel: 0}}}
---
name: Overchannel doesn't work on another class's
rules: []
party:
  - {name: Ada, initiative: 50, classes: [{class: wizard, level: 14, spells: [fireball]}, {class: sorcerer, level: 5, spells: [lightning bolt]}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [10, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: lightning bolt, at: [10, 0]}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: at most 199}, Ada: {resources: {overchannel: 1}}}
