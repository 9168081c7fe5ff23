name: Each ring of resistance halves its own type, and no other
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of acid resistance]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of cold resistance]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of fire resistance]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of force resistance]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of lightning resistance]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of necrotic resistance]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of poison resistance]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of psychic resistance]}
  - {name: Ivy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of radiant resistance]}
  - {name: Jo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of thunder resistance]}
steps:
  - damage: {who: party, amount: 2, type: acid}
  - damage: {who: party, amount: 4, type: cold}
  - damage: {who: party, amount: 6, type: fire}
  - damage: {who: party, amount: 8, type: force}
  - damage: {who: party, amount: 10, type: lightning}
  - damage: {who: party, amount: 12, type: necrotic}
  - damage: {who: party, amount: 14, type: poison}
  - damage: {who: party, amount: 16, type: psychic}
  - damage: {who: party, amount: 18, type: radiant}
  - damage: {who: party, amount: 20, type: thunder}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 92}, Cy: {current_hp: 93}, Di: {current_hp: 94}, Ed: {current_hp: 95}, Fay: {current_hp: 96}, Gil: {current_hp: 97}, Hal: {current_hp: 98}, Ivy: {current_hp: 99}, Jo: {current_hp: 100}}
---
name: So does each armor of resistance
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of acid resistance]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of cold resistance]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of fire resistance]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of force resistance]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of lightning resistance]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of necrotic resistance]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of poison resistance]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of psychic resistance]}
  - {name: Ivy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of radiant resistance]}
  - {name: Jo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [armor of thunder resistance]}
steps:
  - damage: {who: party, amount: 2, type: acid}
  - damage: {who: party, amount: 4, type: cold}
  - damage: {who: party, amount: 6, type: fire}
  - damage: {who: party, amount: 8, type: force}
  - damage: {who: party, amount: 10, type: lightning}
  - damage: {who: party, amount: 12, type: necrotic}
  - damage: {who: party, amount: 14, type: poison}
  - damage: {who: party, amount: 16, type: psychic}
  - damage: {who: party, amount: 18, type: radiant}
  - damage: {who: party, amount: 20, type: thunder}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 92}, Cy: {current_hp: 93}, Di: {current_hp: 94}, Ed: {current_hp: 95}, Fay: {current_hp: 96}, Gil: {current_hp: 97}, Hal: {current_hp: 98}, Ivy: {current_hp: 99}, Jo: {current_hp: 100}}
---
name: So does each potion of resistance
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of acid resistance]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of cold resistance]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of fire resistance]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of force resistance]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of lightning resistance]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of necrotic resistance]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of poison resistance]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of psychic resistance]}
  - {name: Ivy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of radiant resistance]}
  - {name: Jo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of thunder resistance]}
steps:
  - cast: {who: Ada, spell: potion of acid resistance}
  - cast: {who: Bo, spell: potion of cold resistance}
  - cast: {who: Cy, spell: potion of fire resistance}
  - cast: {who: Di, spell: potion of force resistance}
  - cast: {who: Ed, spell: potion of lightning resistance}
  - cast: {who: Fay, spell: potion of necrotic resistance}
  - cast: {who: Gil, spell: potion of poison resistance}
  - cast: {who: Hal, spell: potion of psychic resistance}
  - cast: {who: Ivy, spell: potion of radiant resistance}
  - cast: {who: Jo, spell: potion of thunder resistance}
  - damage: {who: party, amount: 2, type: acid}
  - damage: {who: party, amount: 4, type: cold}
  - damage: {who: party, amount: 6, type: fire}
  - damage: {who: party, amount: 8, type: force}
  - damage: {who: party, amount: 10, type: lightning}
  - damage: {who: party, amount: 12, type: necrotic}
  - damage: {who: party, amount: 14, type: poison}
  - damage: {who: party, amount: 16, type: psychic}
  - damage: {who: party, amount: 18, type: radiant}
  - damage: {who: party, amount: 20, type: thunder}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 92}, Cy: {current_hp: 93}, Di: {current_hp: 94}, Ed: {current_hp: 95}, Fay: {current_hp: 96}, Gil: {current_hp: 97}, Hal: {current_hp: 98}, Ivy: {current_hp: 99}, Jo: {current_hp: 100}}
