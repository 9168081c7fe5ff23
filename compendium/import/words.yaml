# The only words that import passes over without playing or quoting them. Each may also end in s, ed, ing, ly or y.
# No word of the rules belongs under color, nor a time or a circumstance, which could say when an ability works.

# What joins the words of a description.
links: a an the its his her their it itself herself himself he she of from with into onto and that which around over through
  across forth out up down as like toward towards can is are by to then in at on off away about all one two both

# How an action looks, and what a creature does it with.
color: >-
  abrupt abyssal ache acid acidic acrid agonize agony air alchemical ale alien allow amber amorphous ancient angry anguish
  animate ankle antenna antennae antler appendage arc arcane arm armor arrow ash ashen astral attach attune aura awe awesome
  awful axe azure babble bale baleful ball bang bank banner barb bark barrage barrel barren basin bat battle battleaxe bay bead
  beak beam bear beard beast beat beautiful bed beetle beguile belch bell bellow belly bench bend bile billow bind bird bit bite
  bitter black blade blanket blasphemous blast blaze bleat blight blind blink bliss blister blizzard blob blood bloodcurdling
  bloom blossom blow blowgun blue bluish blur boar boat body boil bolt bomb bond bone bony book boom bottle boulder bow box
  brain bramble branch brandish brass breath breathe breeze briar brick bridge brief bright brilliant brimstone brine bristle
  bronze broom brown bubble bucket buffet burn burp burst bush buzz cabinet cable cackle cacophony cactus call candle carapace
  carpet cart carve cascade cat cauldron caustic cave centipede chain chair channel chant chaos chaotic charge chatter chemical
  chest chill chime chitter choke chomp chord chorus chunk churn cinder circle clap clash claw clay click cliff cling cloak
  clock clod cloth clothes clothing cloud cloy club clump cluster cocoon coffin coil coin cold color column common concentrated
  concussive cone conjure constrict consume convulse convulsion copper cord core corpse corrode corrosive corrupt corruption
  cough crab crack crackle cramp crash crate create crest crimson croak croon crossbow crow crown crumble crush cry crystal
  crystalline cube cudgel curdle curl current curtain cut cutlass cyclone cylinder dagger dance dark darkness dart dazzle dead
  deadly deafen death deathly debilitate debris decay deep deer delight deliver deluge demonic dense desiccate desk despair
  devastate devour digestive dire direct dirge dirt discharge discordant disgorge disgust disk disorient dissonant distract
  disturb divine dizziness dizzy dog doll door douse dragon drain drake draw dread dreadful drift driftwood drip drone drool
  drop droplet drum dry dull dune dust ear earth earthen echo ecstasy eerie egg eject elderly eldritch electric electrical
  electricity elemental elk emanate emanation ember embrace emerald emit empty enchant energy enervate engulf enormous entangle
  enthrall entrance envelop erupt eruption essence euphoria evil excrete exhale expand expel explode explosion explosive extend
  extrude exude eye eyestalk face fade faint fallen fan fang fear fearsome feather feature feet fell fence fern fetid fever
  field fierce fiery filament fill filth fine finger fingertip fire fireball fish fist fix flail flake flame flap flare flash
  flask flesh flick flicker fling flood floor flow flower fluid flurry flutter foam focus fog foot force forceful form formation
  foul fountain fox fragment fragrance freakish freeze frenzy fright frighten frightful frigid frog frost frosty froth frozen
  fruit fume fungal fungus fur furious furniture fury gag gale garden gargoyle gas gaseous gather gaze gear gem generate gently
  gesture geyser ghastly ghostly gibber giggle glacial glaive glamour glance glare glass gleam glimmer glisten glitter glob
  globe globule gloom glow glue gnash gnaw goat gold golden goo gore gout grab grasp grass gravel gravestone gravity gray grease
  great greataxe greatclub greatsword green greenish grey grief grim grin grind grip grit groan grotesque ground growl growth
  guilt gullet gush gust guttural hail hair halberd hallucination hallucinogenic halo hammer hand handaxe hard harmless harmony
  harpoon harsh haunt hawk hay haze hazy head heap heart heat heave heavenly heavy hedge hellfire hellish helm hiccup hide
  hideous high hill hiss hold holy honey hoof hook hooves horn horrendous horrible horrid horrific horrify horror horse hot
  house howl huge hum human hunger hurl hurtle hybrid hyena hymn hypnotic ice ichor icicle icy idol illusion immense impale
  inanimate incandescent infernal inhale ink inky insect intense intensify intone intoxicate invocation invoke iridescent iron
  island issue itch jab jackal jagged jar javelin jaw jellies jelly jet jewel jolt keen kelp kick kiss knife lament lamp lance
  lantern large lash lasso laugh laughter launch lava leaf leaves leg length let lichen lid lifeless light lightning limb line
  lion liquid little lizard log long longbow longing longsword look loose loud lovely low lullaby luminous lump lung mace madden
  madness magic magical magma maim malevolent malice manacle mandible mane maniacal mannequin mask mass massive maul maw
  mechanism melody melt memory menace mental mesmerize metal metallic miasma mighty mind mire mirror mist mixture moan mock
  molten monkey morningstar moss mote mound mournful mouth muck mucus mud multicolored mundane murmur mushroom music musk mutter
  mystic mystical nail narrow natural nausea nauseate necromantic necrotic needle negative net nightmare nightmarish nimbus nip
  noise nonmagical noose normal nose nostril note noxious null numb oak obelisk object odor oil oily old ooze opaque open orange
  orb ordinary otherworldly outcrop outcropping outward overwhelm owl pain painful painting pale palm panic paralytic paralyze
  particle paste patch paw peal pebble peck pellet pelt pepper perform perfume petal petrify phantasmal pheromone pick piece
  pierce pike pile pillar pincer pinch pink pipe pitch plant play plume pod point poison poisonous pollen pond pool pot potent
  pound pour powder power powerful pressure pressurize primal prismatic proboscis produce profane project projectile pseudopod
  psionic psychic psychotropic pudding puddle puff pulsate pulse pummel punch pungent puppet pure purple purr putrid quake
  quarterstaff quill quipper radiance radiant radiate radius rage rain rainbow raise rake rancid rapid rapier rash rat rattle
  raven raw ray razor rear red reddish reed reek refract regurgitate release rend resin resonant resound retch reveal
  reverberate ribbon ring rip ripple roar rock roil root rope rot rotten rubble rug rumble rune rush rust sac sack sacred saliva
  salt sand sandstorm sap sarcophagus savage scald scale scarab scarecrow scarlet scatter scent scimitar scintillate scorch
  scour scourge scrap scratch scream screech sculpture scythe sear searing seawater seaweed secrete seed seize seizure send
  series set shackle shadow shadowy shake shame shape shard sharp shatter shed sheet shelf shell shield shimmer shine ship
  shiver shock shockwave shoot short shortbow shortsword shout shower shrapnel shred shriek shrill shroud shrub shudder sicken
  sickle sickly sickness sigh silent silk silver silvery sing sinister sinuous sizzle skeleton skin skull slab slam slap slash
  sleep sleet slice slick slime slimy sling sliver sludge small smash smell smite smog smoke smolder smother snake snap snarl
  sneeze snort snout snow snowdrift soft song sonic soot soothe soporific sore sorrow soul sound soup spark sparkle spasm speak
  spear spectral spew sphere spice spider spike spin spine spiral spirit spit spittle splash splinter spore spout spray spread
  spring sprout spur spurt squall squat squeal squeeze squirt staff stalactite stalagmite stamp star stare starlight static
  statue steady steam steel stench stew stick sticky sting stinger stink stomach stomp stone storm strand strange streak stream
  stretch strip strong stump stun substance sudden suit sulfur sulfurous superheated surge surround swarm sway sweep sweet swift swing
  swipe swirl sword syllable table tail tall tallow talon tangle tapestry tar tarnish tear teeth telekinetic tempest tendril
  tentacle terrible terrify terror thick thicket thin thirst thorn thrash thread throat throw thrum thrust thump thunder
  thunderclap thunderous tiger tight tiny toad toadstool tome tongue tooth torrent torrential torso toss touch toxic toxin toy
  trample tree tremendous tremor trident trill trumpet trunk tumble tune tusk twine twist twitch ugly unearthly unfurl unholy
  unleash unnatural unnerve unsettle unstable utter vapor vase vast vegetation venom venomous vent verse vertigo vessel vial
  vibrant vibrate vibration vicious vile vine violent violet visage viscous vision voice void volatile volcanic volley vomit
  vortex waft wail wall war warhammer warm warp wash wasp water watery wave wax weaken weapon weave web webbing weed weird well
  welt wet wheel wheeze whip whirl whirlwind whisper whistle white whoosh wicked wide wild willow wind wine wing wintry wire
  wisp wither wolf wonder wood wooden word worm wrack wrap wrath wreathe writhe yell yellow yowl zap

