# JSON that is recognised and not read, by a field that gives it away.
character/attribs: a character exported from Roll20
attribs: a character exported from Roll20
saveVersion: a monster of the 5e Monster Maker
build/ancestry: a Pathbuilder character
creatures/0/denormalizedStats: a Dicecloud character
Combatants: an encounter of Improved Initiative