---
name: Dragon scale mail resists what its dragon breathes
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [black dragon scale mail]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [blue dragon scale mail]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [brass dragon scale mail]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bronze dragon scale mail]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [copper dragon scale mail]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [gold dragon scale mail]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [green dragon scale mail]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [silver dragon scale mail]}
  - {name: Ivy, class: fighter, level: 1, styles: [], hp: 200, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [white dragon scale mail]}
steps:
  - damage: {who: party, amount: 2, type: acid}
  - damage: {who: party, amount: 4, type: cold}
  - damage: {who: party, amount: 6, type: fire}
  - damage: {who: party, amount: 8, type: force}
  - damage: {who: party, amount: 10, type: lightning}
  - damage: {who: party, amount: 12, type: necrotic}
  - damage: {who: party, amount: 14, type: poison}
  - damage: {who: party, amount: 16, type: psychic}
  - damage: {who: party, amount: 18, type: radiant}
  - damage: {who: party, amount: 20, type: thunder}
  - expect: {Ada: {current_hp: 91}, Bo: {current_hp: 95}, Cy: {current_hp: 93}, Di: {current_hp: 95}, Ed: {current_hp: 91}, Fay: {current_hp: 93}, Gil: {current_hp: 97}, Hal: {current_hp: 92}, Ivy: {current_hp: 92}}
---
name: Armor of vulnerability halves one kind of blow, and doubles the others
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: ["armor of vulnerability (bludgeoning)"]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: ["armor of vulnerability (piercing)"]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: ["armor of vulnerability (slashing)"]}
steps:
  - damage: {who: party, amount: 2, type: bludgeoning}
  - damage: {who: party, amount: 8, type: piercing}
  - damage: {who: party, amount: 20, type: slashing}
  - expect: {Ada: {current_hp: 43}, Bo: {current_hp: 52}, Cy: {current_hp: 70}}
---
name: Armor and trinkets give their armor class
# tells: (Stealth): 2
# tells: = 11 against DC 11
# tells: 10 against DC 12
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [elven chain], shield: none}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [glamoured studded leather], shield: none}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [mithral armor], shield: none}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bracers of defense], shield: none, armor: none}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bracers of defense], shield: none}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of protection], shield: none}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of protection], shield: none}
steps:
  - expect: {Ada: {ac: 14}, Bo: {ac: 13}, Cy: {ac: 18}, Di: {ac: 12}, Ed: {ac: 16}, Fay: {ac: 17}, Gil: {ac: 17}}
  - expect: {Cy: {speed: 30}}
  - check: {who: Cy, skill: stealth, dc: 1}
    rolls: {check: 2}
  - save: {who: Fay, ability: wis, dc: 11}
    rolls: {save: 10}
  - save: {who: Gil, ability: wis, dc: 12}
    rolls: {save: 10}
---
name: Belts and potions of giant strength set Strength
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [belt of frost giant strength]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [belt of stone giant strength]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [belt of cloud giant strength]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [belt of storm giant strength]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of frost giant strength]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of stone giant strength]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of cloud giant strength]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of storm giant strength]}
steps:
  - cast: {who: Ed, spell: potion of frost giant strength}
  - cast: {who: Fay, spell: potion of stone giant strength}
  - cast: {who: Gil, spell: potion of cloud giant strength}
  - cast: {who: Hal, spell: potion of storm giant strength}
  - expect: {Ada: {abilities: {str: 23}}, Bo: {abilities: {str: 23}}, Cy: {abilities: {str: 27}}, Di: {abilities: {str: 29}}, Ed: {abilities: {str: 23}}, Fay: {abilities: {str: 23}}, Gil: {abilities: {str: 27}}, Hal: {abilities: {str: 29}}}
