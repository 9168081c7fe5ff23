package houserule.lab.finding;

import houserule.game.block.Identity;
import houserule.game.state.Fate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The creatures that share a name, such as six goblins, taken together. One that is alone is a group too. */
public record GroupOdds(List<CreatureOdds> members) {
    public static List<GroupOdds> of(ScenarioOdds odds) {
        return odds.creatures().stream()
                .collect(Collectors.groupingBy(each -> each.who().groupKey(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(GroupOdds::new)
                .toList();
    }

    public Identity first() {
        return members.get(0).who();
    }

    public String name() {
        return members.size() == 1 ? first().name() : first().name().replaceFirst("\\s+\\d+$", "");
    }

    /** What none of them ever used. */
    public List<String> neverUsed() {
        List<CreatureOdds> come =
                members.stream().filter(CreatureOdds::appeared).toList();
        return come.stream()
                .flatMap(each -> each.neverUsed().stream())
                .distinct()
                .filter(name -> come.stream().allMatch(each -> each.neverUsed().contains(name)))
                .toList();
    }

    public List<String> leftIn() {
        return members.stream()
                .flatMap(each -> each.leftIn().stream())
                .distinct()
                .toList();
    }

    /** The share of them that met a fate. */
    public double share(Fate fate) {
        return members.stream().mapToDouble(each -> each.share(fate)).sum() / members.size();
    }
}
