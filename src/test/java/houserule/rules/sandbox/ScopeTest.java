package houserule.rules.sandbox;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import houserule.game.Event;
import houserule.game.Game;
import houserule.game.Rules;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ScopeTest {
    private record NoRules() implements Rules {
        @Override
        public boolean hears(Class<? extends Event> type) {
            return false;
        }

        @Override
        public void fire(Event event) {}
    }

    @Test
    void anEventWhoseStepsAreSlowIsStoppedLongBeforeTheyRunOut() {
        AtomicLong processorTime = new AtomicLong();
        Scope scope = new Scope(new Game(game -> new NoRules(), 9), Map.of(), processorTime::get);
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