---
name: A headband, ioun stones and a dwarven belt raise their scores
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [headband of intellect]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of insight]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of intellect]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of leadership]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [belt of dwarvenkind]}
steps:
  - expect: {Ada: {abilities: {int: 19}}, Bo: {abilities: {wis: 12}}, Cy: {abilities: {int: 12}}, Di: {abilities: {cha: 12}}, Ed: {abilities: {con: 12}}}
  - damage: {who: Ed, amount: 10, type: poison}
  - expect: {Ed: {current_hp: 95}}
---
name: Each manual and tome raises a score and its maximum by 2
rules: []
party:
  - {name: Ada, class: fighter, gear: [manual of bodily health], priorities: [str, con, dex, wis, cha, int]}
  - {name: Bo, class: fighter, gear: [manual of gainful exercise], priorities: [str, con, dex, wis, cha, int]}
  - {name: Cy, class: fighter, gear: [tome of clear thought], priorities: [str, con, dex, wis, cha, int]}
  - {name: Di, class: fighter, gear: [tome of leadership and influence], priorities: [str, con, dex, wis, cha, int]}
  - {name: Ed, class: fighter, gear: [tome of understanding], priorities: [str, con, dex, wis, cha, int]}
steps:
  - expect: {Ada: {abilities: {con: 17}, ability_max: {con: 22}}, Bo: {abilities: {str: 18}, ability_max: {str: 22}}, Cy: {abilities: {int: 11}, ability_max: {int: 22}}, Di: {abilities: {cha: 13}, ability_max: {cha: 22}}, Ed: {abilities: {wis: 15}, ability_max: {wis: 22}}}
---
name: Periapts keep off poison and disease
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [periapt of proof against poison]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [periapt of health]}
steps:
  - damage: {who: party, amount: 10, type: poison}
  - gain: {who: party, condition: poisoned}
  - gain: {who: party, condition: diseased}
  - expect: {Ada: {current_hp: 100, conditions: [diseased], without: [poisoned]}, Bo: {current_hp: 90, conditions: [poisoned], without: [diseased]}}
---
name: A spellguard shield hinders all magic, and a mantle only spells' saves
# tells: with disadvantage (spellguard-shield): 2
# tells: with advantage (spellguard-shield): 3
# tells: with advantage (mantle-of-spell-resistance): 4
# tells: against Gaze: 5
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [spellguard shield]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [mantle of spell resistance]}
steps:
  - fight:
      map: none
      max_rounds: 4
      enemies: [{name: Orc, hp: 200, spells: [fire bolt, sacred flame], actions: [{name: Gaze, range: 60, save: wis, dc: 15, properties: [magical], damage: 1 psychic}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, cast: fire bolt, target: Ada, rolls: {attack: 2}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc, use: gaze, target: Ada, rolls: {save: 3}}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo}
        - {round: 3, who: Orc, cast: sacred flame, target: Bo, rolls: {save: 4}}
        - {round: 4, who: Ada}
        - {round: 4, who: Bo}
        - {round: 4, who: Orc, use: gaze, target: Bo, rolls: {save: 5}}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: An ioun stone of awareness keeps off surprise
# tells: Ada attacks Orc
# never tells: Bo attacks Orc
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of awareness]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: []}
steps:
  - fight:
      surprised: party
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, rolls: {attack: 2}}
        - {round: 1, who: Bo, attack: Orc}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: A stone of absorption cancels a spell of level 4, and only a greater one that of level 5
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of absorption]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ioun stone of greater absorption]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, spells: [blight], slots: {4: 1, 5: 2}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, cast: blight, target: Ada}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc, cast: blight, target: Ada, level: 5, rolls: {save: 1, damage: 30}}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo}
        - {round: 3, who: Orc, cast: blight, target: Bo, level: 5}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 70, resources: {spell-absorption: 16}}, Bo: {current_hp: 100, resources: {spell-absorption: 45}}}
