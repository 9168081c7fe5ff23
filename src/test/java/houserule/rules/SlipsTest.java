package houserule.rules;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.Spelled.As;
import houserule.input.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules that Java and Drools would take, and that can't do what they say. Each table is followed by its near misses. */
class SlipsTest {
    private static final String DECLARATIONS = """
            declare Settings percent : int = 50; share : double = 0.5; n : int = 2 @min(1) end
            declare CreatureFields boss : boolean = false; rank : String @optional @oneOf("elite", "solo") end
            declare Tactics wary : boolean = false end
            """;
    private static final Map<As, Set<String>> NAMES = Map.of(
            As.CONDITION, Set.of("prone"),
            As.TRAIT, Set.of("pack-tactics"),
            As.SPELL, Set.of("fireball", "sanctuary"),
            As.ACTION, Set.of("greatsword", "fireball"),
            As.RESOURCE, Set.of("slot-1", "sorcery-points"),
            As.TOPIC, Set.of("fire", "magic"),
            As.CLASS, Set.of("wizard"),
            As.SPECIES, Set.of("dwarf"),
            As.SCHOOL, Set.of("evocation"),
            As.KIND, Set.of("goblin"));
    private static final Content CONTENT = new Content(as -> NAMES.getOrDefault(as, Set.of()));

    private Table table;

    @BeforeEach
    void setTable(@TempDir Path folder) {
        table = new Table(folder).write("srd/conditions.drl", """
                rule "Conditions" when Setup() then game.define(condition("stunned").ac(-1)); end
                rule "Exhaustion" when Setup() then game.define(exhaustionLevel(1).ac(-1)); end
                rule "Dash" when BasicAction( name == "dash", $c : creature ) then $c.dash(); end
                """);
    }

    private static List<String> refusals(Table table) {
        try {
            table.open().validate(CONTENT);
            return List.of();
        } catch (BadInput e) {
            return Table.brief(e.mistakes());
        }
    }

    private void refused(String cases, String sound) {
        Cases.check(table, "rule # when %s end", cases, DECLARATIONS + sound, SlipsTest::refusals);
    }

    @Test
    void whatIsSettledCannotBeChangedAndWhatIsNotRolledCannotBeRead() {
        refused("""
                AttackRolled( $r : roll ) then $r.advantage(); => too late at AttackRolled: the d20 has been rolled. Wait for AttackRoll instead.
                $e : SaveRolled() then $e.roll().add(1).disadvantage(); => Wait for SavingThrow instead.
                $h : Hit() then $h.roll().fail(); => the roll is settled. Wait for AttackRolled instead.
                AttackEnded( $r : roll ) then AttackRoll same = $r; same.reroll(); => too late at AttackEnded
                DamageTaken( $b : blow ) then $b.cancel(); => the damage has been dealt. Wait for IncomingDamage instead.
                Dropping( $b : blow ) then $b.halve(); => Wait for IncomingDamage
                AttackRoll( natural == 1 ) then => natural comes too early at AttackRoll: the d20 isn't rolled yet. Wait for AttackRolled instead.
                DeathSave( failure ) then => Wait for SaveRolled
                $r : AbilityCheck() then $r.reroll(); => Wait for CheckRolled
                $r : D20Roll() then if ($r.total() > 9) $r.add(1); => too early
                $r : SavingThrow() then $r.roll(); => the game makes this roll itself
                TurnStarted( $c : creature ) then if ($c.save(WIS, 9, "x").advantage().isFailure()) $c.heal(1); => Begin with startSave
                TurnStarted( $c : creature ) then if ($c.startSave(WIS, 9, "x").isFailure()) $c.heal(1); => Put roll() before it.
                TurnEnded( $c : creature ) $b : Creature() from $c.enemies then $b.grant(ACTION); => answer TurnOrder with addTurn
                RoundStarted() then for (Creature c : game.party()) c.addMovement(5); => Wait for TurnStarted
                TurnStarted( $c : creature ) then $c.addInitiativeThisRound(5); => Wait for RoundStarted
                Rested( $c : creature ) then $c.setInitiative(5); => Wait for FightStarted
                RunStarted() then for (Creature c : game.party()) c.heal(1); => Wait for CreatureAppeared
                FightStarted() then game.define(condition("x").ac(1)); => Move it to a rule on Setup()
                Died( $c : creature ) then $c.heal(1); => wait for Dropping
                """, """
                rule a when AttackRoll( natural == 0, $r : this ) then $r.advantage(); end
                rule b when TurnEnded( $c : creature ) then $c.grant(REACTION); $c.grant(ACTION); $c.use("Fireball"); end
                rule c when Died( $c : creature ) then $c.revive(); $c.heal(1); end
                rule d when Died( $c : creature ) or Rested( $c : creature ) then $c.heal(1); end
                rule e when Rested( $c : creature ) then D20Roll r = $c.startSave(WIS, 9, "x"); r.roll(); if (r.isFailure()) $c.heal(1); end
                """);
    }

