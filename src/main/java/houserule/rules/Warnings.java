package houserule.rules;

import houserule.input.Mistake;
import houserule.rules.text.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What loads but is unlikely to be meant: rules that can never fire, and files that are never read. */
final class Warnings {
    private Warnings() {}

    static List<Mistake> of(Path folder, List<RuleFile> files, @Nullable Content content) {
        List<Mistake> warnings = new ArrayList<>();
        for (RuleFile file : files) {
            for (Outline.Rule rule : file.outline().rules()) {
                if (!rule.attributes().enabled()) {
                    warnings.add(
                            file.source().mistake(rule.line(), "this rule can never fire: it says \"enabled false\"."));
                }
            }
        }
        return warnings;
    }
}
