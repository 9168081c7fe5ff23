name: Told to approach, it dashes to the caster
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: approach, target: Orc}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 10}}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 95}, Ada: {current_hp: 100}}
---
name: Told to halt, it stays far off
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [12, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: halt, target: Orc}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 100}, Ada: {current_hp: 100}}
---
name: Told to flee, it leaves reach
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], effects: [{name: slow-witted, cannot: [react]}]}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: flee, target: Orc}
        - {round: 2, who: Ada, attack: Orc}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 100}, Ada: {current_hp: 100}}
---
name: Told to halt, it stays in reach
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [1, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: halt, target: Orc}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 10}}
        - {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 95}, Ada: {current_hp: 100}}
---
name: Told to drop its weapon, it makes no opportunity attack
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [4, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: drop, target: Orc}
        - {round: 2, who: Ada, move: [0, 0]}
        - {round: 2, who: Orc}
  - expect: {Ada: {current_hp: 100}}
---
name: Told to halt, it still does
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [command], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 2
      map: ["........................"]
      positions: {Ada: [4, 0], Orc: [5, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
      turns:
        - {round: 1, who: Ada, cast: command, option: halt, target: Orc}
        - {round: 2, who: Ada, move: [0, 0], rolls: {Orc.attack: 10}}
        - {round: 2, who: Orc}
  - expect: {Ada: {current_hp: 95}}
---
name: Blindness/Deafness can deafen
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [blindness/deafness], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: blindness/deafness, option: deafness, target: Orc}
  - expect: {Orc: {conditions: [deafened], without: [blinded]}, Ada: {resources: {slot-2: 0}}}
---
name: Carried Darkness goes along with its caster
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [darkness], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [15, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, cast: darkness, option: carried}
        - {round: 1, who: Ada, move: [6, 0]}
        - {round: 1, who: Orc, cast: magic missile, target: Ada}
  - expect: {Ada: {current_hp: 100}}
---
name: Other Darkness stays behind
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [darkness], slots: {2: 1}}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Orc: [15, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [magic missile], slots: {1: 1}}
      turns:
        - {round: 1, who: Ada, cast: darkness, at: [0, 0]}
        - {round: 1, who: Ada, move: [6, 0]}
        - {round: 1, who: Orc, cast: magic missile, target: Ada, rolls: {damage: [1, 1, 1]}}
  - expect: {Ada: {current_hp: 94}}
---
name: The chill shield resists fire and deals cold
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [fire shield], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 10 fire}], immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: fire shield, option: chill}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10, Ada.damage: 8}}
  - expect: {Ada: {current_hp: 95}, Orc: {current_hp: 92}}
---
name: An attacker that fails against Sanctuary strikes another
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sanctuary], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: sanctuary}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], saves: {wis: -90}}
      turns:
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 100}, Bo: {current_hp: 95}}
---
name: One that saves strikes the warded
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sanctuary], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: sanctuary}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], saves: {wis: 90}}
      turns:
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 95}, Bo: {current_hp: 100}}
---
name: Sanctuary sends a spell to another too
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sanctuary], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}}
steps:
  - cast: {who: Ada, spell: sanctuary}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, spells: [hold person], slots: {2: 1}, spell_dc: 40}
      turns:
        - {round: 1, who: Orc, cast: hold person, target: Ada}
  - expect: {Ada: {without: [paralyzed]}, Bo: {conditions: [paralyzed]}}
---
name: A cast step picks an option
rules: []
party:
  - {name: Ada, hp: 100, spells: [fire shield], slots: {4: 1}}
  - {name: Bo, hp: 100, spells: [fire shield], slots: {4: 1}}
steps:
  - cast: {who: Ada, spell: fire shield, option: chill}
  - cast: {who: Bo, spell: fire shield}
  - damage: {who: [Ada, Bo], amount: 10, type: fire}
  - expect: {Ada: {current_hp: 95}, Bo: {current_hp: 90}}
