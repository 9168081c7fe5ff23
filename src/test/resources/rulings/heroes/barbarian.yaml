name: Rage adds 2 to an axe and halves a club
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 15, damage: 6}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 189}}
  - expect: {Ada: {current_hp: 95, conditions: [raging], resources: {rage: 1}}}
---
name: Without rage there is neither
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 15, damage: 6}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 191}}
  - expect: {Ada: {current_hp: 90}}
---
name: A rage ends on a turn with no attack and no wound
rules: []
party:
  - {name: Ada, class: barbarian, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Rage}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [raging]}}
---
name: A wound keeps a rage going
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
        - {round: 1, who: Ada, use: Rage}
    rolls: {Ada.initiative: 2, Foe.initiative: 20}
  - expect: {Ada: {conditions: [raging]}}
---
name: Persistent Rage needs no feeding
rules: []
party:
  - {name: Ada, class: barbarian, level: 15}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Rage}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [raging]}}
---
name: Falling unconscious ends a rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 1, current_hp: 3}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 0, without: [raging]}}
---
name: A frenzy gives an attack, and exhaustion when it ends
rules: []
party:
  - {name: Ada, class: barbarian, level: 3}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 2, who: Ada, attack: Foe, with: Frenzied Attack, rolls: {attack: 15, damage: 6}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 189}}
  - expect: {Ada: {exhaustion: 0}}
  - wait: 2 minutes
  - expect: {Ada: {exhaustion: 1}}
---
name: It doesn't frenzy with a fight still to come
rules: []
party:
  - {name: Ada, class: barbarian, level: 3}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [raging], without: [frenzied]}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
---
name: Mindless Rage keeps fear out
rules: []
party:
  - {name: Ada, class: barbarian, level: 6}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 30, condition: frightened}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {without: [frightened]}}
---
name: Rage alone does not
rules: []
party:
  - {name: Ada, class: barbarian, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 30, condition: frightened}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {conditions: [frightened]}}
---
name: Feral Instinct lets a surprised barbarian rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 7}
steps:
  - fight:
      map: none
      surprised: [Ada]
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 2, Foe.initiative: 20}
  - expect: {Ada: {conditions: [raging]}}
---
name: At level 6 it stands surprised
rules: []
party:
  - {name: Ada, class: barbarian, level: 6}
steps:
  - fight:
      map: none
      surprised: [Ada]
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 2, Foe.initiative: 20}
  - expect: {Ada: {without: [raging]}}
---
name: Brutal Critical rolls a third d12
rules: []
party:
  - {name: Ada, class: barbarian, level: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 20, damage: 36}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 159}}
---
name: Relentless Rage holds at DC 10
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, current_hp: 3}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, relentless-rage: 4}
  - expect: {Ada: {current_hp: 1}}
---
name: Relentless Rage fails below it
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, current_hp: 3}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Ada, attack: Foe, with: Greataxe, rolls: {attack: 2}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, relentless-rage: 3}
  - expect: {Ada: {current_hp: 0}}
---
name: Retaliation answers a wound
rules: []
party:
  - {name: Ada, class: barbarian, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.attack: 15, Ada.damage: 6}
  - expect: {Foe: {current_hp: 189}}
---
name: It doesn't answer a miss
rules: []
party:
  - {name: Ada, class: barbarian, level: 14}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 200}}
---
name: A primal champion has 24 Strength
rules: []
party:
  - {name: Ada, class: barbarian, level: 20}
steps:
  - expect: {Ada: {abilities: {str: 24, con: 24}}}