---
name: Eyes of the eagle help sight, and not hearing
# tells: (eyes-of-the-eagle): 2
# tells: (Perception)
# never tells: (eyes-of-the-eagle): 3
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [eyes of the eagle]}
steps:
  - check: {who: Ada, skill: perception, dc: 1}
    rolls: {check: 2}
  - check: {who: Ada, skill: perception, by: hearing, dc: 1}
    rolls: {check: 3}
---
name: Bracers of archery add 2 to a bow, and a frost brand 1d6 cold to a blade
# tells: 3 cold
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bracers of archery], weapons: [longbow, light crossbow]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [frost brand]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Orc, with: longbow, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 15, damage: [4, 3]}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, with: light crossbow, rolls: {attack: 15, damage: 4}}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
  - damage: {who: Bo, amount: 10, type: fire}
  - expect: {Orc: {current_hp: 183}, Bo: {current_hp: 95}}
---
name: A manta's cloak swims 60 feet, a ring 40 and gloves 30
# tells: to [12, 0]
# tells: to [8, 1]
# tells: to [6, 2]
# never tells: dashes
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [cloak of the manta ray], armor: none}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of swimming], armor: none}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [gloves of swimming and climbing], armor: none}
steps:
  - fight:
      map: ["WWWWWWWWWWWWW.", "WWWWWWWWWWWWW.", "WWWWWWWWWWWWW.", "WWWWWWWWWWWWW."]
      terrain: {W: {name: lake, water: true}}
      positions: {Ada: [0, 0], Bo: [0, 1], Cy: [0, 2], Orc: [13, 3]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [12, 0]}
        - {round: 1, who: Bo, move: [8, 1]}
        - {round: 1, who: Cy, move: [6, 2]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
---
name: Wings fly 60 feet, a carpet 40 and a potion 30
# tells: to [12, 0]
# tells: to [8, 1]
# tells: to [6, 2]
# never tells: dashes
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wings of flying], armor: none}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: ["carpet of flying (5 ft. × 7 ft.)"], armor: none}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [potion of flying], armor: none}
steps:
  - cast: {who: Ada, spell: wings of flying}
  - cast: {who: Cy, spell: potion of flying}
  - fight:
      map: [".~~~~~~~~~~~~.", ".~~~~~~~~~~~~.", ".~~~~~~~~~~~~.", ".~~~~~~~~~~~~."]
      positions: {Ada: [0, 0], Bo: [0, 1], Cy: [0, 2], Orc: [13, 3]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [12, 0]}
        - {round: 1, who: Bo, move: [8, 1]}
        - {round: 1, who: Cy, move: [6, 2]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 13, Cy.initiative: 7, Orc.initiative: 1}
---
name: Slippers climb a ledge for no more than a walk
# tells: Bo dashes
# never tells: Ada dashes
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [slippers of spider climbing], armor: none}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [], armor: none}
steps:
  - fight:
      map: [".LLLL", ".LLLL"]
      terrain: {L: {name: ledge, height: 20}}
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [4, 0]}
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, move: [1, 0]}
        - {round: 1, who: Bo, move: [1, 1]}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: Ointment heals 2d8+2 and ends poison, and a staff of healing cures for a charge a level
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [restorative ointment], current_hp: 10, conditions: [poisoned]}
  - {name: Bo, class: cleric, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of healing], current_hp: 10}
steps:
  - cast: {who: Ada, spell: restorative ointment}
    rolls: {healing: 9}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, cast: cure wounds, target: Bo, level: 4, rolls: {healing: 18}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 21, without: [poisoned], resources: {restorative-ointment: 2}}, Bo: {current_hp: at least 28, resources: {staff-of-healing: 6}}}
