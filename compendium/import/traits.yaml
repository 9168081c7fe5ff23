# How the paragraphs of an imported stat block become traits. Every entry that fits a paragraph is used, whatever the
# paragraph's name. A sentence is understood only if each of its words is in a phrase below, under "words", or under
# "common". Any other sentence is quoted in a note, and if it may hold a limit the trait is left out.
#
#   trait      what it gives; left out, the words are understood and can't change a fight
#   says       phrases that the text must hold
#   words      the other words that its sentences may have; each may also end in s
#   allows     phrases that they may have, which the rule plays anyway
#   needs      the trait's numbers, each the first group of a phrase; without one of them the entry doesn't fit
#   may        numbers that it can do without
#   named      the paragraph's name as a key, if only that name will do
#   limit      uses in the brackets after the name that the rule has too; "amount/" takes them as the amount
#   sets_off   where the text of the action that the trait sets off begins
#   gives      a property of all the creature's weapon attacks
#   color      a sentence with one of its phrases may also have any word that is no term of the game
#   weakness   it is played whatever else the paragraph says
#
# Phrases are regular expressions over lower-case text in which the creature is "it" and distances read "30 ft". DAMAGE
# stands for "7 (2d6) fire damage", TYPES for "acid or fire", and NOUN for a word that is no term of the game.
- common: it its the a an and or of to on in is are has have can be that this as with also all any

# Attack
- trait: pack-tactics
  says: ['advantage on (?:an |its )?attacks?', 'all(?:y|ies)\b', 'within 5 ft|adjacent']
  words: roll against creature target if at least one isn't incapacitated when capable attacking doesn't condition
- trait: blood-frenzy
  says: ['advantage on melee attack rolls against', 'doesn''t have all (?:of )?its hit points|isn''t at (?:its )?(?:maximum|full) hit points']
  words: creature
- trait: bloodied-fury
  says: ['^(?:while bloodied, )?it has advantage on attack rolls(?: while (?:it is )?bloodied)?\.', bloodied]
- trait: bloodied-frenzy
  says: ['^while bloodied, it has advantage on attack rolls and saving throws\.']
- trait: reckless
  says: ['at the start of its turn', 'advantage on (?:all )?melee (?:weapon )?attack', 'attack(?: roll)?s against it have advantage']
  words: gain choose roll make during turn but until start next
- trait: ambusher
  says: ['advantage on attack rolls against (?:any |a )?(?:creatures? (?:that )?it (?:has )?surprise[ds]|surprised (?:creature|target)s?)']
  words: first round combat
- trait: assassinate
  says: ['advantage on attack rolls against any creature that hasn''t taken a turn', 'surprised creature is a critical hit']
  words: during first turn hit score against
- trait: surprise-attack
  says: ['surprises a creature and hits it with an attack']
  needs: &extra {damage: 'extra (DAMAGE)'}
  words: if during first round combat target take from attack
- trait: martial-advantage
  named: martial-advantage
  says: ['within 5 ft of an ally']
  needs: *extra
  limit: 1/turn
  words: once per turn deal creature hit weapon attack if isn't incapacitated
- trait: sneak-attack
  named: sneak-attack
  says: ['ha[sd] advantage', 'or (?:when|if) the target is within 5 ft of (?:an ally|one of its allies)']
  needs: *extra
  limit: 1/turn
  words: once per turn deal does when hit target weapon attack roll isn't incapacitated doesn't disadvantage
- trait: charge
  says: ['straight|toward']
  needs:
    range: &run 'moves at least (\d+) ft'
    attack: &hit 'hits (?:it|that creature|that target) with (?:an?|its) ([\w ]{1,30}?)(?: attack| on the)'
    damage: '(?:extra|additional) (DAMAGE)'
  words: &running if straight line directly toward target creature then same turn take attack
  sets_off: '(?<=\. )(?:if the target is|the target must)|(?<=damage and )must|(?<=damage, and )(?:the target )?must'
