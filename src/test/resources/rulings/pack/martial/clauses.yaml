name: The ancestors leave with the rage
# tells: hounded-by-ancestors
rules: []
party:
  - {name: Ada, class: barbarian, level: 3, subclass: ancestral guardian, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, actions: [{name: Blast, range: 60, save: wis, dc: 15, condition: unconscious}]}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 19}}
        - {round: 1, who: Orc, use: blast, target: Ada, rolls: {Ada.save: 1}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [hounded-by-ancestors]}}
---
name: A battlerager has no spikes without armor
# tells: it wears no armor
rules: []
party:
  - {name: Ada, class: barbarian, level: 3, subclass: battlerager, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, armor: none}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: rage}
        - {round: 1, who: Ada, attack: Orc}
        - {round: 2, who: Ada, use: armor spikes, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A champion's challenge ends when it walks off
# tells: challenged
rules: []
party:
  - {name: Ada, class: paladin, level: 3, subclass: crown, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: champion challenge, rolls: {Orc.save: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, move: [-6, 0]}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [challenged]}}
---
name: Peerless Athlete helps Athletics
# tells: with advantage
rules: []
party:
  - {name: Ada, class: paladin, level: 3, subclass: glory, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - cast: {who: Ada, spell: peerless athlete}
  - check: {who: Ada, skill: athletics, dc: 10}
    rolls: {check: 10}
---
name: A second Living Legend takes a 5th-level slot
rules: []
party:
  - {name: Ada, class: paladin, level: 20, subclass: glory, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - cast: {who: Ada, spell: living legend}
  - wait: 2 minutes
  - cast: {who: Ada, spell: living legend again}
  - expect: {Ada: {conditions: [legendary], resources: {slot-5: 1}}}
---
name: A vow ends when its enemy falls unconscious
# tells: sworn-enemy
rules: []
party:
  - {name: Ada, class: paladin, level: 3, subclass: vengeance, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      triggers: [{when: {round: 1}, steps: [{gain: {who: Orc, condition: unconscious}}]}]
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}, {name: Hob, hp: 9}]
      turns:
        - {round: 1, who: Ada, use: vow of enmity, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Hob.initiative: 1}
  - expect: {Orc: {without: [sworn-enemy]}}
---
name: War Magic follows a cantrip with a shot
# tells: attacks Orc with War Magic Shot
rules: []
party:
  - {name: Ada, class: fighter, level: 7, subclass: eldritch knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, weapons: [longbow], spells: [fire bolt]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc}
        - {round: 1, who: Ada, use: war magic shot, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Sudden Strike may be a shot
# tells: attacks Orc with Sudden Shot
rules: []
party:
  - {name: Ada, class: rogue, level: 17, subclass: scout, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Ada, use: sudden shot, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: An Ambush Master has advantage on initiative
# tells: initiative, with advantage
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: scout, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A fey wanderer resists charms
# tells: with advantage
rules: []
party:
  - {name: Ada, class: ranger, level: 7, subclass: fey wanderer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - save: {who: Ada, ability: wis, against: charmed, dc: 10}
    rolls: {save: 10}
---
name: A fey wanderer adds Wisdom to a Charisma check
# tells: success
rules: []
party:
  - {name: Ada, class: ranger, level: 3, subclass: fey wanderer, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - check: {who: Ada, ability: cha, dc: 16}
    rolls: {check: 10}
---
name: Water Whip fells one who fails
# tells: Orc is prone
rules: []
party:
  - {name: Ada, class: monk, level: 3, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [water whip]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: water whip, target: Orc, rolls: {Orc.save: 12, damage: 20}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Ada: {resources: {ki: 1}}}
---
name: A third point of ki adds a die to it
rules: []
party:
  - {name: Ada, class: monk, level: 5, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [water whip]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: water whip with more ki, target: Orc, rolls: {Orc.save: 20, damage: 40}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Ada: {resources: {ki: 2}}}
---
name: A third point adds a die to Fist of Unbroken Air
rules: []
party:
  - {name: Ada, class: monk, level: 5, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [fist of unbroken air]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: fist of unbroken air with more ki, target: Orc, rolls: {Orc.save: 20, damage: 40}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 180}, Ada: {resources: {ki: 2}}}
---
name: Fist of Four Thunders casts its spell for 2 ki
# tells: against DC 13
rules: []
party:
  - {name: Ada, class: monk, level: 3, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [fist of four thunders]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: thunderwave, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: Rush of the Gale Spirits casts its spell for 2 ki
# tells: against DC 13
rules: []
party:
  - {name: Ada, class: monk, level: 3, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [rush of the gale spirits]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: gust of wind, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: Sweeping Cinder Strike casts its spell for 2 ki
# tells: against DC 13
rules: []
party:
  - {name: Ada, class: monk, level: 3, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [sweeping cinder strike]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: Clench of the North Wind casts its spell for 3 ki
# tells: against DC 14
rules: []
party:
  - {name: Ada, class: monk, level: 6, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [clench of the north wind]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: hold person, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 3}}}
---
name: Gong of the Summit casts its spell for 3 ki
# tells: against DC 14
rules: []
party:
  - {name: Ada, class: monk, level: 6, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [gong of the summit]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: shatter, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 3}}}
---
name: Flames of the Phoenix casts its spell for 4 ki
# tells: against DC 15
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [flames of the phoenix]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fireball, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 7}}}
---
name: Breath of Winter casts its spell for 6 ki
# tells: against DC 17
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [breath of winter]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: cone of cold, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 11}}}
---
name: River of Hungry Flame casts its spell for 5 ki
# tells: against DC 17
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [river of hungry flame]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: wall of fire, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Orc.save: 1}
  - expect: {Ada: {resources: {ki: 12}}}
