package houserule.session;

import houserule.game.api.event.Recovering;
import houserule.game.api.event.RestStarted;
import houserule.game.api.event.Resting;
import houserule.game.api.event.TravelEnded;
import houserule.game.api.event.TravelStarted;
import houserule.game.block.ResourceKind;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.Refresh;
import houserule.game.sheet.Time;
import houserule.game.state.Clock;
import houserule.game.state.Combatant;
import houserule.game.state.DeathSaves;
import houserule.game.state.GameState;
import houserule.game.state.RestBenefits;
import houserule.scenario.Directive;
import java.util.List;
import java.util.Objects;

/** The time between fights: waiting, travel and rests. */
final class Downtime {
    static final long LONG_REST = 8 * Time.HOUR;

    private final GameState game;
    private final Company company;

    Downtime(GameState game, Company company) {
        this.game = game;
        this.company = company;
    }

    void pass(Directive.PassTime passage) {
        long seconds = passage.time().seconds();
        if (passage.travels()) {
            game.creatures().forEach(member -> game.tell(new TravelStarted(member, seconds)));
        }
        elapse(seconds);
        if (passage.travels()) {
            game.creatures().forEach(member -> game.tell(new TravelEnded(member, seconds)));
        }
    }

    /** Passes time: round by round while anyone is dying, and otherwise from one alarm to the next. */
    void elapse(long seconds) {
        Clock clock = game.clock();
        long start = clock.now();
        long end = start + seconds;
        while (clock.now() < end) {
            List<Combatant> dying =
                    company.members().stream().filter(Combatant::isDying).toList();
            for (Combatant member : company.members()) {
                DeathSaves saves = member.health().deathSaves();
                if (saves != null) {
                    saves.startRecovering();
                }
            }
            if (dying.isEmpty() || end - clock.now() < Time.ROUND) {
                clock.stepToward(end);
            } else {
                clock.advance(Time.ROUND);
                dying.stream()
                        .filter(Combatant::isDying)
                        .forEach(
                                member -> Objects.requireNonNull(member.health().deathSaves())
                                        .roll());
            }
        }
        for (Combatant member : company.members()) {
            member.getUp();
            if (end / Time.DAY > start / Time.DAY) {
                member.resources().refresh(Refresh.DAY);
                Dawn.asDaysPass(member, start, end);
            }
        }
    }

    void rest(Directive.TakeRest rest) {
        List<Combatant> downAtStart =
                company.members().stream().filter(member -> member.hp() == 0).toList();
        RestStarted started =
                new RestStarted(rest.isLong(), rest.placeKey(), rest.safe(), rest.isLong() ? LONG_REST : Time.HOUR);
        elapse(game.raise(started).seconds());
        boolean masterLives = false;
        for (Combatant member : company.members()) {
            // A companion comes right after its master.
            masterLives = member.isInParty() ? member.isConscious() : masterLives;
            if (member.isDead()
                    && rest.isLong()
                    && masterLives
                    && member.block().sheet().comesBack()) {
                member.revive();
                member.heal(member.maxHp());
                continue;
            }
            if (member.isDead()) {
                continue;
            }
            Resting resting = new Resting(member, rest.isLong(), rest.placeKey(), rest.safe());
            Long since = member.body().timeSinceLongRest();
            if (rest.isLong() && since != null && since < Time.DAY) {
                resting.countAsShort("it has had a long rest in the last 24 hours");
            } else if (rest.isLong() && downAtStart.contains(member)) {
                resting.countAsShort("it started at 0 hit points");
            }
            if (!game.raise(resting).isWasted()) {
                benefit(member, resting.isLongRest());
            }
        }
    }

    private void benefit(Combatant member, boolean longRest) {
        if (longRest) {
            RestBenefits.ofLongRest(member, () -> recover(member));
        } else {
            RestBenefits.ofShortRest(member);
        }
    }

    private void recover(Combatant member) {
        member.body().finishLongRest();
        member.effects().reach(Lasting.Until.A_LONG_REST);
        int hitDice = Math.max(1, member.maxOf(ResourceKind.HIT_DICE) / 2);
        Recovering recovering = game.raise(
                new Recovering(member, member.health().baseMaximum() + Math.max(0, member.totals().maxHp), hitDice, 1));
        member.changeExhaustion(-recovering.exhaustion());
        member.health().loseTemporary();
        if (member.hp() < member.maxHp() && recovering.hitPoints() > 0) {
            member.heal(recovering.hitPoints());
        }
        member.regain(ResourceKind.HIT_DICE, recovering.hitDice());
        member.resources().refresh(Refresh.LONG_REST);
        member.resources().refresh(Refresh.DAY);
        Dawn.afterLongRest(member, game.clock().now());
    }
}