- trait: pounce
  says: [&prone 'strength saving throw or (?:be knocked|fall) prone']
  needs: {range: 'moves at least (\d+) ft(?!.*(?:extra|additional) \d)', attack: *hit, dc: 'must (?:succeed on a|make a successful) dc (\d+)'}
  may: {action: 'if the target is (?:knocked )?prone, it can (?:immediately )?make (?:one|a) (?:attack with its )?([\w ]{1,30}?)(?: attack)? against it as a bonus action'}
  words: *running
- trait: rampage
  says: ['reduces a creature to 0 hit points with a melee attack on its turn', 'bonus action to move up to half its speed']
  needs: {attack: 'make (?:an?|one) ([\w ]{1,30}?) attack'}
  words: when take use
- {trait: grappler, says: ['advantage on attack rolls against (?:any |a )?creatures? (?:grappled by it|it (?:is grappling|has grappled))']}
- {trait: siege-monster, says: ['deals double damage to objects and structures']}
- {gives: magical, says: ['its (?:weapon )?attacks are magical']}
- says: ['(?:already )?included (?:in (?:the|its) (?:attacks?|actions?(?: list)?|damage|ac|armor class)|below|above)|already included']
  may: {damage: 'extra (DAMAGE|die)'}
  allows: ['DAMAGE', 'its (?:strength|dexterity|constitution|intelligence|wisdom|charisma) (?:modifier|bonus)']
  words: when hit weapon melee metal deal do one damage attack ranged add added armor class ac
- {says: ['its (?:ac|armor class) includes its (?:constitution|intelligence|wisdom|charisma) modifier'], words: while wearing no armor wielding shield}

# Defense
- trait: magic-resistance
  says: ['advantage on (?:all )?saving throws against (?:all other )?spells (?:and|or) (?:other )?magic(?:al)? effects']
- trait: legendary-resistance
  named: 'legendary-resistances?'
  says: ['fails a saving throw', 'succeeds? instead']
  limit: amount/
  words: if when choose
- trait: limited-magic-immunity
  says: ['can''t be affected or detected by spells|immune to spells']
  needs: {amount: 'of (\d)\w\w level or lower'}
  words: unless wishe affected
- trait: regeneration
  needs: {amount: 'regains (\d+) hit points'}
  says: ['regains \d+ hit points at the (?:start|beginning) of (?:each of )?its turn|at the (?:start|beginning) of (?:each of )?its turns?, it regains']
  may: {types: 'if it takes (TYPES) damage, (?:this trait|(?:its )?regeneration) doesn''t (?:function|work) (?:at the start of|on) its next turn'}
  allows: ['(?:if|as long as|provided) it has at least (?:1|one) hit point']
- trait: regenerates-from-zero
  says: ['regains \d+ hit points', '(?:dies|is destroyed) only if it starts its turn (?:with|at) 0 hit points and doesn''t regenerate']
- trait: parry
  says: ['against (?:one|a) melee attack that would hit it']
  needs: {amount: '(?:adds |raises its ac by )(\d+)'}
  words: ac do so must see able attacker wielding melee weapon
- trait: parry
  says: ['trigger: it is hit by a melee attack roll while holding a weapon', 'against that attack, possibly causing it to miss']
  needs: {amount: 'response: it adds (\d+) to its ac'}
- trait: relentless
  says: ['that would reduce it to 0 hit points, it is reduced to 1 hit point instead']
  needs: {amount: 'if it takes (\d+) damage or less'}
  limit: 1/short-rest
- trait: undead-fortitude
  says: ['reduces it to 0 hit points', 'constitution saving throw', '5 (?:\+|plus) the damage taken', 'drops to 1 hit point instead']
  words: if damage must make dc unless radiant from critical hit success successful save
- trait: absorption
  says: ['regains (?:a number of )?hit points equal to the (?:TYPE )?damage']
  needs: {types: 'subjected to (TYPES) damage'}
  words: whenever when take no damage instead dealt
- trait: split
  says: ['splits into two new', 'at least 10 hit points']
  needs: {types: 'subjected to (TYPES) damage'}
  allows: ['new NOUN']
  words: when medium larger if each hit point equal half original rounded down one size smaller than