---
name: Wave of Rolling Earth raises a wall for 6 ki
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [wave of rolling earth]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: wall of stone, target: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {ki: 11}}}
---
name: Mist Stance is for the monk alone
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [mist stance]}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: gaseous form, target: Bo}
  - expect: {Ada: {conditions: [gaseous-form], resources: {ki: 7}}, Bo: {without: [gaseous-form]}}
---
name: Ride the Wind is for the monk alone
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [ride the wind]}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: fly, target: Bo}
  - expect: {Ada: {conditions: [fly], resources: {ki: 7}}, Bo: {without: [fly]}}
---
name: Eternal Mountain Defense is for the monk alone
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: four elements, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {disciplines: [eternal mountain defense]}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: stoneskin, target: Bo}
  - expect: {Ada: {conditions: [stoneskin], resources: {ki: 12}}, Bo: {without: [stoneskin]}}
---
name: Touch of the Long Death with 5 ki
rules: []
party:
  - {name: Ada, class: monk, level: 17, subclass: long death, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: touch of the long death with 5 ki, target: Orc, rolls: {Orc.save: 20, damage: 60}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 170}, Ada: {resources: {ki: 12}}}
---
name: Hand of Healing cures with a Physician's Touch
rules: []
party:
  - {name: Ada, class: monk, level: 6, subclass: mercy, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}], current_hp: 50, conditions: [poisoned]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: hand of healing, target: Bo, rolls: {healing: 4}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 57, without: [poisoned]}}
---
name: At level 5 it only heals
rules: []
party:
  - {name: Ada, class: monk, level: 5, subclass: mercy, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}], current_hp: 50, conditions: [poisoned]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: hand of healing, target: Bo, rolls: {healing: 4}}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Bo: {current_hp: 57, conditions: [poisoned]}}
---
name: Searing Sunburst rolls 2 dice
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: sun soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: searing sunburst, target: Orc, rolls: {Orc.save: 1, damage: 12}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 188}, Ada: {resources: {ki: 11}}}
---
name: Searing Sunburst with 1 ki rolls 4 dice
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: sun soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: searing sunburst with 1 ki, target: Orc, rolls: {Orc.save: 1, damage: 24}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 176}, Ada: {resources: {ki: 10}}}
---
name: Searing Sunburst with 2 ki rolls 6 dice
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: sun soul, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: searing sunburst with 2 ki, target: Orc, rolls: {Orc.save: 1, damage: 36}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 164}, Ada: {resources: {ki: 9}}}
---
name: Cloak of Shadows needs shadow
# tells: the light is too bright
rules: []
party:
  - {name: Ada, class: monk, level: 11, subclass: shadow, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: cloak of shadows}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Death's Friend wakes with a trinket
rules: []
party:
  - {name: Ada, class: rogue, level: 17, subclass: phantom, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, resources: {soul-trinkets: {current: 0}}}
steps:
  - rest: long
  - expect: {Ada: {resources: {soul-trinkets: 1}}}
---
name: A second Ghost Walk takes a trinket
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: phantom, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, resources: {soul-trinkets: {current: 1}}}
steps:
  - cast: {who: Ada, spell: ghost walk}
  - wait: 1 hour
  - cast: {who: Ada, spell: ghost walk for a trinket}
  - expect: {Ada: {conditions: [spectral], resources: {soul-trinkets: 0}}}
---
name: The frost rune adds 2 to a Strength check
# tells: success
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [frost rune]}}
steps:
  - cast: {who: Ada, spell: frost rune}
  - check: {who: Ada, ability: str, dc: 15}
    rolls: {check: 10}
---
name: The frost rune helps Intimidation
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [frost rune]}}
steps:
  - check: {who: Ada, skill: intimidation, dc: 10}
    rolls: {check: 10}
---
name: The cloud rune helps Deception
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [cloud rune]}}
steps:
  - check: {who: Ada, skill: deception, dc: 10}
    rolls: {check: 10}
---
name: The stone rune helps Insight
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 3, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [stone rune]}}
steps:
  - check: {who: Ada, skill: insight, dc: 10}
    rolls: {check: 10}
