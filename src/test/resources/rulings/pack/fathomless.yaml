name: The tentacle strikes again for no further use, and slows
rules: []
party:
  - {name: Ada, class: warlock, subclass: fathomless, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor, hellish rebuke]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Tentacle of the Deeps, target: Foe, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Tentacle of the Deeps, target: Foe, rolls: {attack: 15, damage: 4}}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 192}, Ada: {resources: {tentacle-of-the-deeps: 1}}}
# tells: coiled
---
name: The coil guards a friend near the tentacle, and none far from it
rules: []
party:
  - {name: Ada, class: warlock, subclass: fathomless, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor, hellish rebuke]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [7, 0], Foe: [8, 0], Cy: [0, 5], Orc: [0, 6]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Tentacle of the Deeps, target: Foe, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15, guardian-coil: 5}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc, attack: Cy, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 17, Cy.initiative: 14, Foe.initiative: 11, Orc.initiative: 8}
  - expect: {Bo: {current_hp: 33}, Cy: {current_hp: 28}}
---
name: Its Black Tentacles shield it, and need no save to keep up
rules: []
party:
  - {name: Ada, class: warlock, subclass: fathomless, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor, hellish rebuke]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: black tentacles, target: Foe}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 58}}
# never tells: for concentration
