package houserule.web;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.FileErrors;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import houserule.input.Texts;
import houserule.input.Yaml;
import houserule.lab.play.ScenarioLoader;
import houserule.rules.UnreadRuleFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that the workbench may touch. The page names each by its path from the folder, with forward slashes. */
final class CampaignFolder {
    private static final String PART = "[^./\\\\:\\p{Cntrl}][^/\\\\:\\p{Cntrl}]{0,200}";
    private static final String CONTENT_ENDING = "\\.(?i:ya?ml|json|md|txt|monster|xml)";
    private static final Pattern RULE = Pattern.compile("rules/(house|examples|core|srd)/" + PART + "\\.(?i:drl)");
    private static final Pattern CONTENT = Pattern.compile("(" + PART + "/){0,12}" + PART + CONTENT_ENDING);
    private static final Pattern YAML = Pattern.compile(".*\\.(?i:ya?ml)");
    private static final Pattern SCENARIO_KEY = Pattern.compile("(?im)^(party|steps|enemies) *:");

    private final Path root;
    private final RecentRules recentRules = new RecentRules();

    /**
     * @param houseRules their files, which are the program's own while the folder has no rules
     * @param fresh whether nothing has been started in it
     * @param unread the rule files that are never read
     * @param stamp changes whenever any of the files does
     */
    record Contents(
            String name,
            List<Card> scenarios,
            List<Party> parties,
            List<String> houseRules,
            boolean fresh,
            List<String> files,
            List<ErrorResponse.Marked> unread,
            String stamp) {}

    /** @param rules those that it names; null if it plays all house rules */
    record Card(
            String file,
            String name,
            String description,
            @Nullable List<String> rules) {}

    record Party(String file, List<String> members) {}

    /**
     * @param version stands for the text on disk; it is empty if there is no such file
     * @param shipped whether it is the program's own, which can't be changed
     */
    record Document(String file, String text, String version, boolean shipped) {}

    /** @param disk what the file holds now */
    record Saving(boolean saved, Document disk) {}

    private List<Card> cards = List.of();
    private List<Party> parties = List.of();
    private String cardsStamp = "";

    CampaignFolder(Path root) {
        this.root = root;
    }

    Path root() {
        return root;
    }

    Path rules() {
        return CampaignPaths.at(root).rules();
    }

    ScenarioLoader loader(Map<String, String> unsaved) {
        Texts texts = texts(unsaved);
        return new ScenarioLoader(texts, rules -> recentRules.open(rules, texts));
    }

    private boolean hasOwn(String folder) {
        return Files.isDirectory(root.resolve(folder));
    }

    synchronized Contents contents() {
        String[] loose =
                Objects.requireNonNullElse(root.toAbsolutePath().toFile().list(), new String[0]);
        List<String> files = Stream.concat(
                        Stream.of(loose).sorted(),
                        CampaignPaths.FOLDERS.stream()
                                .filter(folder -> hasOwn(folder) && inside(root.resolve(folder)) != null)
                                .flatMap(folder -> ScenarioFiles.under(root.resolve(folder), ".*").stream())
                                .map(file -> nameOf(file.toString())))
                .filter(this::mayEdit)
                .toList();
        List<ErrorResponse.Marked> unread = ErrorResponse.Marked.all(UnreadRuleFiles.in(CampaignPaths.at(root)), this);
        String stamp = digest(unread + " " + hasOwn("rules")
                + files.stream()
                        .map(name -> root.resolve(name).toFile())
                        .map(file -> file + " " + file.lastModified() + " " + file.length())
                        .collect(Collectors.joining("\n")));
        if (!stamp.equals(cardsStamp)) {
            cards = files.stream()
                    .filter(name -> YAML.matcher(name).matches() && ScenarioFiles.isScenario(root.resolve(name)))
                    .filter(name -> name.startsWith("scenarios/") || !name.contains("/"))
                    .map(this::card)
                    .toList();
            parties = files.stream()
                    .filter(name -> YAML.matcher(name).matches())
                    .flatMap(name -> party(name).stream())
                    .toList();
            cardsStamp = stamp;
        }
        List<String> houseRules = hasOwn("rules")
                ? files.stream().filter(name -> name.startsWith("rules/house/")).toList()
                : shippedHouseRules().stream()
                        .map(file -> "rules/house/" + file.getFileName())
                        .toList();
        return new Contents(
                String.valueOf(real(root).getFileName()),
                cards,
                parties,
                houseRules,
                cards.isEmpty() && !hasOwn("rules"),
                files,
                unread,
                stamp);
    }