    @Test
    void aLateChangeIsFoundInsideAFunction() {
        table.house("""
                function void help(D20Roll roll) { roll.advantage(); }
                rule a when AttackRolled( $r : roll ) then help($r); end
                """);
        assertThat(refusals(table))
                .singleElement()
                .asString()
                .startsWith("1: advantage() comes too late at AttackRolled");
    }

    @Test
    void aTestThatIsAlwaysTrueOrNeverIsRefused() {
        refused("""
                TurnStarted( creature.shield != null ) then => never null. Compare it with Armor.NONE.
                TurnStarted( creature.field("boss") != null ) then => Ask isGiven().
                TurnStarted( creature.enemiesWithin(5) == null ) then => Ask isEmpty().
                TurnStarted( creature.hp < 0 ) then => leftOver
                TurnStarted( creature.hp > creature.maxHp ) then => never true
                TurnStarted( creature.exhaustion >= 0 ) then => always true: creature.exhaustion is from 0 to 6.
                AttackRolled( roll.natural == 1 || roll.natural == 21 ) then => roll.natural is from 0 to 20
                AttackRolled( $n : roll.natural ) eval( $n > 20 ) then => never true
                TurnStarted( creature.type != UNDEAD || creature.type != FIEND ) then => join them with &&
                TurnStarted( creature.level > 5, creature.level <= 5 ) then => creature.level > 5 and creature.level <= 5 can't both hold
                ConditionGained( name == "prone" && name == "stunned" ) then => can't both hold
                TurnStarted( creature.has("prone"), creature.pc, !creature.has("Prone") ) then => can't both hold
                AttackRolled( roll.critical, roll.failure ) then => can't both hold
                DamageTaken( creature.dead, creature.hp > 0 ) then => can't both hold
                TurnStarted( $c : creature, creature != $c ) then => never true
                TurnStarted( creature.dead ) then => never true at TurnStarted. For a death, wait for Died.
                Healed( creature.hp == 0 ) then => wait for Healing
                Hit( roll.failure ) then => For a miss
                DroppedToZero( damage < creature.hp ) then => wait for Dropping
                Rested( game.inFight ) then => never true at Rested
                FightStarted( game.round == 1 ) then => RoundStarted( round == 1 )
                RoundStarted( round == 0 ) then => never true
                SaveRolled( roll.is("melee attacks") ) then => this kind of roll
                CheckRolled( roll.purpose == "death-save" ) then => this kind of roll
                TurnStarted( $c : creature ) then if ($c.roll("1d6", "x") > 6) $c.heal(1); => from 1 to 6
                TurnStarted( $c : creature ) then switch ($c.roll("1d4", "x")) { case 0 -> $c.heal(1); default -> {} } => from 1 to 4
                TurnStarted( creature.field("boss") == true ) then => Ask a field with has("true")
                TurnStarted( creature.armor == "plate" ) then => Armor.NONE, Armor.LIGHT, Armor.MEDIUM, Armor.HEAVY
                """, """
                rule a when TurnStarted( creature.level >= 5, creature.level <= 5, creature.hp != 5, creature.hp >= creature.maxHp ) then end
                rule b when ConditionGained( name == "prone" || name == "stunned", name != "Stunned", source != null ) then end
                rule c when TurnStarted( creature.shield != null, creature.shield != Armor.NONE, !creature.dead ) then end
                rule d when SaveRolled( $c : creature, roll.ability != STR, roll.action!.level > 1 ) then
                    int before = $c.hp(); $c.heal(1);
                    if ($c.hp() > before || $c.roll("1d6", "x") != $c.roll("1d6", "x")) $c.heal(1);
                end
                """);
    }

