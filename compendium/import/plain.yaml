# How a sentence is made plain before the phrases of traits.yaml are tried on it. Each is a regular expression over whole
# words, with what takes its place, in this order. Only words that mean the same in a rule belong together.
"it's": it is
'they|them|itself|herself|himself|themsel(?:f|ves)': it
'ongoing(?= \w+ damage| damage)': ''
'in addition|additionally': and
'any time|each time|every time|whenever|when': if
'(?:as|so) long as': while
'on all': 'on'
'an?|the|any|that|this|these|those|its|also|magically|which|who': ''
'saving throws?|saves': save
'attack rolls?|attacks': attack
'(?:ability )?checks?': check
'ABILITY \(([a-z ]+)\)': $1
'hostile creatures?|enemies|foes?|opponents?': enemy
'allies|(?:allied|friendly) creatures?': ally
'(?:target )?creatures?|targets?': creature
"(creature|enemy)(?:'s|s')": $1
'(?:each of )?turns|each turn': turn
'beginning': start
'(?:gains?|gets?|have) ((?:dis)?advantage)': has $1
'hit points?': hp
'additional': extra
'(?:does|do|deal|inflicts?)(?= extra| double| \d)': deals
'can choose to|may|is able to': can
'must (?:succeed on|make successful|pass)': must make
'under water': underwater
'armor class': ac
