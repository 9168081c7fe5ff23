package houserule.rules.check;

import houserule.rules.check.Code.Piece;
import houserule.rules.check.Code.Way;
import houserule.rules.text.Outline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Holds one file's functions, and then its rules, to all of the checks. */
public final class CodeCheck {
    private final Consumer<Remark> report;
    private final LiteralCheck literals;
    private final Map<String, Code.Function> functions = new HashMap<>();
    private final Set<Mention> mentions = new LinkedHashSet<>();
    private final Set<Integer> deciding = new TreeSet<>();

    public CodeCheck(Outline outline, Consumer<Remark> report) {
        this.report = report;
        literals = new LiteralCheck(outline, mentions::add, report);
        LayoutCheck.in(outline).forEach(report);
    }

    public void function(Code.Function function) {
        functions.put(function.name(), function);
        function.body().forEach(this::anywhere);
        TruthCheck.inCode(function.body()).forEach(report);
    }

    public void rule(int position, List<Way> ways) {
        List<List<Remark>> shared = new ArrayList<>();
        for (Way way : ways) {
            way.pieces().forEach(this::anywhere);
            TimingCheck timing = new TimingCheck(way, functions);
            TruthCheck truth = new TruthCheck(way);
            List<Remark> later = new ArrayList<>();
            for (int i = 0; i < way.patterns().size(); i++) {
                List<Piece> pattern = way.patterns().get(i);
                Stream.concat(timing.in(pattern).stream(), truth.inPattern(pattern).stream())
                        .forEach(i == 0 ? report : later::add);
            }
            later.addAll(timing.in(way.then()));
            later.addAll(TruthCheck.inCode(way.then()));
            shared.add(later);
            if (timing.decides()) {
                deciding.add(position);
            }
        }
        // What follows the events of an "or" may be there for just one of them.
        shared.stream()
                .flatMap(Collection::stream)
                .filter(remark -> shared.stream()
                        .allMatch(others -> others.stream().anyMatch(other -> other.line() == remark.line())))
                .forEach(report);
    }

    private void anywhere(Piece piece) {
        literals.check(piece.term());
        NumberCheck.in(piece).forEach(report);
        DroppedAnswers.in(piece).ifPresent(report);
    }

    public List<Mention> mentions() {
        return List.copyOf(mentions);
    }

    /** The positions of the rules that can change how their event comes out. */
    public List<Integer> deciding() {
        return List.copyOf(deciding);
    }
}