- {trait: evasion, says: ['dexterity saving throw', 'no damage (?:if it succeeds|on a success(?:ful save)?)', 'only half damage (?:if it fails|on a fail(?:ure|ed one|ed save))'], words: if when subjected effect allow make take only half damage instead saving throw against for}
- {trait: fey-ancestry, says: ['advantage on saving throws against being charmed', 'magic can''t put it to sleep']}
- {trait: immutable-form, says: ['immune to (?:any )?spells? (?:or|and) effects? that would alter its form|^it can''t shape-shift']}
- {trait: turn-resistance, says: ['^it has advantage on saving throws against (?:any )?effects? that turns? undead']}
- {trait: turn-defiance, says: ['it and any (?:other )?ghouls within 30 ft of it have advantage on saving throws against effects that turn undead']}
- {trait: sure-footed, says: ['advantage on strength and dexterity saving throws made against effects that would knock it prone']}
- {trait: gnome-cunning, says: ['advantage on (?:all )?intelligence, wisdom,? and charisma saving throws against magic\b']}
- {trait: two-heads, says: ['advantage on wisdom \(perception\) checks and on saving throws against being blinded, charmed, deafened, frightened, stunned, (?:and|or) knocked unconscious']}
- {trait: steadfast, says: ['can''t be frightened while it can see an allied creature within 30 ft of it']}
- {trait: reactive, says: ['can take one reaction on every turn (?:in|of) (?:a )?combat']}
- {trait: always-invisible, says: ['^it (?:is invisible|has the invisible condition)\.']}
- {trait: inscrutable, says: ['immune to any effect that would sense its emotions or read its thoughts', divination], words: well spell refuse wisdom insight check made ascertain intention sincerity disadvantage}
- {trait: amphibious, says: ['can breathe (?:both )?(?:air (?:and|or) water|water and air)'], words: equal ease}
- {trait: breathes-only-water, says: ['can breathe only under ?water|can only breathe under ?water|breathes only water'], weakness: true}
- {trait: holds-breath, says: [hold its breath], needs: {amount: 'for (?:up to )?(\d+) minutes'}}
- {trait: needs-no-air, says: ['doesn''t (?:require|need) (?:air|to breathe)'], words: food drink sleep sustenance eat water}
- {trait: devils-sight, says: ['magical darkness doesn''t (?:impede|impair) its darkvision']}
- {trait: echolocation, says: ['can''t use (?:its )?blindsight while deafened'], weakness: true}
- trait: harmful-body
  says: ['hits it with a melee attack']
  needs: {damage: 'melee attack (?:while )?within 5 ft(?: of it)? takes (DAMAGE)'}
  words: creature enemy who touche
- trait: damage-aura
  says: ['at the start of each of its turns']
  needs: {range: 'turns, each creature within (\d+) ft', damage: 'turns, each creature within \d+ ft(?: of it)? takes (DAMAGE)(?=[.,]? (?!or)|\.)'}
  words: flammable object aura aren't being worn carried ignite
- {trait: barbed-hide, says: ['at the start of each of its turns'], needs: {damage: 'it deals (DAMAGE) to any creature grappling it'}}
- {trait: death-burst, says: ['^when it (?:dies|is (?:reduced to 0 hit points|destroyed|killed|slain)),'], sets_off: '(?<=dies, |points, |destroyed, |killed, |slain, )'}
- {trait: death-burst, says: ['^it explodes when it dies\.'], sets_off: '(?<=dies\. )\w+ saving throw'}

# Senses and guile
- {trait: keen-sight, says: [&keen 'advantage on (?:wisdom \()?perception\)? checks (?:that rely|relying|based) on', '\b(?:sight|vision)\b']}
- {trait: keen-hearing, says: [*keen, '\bhearing\b']}
- {trait: keen-smell, says: [*keen, '\b(?:smell|scent)\b']}
- {trait: stone-camouflage, says: [&hides 'advantage on (?:dexterity \()?stealth\)? checks', 'in rocky terrain'], words: made hide}
- {trait: snow-camouflage, says: [*hides, 'in snowy terrain'], words: made hide}
- {trait: underwater-camouflage, says: [*hides, 'while (?:it''s |it is )?underwater'], words: made hide}
- trait: false-appearance
  says: ['(?:remains|is|while) motionless', 'indistinguishable from']
  words: while terrain
  color: true
