# The armor of Tetra-cube's generator, by the names that its files use.
padded armor: {ac: 11}
leather armor: {ac: 11}
studded leather: {ac: 12}
hide armor: {ac: 12, most_dex: 2}
chain shirt: {ac: 13, most_dex: 2}
scale mail: {ac: 14, most_dex: 2}
breastplate: {ac: 14, most_dex: 2}
half plate: {ac: 15, most_dex: 2}
ring mail: {ac: 14, most_dex: 0}
chain mail: {ac: 16, most_dex: 0}
splint: {ac: 17, most_dex: 0}
plate: {ac: 18, most_dex: 0}
