# The sentences that the rule builder offers, and the DRL behind each.
#
# A phrase is "on" a type of the vocabulary, and {it} is a thing of that type. It is offered at an occasion only if the
# vocabulary has such a thing there, and allows each member that the phrase uses of it. Any other {name} is a blank, but for
# {own}, a mark that belongs to the rule. A blank that "say" leaves out is shown after the sentence, under its "means".

blanks:
  # A number or dice becomes a setting of this name. An amount is one of the phrases under "amounts".
  dc: {number: 12, min: 1, max: 40, means: The DC to reach.}
  face: {number: 1, min: 1, max: 20, means: What the d20 shows.}
  lowest: {number: 19, min: 2, max: 20, means: The lowest roll that is a critical hit.}
  margin: {number: 5, min: 1, max: 40, means: By how much.}
  chance: {number: 50, min: 0, max: 100, means: "The chance, in percent."}
  percent: {number: 50, min: 0, max: 1000, means: "The share, in percent."}
  feet: {number: 5, min: 5, max: 1000, means: The distance in feet.}
  levels: {number: 1, min: 1, max: 6, means: The levels of exhaustion.}
  failures: {amount: 1, min: 0, max: 3, means: The failed death saves.}
  round: {number: 1, min: 1, max: 1000, means: The round.}
  time: {number: 1, min: 0, max: 10000, means: "How long, in the unit that the rule gives."}
  spell_level: {number: 1, min: 0, max: 9, means: The level of the spell.}
  later_by: {number: 10, min: 0, max: 40, means: How far below its initiative the turn comes.}
  low_face: {number: 1, min: 1, max: 12, means: The highest face that is rolled again.}
  shift: {number: -1, min: -30, max: 30, means: "What is added, or taken off if negative."}
  speed: {number: -10, min: -120, max: 120, means: "The feet added to speed, or taken off if negative."}
  bonus: {amount: 2, min: -30, max: 30, means: What is added.}
  penalty: {amount: 2, min: 0, max: 30, means: What is taken off.}
  extra: {amount: 2, min: 0, max: 10000, means: The damage that is added.}
  less: {amount: 1, min: 0, max: 10000, means: The damage that is taken off.}
  damage: {amount: 3, min: 0, max: 10000, means: The damage.}
  hit_points: {amount: 5, min: 0, max: 10000, means: The hit points.}
  points: {amount: 1, min: 0, max: 10000, means: How many.}
  limit: {amount: 5, min: 0, max: 10000, means: What it is compared with.}
  value: {amount: 1, min: 0, max: 10000, means: The number that is tested.}
  dice: {dice: 1d4, means: The dice.}
  other: {creature: true}
  roll: {name: "", means: Name of the roll}
  counter: {name: scars}
  resource: {name: luck}
  item: {name: potion-of-healing}
  own_condition: {name: rattled}
  action: {name: fireball}
  trait: {name: rage}
  field: {field: minion, means: Whether the rule counts it in.}
  words: {text: is shaken.}
  is: {choices: {is: "", is not: "!"}}
  has: {choices: {has: "", does not have: "!"}}
  can: {choices: {can: "", can't: "!"}}
  does: {choices: {does: "", does not: "!"}}
  compare: {choices: {at least: ">=", at most: "<=", exactly: "==", more than: ">", less than: "<"}}
  equals: {choices: {is: "==", is not: "!="}}
  unit: {choices: {minutes: minutes, rounds: rounds, hours: hours, days: days}}
  part: {choices: {bonus action: BONUS_ACTION, action: ACTION, reaction: REACTION}}
  armor: {choices: {heavy armor: Armor.HEAVY, medium armor: Armor.MEDIUM, light armor: Armor.LIGHT, no armor: Armor.NONE}}
  ability: {choices: {Constitution: CON, Strength: STR, Dexterity: DEX, Intelligence: INT, Wisdom: WIS, Charisma: CHA}}
  skill: {constants: Skill}
  type: {constants: DamageType, first: bludgeoning}
  kind: {constants: CreatureType, first: undead, in_full: true}
  size: {constants: Size, first: medium}
  class: {words: [barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard]}
  state:
    words: [bloodied, blinded, charmed, deafened, frightened, grappled, incapacitated, invisible, paralyzed, petrified, poisoned, prone,
            restrained, stunned, unconscious]
  condition:
    words: [prone, blinded, charmed, deafened, frightened, incapacitated, invisible, paralyzed, petrified, poisoned, restrained, stunned,
            unconscious]
  against: {words: [frightened, charmed, poisoned, paralyzed, stunned]}
  rolls:
    words: [attacks, melee attacks, ranged attacks, attacks against it, saves, checks, initiative, death saves, concentration saves,
            str saves, dex saves, con saves, int saves, wis saves, cha saves]
  sort: {words: [saves, attacks, checks, initiative, death saves, concentration saves]}
  saves: {words: [str saves, dex saves, con saves, int saves, wis saves, cha saves, death saves, concentration saves]}
  checks: {words: [initiative, str checks, dex checks, con checks, int checks, wis checks, cha checks]}
  gear: {choices: {shield: withoutShield, armor: withoutArmor}}
  edge: {choices: {disadvantage: disadvantageOn, advantage: advantageOn}}
  barred:
    choices: {take reactions: Barred.REACT, take bonus actions: Barred.USE_BONUS_ACTION, move: Barred.MOVE, cast spells: Barred.CAST,
              regain hit points: Barred.HEAL}
  until:
    choices:
      until its next turn ends: .untilItsTurnEnds()
      until its next turn starts: .untilItsTurnStarts()
      until this turn ends: .untilThisTurnEnds()
      until the fight ends: .untilTheFightEnds()
      until its next rest: .untilShortRest()
      until its next long rest: .untilLongRest()
      until something ends it: ""
  span:
    choices:
      a turn: .untilThisTurnEnds()
      a round: .untilItsTurnStarts()
      a fight: .untilTheFightEnds()
      between rests: .untilShortRest()
      between long rests: .untilLongRest()
      ever: ""

# "as" names the event in the DRL. "each" is a list of creatures, for every one of which the rule is tried.
when:
  Attacks:
    attack: {say: an attack is about to be rolled, event: AttackRoll, as: roll, people: {attacker: the attacker, target: the target}}
    attack-rolled: {say: an attack's d20 is on the table, event: AttackRolled, people: {attacker: the attacker, target: the target}}
    hit: {say: "an attack has hit, and its damage is about to be rolled", event: Hit, as: hit, people: {attacker: the attacker, target: the target}}
    attack-ended: {say: an attack is over, event: AttackEnded, people: {attacker: the attacker, target: the target}}
    opportunity: {say: an opportunity attack is about to be made, event: OpportunityAttack, as: attack, people: {attacker: the attacker, target: the target}}
  Saves and checks:
    d20: {say: any d20 is about to be rolled, event: D20Roll, as: roll, people: {creature: the roller}}
    save: {say: a save is about to be rolled, event: SavingThrow, as: roll, people: {creature: the roller, source: whoever forces it}}
    save-rolled: {say: a save's d20 is on the table, event: SaveRolled, people: {creature: the roller}}
    death-save: {say: a death save is about to be rolled, event: DeathSave, as: roll, people: {creature: the roller}}
    check: {say: a check or initiative is about to be rolled, event: AbilityCheck, as: roll, people: {creature: the roller}}
    check-rolled: {say: a check's d20 is on the table, event: CheckRolled, people: {creature: the roller}}
  Damage and healing:
    damage-roll: {say: the damage of an attack or a spell is about to be rolled, event: DamageRoll, as: damage, people: {attacker: the attacker, target: the target}}
    incoming: {say: damage is about to land, event: IncomingDamage, people: {creature: the victim, blow.source: whoever deals it}}
    damaged: {say: a creature has taken damage, event: DamageTaken, people: {creature: the victim, blow.source: whoever dealt it}}
    dropping: {say: a creature is about to drop to 0 hit points, event: Dropping, as: fall, people: {creature: the victim, blow.source: whoever deals it}}
    dropped: {say: a creature has dropped to 0 hit points, event: DroppedToZero, people: {creature: the victim, blow.source: whoever dealt it}}
    death-save-failed: {say: a creature has failed a death save, event: DeathSaveFailed, people: {creature: the creature}}
    stabilized: {say: a dying creature has become stable, event: Stabilized, people: {creature: the creature}}
    died: {say: a creature has died, event: Died, people: {killer: the killer, creature: the dead creature}}
    healing: {say: a creature is about to be healed, event: Healing, as: healing, people: {creature: the patient, healer: the healer}}
    healed: {say: a creature has been healed, event: Healed, as: healing, people: {creature: the patient, healer: the healer}}
  Turns and fights:
    fight: {say: a fight starts, event: FightStarted, each: game.creatures(), people: {creature: each creature}}
    round: {say: a round starts, event: RoundStarted, each: game.creatures(), people: {creature: each creature}}
    order: {say: a creature's turns in a round are settled, event: TurnOrder, as: order, people: {creature: the creature}}
    turn: {say: a creature's turn starts, event: TurnStarted, people: {creature: the creature}}
    turn-ended: {say: a creature's turn ends, event: TurnEnded, people: {creature: the creature}}
    moved: {say: a creature has moved, event: Moved, people: {creature: the creature}}
    fight-ended: {say: a fight is over, event: FightEnded, each: game.party(), people: {creature: each of the party}}
    appeared: {say: a creature enters the story, event: CreatureAppeared, people: {creature: the creature}}
  Spells and actions:
    spell-allowed: {say: a creature wants to cast a spell, event: SpellAllowed, as: cast, people: {creature: the caster}}
    spell: {say: a spell is about to take effect, event: SpellCast, as: cast, people: {caster: the caster}}
    cost: {say: the cost of an action or spell is worked out, event: ActionCost, as: cost, people: {creature: the creature}}
    used: {say: an action or spell is over, event: ActionUsed, people: {creature: the creature}}
    gaining: {say: a creature is about to gain a condition, event: GainingCondition, as: gaining, people: {creature: the creature, source: whoever causes it}}
  Rests:
    rest: {say: the party starts a rest, event: RestStarted, as: rest}
    recovering: {say: a long rest is about to restore a creature, event: Recovering, as: rest, people: {creature: the creature}}
    rested: {say: a creature has rested, event: Rested, people: {creature: the creature}}

# "first" is done before all that follows "then". "late" has the rule fire after all others.
only_if:
  Who it is:
    pc: {on: Creature, say: "{it} {is} a PC", drl: "{is}{it}.pc"}
    enemy: {on: Creature, say: "{it} {is} an enemy of the party", drl: "{is}{it}.enemy"}
    class: {on: Creature, say: "{it} {is} a {class}", drl: "{is}{it}.hasClass({class})"}
    kind: {on: Creature, say: "the type of {it} {equals} {kind}", drl: "{it}.type {equals} {kind}"}
    size: {on: Creature, say: "{it} {is} {size} or smaller", drl: "{is}{it}.size.atMost({size})"}
    legendary: {on: Creature, say: "{it} {is} legendary", drl: "{is}{it}.legendary"}
    trait: {on: Creature, say: "{it} {has} the trait or feat {trait}", drl: "{has}{it}.hasTrait({trait})"}
    field: {on: Creature, say: "{it} {has} {field} set to true in the scenario", drl: '{has}{it}.field({field}).has("true")'}
    armor: {on: Creature, say: "{it} {equals} in {armor}", drl: "{it}.armor {equals} {armor}"}
    immune: {on: Creature, say: "{it} {is} immune to being {condition}", drl: "{is}{it}.isImmuneTo({condition})"}
  How it is:
    state: {on: Creature, say: "{it} {is} {state}", drl: "{is}{it}.has({state})"}
    own-state: {on: Creature, say: "{it} {has} a condition called {own_condition}", drl: "{has}{it}.has({own_condition})"}
    conscious: {on: Creature, say: "{it} {is} conscious", drl: "{is}{it}.conscious"}
    dying: {on: Creature, say: "{it} {is} dying", drl: "{is}{it}.dying"}
    stable: {on: Creature, say: "{it} {is} stable at 0 hit points", drl: "{is}{it}.stable"}
    dead: {on: Creature, say: "{it} {is} dead", drl: "{is}{it}.dead"}
    concentrating: {on: Creature, say: "{it} {is} concentrating", drl: "{is}{it}.concentrating"}
    hp: {on: Creature, say: "{it} has {compare} {limit} hit points", drl: "{it}.hp {compare} {limit}"}
    left: {on: Creature, say: "{it} has some {item} left", drl: "{it}.left({item}) > 0"}
    lacks: {on: Creature, say: "{it} has never been given {resource}", drl: "{it}.maxOf({resource}) == 0"}
    can-take: {on: Creature, say: "{it} {can} still take its {part}", drl: "{can}{it}.canTake({part})"}
    own-turn: {on: Creature, say: "{it} {is} on its own turn", drl: "{is}{it}.onItsTurn"}
  Where it is:
    enemy-near: {on: Creature, say: "{it} has an enemy within {feet} feet", drl: "!{it}.enemiesWithin({feet}).isEmpty()"}
    no-enemy-near: {on: Creature, say: "{it} has no enemy within {feet} feet", drl: "{it}.enemiesWithin({feet}).isEmpty()"}
    ally-near: {on: Creature, say: "{it} has an ally within {feet} feet", drl: "!{it}.alliesWithin({feet}).isEmpty()"}
    flanks: {on: Creature, say: "{it} {does} flank {other}", drl: "{does}{it}.flanks({other})"}
    distance: {on: Creature, say: "{it} is {compare} {feet} feet from {other}", drl: "{it}.distanceTo({other}) {compare} {feet}"}
    sees: {on: Creature, say: "{it} {can} see {other}", drl: "{can}{it}.canSee({other})"}
  The roll:
    melee: {on: AttackRoll, say: "it {is} a melee attack", drl: "{is}{it}.melee"}
    hits: {on: AttackRoll, say: "the attack {is} a hit", drl: "{is}{it}.success"}
    critical-roll: {on: AttackRoll, unless: DamageRoll, say: "the attack {is} a critical hit", drl: "{is}{it}.critical"}
    critical: {on: DamageRoll, say: "it {is} a critical hit", drl: "{is}{it}.critical"}
    failed: {on: D20Roll, unless: AttackRoll, say: "the roll {is} a failure", drl: "{is}{it}.failure"}
    natural: {on: D20Roll, say: "the d20 shows {compare} {face}", drl: "{it}.natural {compare} {face}"}
    short: {on: D20Roll, say: "the roll falls short by {margin} or more", drl: "{it}.shortBy >= {margin}"}
    beats: {on: D20Roll, say: "the roll beats its mark by {margin} or more", drl: "{it}.total >= {it}.dc + {margin}"}
    sort: {on: D20Roll, unless: [AttackRoll, SavingThrow, AbilityCheck], say: "the roll {is} among {sort}", drl: "{is}{it}.is({sort})"}
    saves: {on: SavingThrow, unless: DeathSave, say: "the roll {is} among {saves}", drl: "{is}{it}.is({saves})"}
    checks: {on: AbilityCheck, say: "the roll {is} among {checks}", drl: "{is}{it}.is({checks})"}
    would-fell: {on: SavingThrow, say: failing would drop or kill the roller, drl: "{it}.wouldFell()"}
    with-advantage: {on: D20Roll, say: "the roll {has} advantage", drl: "{has}{it}.withAdvantage"}
    with-disadvantage: {on: D20Roll, say: "the roll {has} disadvantage", drl: "{has}{it}.withDisadvantage"}
  The weapon or spell:
    weapon: {on: Action, unless: [SpellAllowed, SpellCast], say: "it {is} done with a weapon", drl: "{is}{it}.weapon"}
    spell: {on: Action, unless: [SpellAllowed, SpellCast], say: "it {is} done with a spell", drl: "{is}{it}.spell"}
    named: {on: Action, say: "the weapon, action or spell {is} {action}", drl: "{is}{it}.is({action})"}
    spell-level: {on: Action, say: "it is a spell whose level is {compare} {spell_level}", drl: "{it}.level >= 0, {it}.level {compare} {spell_level}"}
    second-spell: {on: SpellAllowed, say: it has cast a spell on this turn already, drl: "!{it}.earlier.isEmpty()"}
  The damage:
    from-attack: {on: Blow, say: "the damage {is} from an attack", drl: "{is}{it}.attack"}
    from-critical: {on: Blow, say: "the damage {is} from a critical hit", drl: "{is}{it}.critical"}
    saved: {on: Blow, say: "the damage {is} of something that was saved against", drl: "{is}{it}.saved"}
    typed: {on: Blow, say: "the damage {has} some {type} in it", drl: "{has}{it}.has({type})"}
    coming: {on: IncomingDamage, say: "the damage is {compare} {limit}", drl: "{it}.blow.total {compare} {limit}"}
    taken: {on: [DamageTaken, DroppedToZero, Dropping, AttackEnded], say: "the damage is {compare} {limit}", drl: "{it}.damage {compare} {limit}"}
    left-over: {on: [DamageTaken, DroppedToZero, Dropping], say: "the damage past 0 hit points is {compare} {limit}", drl: "{it}.leftOver {compare} {limit}"}
  Other things:
    once: {on: Creature, say: "it happens to {it} only once {span}", drl: "!{it}.has({own})", first: "{it}.gain( mark({own}){span} );"}
    round: {on: Game, during: ROUND_START, say: "the round is {compare} {round}", drl: "{it}.round() {compare} {round}"}
    fighting: {on: Game, say: "there {is} a fight going on", drl: "{is}{it}.isInFight()"}
    long-rest: {on: [RestStarted, Rested], say: "it {is} a long rest", drl: "{is}{it}.longRest"}
    gaining: {on: GainingCondition, say: "the condition is {condition}", drl: "this.includes({condition})"}
    compare: {on: Game, say: "{value} is {compare} {limit}", drl: "{value} {compare} {limit}"}

# With "branches" the DRL is a test, and with "table" a number from 1 to {rows}. A rule that "causes" its own event is no-loop.
then:
  The roll:
    advantage: {on: D20Roll, say: the roll has advantage, drl: "{it}.advantage();"}
    disadvantage: {on: D20Roll, say: the roll has disadvantage, drl: "{it}.disadvantage();"}
    bonus: {on: D20Roll, say: "the roll gets a bonus of {bonus}", drl: "{it}.add({bonus});"}
    penalty: {on: D20Roll, say: "the roll takes a penalty of {penalty}", drl: "{it}.add(-{penalty});"}
    counted:
      on: D20Roll
      say: advantages and disadvantages are counted, and the greater number holds
      late: true
      drl: |-
        if ( {it}.advantages() > {it}.disadvantages() ) {it}.cancelDisadvantage();
        else if ( {it}.disadvantages() > {it}.advantages() ) {it}.cancelAdvantage();
    reroll: {on: D20Roll, say: the d20 is rolled again, drl: "{it}.reroll();"}
    luck:
      on: D20Roll
      say: "the roller may spend a point of {resource} to roll again"
      drl: |-
        if ( offer({it}.creature(), {resource}).costs({resource}, 1).turns({it}).withChance({it}.chance()).isTaken() ) {it}.reroll();
    succeed: {on: D20Roll, say: the roll succeeds whatever it shows, drl: "{it}.succeed();"}
    fail: {on: D20Roll, say: the roll fails whatever it shows, drl: "{it}.fail();"}
    critical-on: {on: AttackRoll, say: "it is a critical hit on {lowest} or more", drl: "{it}.criticalOn({lowest});"}
    critical: {on: AttackRoll, say: it is a critical hit if it hits, drl: "{it}.setCritical(true);"}
    no-critical: {on: AttackRoll, say: it is no critical hit, drl: "{it}.setCritical(false);"}
  The damage:
    extra: {on: DamageRoll, say: "it deals {extra} more damage", drl: "{it}.add({extra});"}
    extra-dice: {on: DamageRoll, say: "it deals {dice} more damage, rolled with the rest", drl: "{it}.addDice({dice}, {roll});"}
    maximize: {on: DamageRoll, say: all its dice count as their highest faces, drl: "{it}.maximize();"}
    maximize-critical: {on: DamageRoll, say: the extra dice of a critical hit count as their highest faces, drl: "{it}.maximizeCriticalDice();"}
    roll-twice: {on: DamageRoll, say: "its dice are rolled twice, and the higher total is kept", drl: "{it}.rollTwice();"}
    reroll-low: {on: DamageRoll, say: "each die that shows {low_face} or less is rolled again", drl: "{it}.rerollUpTo({low_face});"}
    reduce: {on: Blow, say: "the damage is lowered by {less}", drl: "{it}.reduce({less});"}
    raise: {on: Blow, say: "the damage is raised by {extra} {type}", drl: "{it}.add({extra}, {type});"}
    halve: {on: Blow, say: the damage is halved, drl: "{it}.halve();"}
    cancel: {on: Blow, say: the damage comes to nothing, drl: "{it}.cancel();"}
    cancel-all: {on: Blow, say: "the damage comes to nothing, and so does all that comes with it", drl: "{it}.cancelWithRiders();"}
  This moment:
    stay-at: {on: Dropping, say: "it is left with {hit_points} hit points instead", drl: "{it}.stayAt({hit_points});"}
    stay-awake: {on: Dropping, say: "a PC stays on its feet at 0 hit points, and makes death saves as usual", drl: "{it}.stayAwake();"}
    heal-more: {on: Healing, say: "it regains {hit_points} more hit points", drl: "{it}.setAmount( {it}.amount() + {hit_points} );"}
    heal-share: {on: Healing, say: "it regains {percent} % of what it would have", drl: "{it}.setAmount( {it}.amount() * {percent} / 100 );"}
    prevent: {on: Preventable, say: it doesn't happen, drl: "{it}.prevent();"}
    allow: {on: Permission, late: true, say: "it may, whatever other rules say", drl: "{it}.allow();"}
    refuse: {on: Permission, say: it may not, drl: '{it}.refuse("a house rule forbids it");'}
    takes: {on: ActionCost, say: "it takes the creature's {part}", drl: "{it}.setTakes({part});"}
    second-turn: {on: TurnOrder, say: "it takes a second turn, {later_by} below its initiative", drl: "{it}.addTurn( {it}.creature().initiative() - {later_by} );"}
    lose-turn: {on: TurnOrder, say: it takes no turn in this round, drl: "{it}.loseTurn();"}
    rest-time: {on: RestStarted, say: "the rest takes {time} {unit}", drl: "{it}.setTime( {unit}({time}) );"}
    rest-heals: {on: Recovering, say: "it regains only {hit_points} hit points", drl: "{it}.setHitPoints({hit_points});"}
    rest-dice: {on: Recovering, say: "it regains {points} hit dice", drl: "{it}.setHitDice({points});"}
  Leave it to the dice:
    save: {on: Creature, causes: [SavingThrow, SaveRolled], say: "{it} makes a {ability} save, DC {dc}", branches: [On a failure, On a success], drl: "{it}.save({ability}, {dc}, {roll}).isFailure()"}
    save-against:
      on: Creature
      causes: [SavingThrow, SaveRolled]
      say: "{it} makes a {ability} save against being {against}, DC {dc}"
      branches: [On a failure, On a success]
      drl: "{it}.startSave({ability}, {dc}, {roll}).against({against}).roll().isFailure()"
    check: {on: Creature, causes: [AbilityCheck, CheckRolled], say: "{it} makes a check of {skill}, DC {dc}", branches: [On a failure, On a success], drl: "{it}.check({skill}, {dc}, {roll}).isFailure()"}
    chance: {on: Creature, say: "{it} rolls for a chance of {chance} %", branches: [If it comes up, If not], drl: '{it}.roll("1d100", {roll}) <= {chance}'}
    table: {on: Creature, say: "{it} rolls on a table", table: true, drl: '{it}.roll("1d{rows}", {roll})'}
  Conditions:
    gain: {on: Creature, causes: GainingCondition, say: "{it} is {condition} {until}", drl: "{it}.gain( condition({condition}){until} );"}
    gain-for: {on: Creature, causes: GainingCondition, say: "{it} is {condition} for {time} {unit}", drl: "{it}.gain( condition({condition}).lasts({unit}({time})) );"}
    gain-save: {on: Creature, causes: GainingCondition, say: "{it} is {condition} until it passes a {ability} save, DC {dc}", drl: "{it}.gain( condition({condition}).saveEnds({ability}, {dc}) );"}
    lose: {on: Creature, say: "{it} stops being {condition}", drl: "{it}.lose({condition});"}
    exhaust: {on: Creature, causes: GainingCondition, say: "{it} gains {levels} level(s) of exhaustion", drl: "{it}.changeExhaustion({levels});"}
    refresh: {on: Creature, say: "{it} loses {levels} level(s) of exhaustion", drl: "{it}.changeExhaustion(-{levels});"}
    unconcentrate: {on: Creature, say: "{it} loses its concentration", drl: "{it}.breakConcentration();"}
  A condition of your own:
    own-edge: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, with {edge} on {rolls}, {until}", drl: "{it}.gain( condition({own_condition}).{edge}({rolls}){until} );"}
    own-bonus: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, with {shift} on {rolls}, {until}", drl: "{it}.gain( condition({own_condition}).bonus({shift}, {rolls}){until} );"}
    own-ac: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, with {shift} to armor class, {until}", drl: "{it}.gain( condition({own_condition}).ac({shift}){until} );"}
    own-speed: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, with {speed} feet of speed, {until}", drl: "{it}.gain( condition({own_condition}).speed({speed}){until} );"}
    own-barred: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, and can't {barred}, {until}", drl: "{it}.gain( condition({own_condition}).cannot({barred}){until} );"}
    own-bare: {on: Creature, causes: GainingCondition, say: "{it} is {own_condition}, and without its {gear}, {until}", drl: "{it}.gain( condition({own_condition}).{gear}(){until} );"}
    own-lose: {on: Creature, say: "{it} loses the condition called {own_condition}", drl: "{it}.lose({own_condition});"}
  Hit points and death:
    hurt: {on: Creature, causes: anything, say: "{it} takes {damage} {type} damage", drl: "{it}.takeDamage({damage}, {type});"}
    heal: {on: Creature, causes: [Healing, Healed], say: "{it} regains {hit_points} hit points", drl: "{it}.heal({hit_points});"}
    set-hp: {on: Creature, causes: anything, say: "{it} is left with exactly {hit_points} hit points", drl: "{it}.setHp({hit_points});"}
    temp-hp: {on: Creature, say: "{it} gains {hit_points} temporary hit points", drl: "{it}.gainTempHp({hit_points});"}
    fail-death-saves: {on: Creature, causes: [Died, DeathSaveFailed], say: "{it} fails {failures} death save(s)", drl: "{it}.failDeathSaves({failures});"}
    stabilize: {on: Creature, causes: Stabilized, say: "{it} stops dying", drl: "{it}.stabilize();"}
    die: {on: Creature, causes: Died, say: "{it} dies", drl: '{it}.die("a house rule");'}
  Acting:
    strike-near:
      on: Creature
      causes: anything
      during: TURN
      say: "{it} at once attacks an enemy beside it"
      drl: "if ( !{it}.enemiesWithin(5).isEmpty() ) {it}.strike( {it}.enemiesWithin(5).get(0) );"
    strike: {on: Creature, causes: anything, during: TURN, say: "{it} at once makes a melee attack on {other}", drl: "{it}.strike({other});"}
    push: {on: Creature, causes: anything, during: TURN, say: "{it} pushes {other} {feet} feet away", drl: "{it}.push({other}, {feet});"}
    take: {on: Creature, during: TURN, say: "{it} uses up its {part}", drl: "{it}.take({part});"}
    grant: {on: Creature, during: TURN, say: "{it} gets one more {part}", drl: "{it}.grant({part});"}
    flee: {on: Creature, causes: GainingCondition, during: TURN, say: "{it} flees the fight", drl: "{it}.gain( condition(\"fled\") );\n{it}.leaveFight();"}
    initiative: {on: Creature, during: ROUND_START, say: "{it} rolls initiative again", drl: '{it}.setInitiative( {it}.check(DEX, 0, "initiative").total() );'}
    side-initiative: {on: Creature, during: FIGHT_START, say: "{it} takes the middle initiative of its side", drl: "{it}.setInitiative( {it}.initiativeOfSide() );"}
  Keeping count:
    give: {on: Creature, say: "{it} gains {points} {resource}, which a long rest brings back", drl: "{it}.gainResource({resource}, {points});"}
    spend: {on: Creature, say: "{it} spends {points} {item}", drl: "{it}.spend({item}, {points});"}
    regain: {on: Creature, say: "{it} gets back {points} {resource}", drl: "{it}.regain({resource}, {points});"}
    count: {on: Creature, say: "the tally of {counter} for {it} goes up by {points}", drl: "{it}.raiseCounter({counter}, {points});"}
    set-count: {on: Creature, say: "the tally of {counter} for {it} is set to {points}", drl: "{it}.setCounter({counter}, {points});"}
    tell: {on: Creature, say: "the story says that {it} {words}", drl: "{it}.tell({words});"}
  By now:
    if: {on: Game, say: "see whether {value} is {compare} {limit}", branches: [If so, If not], drl: "{value} {compare} {limit}"}

# What can stand in place of a plain number. "in" keeps one to tests or to effects.
amounts:
  Amounts:
    dice: {on: Creature, say: "{dice}, rolled by {it}", drl: "{it}.roll({dice}, {roll})"}
    share: {on: Creature, in: only_if, say: "{percent} % of the hit point maximum of {it}", drl: "{it}.maxHp() * {percent} / 100.0"}
    share-up: {on: Creature, in: then, say: "{percent} % of the hit point maximum of {it}, rounded up", drl: "({it}.maxHp() * {percent} + 99) / 100"}
    level: {on: Creature, say: "the level of {it}", drl: "{it}.level()"}
    proficiency: {on: Creature, say: "the proficiency bonus of {it}", drl: "{it}.proficiency()"}
    modifier: {on: Creature, say: "the {ability} modifier of {it}", drl: "{it}.modifier({ability})"}
    score: {on: Creature, say: "the {ability} score of {it}", drl: "{it}.score({ability})"}
    exhaustion: {on: Creature, say: "the exhaustion of {it}", drl: "{it}.exhaustion()"}
    failed: {on: Creature, say: "the failed death saves of {it}", drl: "{it}.failedDeathSaves()"}
    count: {on: Creature, say: "the tally of {counter} for {it}", drl: "{it}.counter({counter})"}
    dealt: {on: [DamageTaken, DroppedToZero, AttackEnded], in: then, say: the damage that was dealt, drl: "{it}.damage()"}
    left-over: {on: [DamageTaken, DroppedToZero, Dropping], in: then, say: the damage past 0 hit points, drl: "{it}.leftOver()"}
    failures: {on: DeathSaveFailed, in: then, say: the failures that this counts as, drl: "{it}.count()"}