- trait: shapechanger
  says: ['^it shape-shifts (?:into|to resemble)', 'statistics(?:, other than its size,)? are the same in each form']
  allows: ['any equipment it is wearing or carrying isn''t transformed']
  color: true
- trait: shapechanger
  says: ['can use (?:its|an) action to (?:polymorph|change|transform) into', 'statistics(?:, other than its size,)? are (?:the same|unchanged)']
  allows: ['any equipment it is wearing or carrying (?:isn''t transformed|transforms with it)', 'it reverts to its true form if it dies']
  words: each
  color: true
- {trait: web-sense, says: ['in contact with a web, it knows the (?:exact )?location of any other creature in contact with the same web'], words: while}
- {trait: glows, says: ['dim light (?:for|in|to) an additional \d+ ft'], needs: {range: 'sheds bright light in an? (\d+) ft[ -]radius(?= and dim light \w+ an additional \1 ft)'}}

# Movement
- {trait: aggressive, says: ['as a bonus action, it can move up to its speed toward (?:a hostile creature|an enemy)(?: that)? it can see']}
- {trait: nimble-escape, says: ['take the disengage or hide action as a bonus action'], words: each turn}
- {trait: cunning-action, says: ['take the dash, disengage,? or hide action', bonus action], words: each turn use}
- {trait: shadow-stealth, says: ['in dim light or darkness', '\bhide\b', as a bonus action], words: while if when it's take action}
- {trait: flyby, says: ['doesn''t provoke (?:an )?opportunity attacks? when it flies out of (?:an enemy|a creature)''s reach']}
- trait: incorporeal-movement
  says: ['can move through (?:other )?creatures and objects as if they were difficult terrain']
  allows: ['takes DAMAGE if it ends its turn inside an? (?:solid )?object']
- {trait: amorphous, says: ['can (?:move|pass) through (?:a space|an opening) as narrow as 1 inch(?: wide)? without (?:squeezing|expending extra movement to do so)']}
- {trait: tunnels, says: ['can burrow through solid rock at half its burrow(?:ing)? speed'], allows: ['leaves an? \d+ ft[ -](?:diameter|wide)(?:, \d+ ft high)? tunnel in its wake']}
- {trait: web-walker, says: ['ignores movement restrictions (?:caused|imposed) by web(?:bing|s)']}
- {trait: ice-walk, says: ['move across and climb icy surfaces without needing to make an ability check'], allows: ['additionally, difficult terrain composed of ice or snow doesn''t cost it extra move?ment']}
- trait: freedom-of-movement
  says: ['ignores difficult terrain, and magical effects can''t reduce its speed or cause it to be restrained', 'spend 5 ft of movement to escape from nonmagical restraints or being grappled']
- trait: swarm
  says: ['can occupy another creature''s space', 'can''t (?:regain|gain) hit points or (?:gain )?temporary hit points']
  allows: ['move through any opening large enough for an?(?: NOUN){1,4}']
  words: vice versa
  weakness: true
# Its climbing speed is all that a map asks for.
- {says: ['can climb (?:even on )?(?:difficult|sheer) surfaces'], words: including upside down along ceiling without needing requiring make ability check}

# Weaknesses
- {trait: sunlight-sensitivity, says: ['while in (?:direct )?sunlight, it has disadvantage on attack rolls,? (?:as well as|and) (?:on )?(?:wisdom \()?perception\)? checks that rely on sight'], weakness: true}
- {trait: light-sensitivity, says: ['while in bright light, it has disadvantage on attack rolls,? (?:as well as|and) (?:on )?(?:wisdom \()?perception\)? checks that rely on sight'], weakness: true}
- {trait: sunlight-weakness, says: ['while in sunlight, it has disadvantage on (?:attack rolls, ability checks,? and saving throws|d20 tests)'], weakness: true}
- {trait: sun-shy, says: ['while in sunlight, it has disadvantage on ability checks and attack rolls'], weakness: true}
- trait: sunlight-hypersensitivity
  says: ['while in sunlight, it has disadvantage on attack rolls and ability checks']
  needs: {damage: 'takes (DAMAGE) (?:when|if) it starts its turn in sunlight'}
  weakness: true
- {trait: water-susceptibility, says: ['for every 5 ft it moves in water, or for every gallon of water splashed on it, it takes 1 cold damage'], weakness: true}
- trait: aversion
  says: ['it has disadvantage on attack rolls and ability checks until the end of its next turn']
  needs: {types: &takes 'if it takes (TYPES) damage'}
  weakness: true
- {trait: freeze, says: [until the end of its next turn], needs: {types: *takes, amount: 'its speed is reduced by (\d+) ft'}, words: partially freeze, weakness: true}
- trait: antimagic-susceptibility
  says: ['incapacitated while in the area of an antimagic field', 'if targeted by dispel magic, it must succeed on a constitution saving throw against the caster''s spell save dc or fall unconscious for 1 minute']
  weakness: true
- trait: berserk
  says: ['roll a d6\. on a 6, it goes berserk|roll a d6|on a 6, it goes berserk']
  needs: {amount: 'whenever it starts its turn with (\d+) hit points or fewer'}
  words: each turn while berserk attack nearest creature see
  weakness: true

# What can't change a fight
- {says: ['can (?:communicate|speak|talk|converse) (?:telepathically )?(?:with|to)'], words: if, color: true}
- {says: ['can mimic'], allows: ['a creature that hears the \w+ can tell they are imitations with a successful dc \d+ wisdom \(insight\) check'], words: creature, color: true}
- says: ['(?:advantage|disadvantage) on (?:(?:(?:intelligence|wisdom|charisma) \()?(?:arcana|history|nature|religion|insight|survival|persuasion|performance|deception|intimidation|animal handling)\)?(?:,| and| or|, and)? ){1,4}checks']
  words: they spell creature when
  color: true
- {says: ['doesn''t (?:require|need) (?:food|sleep|sustenance)'], words: food drink sleep sustenance water}
- {says: ['can perfectly recall any path|leaves? no tracks|can''t be tracked|discern true north|always knows (?:which way is north|the direction)'], words: when while except, color: true}
- {says: ['(?:long|high) jump'], allows: ['\d+ ft'], words: up without running start}
- {says: ['can see (?:up to )?\d+ ft into the ethereal plane when it is on the material plane'], words: vice versa}
- {says: ['is considered to be an? \w+(?: \w+)? for the purpose of determining its carrying capacity']}
- says: ['(?:gains a new body|returns to life|comes back to life|rises again|re-?forms)[a-z ]{0,40} (?:in|after|within) (?:\d+d\d+|\d+) (?:days|hours)']
  allows: ['(?:if|when) (?:it (?:dies|is destroyed)|destroyed)', 'regaining all (?:of )?its hit points']
  color: true
- {says: ['^if it dies outside', 'gains a new body instantly, reviving with all its hit points somewhere'], color: true}

# These need numbers, actions or resources that a name doesn't tell, so a feature of the same name is not taken for them.
- not_by_name: [gaze, squeeze, swallow, latches, blood-drain, follow-up, leadership, multiple-heads, petrification,
    strength-drain, death-glare, consume-life, possession, luring-song, action-surge, arcane-recovery, natural-recovery,
    aura-of-courage, aura-of-devotion, aura-of-protection, brutal-critical, cutting-words, dark-ones-own-luck,
    destroy-undead, diamond-soul, divine-strike, eldritch-master, elemental-affinity, frenzy, hurl-through-hell,
    indomitable, infernal-legacy, overchannel, peerless-skill, quivering-palm, relentless-endurance, song-of-rest,
    stroke-of-luck, stunning-strike, legendary-resistance, trampling-charge, rock-catching, gibbering, death-burst,
    unnerving-mask, aura]