---
name: A wand of fear's cone costs 2 charges, a wand of paralysis 1, and both have DC 15
# tells: 15 against DC 15, success
# tells: Orc is paralyzed
# never tells: fleeing
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wand of fear, wand of paralysis]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: cone of fear, target: Orc, rolls: {Orc.save: 15}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: wand of paralysis, target: Orc, rolls: {Orc.save: 14}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-fear: 5, wand-of-paralysis: 6}}}
---
name: Wands of lightning bolts and polymorph cast at DC 15, the first a level higher for each charge
# tells: 10d6
# tells: 15 against DC 15, success
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wand of lightning bolts, wand of polymorph]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: lightning bolt, target: Orc, level: 5, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: polymorph, target: Orc, rolls: {Orc.save: 15}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {wand-of-lightning-bolts: 4, wand-of-polymorph: 6}}, Orc: {current_hp: 170}}
---
name: A staff of frost casts Cone of Cold for 5 charges, and resists cold
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of frost]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: cone of cold, target: Orc, rolls: {Orc.save: 1, damage: 36}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: cold}
  - expect: {Ada: {current_hp: 95, resources: {staff-of-frost: 5}}, Orc: {current_hp: 164}}
---
name: A staff of the woodlands adds 2 to spell attacks, and casts Barkskin for 2 charges
# tells: = 14 against AC 10
rules: []
party:
  - {name: Ada, class: druid, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of the woodlands]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: produce flame, target: Orc, rolls: {attack: 10}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: barkskin, target: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {ac: 16, resources: {staff-of-the-woodlands: 8}}}
---
name: A staff of thunder and lightning strikes for 9d6 and claps for 2d6, at DC 17
# tells: 9d6
# tells: 2d6
# tells: Orc is deafened
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of thunder and lightning]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: lightning strike, target: Orc, rolls: {Orc.save: 17, damage: 30}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: thunderclap of the staff, target: Orc, rolls: {Orc.save: 16, damage: 7}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: lightning strike, target: Orc}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 178}}
---
name: A staff of the magi conjures an elemental for 7 charges
# tells: Earth Elemental
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [staff of the magi]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: conjure elemental}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {staff-of-the-magi: 43}}}
---
name: A rod of lordly might terrifies at DC 17, and drains one that it can't paralyze
# tells: Orc is frightened
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [rod of lordly might], current_hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 30, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: terrify, target: Orc, rolls: {Orc.save: 16}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 15, damage: [3, 14], Orc.save: 16}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 57}, Orc: {current_hp: 10}}
---
name: A ring of shooting stars throws balls of lightning for 2 charges, and a star for 1
# tells: 4d12
# tells: 5d4
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of shooting stars]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: ball lightning, target: Orc, rolls: {Orc.save: 14, damage: 26}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: shooting star, target: Orc, rolls: {Orc.save: 15, damage: 12}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: two shooting stars, target: Orc, rolls: {Orc.save: [1, 1], damage: [10, 10]}}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {ring-of-shooting-stars: 1}}, Orc: {current_hp: 148}}
---
name: Two, three and four balls deal 5d4, 2d6 and 2d4
# tells: 5d4
# tells: 2d6
# tells: 2d4
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of shooting stars], resources: {ring-of-shooting-stars: {extra: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: two balls of lightning, target: [Orc, Hob], rolls: {Orc.save: 14, Hob.save: 15}}
        - {round: 1, who: Orc}
        - {round: 1, who: Hob}
        - {round: 2, who: Ada, use: three balls of lightning, target: [Orc, Hob], rolls: {Orc.save: 14, Hob.save: 15}}
        - {round: 2, who: Orc}
        - {round: 2, who: Hob}
        - {round: 3, who: Ada, use: four balls of lightning, target: [Orc, Hob], rolls: {Orc.save: 14, Hob.save: 15}}
        - {round: 3, who: Orc}
        - {round: 3, who: Hob}
    rolls: {Ada.initiative: 20, Orc.initiative: 10, Hob.initiative: 1}
  - expect: {Hob: {current_hp: 200}}
---
name: A ring of the ram deals 2d10 and pushes 5 feet for each charge
# tells: 4d10
# tells: pushed to [8, 0]
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of the ram]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: ring of the ram with two charges, target: Orc, rolls: {attack: 3, damage: 20}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: ring of the ram with three charges, target: Orc}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {ring-of-the-ram: 1}}, Orc: {current_hp: 180}}
---
name: Each more bead of a necklace adds 1d6
# tells: 9d6
# tells: 10d6
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [necklace of fireballs]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: two beads of fire, target: Orc, rolls: {Orc.save: 14, damage: 30}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: three beads of fire, target: Orc, rolls: {Orc.save: 15, damage: 30}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {necklace-of-fireballs: 1}}, Orc: {current_hp: 155}}
---
name: A ring of animal influence frightens a beast, and eyes of charming charm, at DC 13
# tells: against DC 13, failure
# tells: 13 against DC 13, success
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of animal influence, eyes of charming]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, type: beast, abilities: {int: 2}, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}, {name: Hob, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: fear, target: Orc, rolls: {Orc.save: 12}}
        - {round: 1, who: Orc}
        - {round: 1, who: Hob}
        - {round: 2, who: Ada, cast: charm person, target: Hob, rolls: {Hob.save: 13}}
        - {round: 2, who: Orc}
        - {round: 2, who: Hob}
    rolls: {Ada.initiative: 20, Orc.initiative: 10, Hob.initiative: 1}
  - expect: {Ada: {resources: {ring-of-animal-influence: 2, eyes-of-charming: 2}}}
