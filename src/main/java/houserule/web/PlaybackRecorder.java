package houserule.web;

import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.log.LogEntry;
import houserule.game.log.RuleName;
import houserule.game.state.ActiveEffect;
import houserule.game.state.Battle;
import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import houserule.game.state.Health;
import houserule.game.state.Zone;
import houserule.input.Names;
import houserule.web.Playback.Board;
import houserule.web.Playback.Frame;
import houserule.web.Playback.Patch;
import houserule.web.Playback.Piece;
import houserule.web.Playback.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches a run, and notes what changes from each line of its log to the next. */
final class PlaybackRecorder {
    static final int MOST_FRAMES = 10_000;

    private final List<Frame> frames = new ArrayList<>();
    private final IdentityHashMap<Combatant, Piece> pieces = new IdentityHashMap<>();
    private @Nullable Board scene;
    private @Nullable Grid grid;
    private List<String> rows = List.of();
    private MapView map = MapView.NONE;
    private List<Patch> zones = List.of();
    private int untold;
    private final BiPredicate<LogEntry, GameState> sought;
    private int opening = -1;

    PlaybackRecorder(BiPredicate<LogEntry, GameState> sought) {
        this.sought = sought;
    }

    void record(LogEntry entry, GameState game) {
        if (frames.size() == MOST_FRAMES) {
            untold++;
            return;
        }
        if (opening < 0 && sought.test(entry, game)) {
            opening = frames.size();
        }
        Battle battle = game.battle();
        List<Combatant> cast = battle == null
                ? game.everyone().stream().filter(each -> each.role().stays()).toList()
                : battle.combatants();
        List<Piece> changed = new ArrayList<>();
        List<Integer> ids = new ArrayList<>();
        for (Combatant creature : cast) {
            Piece before = pieces.get(creature);
            Piece now = piece(before == null ? pieces.size() : before.id(), creature, battle);
            pieces.put(creature, now);
            ids.add(now.id());
            if (!now.equals(before)) {
                changed.add(now);
            }
        }
        see(battle != null && battle.field().hasGrid() ? battle.field().grid() : null);
        Board sceneNow = new Board(entry.step(), battle != null, rows, map, ids);
        List<Patch> zonesNow = battle == null
                ? List.of()
                : battle.field().zones().stream().map(this::patch).toList();
        Combatant current = battle == null ? null : battle.current();
        frames.add(new Frame(
                Names.key(entry.type()),
                entry.who(),
                entry.text(),
                entry.rule(),
                battle == null ? 0 : battle.round(),
                current == null ? null : current.name(),
                sceneNow.equals(scene) ? null : sceneNow,
                changed,
                zonesNow.equals(zones) ? null : zonesNow));
        scene = sceneNow;
        zones = zonesNow;
    }

    private void see(@Nullable Grid now) {
        if (!Objects.equals(now, grid)) {
            grid = now;
            rows = now == null || now.isOpen() ? List.of() : now.rows();
            map = now == null || now.isOpen() ? MapView.NONE : MapView.of(now);
        }
    }

    private static Piece piece(int id, Combatant creature, @Nullable Battle battle) {
        Health health = creature.health();
        return new Piece(
                id,
                creature.name(),
                creature.role().friendly(),
                battle == null ? null : creature.square(),
                battle == null
                        ? 0
                        : (creature.altitude() - battle.field().ground().level(creature)) * Square.FEET,
                creature.space(),
                creature.ac(),
                health.current(),
                health.maximum(),
                health.temporary(),
                creature.isConscious(),
                creature.isDead(),
                creature.effects().active().stream()
                        .filter(ActiveEffect::isShown)
                        .map(effect -> state(effect, creature))
                        .distinct()
                        .toList());
    }

    private static State state(ActiveEffect effect, Combatant bearer) {
        RuleName rule = effect.rule();
        return new State(
                effect.name().equals("exhaustion") ? "exhaustion " + bearer.exhaustion() : effect.name(),
                rule == null ? null : rule.file());
    }

    private Patch patch(Zone zone) {
        Grid ground = grid;
        return new Patch(
                zone.action().name(),
                ground == null
                        ? List.of()
                        : IntStream.range(0, ground.width() * ground.height())
                                .mapToObj(ground::square)
                                .filter(square -> zone.covers(square.x(), square.y()))
                                .toList());
    }

    List<Frame> frames() {
        return frames;
    }

    int opening() {
        return opening;
    }

    int untold() {
        return untold;
    }
}
