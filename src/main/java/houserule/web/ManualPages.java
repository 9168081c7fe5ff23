package houserule.web;

import houserule.campaign.ScenarioFiles;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** The manual, from inside the program. */
final class ManualPages {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser MARKDOWN = Parser.builder().extensions(TABLES).build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().extensions(TABLES).build();
    private static final Pattern TO_A_PAGE = Pattern.compile("(?:([a-z0-9-]+)\\.md)?(?:#(.*))?");
    private static final int MOST_FOUND = 40;
    private static final int LONGEST_EXCERPT = 200;

    record Asked(String page) {}

    record Sought(String words) {}

    record Title(String page, String title) {}

    /** Its headings have {@code data-anchor}, and its links {@code data-page} and {@code data-to}. */
    record Page(String page, String html, List<Title> contents) {}

    record Found(String page, String anchor, String heading, String excerpt) {}

    private record Section(String page, String anchor, String heading, List<String> lines) {}

    private final SortedMap<String, Node> pages = new TreeMap<>();
    private final List<Title> contents = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();

    synchronized Page page(Asked asked) {
        Node page = pages().get(asked.page);
        if (page == null) {
            throw new BadInput(Place.of(""), Names.unknown("page", asked.page, pages.keySet()));
        }
        HtmlRenderer html = HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> mark(asked.page, node, attributes))
                .build();
        return new Page(asked.page, html.render(page), contents);
    }

    /** The sections that have all the words: first those that are headed so, then those that have them on one line. */
    synchronized List<Found> search(Sought sought) {
        pages();
        List<String> words =
                List.of(sought.words.strip().toLowerCase(Locale.ROOT).split("\\s+", 12));
        Predicate<String> hasAll = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        return sections.stream()
                .filter(section -> hasAll.test(section.heading + section.lines))
                .sorted(Comparator.comparingInt(section -> hasAll.test(section.heading)
                        ? 0
                        : section.lines.stream().anyMatch(hasAll) ? 1 : 2))
                .limit(MOST_FOUND)
                .map(section -> new Found(
                        section.page,
                        section.anchor,
                        section.heading,
                        StringUtils.abbreviate(
                                Stream.concat(section.lines.stream().filter(hasAll), section.lines.stream())
                                        .findFirst()
                                        .orElse(""),
                                LONGEST_EXCERPT)))
                .toList();
    }

    private SortedMap<String, Node> pages() {
        if (pages.isEmpty()) {
            for (Path file : ScenarioFiles.under(Shipped.path("../manual").normalize(), "md")) {
                String name = String.valueOf(file.getFileName()).replace(".md", "");
                pages.put(name, MARKDOWN.parse(TextFile.read(file)));
            }
            pages.forEach(this::index);
            contents.sort(Comparator.comparing(Title::title));
        }
        return pages;
    }

    private void index(String name, Node page) {
        List<String> lines = new ArrayList<>();
        for (Node block = page.getFirstChild(); block != null; block = block.getNext()) {
            if (block instanceof Heading heading) {
                lines = new ArrayList<>();
                sections.add(new Section(name, anchor(heading), plain(heading), lines));
                if (heading.getLevel() == 1) {
                    contents.add(new Title(name, plain(heading)));
                }
            } else {
                lines.addAll(plain(block).lines().toList());
            }
        }
    }

    /** A link that leaves the manual leads nowhere, since the page works offline. */
    private void mark(String page, Node node, Map<String, String> attributes) {
        if (node instanceof Heading heading) {
            attributes.put("data-anchor", anchor(heading));
        } else if (node instanceof Image image) {
            attributes.put("src", "manual/" + image.getDestination());
        } else if (node instanceof Link link) {
            Matcher to = TO_A_PAGE.matcher(link.getDestination());
            attributes.remove("href");
            if (to.matches() && (to.group(1) == null || pages.containsKey(to.group(1)))) {
                attributes.put("href", "#");
                attributes.put("data-page", Objects.requireNonNullElse(to.group(1), page));
                attributes.put("data-to", Objects.requireNonNullElse(to.group(2), ""));
            }
        }
    }

    /** As GitHub makes them, which is what the manual's links expect. */
    private static String anchor(Heading heading) {
        return plain(heading)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\w -]", "")
                .replace(' ', '-');
    }

    private static String plain(Node node) {
        return PLAIN.render(node).strip();
    }
}
