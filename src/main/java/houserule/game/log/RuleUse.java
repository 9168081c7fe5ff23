package houserule.game.log;

import houserule.input.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Which of a DM's own rules have fired in some runs, and whether anything came of it. */
public final class RuleUse {
    /** A call in a rule or, with no name, the rule as a whole. */
    private record Site(RuleName rule, int line, String call) {}

    private final Map<Site, Boolean> worked = new HashMap<>();

    public void fired(RuleName rule) {
        worked.putIfAbsent(whole(rule), false);
    }

    private static Site whole(RuleName rule) {
        return new Site(rule, 0, "");
    }

    /** The name of the call is empty if it is no news that this one does nothing. */
    public void called(RuleName rule, int line, String call, boolean toEffect) {
        worked.merge(whole(rule), toEffect, Boolean::logicalOr);
        if (!call.isEmpty()) {
            worked.merge(new Site(rule, line, call), toEffect, Boolean::logicalOr);
        }
    }

    public void addAll(RuleUse other) {
        if (!other.worked.isEmpty()) {
            other.worked.forEach((site, toEffect) -> worked.merge(site, toEffect, Boolean::logicalOr));
        }
    }

    /**
     * What did nothing.
     *
     * @param watched the DM's own rules
     * @param idle the files that never fired at all, whose rules go without saying
     */
    public List<String> notes(List<RuleName> watched, List<String> idle) {
        List<String> notes = new ArrayList<>();
        Map<String, List<String>> silent = new TreeMap<>();

        for (RuleName rule : watched) {
            String name = "The rule " + Names.quote(rule.name()) + " of " + rule.file();
            Boolean toEffect = worked.get(whole(rule));
            List<String> vain = worked.keySet().stream()
                    .filter(site ->
                            site.rule.equals(rule) && !site.call.isEmpty() && Boolean.FALSE.equals(worked.get(site)))
                    .sorted(Comparator.comparingInt(Site::line).thenComparing(Site::call))
                    .map(site -> site.call + " on line " + site.line + why(site.call))
                    .toList();
            if (toEffect == null && !idle.contains(rule.file())) {
                silent.computeIfAbsent(rule.file(), file -> new ArrayList<>()).add(Names.quote(rule.name()));
            } else if (!vain.isEmpty()) {
                vain.forEach(call -> notes.add(name + " fired, but there was no effect from " + call + "."));
            } else if (Boolean.FALSE.equals(toEffect)) {
                notes.add(name + " fired, but to no effect.");
            }
        }
        silent.forEach((file, rules) -> notes.add(
                rules.size() == 1
                        ? "The rule " + rules.get(0) + " of " + file + " never fired."
                        : "These rules of " + file + " never fired: " + String.join(", ", rules) + "."));
        return notes;
    }

    private static String why(String call) {
        return switch (call) {
            case "grant", "addMovement" -> ": it wasn't the creature's turn";
            case "giveUp" -> ": the creature's turn had begun";
            case "prefer" -> ": the creature has no such action";
            case "regain" -> ": the creature has no such resource";
            case "failDeathSaves" -> ": the creature wasn't at 0 hit points";
            case "spend", "spendSlot", "take" -> ": the creature had too little to pay with";
            default -> ": the creature couldn't do that";
        };
    }
}
