name: An illusion draws an attack, and does no harm
# tells: Ogre 1 is shown to be an illusion
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of illusions], ac: 30}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 30}}
        - {round: 2, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}, Ada: {resources: {deck-of-illusions: 33}}}
---
name: A card is not drawn twice, and some show several creatures
# tells: Adult Red Dragon 1
# tells: Knight 2
# tells: Guard 6
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of illusions]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 1}}
        - {round: 2, who: Ada, use: deck of illusions, rolls: {card: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A joker shows its owner
# tells: Ada's Ada 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of illusions]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 34}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 200}}
---
name: Truesight sees through an illusion
# tells: is shown to be an illusion
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of illusions]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, truesight: 60}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 30}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Illusions alone lose the fight
# tells: The party is defeated after 1 round
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of illusions], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: deck of illusions, rolls: {card: 30}}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The Star, the Idiot and the Euryale change their drawer
# tells: failure
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 3}
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 19, idiot: 3}
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 11}
  - save: {who: Ada, ability: dex, dc: 10}
    rolls: {save: 11}
  - expect: {Ada: {abilities: {str: 18, int: 4}}}
---
name: The Moon gives wishes
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [deck of many things], current_hp: 1}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 2, wishes: 2}
  - cast: {who: Ada, spell: heal}
  - expect: {Ada: {current_hp: 71, resources: {wishes-of-the-moon: 1}}}
---
name: The Knight serves in later fights
# tells: Knight of the Deck 1 attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 6}
  - wait: 30 days
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: The Void and the Donjon take their drawer out
# never tells: Ada attacks
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 7}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
  - expect: {Ada: {conditions: [soulless]}}
---
name: The Donjon entombs
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 20}
  - expect: {Ada: {conditions: [entombed]}}
---
name: The Fool is drawn once, and brings another card
# tells: draws the Fool
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: [22, 22, 11]}
  - expect: {Ada: {conditions: [euryales-curse]}}
---
name: The Skull brings an avatar with half its drawer's hit points
# tells: turn (45/45)
# tells: Reaping Scythe on Ada
# never tells: Avatar of Death 2
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [full deck of many things]}
  - {name: Bo, hp: 40, attacks: [{name: Club, to_hit: 5, damage: 4 bludgeoning}]}
steps:
  - cast: {who: Ada, spell: draw a card}
    rolls: {card: 9}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 1 slashing}]}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1, Bo.initiative: 10}
---
name: A bean brings a bulette to the next fight
# tells: Bulette 1
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 61}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {bag-of-beans: 6}}}
---
name: A bean brings toads, and no bulette, on a 60
# never tells: Bulette
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 60}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A bean brings a friendly treant
# tells: still has its Treant
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 11, treant: 2}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A bean brings a wicked treant
# tells: Wicked Treant
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 20, treant: 1}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A toadstool strengthens on an even roll, and poisons on an odd one
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 1}
  - cast: {who: Ada, spell: eat a toadstool}
    rolls: {toadstool: 1, save: 1, damage: 15}
  - cast: {who: Ada, spell: eat a toadstool}
    rolls: {toadstool: 2, temp-hp: 20}
  - expect: {Ada: {current_hp: 75, temp_hp: 20, conditions: [poisoned]}}
---
name: An egg raises the lowest score, or bursts
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - cast: {who: Ada, spell: plant a bean}
    rolls: {bean: 81}
  - cast: {who: Ada, spell: eat an egg}
    rolls: {save: 18}
  - cast: {who: Ada, spell: eat an egg}
    rolls: {save: 17, damage: 30}
  - expect: {Ada: {current_hp: 60, abilities: {int: 9}}}
---
name: A dumped bag has no beans left
rules: []
party:
  - {name: Ada, class: fighter, styles: [], hp: 90, abilities: {str: 16, dex: 10, con: 10, int: 8, cha: 10}, gear: [bag of beans]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: bag of beans, target: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {bag-of-beans: 0}}}
