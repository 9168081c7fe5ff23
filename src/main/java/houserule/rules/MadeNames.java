package houserule.rules;

import houserule.game.Spelled.As;
import houserule.game.sheet.Rolls;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Place;
import houserule.rules.text.Outline;
import houserule.rules.text.Passage;
import houserule.rules.text.Token;
import houserule.rules.vocabulary.Published;
import java.lang.reflect.Method;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a file makes or asks about, found in its text so that it needn't be compiled. */
final class MadeNames {
    /** What each call's first argument names, and what the text that an event's pattern compares does. */
    private static final Map<String, As> CALLS = new HashMap<>();

    private static final Map<String, As> PATTERNS = new HashMap<>();

    static {
        for (Class<?> type : Published.types()) {
            for (Method method : Published.methods(type)) {
                if (method.getParameterCount() > 0) {
                    Published.spelling(method, 0).ifPresent(as -> CALLS.put(method.getName(), as));
                } else if (Published.isEvent(type)) {
                    Published.spelling(method).ifPresent(as -> PATTERNS.put(type.getSimpleName(), as));
                }
            }
        }
    }

    private final Passage all;
    private final Map<As, OfKind> kinds = new EnumMap<>(As.class);
    private final Set<String> ownTraits = new TreeSet<>();

    /** The literals that may reach a variable. */
    private @Nullable OfKind loose;

    private static final class OfKind {
        final Set<String> literals = new TreeSet<>();
        final Set<String> beginnings = new TreeSet<>();
        final Set<String> endings = new TreeSet<>();
        boolean fromVariables;

        boolean mayName(String key) {
            return literals.contains(key)
                    || beginnings.stream().anyMatch(key::startsWith)
                    || endings.stream().anyMatch(key::endsWith);
        }

        void add(Passage name) {
            Token first = name.at(0);
            Token last = name.at(name.size() - 1);
            if (name.size() == 1 && first.isString()) {
                literals.add(Names.key(first.value()));
            } else if (first.isString() && name.at(1).is("+")) {
                beginnings.add(Names.key(first.value()));
            } else if (last.isString() && name.at(name.size() - 2).is("+")) {
                endings.add(Names.key(last.value()));
            } else {
                fromVariables = true;
            }
        }
    }

    MadeNames(Outline outline) {
        all = outline.all();
        for (As as : As.values()) {
            kinds.put(as, new OfKind());
        }
        for (int i = 0; i < all.size(); i++) {
            if (all.at(i).isWord() && all.at(i + 1).is("(")) {
                readCall(i);
            }
        }
        outline.rules().forEach(rule -> ownTraits.addAll(rule.traits()));
        of(As.TRAIT).literals.addAll(ownTraits);
    }

    private OfKind of(As as) {
        return kinds.getOrDefault(as, new OfKind());
    }

    private void readCall(int at) {
        String call = all.at(at).text();
        boolean isWord = all.isBare(at) || all.at(at - 2).is("Words");
        As as = CALLS.get(call);
        As compared = PATTERNS.get(call);
        if (isWord && call.equals("exhaustionLevel")) {
            of(As.NEW_CONDITION).beginnings.add("exhaustion-");
        } else if (isWord
                && call.equals("trait")
                && all.at(at + 2).isString()
                && all.at(at + 3).is(")")) {
            ownTraits.add(Names.key(all.at(at + 2).value()));
        } else if (as != null && (isWord || as != As.NEW_CONDITION)) {
            List<Passage> arguments = all.arguments(at + 1);
            // A call such as has(Property.HEAVY) or gain(condition(...)) only shares its name with one that takes text.
            boolean isText = as != As.CONDITION
                    || !(all.at(at + 3).is("(") || all.at(at + 3).is("."));
            if (isText && !arguments.isEmpty()) {
                of(as).add(arguments.get(0));
            }
        } else if (compared != null) {
            for (int i = at + 2, end = all.closing(at + 1); i < end; i++) {
                if (all.at(i).isString()
                        && (!all.at(i - 1).is("(") || all.at(i - 2).is("in"))) {
                    of(compared).literals.add(Names.key(all.at(i).value()));
                }
            }
        }
    }

    /** Whether a literal is compared, or handed straight to the game, so that it can't reach a variable. */
    private boolean isUse(int index) {
        boolean compared = all.at(index - 1).is("=")
                && (all.at(index - 2).is("=") || all.at(index - 2).is("!"));
        int opening = all.at(index + 1).is(",")
                        || all.at(index + 1).is(")")
                        || all.at(index - 1).is("(")
                ? all.opening(index)
                : -1;
        boolean passed = opening >= 0
                && (all.at(index - 1).is("(") || all.at(index - 1).is(","))
                && all.at(opening - 2).is(".")
                && !Set.of("of", "asList", "add", "put", "entry", "getOrDefault")
                        .contains(all.at(opening - 1).text());
        return compared || passed || all.at(index - 1).is("rule");
    }

    Set<String> literals(As as) {
        return of(as).literals;
    }

    /** The traits that it marks a rule with or defines, and doesn't merely ask about. */
    Set<String> ownTraits() {
        return ownTraits;
    }

    /** Whether the file has this name, or might, since it works some names out. */
    boolean mayName(As as, String key) {
        OfKind names = of(as);
        return names.mayName(key) || (names.fromVariables && loose().mayName(key));
    }

    /** What is left of a name after each beginning that the file puts before something that it works out. */
    Stream<String> rests(As as, String key) {
        Stream<String> viaVariables = IntStream.range(0, of(as).fromVariables ? all.size() : 0)
                .filter(this::beginsAName)
                .mapToObj(i -> Names.key(all.at(i).value()));
        return Stream.concat(of(as).beginnings.stream(), viaVariables)
                .filter(start -> !start.isEmpty() && key.startsWith(start))
                .map(start -> key.substring(start.length()));
    }

    private boolean beginsAName(int index) {
        return all.at(index).isString()
                && !isUse(index)
                && all.at(index + 1).is("+")
                && !all.at(index - 1).is("+");
    }

    private synchronized OfKind loose() {
        if (loose == null) {
            loose = new OfKind();
            for (int i = 0; i < all.size(); i++) {
                String literal =
                        all.at(i).isString() && !isUse(i) ? Names.key(all.at(i).value()) : "";
                if (!literal.isEmpty()) {
                    (beginsAName(i) ? loose.beginnings : loose.literals).add(literal);
                }
            }
        }
        return loose;
    }

    /** What its rolls are against or for, and what it asks that of. */
    Set<String> topics() {
        Set<String> topics = new TreeSet<>();
        for (int i = 0; i < all.size(); i++) {
            String text = all.at(i).isString() ? all.at(i).value() : "";
            if (!text.isEmpty() && all.at(i - 2).is("against")) {
                topics.add(Rolls.topic(text));
            } else if (text.matches("(?i).*(sav|check|attack).*")) {
                String about = new Mistakes()
                        .attempt(Place.of(""), () -> Rolls.parse(text).about());
                if (about != null) {
                    topics.add(about);
                }
            }
        }
        return topics;
    }
}
