package houserule.game;

import static houserule.game.api.Words.condition;
import static org.assertj.core.api.Assertions.assertThat;

import houserule.Play;
import houserule.game.api.Effect;
import houserule.game.block.EffectYaml;
import houserule.game.effect.Change;
import houserule.game.sheet.Barred;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.EffectSheet;
import houserule.game.sheet.EndsOn;
import houserule.game.sheet.Gait;
import houserule.game.sheet.Sense;
import houserule.game.state.Combatant;
import houserule.input.Binder;
import houserule.input.Form;
import houserule.input.Node;
import houserule.input.Yaml;
import houserule.input.YamlText;
import org.junit.jupiter.api.Test;

class EffectYamlTest {
    private static final Effect EVERYTHING = condition("everything")
            .advantageOn("wis saves", "saves against fear", "close attacks against it", "sleight of hand checks")
            .disadvantageOn("ranged weapon attacks", "perception checks by sight", "cha skill checks")
            .bonus(-2, "initiative")
            .bonusDice("-1d4", "death saves")
            .fails("str saves")
            .criticalHitsFrom("melee attacks against it")
            .criticalOn(19)
            .ac(2)
            .acAtLeast(16)
            .speed(-5)
            .walkingSpeed(10)
            .speedTimes(0.5)
            .walkingSpeedTimes(2)
            .speedAtMost(0)
            .flies(60)
            .senses(Sense.DARKVISION, 10)
            .senses(Sense.BLINDSIGHT, 20)
            .senses(Sense.TREMORSENSE, 30)
            .senses(Sense.TRUESIGHT, 40)
            .senses(Sense.DEVILS_SIGHT, 50)
            .shedsMagicalLight(20, 10)
            .foundOn(15)
            .maxHp(-7)
            .maxHpTimes(0.25)
            .limits("slots", 1 / 3.0, true, true)
            .baseAc(13)
            .limitedActions(1)
            .extraAttacks(1)
            .expectsToCast(3, 0.35)
            .resistsAll()
            .resistances("nonmagical unless silvered")
            .immuneTo(DamageType.FIRE)
            .immunities("nonmagical slashing unless adamantine")
            .vulnerabilities("cold")
            .immuneToConditions("charmed")
            .suspends("frightened")
            .weaponDamage("1d6")
            .weaponDamage("1d4 fire")
            .markDamage("1d6 necrotic")
            .damageEachTurn("1 force")
            .healEachTurn("1d4+1")
            .sparesAlliesFrom("evocation")
            .cannot(Barred.REACT, Barred.USE_TWO_HANDS)
            .outOfTheFight()
            .larger()
            .change(new Change.OfNumber(Change.Quantity.SPELL_DC, 1))
            .change(new Change.Smaller())
            .change(new Change.OfGait(Gait.HOVER))
            .change(new Change.Unslowed("magic"))
            .change(new Change.Stride("ice"))
            .includes("prone")
            .causes("poisoned")
            .stacks()
            .ticksEvery(90)
            .lastsWhile("bloodied")
            .endsOn(EndsOn.DAMAGE)
            .whileSourceIsSeen()
            .disadvantageOn("attacks");

    @Test
    void whateverARuleCanSayOfAnEffectIsWrittenAndReadBack() {
        Node.Fields written = EffectYaml.write(EVERYTHING).with("name", "everything");
        Effect read =
                EffectYaml.effect(Binder.read(Yaml.parse(YamlText.of(written), "effect.yaml"), EffectSheet.class));
        assertThat(read.changes()).containsExactlyInAnyOrderElementsOf(EVERYTHING.changes());
        assertThat(EffectYaml.write(read).entries())
                .containsExactlyInAnyOrderElementsOf(
                        EffectYaml.write(EVERYTHING).entries());
    }

    @Test
    void theWordsOfRulesReachEveryChangeAndEveryKey() {
        assertThat(EVERYTHING.changes().stream().<Class<?>>map(Change::getClass).distinct())
                .containsExactlyInAnyOrder(Change.class.getPermittedSubclasses());
        assertThat(EffectYaml.write(EVERYTHING).with("name", "everything").entries().stream()
                        .map(entry -> entry.name().text()))
                .containsExactlyInAnyOrderElementsOf(Form.of(EffectSheet.class).names());
    }

    @Test
    void equalEffectsOfRulesShareTheirTotals() {
        Play play = Play.yaml("party: [{name: Guard, count: 2, hp: 9}]\nsteps: []");
        Combatant one = play.creature("Guard 1");
        Combatant other = play.creature("Guard 2");
        one.gain(condition("braced").ac(2).lasts(60));
        other.gain(condition("braced").ac(2).from(one));
        assertThat(other.totals()).isSameAs(one.totals());
        other.gain(condition("braced").ac(3));
        assertThat(other.ac() - one.ac()).isEqualTo(1);
    }
}