---
name: A ring of invisibility hides its wearer until it attacks
# tells: (unseen target): 2
# tells: (unseen attacker): 3
# tells: Axe: 4
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of invisibility]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: ring of invisibility}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 2}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 3}}
        - {round: 2, who: Orc, attack: Ada, rolls: {attack: 4}}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A ring of air command casts Chain Lightning for 3 charges, and one of water Ice Storm for 2, at DC 17
# tells: against DC 17, failure
# tells: 17 against DC 17, success
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of air elemental command, ring of water elemental command]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: chain lightning, target: Orc, rolls: {Orc.save: 16}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: ice storm, target: Orc, rolls: {Orc.save: 17}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - damage: {who: Ada, amount: 10, type: lightning}
  - expect: {Ada: {current_hp: 95, resources: {ring-of-air-elemental-command: 2, ring-of-water-elemental-command: 3}}}
---
name: A circlet casts Scorching Ray at +5, and boots Levitate at will
# tells: 4 + 5 = 9
# tells: Ada casts Levitate
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [circlet of blasting, boots of levitation]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: scorching ray, target: Orc, rolls: {attack: [2, 3, 4]}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: levitate, target: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {circlet-of-blasting: 0}}}
---
name: A cape casts Dimension Door once a day, and a helm Teleport for a charge
# tells: Ada appears at [-10, 0]
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [cape of the mountebank, helm of teleportation]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: dimension door, at: [-10, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: teleport, target: Ada}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {cape-of-the-mountebank: 0, helm-of-teleportation: 2}}}
---
name: A decanter's geyser knocks down at DC 13, and pipes frighten at DC 15
# tells: Orc is prone
# tells: Orc is frightened
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [decanter of endless water, pipes of haunting]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: decanter of endless water, target: Orc, rolls: {Orc.save: 12, damage: 3}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: pipes of haunting, target: Orc, rolls: {Orc.save: 14}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {pipes-of-haunting: 2}}, Orc: {current_hp: 197}}
---
name: A gem of brightness blinds for 1 charge, or for 5 in a cone
# tells: 15 against DC 15, success
# tells: Orc is blinded
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [gem of brightness]}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: gem of brightness, target: Orc, rolls: {Orc.save: 15}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: flare of the gem, target: Orc, rolls: {Orc.save: 14}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: light of the gem}
        - {round: 3, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {gem-of-brightness: 44}}}
  - expect: {Ada: {conditions: [gem-light]}}
