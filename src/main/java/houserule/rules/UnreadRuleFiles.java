package houserule.rules;

import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.FileErrors;
import houserule.input.Mistake;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds rule files that are never read: those in the wrong folder, and those with the wrong ending. It names house rules with nothing to read too. */
public final class UnreadRuleFiles {
    private static final int DEEPEST = 6;
    private static final Pattern HIDDEN = Pattern.compile("(?s)[.~#].*");
    private static final Pattern DRL = Pattern.compile("(?is).*\\.drl");
    private static final Pattern NEARLY_DRL = Pattern.compile("(?is).*\\.(drl\\b.*|dlr|drools)");

    /** An editor's backup, a rule that was switched off on purpose, or notes about rules. */
    private static final Pattern SET_ASIDE =
            Pattern.compile("(?is).*(~|\\.(bak|orig|old|off|disabled|swp))|(?!.*\\.drl).*\\.md");

    private static final Pattern RULE_TEXT = Pattern.compile("(?m)^[ \\t]*rule[ \\t]+[\"“]");

    private static final Pattern COMMENT_OR_RULE = Pattern.compile("(?s)//[^\\r\\n]*|/\\*.*?(?:\\*/|\\z)|\\brule\\b");

    /** The folders of a campaign that a rule is put in by mistake. */
    private static final Pattern LIKELY_FOLDER = Pattern.compile("(?i)scenarios|house|rules?|house.?rules?");

    private final Path rules;
    private final List<Mistake> found = new ArrayList<>();

    private UnreadRuleFiles(Path rules) {
        this.rules = rules;
    }

    /** Those under a campaign's rules folder and, unless another was named in its place, those that lie beside it. */
    public static List<Mistake> in(CampaignPaths campaign) {
        UnreadRuleFiles search = new UnreadRuleFiles(campaign.ownRules());
        search.under(campaign.ownRules(), 0);
        if (!campaign.root().startsWith(Shipped.path("")) && campaign.equals(CampaignPaths.at(campaign.root()))) {
            search.beside(campaign.root());
        }
        return List.copyOf(search.found);
    }

    private void under(Path folder, int depth) {
        boolean shelf = depth == 1 && isShelf(folder);
        boolean house = shelf && isSame(folder, rules.resolve("house"));
        for (Path entry : entries(folder)) {
            if (Files.isDirectory(entry)) {
                if (depth < DEEPEST) {
                    under(entry, depth + 1);
                }
            } else if (!(shelf && isNamed(entry, DRL))) {
                check(entry, depth <= 1);
            } else if (house && isEmpty(entry)) {
                found.add(new Mistake(
                        Place.of(entry.toString()),
                        "this file holds no rule, so it changes nothing. Write one in it and save it, or delete it."));
            }
        }
    }

    private void beside(Path root) {
        for (Path entry : entries(root)) {
            if (!Files.isDirectory(entry)) {
                check(entry, false);
            } else if (isNamed(entry, LIKELY_FOLDER) && !isSame(entry, rules)) {
                entries(entry).forEach(file -> check(file, false));
                // Only the case of its name keeps such a folder from being the rules folder.
                if (String.valueOf(entry.getFileName()).equalsIgnoreCase("rules")) {
                    entries(entry).stream()
                            .flatMap(shelf -> entries(shelf).stream())
                            .forEach(file -> check(file, false));
                }
            }
        }
    }

    /** Whether House/ is house/ depends on the disk. */
    private boolean isShelf(Path folder) {
        return Stream.of("core", "srd", "house", "examples").anyMatch(shelf -> isSame(folder, rules.resolve(shelf)));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    private void check(Path file, boolean byTextToo) {
        if (!isNamed(file, SET_ASIDE) && (isNamed(file, NEARLY_DRL) || (byTextToo && holdsARule(file)))) {
            String name = String.valueOf(file.getFileName()).replaceFirst("(?is)\\.drl.*|\\.\\w*$", "");
            found.add(new Mistake(
                    Place.of(file.toString()),
                    "this file is never read. To put it in play, save it as plain text named "
                            + rules.resolve("house").resolve(name + ".drl") + "."));
        }
    }

    private static boolean holdsARule(Path file) {
        return textOf(file).filter(text -> RULE_TEXT.matcher(text).find()).isPresent();
    }

    private static boolean isEmpty(Path file) {
        return textOf(file)
                .filter(text -> COMMENT_OR_RULE
                        .matcher(text)
                        .results()
                        .noneMatch(word -> word.group().equals("rule")))
                .isPresent();
    }

    private static Optional<String> textOf(Path file) {
        try {
            return Optional.of(TextFile.read(file));
        } catch (BadInput notText) {
            return Optional.empty();
        }
    }

    private List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isNamed(entry, HIDDEN)).sorted().toList();
        } catch (IOException e) {
            // The rules folder and its shelves are refused when they are opened.
            if (folder.startsWith(rules) && !folder.equals(rules) && !isShelf(folder)) {
                found.addAll(FileErrors.reading(folder, e).mistakes());
            }
            return List.of();
        }
    }

    private static boolean isNamed(Path path, Pattern name) {
        return name.matcher(String.valueOf(path.getFileName())).matches();
    }
}
