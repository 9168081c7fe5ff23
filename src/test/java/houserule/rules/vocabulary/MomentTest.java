package houserule.rules.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.game.Timing;
import houserule.game.api.AbilityCheck;
import houserule.game.api.AttackRoll;
import houserule.game.api.Blow;
import houserule.game.api.SavingThrow;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MomentTest {
    private static Thing at(String event, String path) {
        return Moment.named(event).orElseThrow().at(path).orElseThrow();
    }

    private static List<String> names(List<Method> methods) {
        return methods.stream().map(Method::getName).toList();
    }

    @Test
    void aRollTakesAdvantageBeforeTheDieAndARerollAfterIt() {
        assertThat(names(at("AttackRoll", "").changes())).contains("advantage").doesNotContain("reroll");
        assertThat(names(at("AttackRolled", "roll").changes()))
                .contains("reroll")
                .doesNotContain("advantage");
        assertThat(at("AttackEnded", "roll").changes()).isEmpty();
    }

    @Test
    void theDieIsReadOnlyOnceItIsRolled() {
        assertThat(names(at("SavingThrow", "").reads())).contains("dc").doesNotContain("natural", "isFailure");
        assertThat(names(at("SaveRolled", "roll").reads())).contains("natural", "isFailure");
    }

    @Test
    void anEventListsItsThingsAndWhichMayBeAbsent() {
        List<Thing> things = Moment.named("IncomingDamage").orElseThrow().things();
        assertThat(things.stream().map(Thing::path))
                .containsExactly("", "blow", "creature", "blow.action", "blow.source", "game");
        assertThat(things.stream().filter(Thing::mayBeAbsent).map(Thing::path))
                .containsExactly("blow.action", "blow.source");
        assertThat(at("Died", "killer").mayBeAbsent()).isTrue();
    }

    @Test
    void theDeadAreNotHealedAndAQuestionIsOnlyAnswered() {
        assertThat(names(at("Died", "creature").changes())).contains("revive").doesNotContain("heal");
        assertThat(names(at("Died", "killer").changes())).contains("heal");
        assertThat(at("Sight", "creature").changes()).isEmpty();
        assertThat(names(at("Sight", "").changes())).containsExactly("setSeen");
    }

    @Test
    void everyCertaintySpeaksOfSomethingThatIsThere() {
        for (Moment moment : Moment.all()) {
            moment.certainties()
                    .forEach(certainty -> assertThat(moment.at(certainty.path()))
                            .as(moment.name() + ": " + certainty.written())
                            .isPresent());
        }
    }

    @Test
    void everyWordThatChangesARollOrABlowSaysWhenItWorks() {
        assertThat(Stream.of(AttackRoll.class, SavingThrow.class, AbilityCheck.class, Blow.class)
                        .flatMap(type -> Published.methods(type).stream())
                        .filter(method -> Published.does(method) != Does.LOOKS
                                && Published.annotation(method, Timing.While.class)
                                        .isEmpty())
                        .map(Method::getName))
                .containsExactly("passOn");
    }
}