---
name: A gem of seeing shows the invisible, and a bottle's smoke hides them again
# tells: Longsword: 2
# tells: unseen target
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [gem of seeing, eversmoking bottle]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [1, 0]}
      max_rounds: 4
      enemies: [{name: Orc, hp: 200, conditions: [invisible], attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: gem of seeing}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 2}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: eversmoking bottle, at: [0, 0]}
        - {round: 3, who: Orc}
        - {round: 4, who: Ada, attack: Orc, rolls: {attack: 3}}
        - {round: 4, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A feather token's whip strikes at +9 for a bonus action
# tells: Ada attacks Orc with Dagger
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [whip feather token]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: whip feather token}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: whip feather token, target: Orc, rolls: {attack: 2, damage: 4}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 1}}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 191}}
---
name: A cloak turns its wearer into a bat in the gloom
# tells: takes the form of Bat
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [cloak of the bat]}
steps:
  - fight:
      light: dim
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: shape of a bat}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Each bowl, gem, ring and figurine calls its own creature
# tells: Ada still has its Water Elemental.
# tells: Bo still has its Fire Elemental.
# tells: Cy still has its Air Elemental.
# tells: Di still has its Earth Elemental.
# tells: Ed still has its Air Elemental.
# tells: Fay still has its Fire Elemental.
# tells: Gil still has its Water Elemental.
# tells: Hal still has its Djinni.
# tells: Ivy still has its Lion.
# tells: Jo still has its Elephant.
# tells: Kit still has its Giant Owl.
# tells: Lu still has its Griffon.
# tells: Ivy's Lion 2
# never tells: Ivy's Lion 3
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bowl of commanding water elementals]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [brazier of commanding fire elementals]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [censer of controlling air elementals]}
  - {name: Di, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [stone of controlling earth elementals]}
  - {name: Ed, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [air elemental gem]}
  - {name: Fay, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [fire elemental gem]}
  - {name: Gil, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [water elemental gem]}
  - {name: Hal, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ring of djinni summoning]}
  - {name: Ivy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [golden lions]}
  - {name: Jo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [marble elephant]}
  - {name: Kit, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [serpentine owl]}
  - {name: Lu, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [figurine of wondrous power]}
steps:
  - cast: {who: Ada, spell: bowl of commanding water elementals}
  - cast: {who: Bo, spell: brazier of commanding fire elementals}
  - cast: {who: Cy, spell: censer of controlling air elementals}
  - cast: {who: Di, spell: stone of controlling earth elementals}
  - cast: {who: Ed, spell: air elemental gem}
  - cast: {who: Fay, spell: fire elemental gem}
  - cast: {who: Gil, spell: water elemental gem}
  - cast: {who: Hal, spell: ring of djinni summoning}
  - cast: {who: Ivy, spell: golden lions}
  - cast: {who: Jo, spell: marble elephant}
  - cast: {who: Kit, spell: serpentine owl}
  - cast: {who: Lu, spell: figurine of wondrous power}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, immunities: [all]}]
      turns:
        - {round: 1, who: Orc}
    rolls: {Orc.initiative: 20}
---
name: The goats of travail and traveling
# tells: Ada's Giant Goat 1
# tells: Ada mounts
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [ivory goats]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, immunities: [all]}]
      turns:
        - {round: 1, who: Ada, use: goat of travail}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: goat of traveling}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {resources: {goat-of-travail: 0, goat-of-traveling: 23}}}
---
name: A brass horn calls 3d4+3 warriors, and a bronze one 4d4+4
# tells: Ada's Berserker 6
# tells: Bo's Berserker 8
# never tells: Ada's Berserker 7
# never tells: Bo's Berserker 9
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [brass horn of valhalla]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [bronze horn of valhalla]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Orc, hp: 200, immunities: [all]}]
      turns:
        - {round: 1, who: Ada, use: brass horn of valhalla, rolls: {summons: 3}}
        - {round: 1, who: Bo, use: bronze horn of valhalla, rolls: {summons: 4}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc}
    rolls: {Ada.initiative: 20, Bo.initiative: 10, Orc.initiative: 1}