    @Test
    void aFractionIsNeverLostInSilence() {
        refused("""
                IncomingDamage( $b : blow ) then $b.reduce( $b.total() * (1/2) ); => 1 / 2 is 0
                TurnStarted( creature.hp < 3 / 4 * creature.maxHp ) then => 3 / 4 is 0
                Healing( $e : this ) then $e.setAmount( $e.amount() * (3/2) ); => 3 / 2 is 1
                TurnStarted( creature.hp / creature.maxHp < 0.5 ) then => Write 1.0 * creature.hp / creature.maxHp.
                TurnStarted( creature.hp / creature.maxHp * 100 < 50 ) then => loses its fraction
                DamageTaken( damage / creature.maxHp >= settings.share ) then => loses its fraction
                Rested( $c : creature ) then $c.heal( $c.maxHp() * (settings.percent / 100) ); => settings.percent / 100.0
                Rested( $c : creature ) then $c.heal( (int) Math.ceil($c.level() / 2) ); => loses its fraction
                Rested( $c : creature ) then double half = $c.level() / 2; => loses its fraction
                Setup() then game.define( condition("x").speedTimes(settings.percent / settings.n) ); => loses its fraction
                Rested( $c : creature ) then $c.heal( (int) settings.share * $c.maxHp() ); => Put brackets round the whole
                TurnStarted( creature.hp < 0.5 ) then => no share
                Rested( $c : creature ) then $c.heal(-5); => write takeDamage
                Rested( $c : creature ) then $c.takeDamage(-$c.level(), FIRE); => write heal
                Setup() then game.define( condition("y").speedTimes(50) ); => a half is 0.5
                $r : AttackRoll() then $r.criticalOn(21); => from 1 to 20
                $d : Dropping() then $d.stayAt(0); => stayAwake
                Setup() then game.define( condition("z").speed(0) ); => speedAtMost(0)
                Rested( $c : creature ) then $c.heal( $c.roll("1d6" + $c.level(), "x") ); => "1d63"
                """, """
                rule a when DamageTaken( $c : creature, $half : damage / 2, creature.hp <= creature.maxHp / 2 ) then
                    $c.heal( $half + $c.maxHp() * 3 / 4 + 10 / 2 + $c.hp() * 100 / $c.maxHp() + (int) Math.ceil($c.level() / 2.0) );
                    $c.heal( Math.floorDiv($c.level(), 4) * 3 + (int) (settings.share * $c.maxHp()) );
                end
                """);
    }

    @Test
    void anAnswerIsNeverDropped() {
        refused("""
                Rested( $c : creature ) then $c.has("prone"); => only gives an answer
                Rested( $c : creature ) then $c.save(CON, 9, "x").isFailure(); => only gives an answer
                Rested( $c : creature ) then $c.startSave(CON, 9, "x").advantage(); => never made
                Rested( $c : creature ) then offer($c, "x").takes(REACTION); => never put to the creature
                """, """
                rule a when Rested( $c : creature ) then Effect e = mark("m"); e.ac(1); $c.gain(e); $c.spend("slot-1", 1); end
                """);
    }

    @Test
    void aStateOrATraitIsNoConditionToGain() {
        refused("""
                ConditionGained( name == "dying" ) then => Wait for DroppedToZero
                Rested( $c : creature ) then $c.gain("dead"); => die(...)
                Rested( $c : creature ) then $c.gain( trait("pack-tactics") ); => can't be gained
                """, "rule a when Rested( creature.has(\"dying\") ) then end");
    }

