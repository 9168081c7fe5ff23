package houserule.lab;

import houserule.lab.finding.ScenarioOdds;
import houserule.lab.play.LoadedScenario;
import houserule.lab.tally.BatchTally;
import houserule.session.Table;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Runs 1, 2, 3 and so on of some scenarios, all on the same luck.
 *
 * <p>Threads play lots of a fixed size, and the lots are added up in order. So the sums, the point at which a precision
 * is met and the first run to fail don't depend on the threads, and a stopped batch is a smaller whole one.
 */
final class Batch {
    static final int LOT = 50;
    private static final int LOTS_AHEAD = 8;

    private final List<LoadedScenario> sides;
    private final long seed;
    private final int threads;
    private final Progress progress;
    private final BatchTally total;

    /** Tables take long to set up, so a batch that is played on keeps them. */
    private final Queue<List<Table>> idle = new ConcurrentLinkedQueue<>();

    private boolean stopped;

    Batch(List<LoadedScenario> sides, long seed, int threads, Progress progress) {
        this.sides = sides;
        this.seed = seed;
        this.threads = threads;
        this.progress = progress;
        total = new BatchTally(sides);
    }

    /** Plays on until there are so many runs, or the test that follows each lot says that there are enough. */
    void play(long runs, BooleanSupplier enough) {
        progress.playing();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Queue<CompletableFuture<BatchTally>> lots = new ArrayDeque<>();
        AtomicBoolean over = new AtomicBoolean();
        long handedOut = total.runs();
        try {
            while (total.runs() < runs && !stopped) {
                for (; handedOut < runs && lots.size() < threads * LOTS_AHEAD; handedOut += LOT) {
                    long first = handedOut + 1;
                    long last = Math.min(runs, handedOut + LOT);
                    lots.add(CompletableFuture.supplyAsync(() -> playLot(first, last, over), pool));
                }
                long due = Math.min(runs, total.runs() + LOT);
                total.addAll(lots.remove().join());
                stopped = total.runs() < due;
                if (!stopped && enough.getAsBoolean()) {
                    return;
                }
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            over.set(true);
            pool.shutdownNow();
        }
    }

    private BatchTally playLot(long first, long last, AtomicBoolean over) {
        List<Table> tables = idle.poll();
        if (tables == null) {
            tables = sides.stream().map(side -> new Table(side.scenario())).toList();
        }
        BatchTally lot = new BatchTally(sides);
        for (long run = first; run <= last && !over.get() && !progress.cancelled(); run++) {
            lot.play(tables, seed, run);
        }
        idle.add(tables);
        return lot;
    }

    /** Frees what it needs for playing on, which is more than its sums. */
    void putTablesAway() {
        idle.clear();
    }

    BatchTally total() {
        return total;
    }

    long runs() {
        return total.runs();
    }

    /** Whether it was cancelled with runs still to play. */
    boolean stopped() {
        return stopped;
    }

    ScenarioOdds odds(int side, boolean partial) {
        if (runs() == 0) {
            throw new CancellationException("Stopped before any run was finished.");
        }
        return total.side(side).odds(seed, partial);
    }
}