---
name: The storm rune helps Arcana
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 7, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [storm rune]}}
steps:
  - check: {who: Ada, skill: arcana, dc: 10}
    rolls: {check: 10}
---
name: The storm rune forewarns
# tells: Ada attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, level: 7, subclass: rune knight, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, choices: {runes: [storm rune]}}
steps:
  - fight:
      map: none
      surprised: [party]
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A second Psychic Veil takes a die
rules: []
party:
  - {name: Ada, class: rogue, level: 13, subclass: soulknife, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - cast: {who: Ada, spell: psychic veil for a die}
  - expect: {Ada: {conditions: [invisible], resources: {psionic-dice: 9}}}
---
name: Psychic Teleportation frees a soulknife
# tells: Ada appears at
rules: []
party:
  - {name: Ada, class: rogue, level: 9, subclass: soulknife, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {without: [grappled]}}
---
name: Psi-Bolstered Knack turns a check
rules: []
party:
  - {name: Ada, class: rogue, level: 3, subclass: soulknife, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - check: {who: Ada, skill: stealth, dc: 18}
    rolls: {check: 10, psionic-die: 6}
  - expect: {Ada: {resources: {psionic-dice: 3}}}
---
name: Writhing Tide bears a swarmkeeper up
rules: []
party:
  - {name: Ada, class: ranger, level: 7, subclass: swarmkeeper, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: writhing tide}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {conditions: [swarm-borne]}}
---
name: A taunted creature lets others pass
# tells: taunted
# never tells: Orc attacks Bo
rules: []
party:
  - {name: Ada, class: rogue, level: 9, subclass: swashbuckler, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0], Bo: [2, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, abilities: {wis: 1}, skills: {insight: -30}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: panache, target: Orc}
        - {round: 1, who: Bo, move: [5, 0]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: Distance ends a taunt
# tells: taunted
rules: []
party:
  - {name: Ada, class: rogue, level: 9, subclass: swashbuckler, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [10, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, skills: {insight: -30}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: panache, target: Orc}
        - {round: 1, who: Orc, move: [13, 0]}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {without: [taunted]}}
---
name: An inquisitive searches as a bonus action
# tells: Ada searches
rules: []
party:
  - {name: Ada, class: rogue, level: 3, subclass: inquisitive, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      distance: 30
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, conditions: [invisible], skills: {stealth: 30}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Orc, action: hide}
        - {round: 1, who: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A mastermind helps with a bonus action
# tells: Club, with advantage
rules: []
party:
  - {name: Ada, class: rogue, level: 3, subclass: mastermind, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 100, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Bo, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: Crusher knocks back the target of a sling
# tells: Orc is pushed
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [crusher], weapons: [sling]}
steps:
  - fight:
      distance: 20
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It does not move a huge one
# never tells: Orc is pushed
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [crusher], weapons: [sling]}
steps:
  - fight:
      distance: 20
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, size: huge, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 15}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Squat Nimbleness helps an escape
# tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [squat nimbleness], species: dwarf}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, actions: [{name: Grab, reach: 5, affects: enemies, condition: grappled, escape: 15}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, use: grab, target: Ada}
        - {round: 2, who: Orc}
        - {round: 2, who: Ada, action: escape}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A shield bash needs a shield
# tells: it wields no shield
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [shield master], weapons: [greatsword], shield: none}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
        - {round: 1, who: Ada, use: shield bash, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Medium Armor Master moves quietly in half plate
# never tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [medium armor master], armor: half plate}
steps:
  - check: {who: Ada, skill: stealth, dc: 10}
    rolls: {check: 10}
---
name: Without the feat, half plate clanks
# tells: disadvantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [tough], armor: half plate}
steps:
  - check: {who: Ada, skill: stealth, dc: 10}
    rolls: {check: 10}
---
name: A Mage Slayer has advantage against a spell from 5 feet
# tells: Hold Person, with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [mage slayer]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {hold person: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It has none from 10 feet
# never tells: with advantage
rules: []
party:
  - {name: Ada, class: fighter, level: 4, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, feats: [mage slayer]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, innate: {hold person: 1}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc, cast: hold person, target: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Blind Fighting finds the invisible
# tells: Ada attacks Orc
# never tells: Longsword, with disadvantage
rules: []
party:
  - {name: Ada, class: fighter, level: 1, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [blind fighting]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A Blessed Warrior casts Sacred Flame
rules: []
party:
  - {name: Ada, class: paladin, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [blessed warrior]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: sacred flame, target: Orc, rolls: {Orc.save: 12, damage: 5}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}}
---
name: A Druidic Warrior casts Produce Flame
rules: []
party:
  - {name: Ada, class: ranger, level: 2, hp: 100, abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}, styles: [druidic warrior]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: produce flame, target: Orc, rolls: {attack: 5, damage: 5}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 195}}