    private Optional<Party> party(String file) {
        try {
            return cards.stream().noneMatch(card -> card.file.equals(file))
                            && Yaml.read(root.resolve(file)) instanceof Node.Fields top
                            && top.get("party") != null
                    ? Optional.of(new Party(
                            file,
                            Controls.items(top.get("party")).stream()
                                    .map(CreatureLists::nameOf)
                                    .toList()))
                    : Optional.empty();
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    private static List<Path> shippedHouseRules() {
        return ScenarioFiles.under(Shipped.path("rules/house"), "drl");
    }

    private Card card(String file) {
        String bare = file.replaceAll(".*/|\\.\\w+$", "");
        try {
            Node.Fields top = Yaml.read(root.resolve(file)).asFields();
            return new Card(
                    file,
                    Controls.word(top, "name", bare),
                    Controls.word(top, "description", ""),
                    Controls.listsRules(top)
                            ? Controls.words(top, "rules").stream()
                                    .map(Names::key)
                                    .toList()
                            : null);
        } catch (BadInput e) {
            return new Card(file, bare, "This file has a mistake. Open it to see where.", List.of());
        }
    }

    void requireInside(String name) {
        if (inside(root.resolve(name)) == null) {
            throw outside(name);
        }
    }

    Document read(String name) {
        Path file = locate(name);
        if (isShipped(name)) {
            return new Document(name, TextFile.read(Shipped.path(name)), "", true);
        } else if (!Files.exists(file)) {
            return new Document(name, "", "", false);
        }
        String text = TextFile.read(file);
        return new Document(name, text, digest(text), false);
    }

    /** Writes a file, unless it is no longer the version that the text was made from. */
    synchronized Saving save(String name, String text, String version) {
        boolean newAndLoose = isNewAndLoose(name, text);
        Path file = newAndLoose ? root.resolve(name) : locate(name);
        try {
            if (name.startsWith("rules/house/") && !hasOwn("rules")) {
                adoptHouseRules(file);
            }
            Document disk = newAndLoose ? new Document(name, "", "", false) : read(name);
            if (disk.shipped) {
                throw new BadInput(
                        Place.of(name), "this file is the program's own. Copy it to rules/house/ to change it.");
            } else if (!disk.version.equals(version)) {
                return new Saving(false, disk);
            }
            Files.createDirectories(real(file).resolveSibling(""));
        } catch (IOException e) {
            throw FileErrors.writing(file, e);
        }
        TextFile.write(file, text);
        return new Saving(true, new Document(name, text, digest(text), false));
    }

    /** A scenario or a party that lay beside the folders can be put back there. */
    private boolean isNewAndLoose(String name, String text) {
        return name.matches(PART)
                && YAML.matcher(name).matches()
                && SCENARIO_KEY.matcher(text).find()
                && Files.notExists(root.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    /** One of the program's house rules can go too, since the campaign then gets its own copies of the rest. */
    void requireDeletable(Document disk) {
        if (disk.shipped ? !disk.file.startsWith("rules/house/") : disk.version.isEmpty()) {
            throw new BadInput(Place.of(disk.file), "the campaign has no such file of its own.");
        }
    }

    synchronized void delete(String name) {
        Path file = locate(name);
        try {
            if (isShipped(name)) {
                adoptHouseRules(file);
            } else {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw FileErrors.writing(file, e);
        }
    }

    /** A rules folder hides the program's, so a first rule of one's own would otherwise take all others out of play. */
    private void adoptHouseRules(Path first) throws IOException {
        Path house = root.resolve("rules/house");
        Files.createDirectories(house);
        for (Path shipped : shippedHouseRules()) {
            Path copy = house.resolve(String.valueOf(shipped.getFileName()));
            if (!copy.equals(first)) {
                TextFile.write(copy, TextFile.read(shipped));
            }
        }
    }

    boolean isShipped(String name) {
        Matcher rule = RULE.matcher(name);
        return rule.matches() && !hasOwn(rule.group(1).equals("house") ? "rules" : "rules/" + rule.group(1));
    }

    /** The file that the page means, if it is one that the page may have. */
    Path locate(String name) {
        if (!mayEdit(name)) {
            throw outside(name);
        }
        return root.resolve(name);
    }

    /** A place that the server picks for itself. No link on the way may lead it elsewhere. */
    Path unlinked(String name) {
        if (!name.equals(inside(root.resolve(name)))) {
            throw outside(name);
        }
        return root.resolve(name);
    }

    private boolean mayEdit(String name) {
        try {
            return isEditable(name) && isEditable(Objects.requireNonNullElse(inside(root.resolve(name)), ""));
        } catch (InvalidPathException | BadInput e) {
            return false;
        }
    }

    /** Beside the folders lie files of any kind, so a loose one counts only if it looks like a scenario or a party. */
    private boolean isEditable(String name) {
        if (name.startsWith("rules/")) {
            return RULE.matcher(name).matches();
        } else if (!CONTENT.matcher(name).matches()) {
            return false;
        }
        return name.contains("/")
                ? CampaignPaths.FOLDERS.contains(name.substring(0, name.indexOf('/')))
                : YAML.matcher(name).matches()
                        && inside(root.resolve(name)) != null
                        && SCENARIO_KEY
                                .matcher(TextFile.read(root.resolve(name)))
                                .find();
    }

    /** What the simulator reads: the unsaved text where there is some, and nothing that lies outside. */
    Texts texts(Map<String, String> unsaved) {
        Map<Path, String> drafts = new HashMap<>();
        unsaved.forEach((name, text) -> drafts.put(real(locate(name)), text));
        List<Path> unwritten = unsaved.keySet().stream()
                .filter(name -> name.startsWith("rules/house/") && !Files.exists(locate(name)))
                .sorted()
                .map(this::locate)
                .toList();
        return new Texts() {
            @Override
            public String read(Path file) {
                return text(file, drafts);
            }

            @Override
            public List<Path> unwrittenRules() {
                return unwritten;
            }
        };
    }

    private String text(Path file, Map<Path, String> drafts) {
        if (file.startsWith(Shipped.path(""))) {
            return TextFile.read(file);
        }
        String target = inside(file);
        if (target == null
                || !(RULE.matcher(target).matches() || CONTENT.matcher(target).matches())) {
            throw outside(nameOf(file.toString()));
        }
        return Objects.requireNonNullElseGet(drafts.get(real(file)), () -> TextFile.read(file));
    }

    /** What the page calls the file of a mistake or a rule. Anything that is no file keeps its name. */
    String nameOf(String path) {
        for (Path base : List.of(Shipped.path(""), root)) {
            String prefix = base + base.getFileSystem().getSeparator();
            if (path.startsWith(prefix)) {
                return nameOf(path.substring(prefix.length()));
            }
        }
        return path.replace(File.separatorChar, '/').replaceAll("[^/]+/\\.\\./", "");
    }

    /** Where a path leads once its links are followed, from the folder; null if that is outside. */
    private @Nullable String inside(Path file) {
        try {
            Path target = real(file);
            return target.startsWith(real(root))
                    ? real(root).relativize(target).toString().replace(File.separatorChar, '/')
                    : null;
        } catch (UncheckedIOException e) {
            return null;
        }
    }

    private static Path real(Path file) {
        Path whole = file.toAbsolutePath();
        Path parent = whole.getParent();
        try {
            return parent == null || Files.exists(whole, LinkOption.NOFOLLOW_LINKS)
                    ? whole.toRealPath()
                    : real(parent).resolve(whole.getFileName()).normalize();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BadInput outside(String name) {
        return new BadInput(
                Place.of(name),
                "the workbench touches only scenario, rule and content files inside the campaign folder."
                        + " If this one lies elsewhere, or links there, copy it in.");
    }

    static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
