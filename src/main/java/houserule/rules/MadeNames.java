package houserule.rules;

import houserule.input.Names;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import java.util.Set;
import java.util.TreeSet;

/** The conditions and traits that a file makes, found in its text so that it needn't be compiled. */
final class MadeNames {
    private static final Set<String> MAKERS = Set.of("condition", "mark");

    private final Set<String> conditions = new TreeSet<>();
    private final Set<String> traits = new TreeSet<>();
    private final Set<String> perhaps = new TreeSet<>();
    private final Set<String> beginnings = new TreeSet<>();
    private final Set<String> endings = new TreeSet<>();

    MadeNames(Outline outline) {
        Passage all = outline.all();
        boolean fromVariables = false;
        for (int i = 0; i < all.size(); i++) {
            boolean isCall =
                    all.at(i + 1).is("(") && (all.isBare(i) || all.at(i - 2).is("Words"));
            if (isCall && MAKERS.contains(all.at(i).text())) {
                fromVariables |= !made(all.part(i + 2, all.closing(i + 1)));
            } else if (isCall
                    && all.at(i).is("trait")
                    && all.at(i + 2).isString()
                    && all.at(i + 3).is(")")) {
                traits.add(Names.key(all.at(i + 2).value()));
            } else if (isCall && all.at(i).is("exhaustionLevel")) {
                beginnings.add("exhaustion-");
            }
        }
        outline.rules().forEach(rule -> traits.addAll(rule.traits()));
        for (int i = 0; fromVariables && i < all.size(); i++) {
            if (all.at(i).isString() && !isUse(all, i)) {
                perhaps.add(Names.key(all.at(i).value()));
            }
        }
    }

    /** Notes the name in {@code condition(...)}, and gives whether its text told enough. */
    private boolean made(Passage name) {
        Token first = name.at(0);
        Token last = name.at(name.size() - 1);
        if (name.size() == 1 && first.isString()) {
            conditions.add(Names.key(first.value()));
        } else if (first.isString() && name.at(1).is("+")) {
            beginnings.add(Names.key(first.value()));
        } else if (last.isString() && name.at(name.size() - 2).is("+")) {
            endings.add(Names.key(last.value()));
        } else {
            return false;
        }
        return true;
    }

    /** Whether a literal is compared, or handed straight to the game, so that it can't reach a variable. */
    private static boolean isUse(Passage all, int index) {
        boolean compared = all.at(index - 1).is("=")
                && (all.at(index - 2).is("=") || all.at(index - 2).is("!"));
        boolean passed = all.at(index - 1).is("(")
                && all.at(index - 3).is(".")
                && !Set.of("of", "asList", "add", "put", "entry")
                        .contains(all.at(index - 2).text());
        return compared || passed || all.at(index - 1).is("rule");
    }

    Set<String> conditions() {
        return conditions;
    }

    Set<String> traits() {
        return traits;
    }

    /** Whether the file makes a condition of this key, or might, since it works some names out. */
    boolean mayMake(String key) {
        return conditions.contains(key)
                || perhaps.contains(key)
                || beginnings.stream().anyMatch(key::startsWith)
                || endings.stream().anyMatch(key::endsWith);
    }
}