# What a trait may say besides, once one of its sentences is known to be about something that can't change a fight.
lore: >-
  ability able about abyss accuracy accurate active actual again age alignment alive ally also although always animal another
  answer any anyone anything appear appearance attempt attitude audible automatic automatically aware awareness baby back bat be
  bear beast because become been before being between beyond bird birdsong body but can't carry cat celestia celestial certain
  chitter cold common communicate communication concept contact conversation course creator creature day deaf deal desire
  destroy detect did die direction disappear discern disintegrate dissolve distance do doesn't don't dream drink each easily eat
  either elemental else emotion entire equipment even ever every exact except existence fail familiar far feel feeling feline
  find fish follow food for forest form frequently friendly ft full gain general greet had has have he hear heard hell helpful
  home hour humanoid idea if image imitation immortal including indefinitely individual information instinctive intact intention
  interaction involve isn't item kind knew know knowledge known lair language learn leave lie life like limited live location
  long made magical master material mean meaning member memory message mile mimic mimicry month more most mount nature near need
  neither never new nine no nonmagical nor normal north not observe old once only or ordinary other outside own path people per
  perfect perfectly person phrase physical place plane plant presence quart question range rat read realm recall receive
  recognize regard region remain remember report require respond rest revive road route same scry see sense share shark simple
  sincerity six sleep snake so some someone somewhere special speech spider spoken subject such surface sustenance swarm talk
  telepathic telepathically telepathy tell than them there these they this those though thought time trace track trail trait
  transmit travel true truth type uncanny undergo understand unless until use verbal very way wear week well were what when
  where whether while whisper who willing within without wolf wolves year
