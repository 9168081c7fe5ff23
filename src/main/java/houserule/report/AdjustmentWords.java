package houserule.report;

import houserule.input.WordList;
import houserule.lab.finding.Adjustment;
import houserule.lab.finding.Adjustment.Kind;
import houserule.lab.finding.Adjustment.Part;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** An {@link Adjustment} as a DM would say it. */
public final class AdjustmentWords {
    /** Of more groups than this, the hit points are told as a share. */
    private static final int MOST_GROUPS = 2;

    private AdjustmentWords() {}

    public static String of(Adjustment change) {
        return change.parts().stream()
                .collect(Collectors.groupingBy(Part::kind, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> of(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", and "));
    }

    private static String of(Kind kind, List<Part> parts) {
        Part first = parts.get(0);
        String where = first.fight().isEmpty() ? "" : " in \"" + first.fight() + "\"";
        return switch (kind) {
            case COUNT ->
                (first.to() > first.from() ? "more" : "fewer") + " enemies: "
                        + WordList.and(
                                parts.stream().map(AdjustmentWords::count).toList());
            case HIT_POINTS ->
                parts.size() > MOST_GROUPS
                        ? share(parts)
                        : WordList.and(
                                parts.stream().map(AdjustmentWords::hitPoints).toList());
            case WAVE -> wave(parts) + where;
            case REST ->
                "a short rest before "
                        + WordList.and(parts.stream()
                                .map(part -> part.fight().isEmpty() ? "the fight" : "\"" + part.fight() + "\"")
                                .toList());
            case DEADLINE ->
                Formatting.count(
                                Math.abs(first.to() - first.from()),
                                (first.to() > first.from() ? "more" : "fewer") + " round")
                        + " to reach the goal" + where + " (" + first.to() + " in all)";
            case SURPRISE ->
                (first.to() == 0 ? "nobody is" : first.to() > 0 ? "the party is" : "the enemies are") + " surprised"
                        + where;
            case LEVEL -> "the party at level " + first.to();
        };
    }

    private static String count(Part part) {
        return part.to() == 0 ? "no " + part.who() : part.to() + " x " + part.who() + " in place of " + part.from();
    }

    private static String hitPoints(Part part) {
        return Formatting.count(
                        Math.abs(part.to() - part.from()), (part.to() > part.from() ? "more" : "fewer") + " hit point")
                + " for " + part.who() + " (" + part.to() + ")";
    }

    private static String share(List<Part> parts) {
        double times = parts.stream().mapToDouble(Part::to).sum()
                / parts.stream().mapToDouble(Part::from).sum();
        return 5 * Math.max(1, Math.round(20 * Math.abs(times - 1))) + (times > 1 ? "% more" : "% fewer")
                + " hit points for "
                + WordList.and(parts.stream().map(Part::who).toList());
    }

    private static String wave(List<Part> parts) {
        Part first = parts.get(0);
        if (first.from() == 0) {
            return "a later wave: " + WordList.and(parts.stream().map(Part::who).toList()) + " held back until round "
                    + first.to();
        }
        return (first.to() > first.from() ? "a later" : "an earlier") + " wave: reinforcements in round "
                + WordList.and(parts.stream()
                        .map(part -> String.valueOf(part.to()))
                        .distinct()
                        .toList());
    }
}
