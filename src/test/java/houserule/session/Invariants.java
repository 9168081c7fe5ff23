package houserule.session;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Crossing;
import houserule.game.grid.Square;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Gait;
import houserule.game.state.ActiveEffect;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.GameState;
import houserule.game.state.Ground;
import houserule.input.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** What must hold at every moment of every run. It watches a log as it is written. */
public final class Invariants implements BiConsumer<LogEntry, GameState> {

    private final Map<String, Integer> reactions = new HashMap<>();
    private final Set<String> acted = new HashSet<>();

    /** The kinds and classes that have acted, and the spells that were cast, as keys. */
    public Set<String> acted() {
        return acted;
    }

    @Override
    public void accept(LogEntry entry, GameState game) {
        Combatant who = game.everyone().stream()
                .filter(creature -> creature.name().equals(entry.who()))
                .reduce((a, b) -> b)
                .orElse(null);
        boolean attacks =
                entry.detail() instanceof LogEntry.Roll roll && roll.purpose().equals("attack");
        boolean moves = entry.detail() instanceof LogEntry.Move move
                && move.cost() > 0
                && !move.from().equals(move.to());
        boolean casts = entry.type() == LogEntry.Type.ACTION && entry.text().startsWith(entry.who() + " casts ");
        if (who != null && (attacks || moves || casts)) {
            require(!who.isDead() || entry.rule() != null, "the dead don't act", entry);
        }
        if (who != null && (attacks || entry.type() == LogEntry.Type.ACTION || entry.type() == LogEntry.Type.MOVE)) {
            acted.add(Names.key(who.kind()));
            acted.add(who.characterClass());
        }
        if (casts) {
            who.block().repertoire().everything().stream()
                    .filter(spell -> entry.text().contains(" casts " + spell.name()))
                    .forEach(spell -> acted.add(spell.key()));
        }
        if (who != null
                && (entry.text().endsWith("makes an opportunity attack.")
                        || entry.text().endsWith("takes its readied action.")
                        || entry.text().endsWith(" as a reaction."))) {
            boolean extra = who.hasTrait("reactive") || who.hasTrait("reactive-heads");
            require(reactions.merge(who.name(), 1, Integer::sum) == 1 || extra, "one reaction between turns", entry);
        }
        if (entry.type() == LogEntry.Type.STEP) {
            reactions.clear();
        }
        if (entry.type() == LogEntry.Type.TURN
                || entry.type() == LogEntry.Type.STEP
                || entry.type() == LogEntry.Type.FIGHT) {
            reactions.remove(entry.who());
            atRest(game, entry);
        }
    }

    /** Between turns and steps nothing is half done. */
    private static void atRest(GameState game, LogEntry entry) {
        Map<Square, Combatant> squares = new HashMap<>();
        Map<Combatant, Set<String>> concentrations = new HashMap<>();
        for (Combatant creature : game.everyone()) {
            String who = creature.name() + ": ";
            require(
                    creature.hp() >= 0 && creature.hp() <= creature.maxHp() && creature.tempHp() >= 0,
                    who + "hit points in range",
                    entry);
            require(!creature.isDead() || creature.hp() == 0, who + "the dead have no hit points", entry);
            require(
                    creature.isDead() || creature.hp() > 0 || creature.has("unconscious"),
                    who + "unconscious at 0",
                    entry);
            require(
                    !creature.isConcentrating() || !creature.isIncapacitated(),
                    who + "only the able concentrate",
                    entry);
            creature.resources()
                    .all()
                    .forEach(each -> require(
                            each.current() >= 0 && each.current() <= each.max() && each.held() <= each.full(),
                            who + each.kind().key() + " in range",
                            entry));
            for (ActiveEffect effect : creature.effects().active()) {
                CompiledAction cause = effect.action();
                if (cause != null
                        && cause.needsConcentration()
                        && !effect.name().equals("prone")) {
                    require(
                            effect.source() != null,
                            creature + ": " + effect.name() + " from " + cause.key() + " has a caster",
                            entry);
                    Set<String> kept = concentrations.computeIfAbsent(effect.source(), source -> new HashSet<>());
                    kept.add(cause.key());
                    require(
                            kept.size() == 1 && effect.source().isConcentrating(),
                            effect.source() + ": one concentration, not " + kept,
                            entry);
                }
            }
            Combatant mount = creature.mount();
            require(
                    mount == null
                            || (creature.equals(mount.host())
                                    && !mount.isIncapacitated()
                                    && !creature.isIncapacitated()),
                    who + "rides a mount that carries it",
                    entry);
            require(
                    !creature.has("ridden")
                            || (creature.host() != null
                                    && creature.equals(creature.host().mount())),
                    who + "carries a rider that rides it",
                    entry);
            require(
                    game.isInFight() || !(creature.has("hidden") || creature.has("readied")),
                    who + "hides and waits only in a fight",
                    entry);
            Square at = creature.square();
            int size = creature.space();
            for (int i = 0; at != null && creature.isPresent() && creature.host() == null && i < size * size; i++) {
                Square square = new Square(at.x() + i % size, at.y() + i / size);
                Combatant other = squares.put(square, creature);
                require(
                        other == null || mayShare(creature) || mayShare(other),
                        who + "shares " + square + " with " + other,
                        entry);
                require(!game.battle().field().grid().isWall(square.x(), square.y()), who + "stands in a wall", entry);
                Combatant known = game.battle().field().at(square.x(), square.y());
                require(
                        creature.equals(known) || (known != null && (mayShare(creature) || mayShare(known))),
                        who + "the field knows where it is",
                        entry);
            }
            if (at != null && creature.isPresent() && creature.host() == null) {
                onItsFeet(creature, at, game.battle().field(), entry);
            }
        }
    }

    private static void onItsFeet(Combatant creature, Square at, Field field, LogEntry entry) {
        String who = creature.name() + ": ";
        Ground ground = field.ground();
        int height = creature.altitude() - ground.level(creature);
        require(height >= 0, who + "is not under the ground", entry);
        require(
                height == 0
                        || Ground.flies(creature)
                        || creature.block().sheet().hover()
                        || creature.totals().can(Gait.HOVER)
                        || (ground.isClimbing(creature) && !creature.isIncapacitated()),
                who + "something holds it up",
                entry);
        require(field.grid().fits(at.x(), at.y(), creature.space()), who + "no thin wall runs through it", entry);
        // Those who have just come are told what they stand in as the next turn starts.
        if (creature.turn().started() > 1) {
            require(
                    creature.has("underwater") == ground.isSubmerged(creature),
                    who + "underwater just when in water",
                    entry);
            require(
                    creature.has("squeezing")
                            == (!creature.totals().can(Gait.SEEP)
                                    && Crossing.isSqueeze(
                                            field.grid(), at.x(), at.y(), creature.space(), creature.size())),
                    who + "squeezing just where it is narrow",
                    entry);
        }
    }

    private static void require(boolean holds, String invariant, LogEntry entry) {
        if (!holds) {
            throw new AssertionError("Broken: " + invariant + ", at \"" + entry.text() + "\"");
        }
    }

    private static boolean mayShare(Combatant creature) {
        return creature.cannot(Barred.FILL_ITS_SPACE) || creature.totals().can(Gait.MINGLE);
    }
}
