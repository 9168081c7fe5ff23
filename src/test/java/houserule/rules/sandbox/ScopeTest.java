package houserule.rules.sandbox;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.game.action.Use;
import houserule.game.api.Event;
import houserule.game.hearing.Hearing;
import houserule.game.log.RuleName;
import houserule.game.log.RuleUse;
import houserule.game.state.GameState;
import houserule.game.state.Rules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ScopeTest {
    private record NoRules() implements Rules {
        @Override
        public RuleUse use() {
            return new RuleUse();
        }

        @Override
        public List<RuleName> matching(Event event, int channel, long groups) {
            return List.of();
        }

        @Override
        public List<Hearing.Channel> channels() {
            return List.of();
        }

        @Override
        public void fire(Event event, int channel, long groups) {}
    }

    @Test
    void anEventWhoseStepsAreSlowIsStoppedLongBeforeTheyRunOut() {
        AtomicLong processorTime = new AtomicLong();
        Scope scope = new Scope(new GameState(game -> new NoRules(), 9, Use.PROCEDURES), Map.of(), processorTime::get);
        Scope outer = scope.enter();
        try {
            assertThatThrownBy(() -> {
                        for (int step = 0; step < 10_000; step++) {
                            processorTime.addAndGet(1_000_000);
                            Scope.spend(1);
                        }
                    })
                    .hasMessageContaining("more than 3 seconds");
        } finally {
            Scope.restore(outer);
        }
    }
}