---
name: A rust bag of tricks gives a brown bear on an 8
# tells: Ada's Brown Bear 1
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [rust bag of tricks]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 200, immunities: [all]}]
      turns:
        - {round: 1, who: Ada, use: rust bag of tricks, rolls: {bag-of-tricks: 8}}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: Each manual has made its golem
rules: []
party:
  - {name: Ada, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [manual of flesh golems]}
  - {name: Bo, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [manual of stone golems]}
  - {name: Cy, class: fighter, level: 1, styles: [], hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [manual of iron golems]}
steps:
  - expect: {Ada's Flesh Golem: {max_hp: 93}, Bo's Stone Golem: {max_hp: 178}, Cy's Iron Golem: {max_hp: 210}}
---
name: A wand of wonder's spells have DC 15
# tells: against Wonder of Slowness
# tells: against Wonder of Faerie Fire
# tells: against Wonder of Wind
# tells: against Wonder of Growth
# tells: against Wonder of Fire
# tells: against Wonder of Light
# tells: Orc gains slow
# tells: Orc gains faerie-fire
# tells: Orc is pushed
# tells: Orc is enlarged
# tells: 8d6
# tells: Orc is blinded
# tells: against DC 15, failure
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wand of wonder], tactics: {never: [shield]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [2, 0]}
      max_rounds: 6
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 5, Orc.save: 1}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 10, Orc.save: 1}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 20, Orc.save: 1}}
        - {round: 3, who: Orc}
        - {round: 4, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 53, Orc.save: 1}}
        - {round: 4, who: Orc}
        - {round: 5, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 79, Orc.save: 1}}
        - {round: 5, who: Orc}
        - {round: 6, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 95, Orc.save: 1}}
        - {round: 6, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: It may shrink its user, hide it, or fill the field with gas, butterflies or darkness
# tells: Ada is reduced
# tells: Ada is invisible
# tells: against Wonder of Stench
# tells: Wonder of Butterflies
# tells: Wonder of Darkness
rules: []
party:
  - {name: Ada, class: wizard, level: 1, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: [wand of wonder]}
steps:
  - fight:
      positions: {Ada: [0, 0], Orc: [12, 0]}
      max_rounds: 5
      enemies: [{name: Orc, hp: 200, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 69}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 84}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 30}}
        - {round: 3, who: Orc}
        - {round: 4, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 49}}
        - {round: 4, who: Orc}
        - {round: 5, who: Ada, use: wand of wonder, target: Orc, rolls: {wonder: 58}}
        - {round: 5, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
---
name: A scroll's bonus and DC go by its level
# tells: 2 + 5 = 7
# tells: against DC 13, failure
# tells: 15 against DC 15, success
# tells: 17 against DC 17, success
# tells: against DC 18, failure
rules: []
party:
  - {name: Ada, class: wizard, level: 13, hp: 100, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}, gear: ["spell scroll (cantrip)", "spell scroll (2nd)", "spell scroll (4th)", "spell scroll (6th)", "spell scroll (7th)"], spells: []}
steps:
  - fight:
      map: none
      max_rounds: 5
      enemies: [{name: Orc, hp: 900, attacks: [{name: Axe, to_hit: 5, damage: 10 slashing}]}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Orc, rolls: {attack: 2}}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada, cast: shatter, target: Orc, rolls: {Orc.save: 1}}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada, cast: banishment, target: Orc, rolls: {Orc.save: 15}}
        - {round: 3, who: Orc}
        - {round: 4, who: Ada, cast: circle of death, target: Orc, rolls: {Orc.save: 17}}
        - {round: 4, who: Orc}
        - {round: 5, who: Ada, cast: finger of death, target: Orc, rolls: {Orc.save: 1}}
        - {round: 5, who: Orc}
    rolls: {Ada.initiative: 20, Orc.initiative: 1}