    @Test
    void everyKindOfNameIsChecked() {
        refused("""
                Hit( $t : target ) then $t.gain( condition("stuned").untilItsTurnEnds() ); => Did you mean "stunned"?
                Hit( $t : target ) then $t.gain( condition("stun") ); => Did you mean "stunned"?
                Hit( $t : target ) then $t.gain( condition("sanctuery") ); => Did you mean "sanctuary"?
                Setup() then game.define( condition("stunnned").ac(-2) ); => Did you mean "stunned"?
                ConditionGained( $n : name ) then if ($n == "porne") game.note("x"); => Did you mean "prone"?
                $e : ConditionGained() then switch ($e.name()) { case "proen" -> game.note("x"); default -> {} } => Did you mean "prone"?
                TurnStarted( creature.field("bos").has("true") ) then => unknown field "bos". Did you mean "boss"?
                TurnStarted( creature.field("lair").given ) then => Add it to "declare CreatureFields"
                TurnStarted( creature.field("boss").has("yes") ) then => true, false
                TurnStarted( creature.field("rank").has("elit") ) then => Did you mean "elite"?
                TurnStarted( creature.tactic("wairy").given ) then => Did you mean "wary"?
                TurnStarted( creature.left("slot1") > 0 ) then => "slot-1" to "slot-9"
                Rested( $c : creature ) then $c.spend("hero-point", 1); => Did you mean "hero-points"?
                Rested( $c : creature ) then $c.regain("sorcery-pionts", 1); => Did you mean "sorcery-points"?
                Rested( $c : creature, creature.counter("wounds") < 9 ) then $c.raiseCounter("wuonds", 1); => Did you mean "wounds"?
                TurnStarted( $c : creature ) then $c.use("Greatswrod"); => Did you mean "greatsword"?
                Hit( action.name == "Greatswod" ) then => Did you mean "greatsword"?
                Hit( action.is("firebal") ) then => Did you mean "fireball"?
                SaveRolled( roll.purpose == "deathsave" ) then => Did you mean "death-save"?
                SaveRolled( roll.purpose in ("save", "death saving throw") ) then => Did you mean "death-save"?
                SaveRolled( roll.purpose == "nreve" ) then => Did you mean "nerve"?
                SaveRolled( roll.is("saves against fier") ) then => Did you mean "fire"?
                TurnStarted( creature.hasClass("wizzard") ) then => Did you mean "wizard"?
                TurnStarted( creature.species == "dwraf" ) then => Did you mean "dwarf"?
                TurnStarted( creature.kind == "Gobiln" ) then => Did you mean "goblin"?
                SpellCast( spell.school == "evokation" ) then => Did you mean "evocation"?
                Setup() then game.define( trait("pack tactcs").ac(1) ); => Did you mean "pack-tactics"?
                TurnStarted( $c : creature ) then $c.basicAction("dahs", null); => Did you mean "dash"?
                """, """
                rule a when CreatureAppeared( $c : creature, creature.field("boss").has("true"), creature.counter("scars") < 3 ) then
                    $c.gainResource("Hero Points", 1); $c.raiseCounter("scars", 1); $c.raiseCounter("scars-2", 1);
                    if ($c.save(WIS, 9, "nerve").isFailure()) $c.gain( condition("Stunned").lasts(rounds(1)) );
                end
                rule c when Hit( $t : target ) then $t.gain( condition("nicked") ); $t.gain( condition("stained").ac(-1) ); end
                rule b @own("Greatswords") when SaveRolled( roll.purpose == "Death Save", $c : creature ) then $c.use("Greatswords"); end
                """);
    }

    @Test
    void whatWorksButIsUnlikelyToBeMeantGetsAWarning() {
        Cases.check(
                table,
                "rule # when %s end",
                """
                TurnStarted( !creature.dead ) then => always true at TurnStarted
                Hit( attacker != null ) then => never null
                Rested( $c : creature ) then $c.heal( $c.maxHp() / 4 * 3 ); => Multiply first
                Rested( $c : creature ) then $c.save(CON, 9, "x"); $c.gain("prone"); => nothing depends on this roll
                Rested( $c : creature ) then $c.gain( condition("dazed") ); => only a label
                Rested( creature.counter("renown") > 0 ) then => Nothing here sets it
                Rested( creature.left("grit") > 0 ) then => Nobody here has it
                Rested( creature.hasTrait("iron stomach") ) then => Nobody here has it
                Rested( creature.field("boss").has("false") ) then => not the default
                Hit( $t : target ) then $t.gain( mark("m").untilSourcesTurnEnds() ); => Add .from(...)
                Rested( $c : creature ) then switch ($c.level()) { case 1: $c.heal(1); case 2: $c.heal(2); break; default: $c.heal(3); } => runs on into this one
                """,
                DECLARATIONS
                        + "rule a when Rested( creature.level > settings.percent * settings.n * settings.share ) then end",
                own -> Table.brief(own.open().validate(CONTENT)));
    }

