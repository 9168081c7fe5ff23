name: A creature that a flask took serves for an hour when it is freed
# tells: attacks Orc with Sting
# tells: attacks Second with Sting
# never tells: attacks Third
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Imp, hp: 50, type: fiend, cr: 5, attacks: [{name: Sting, to_hit: 5, damage: 9 piercing}]}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Imp, rolls: {Imp.save: 16}}
    rolls: {Ada.initiative: 20, Imp.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: free the prisoner}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Second, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Second.initiative: 1}
  - wait: 1 hour
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Third, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Third.initiative: 1}
---
name: A flask fails against a 17
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Imp, hp: 50, type: fiend, cr: 5, attacks: [{name: Sting, to_hit: 5, damage: 9 piercing}]}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Imp, rolls: {Imp.save: 17}}
    rolls: {Ada.initiative: 20, Imp.initiative: 1}
  - expect: {Ada: {without: [holding-a-prisoner]}}
---
name: A flask holds only one
# tells: the flask is full
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Imp, hp: 50, type: fiend, cr: 5, attacks: [{name: Sting, to_hit: 5, damage: 9 piercing}]}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Imp, rolls: {Imp.save: 1}}
    rolls: {Ada.initiative: 20, Imp.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Other, hp: 50, type: fey}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Other}
        - {round: 1, who: Other}
    rolls: {Ada.initiative: 20, Other.initiative: 1}
---
name: Tactics free a strong prisoner
# tells: Free the Prisoner
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Imp, hp: 50, type: fiend, cr: 5, attacks: [{name: Sting, to_hit: 5, damage: 9 piercing}]}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Imp, rolls: {Imp.save: 1}}
    rolls: {Ada.initiative: 20, Imp.initiative: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A full flask traps once it is empty
# tells: the flask is full
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full iron flask]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Imp, hp: 500, type: fiend, cr: 5, attacks: [{name: Sting, to_hit: 5, damage: 9 piercing}]}]
      turns:
        - {round: 1, who: Ada, use: iron flask, target: Imp}
        - {round: 2, who: Ada, use: unstop the flask}
        - {round: 3, who: Ada, use: iron flask, target: Imp, rolls: {Imp.save: 1}}
        - {round: 1, who: Imp}
        - {round: 2, who: Imp}
    rolls: {Ada.initiative: 20, Imp.initiative: 1}
  - expect: {Ada: {conditions: [holding-a-prisoner]}}
---
name: A friend looks away, breaks the mirror and frees its prisoner
# tells: Hob gains looking-away
# tells: Orc gains in-a-mirror
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200, attacks: [{name: Maul, to_hit: 30, damage: 5 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping, rolls: {Orc.save: 1, Hob.save: 20}}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1, Hob.attack: 15}
  - expect: {Ada: {resources: {mirror-of-life-trapping: 0}}, Orc: {without: [in-a-mirror]}}
---
name: A mirror outlasts 4 bludgeoning damage
# tells: (2/10)
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200, attacks: [{name: Maul, to_hit: 30, damage: 4 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping, rolls: {Orc.save: 1, Hob.save: 20}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1, Hob.attack: 15}
  - expect: {Ada: {resources: {mirror-of-life-trapping: 1}}}
---
name: One who knows the mirror saves with advantage, and its owner lets a prisoner out
# tells: with advantage
# tells: Orc no longer has in-a-mirror
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 200, attacks: [{name: Maul, to_hit: 30, damage: 5 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping, rolls: {Orc.save: 1, Hob.save: 20}}
        - {round: 1, who: Hob}
        - {round: 2, who: Ada, action: let-out, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1, Hob.save: 20}
---
name: A thirteenth prisoner frees one
# tells: Orc 3 no longer has in-a-mirror
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9, count: 13, abilities: {cha: 1}, saves: {cha: -20}}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, cell: 3}
---
name: Twelve prisoners fit
# tells: The party wins
# never tells: no longer has in-a-mirror
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [mirror of life trapping]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 9, count: 12, saves: {cha: -20}}]
      turns:
        - {round: 1, who: Ada, use: mirror of life trapping}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
