package houserule.web;

import houserule.campaign.NewCampaign;
import houserule.campaign.RuleSummary;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.rules.RuleFolder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Fills a folder as {@code init} does, with as much as the DM chose. No file is written over.
 *
 * @param edition empty for the one that the campaign has
 * @param rules those of the program's house rules that it plays
 * @param scenarios whether it gets those of the program's scenarios that need no other house rule
 */
record CampaignStart(String edition, List<String> rules, boolean scenarios) {
    /** What there is to choose from. */
    record Choices(List<String> editions, List<RuleSummary> rules) {}

    static Choices choices() {
        return new Choices(
                Edition.all().stream().map(Edition::name).toList(),
                RuleSummary.all(shipped()).stream()
                        .filter(rule -> rule.shelf().equals("house"))
                        .toList());
    }

    private static RuleFolder shipped() {
        return RuleFolder.open(Shipped.path("rules"));
    }

    CampaignFolder.Contents fill(CampaignFolder folder) {
        Edition played = edition.isEmpty()
                ? CampaignPaths.at(folder.root()).edition()
                : Edition.named(new Node.Word(edition, Place.of("edition")));
        List.of("rules/house", "scenarios/examples", "scenarios/parties", ".vscode")
                .forEach(folder::requireInside);
        RuleFolder all = shipped();
        Set<String> left =
                all.houseRules().stream().filter(rule -> !rules.contains(rule)).collect(Collectors.toSet());
        Set<String> lacking = new HashSet<>(left);
        left.forEach(rule -> lacking.addAll(FileMove.stepsOf(rule, all)));
        NewCampaign.start(
                folder.root().toAbsolutePath(),
                played,
                file -> file.toString().endsWith(".drl")
                        ? !left.contains(FileMove.ruleIn(file.toString()))
                        : scenarios && !needsAny(lacking, Yaml.read(file).asFields()));
        return folder.contents();
    }

    private static boolean needsAny(Set<String> rulesAndSteps, Node.Fields scenario) {
        return FileMove.hasAny(rulesAndSteps, scenario)
                || Controls.words(scenario, "rules").stream().map(Names::key).anyMatch(rulesAndSteps::contains);
    }
}