    @Test
    void soDoAnIdleSettingAndALineThatOnlyLooksAsIfItBelongedToAnIf() {
        table.house("""
                declare Settings dc : int = 12; hit_points : int = 1 end
                rule a when Rested( $c : creature ) then
                    if ( $c.isPc() )
                        $c.heal(settings.hitPoints);
                        $c.heal(2);
                    if ( $c.isEnemy() )
                        $c.heal(3);
                    $c.heal(4);
                end
                """);
        assertThat(Table.brief(table.open().validate(CONTENT)))
                .satisfiesExactly(
                        said -> assertThat(said).startsWith("1: no rule reads settings.dc"),
                        said -> assertThat(said).startsWith("5: this is set in as if it belonged to the if"));
    }

    @Test
    void aSecondTableOfExhaustionMustSayWhatBecomesOfTheFirst() {
        String rule = "rule mine %s when Setup() then game.define(exhaustionLevel(1).speed(-5)); end";
        assertThat(refusals(table.house(rule.formatted(""))))
                .singleElement()
                .asString()
                .contains("both tables would hold", "@replaces(\"Exhaustion\")");
        assertThat(refusals(table.house(rule.formatted("@addsTo(\"Exhaustion\")"))))
                .isEmpty();
        assertThat(refusals(table.house(rule.formatted("@replaces(\"Exhaustion\")"))))
                .isEmpty();
        table.write("house/other.drl", rule.formatted("@replaces(\"Exhaustion\")"));
        assertThat(refusals(table)).singleElement().asString().contains("both tables would hold");
    }

    @Test
    void aMistypedKeywordIsMarkedOnItsOwnLine() {
        table.house("""
                rule a
                when
                    TurnStarted( $c : creature )
                than
                    $c.heal(1);
                end
                rule b
                when
                    TurnStarted( $c : creature )
                then
                    $c.heal(1);
                edn
                """);
        assertThat(refusals(table))
                .containsExactly(
                        "4: unknown word \"than\". Did you mean \"then\"?",
                        "12: unknown word \"edn\". Did you mean \"end\"?");
    }

    @Test
    void whatPlayersCallAnEventLeadsToIt() {
        refused("""
                Kill() then => Did you mean "Died"?
                Death() then => Did you mean "Died"?
                CriticalHit() then => Hit( critical )
                Miss() then => AttackEnded( roll.failure )
                LongRest() then => Rested( longRest )
                OnTurnStart() then => "TurnStarted"
                Carouse() then => "declare Carouse extends Step"
                Rested( $c : creature ) then $c.kill(); => Did you mean "die"?
                Rested( $c : creature ) then Kill(); => $c.die(
                $h : Hit() then $h.cancel(); => cancelWithRiders
                """, "");
    }

    @Test
    void aTableHasEveryNumberOnceAndItsRowsAreKnown() {
        Cases.check(table, "declare # extends Table %s end", """
                1 : "a" 3 : "b" => no row has 2
                1-3 : "a" 3-4 : "b" => two rows have 3
                @dice("2d6") 2-7 : "a" 8-11 : "b" => the rows end at 11, and the dice at 12
                1 : prone => expected a row
                """, "", SlipsTest::refusals);
        refused("""
                Rested( $c : creature ) then if (rollWound($c) == "stuned") $c.heal(1); => unknown row "stuned". Did you mean "stunned"?
                """, "declare Wound extends Table 1 : \"stunned\" 2-4 : \"nothing\" end");
    }
}
