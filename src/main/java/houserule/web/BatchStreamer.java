package houserule.web;

import houserule.lab.Progress;
import houserule.lab.finding.Finding;
import houserule.report.Json;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Plays batches, and sends what each has so far as lines of JSON. A page's newer question cancels its older. */
final class BatchStreamer {
    private static final long NANOS_BETWEEN_LINES = TimeUnit.MILLISECONDS.toNanos(250);

    private final CampaignFolder folder;
    private final Map<String, Long> newest = new ConcurrentHashMap<>();

    BatchStreamer(CampaignFolder folder) {
        this.folder = folder;
    }

    void answer(LabRequest question, Context context) throws IOException {
        context.contentType("application/x-ndjson");
        newest.merge(question.page(), question.number(), Math::max);
        Feed feed = new Feed(question, context.res().getOutputStream());
        try {
            feed.send(FindingView.of(question.ask(folder, feed), 1, question, folder));
        } catch (CancellationException e) {
            feed.send(Map.of("cancelled", true));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            feed.send(ErrorResponse.of(e, folder));
        }
    }

    void cancel() {
        newest.replaceAll((page, number) -> Long.MAX_VALUE);
    }

    private final class Feed implements Progress {
        private final LabRequest question;
        private final OutputStream page;
        private long due = System.nanoTime();
        private volatile boolean unheard;

        Feed(LabRequest question, OutputStream page) {
            this.question = question;
            this.page = page;
        }

        @Override
        public void advanced(long runs, double share, Supplier<Finding> soFar) {
            if (System.nanoTime() - due >= 0 && share < 1) {
                send(FindingView.of(soFar.get(), share, question, folder));
                due = System.nanoTime() + NANOS_BETWEEN_LINES;
            }
        }

        @Override
        public boolean cancelled() {
            return unheard || newest.getOrDefault(question.page(), 0L) > question.number();
        }

        void send(Object line) {
            try {
                page.write((Json.tree(line) + "\n").getBytes(StandardCharsets.UTF_8));
                page.flush();
            } catch (IOException e) {
                unheard = true;
            }
        }
    }
}
