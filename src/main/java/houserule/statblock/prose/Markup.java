package houserule.statblock.prose;

import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Parser;
import org.jsoup.parser.TagSet;
import org.jsoup.select.NodeVisitor;

/** Takes the typesetting out of text: HTML, Markdown, links, and what a PDF leaves behind. */
public final class Markup {

    private static final Pattern LINK =
            Pattern.compile("(!?)\\[([^\\[\\]]{0,200})]\\((?:[^()]|\\([^()]{0,99}\\)){0,300}\\)");
    private static final Pattern WIKI_LINK = Pattern.compile("\\[\\[(?:[^\\[\\]|]{0,200}\\|)?([^\\[\\]]{0,200})]]");
    private static final Pattern ROLLER = Pattern.compile("`dice: ?([^`|]{0,99})([^`]{0,200})`");
    private static final Pattern SHOWN = Pattern.compile("text\\(([^()]{0,99})\\)");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");
    private static final Pattern TERMINAL_CODES = Pattern.compile("\\e\\[[\\d;]{0,40}[A-Za-z]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]+");
    private static final Pattern METRES =
            Pattern.compile("\\b(?:(\\d{1,3}(?:[.,]5)?)/)?(\\d{1,3}(?:[.,]5)?)[ -]?(?:m|meters?|metres?)\\b");
    private static final Pattern SPACES = Pattern.compile("[\\t\\p{Z}]+");
    private static final Pattern EMPHASIS = Pattern.compile("[*_`\\\\]+");

    private Markup() {}

    /** Plain text, which keeps its line breaks. */
    public static String plain(String text) {
        return SPACES.matcher(EMPHASIS.matcher(emphasized(text)).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }

    /** Plain text but for Markdown's emphasis, which may be all that marks a name. */
    public static String emphasized(String text) {
        String plain = withoutHtml(TERMINAL_CODES.matcher(text).replaceAll("").replaceAll("\\R", "\n"));
        plain = LINK.matcher(plain).replaceAll(link -> link.group(1).isEmpty() ? "$2" : "");
        plain = WIKI_LINK.matcher(plain).replaceAll("$1");
        plain = ROLLER.matcher(plain).replaceAll(roller -> Matcher.quoteReplacement(shown(roller)));
        plain = INVISIBLE
                .matcher(Normalizer.normalize(plain, Normalizer.Form.NFKC))
                .replaceAll("");
        plain = METRES.matcher(plain).replaceAll(Markup::inFeet);
        plain = DASHES.matcher(plain).replaceAll("-");
        return SPACES.matcher(plain)
                .replaceAll(" ")
                .replace('⁄', '/')
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"");
    }

    private static String withoutHtml(String text) {
        if (text.indexOf('<') < 0 && text.indexOf('&') < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        // As XML, a row or a cell counts even where its table is on another line.
        Jsoup.parse(text, "", Parser.xmlParser().tagSet(TagSet.Html()).settings(ParseSettings.htmlDefault))
                .traverse(new NodeVisitor() {
                    @Override
                    public void head(org.jsoup.nodes.Node node, int depth) {
                        if (node instanceof org.jsoup.nodes.TextNode words) {
                            plain.append(words.getWholeText());
                        } else if (node.nameIs("br")) {
                            plain.append('\n');
                        }
                    }

                    @Override
                    public void tail(org.jsoup.nodes.Node node, int depth) {
                        if (node.normalName().matches("p|li|div|tr|h\\d|section")) {
                            plain.append('\n');
                        }
                    }
                });
        return plain.toString();
    }

    /** Metric blocks take 5 feet for 1.5 metres. */
    private static String inFeet(MatchResult metres) {
        return Stream.of(metres.group(1), metres.group(2))
                .filter(Objects::nonNull)
                .map(length -> String.valueOf(Math.round(Double.parseDouble(length.replace(',', '.')) / 0.3)))
                .collect(Collectors.joining("/", "", " ft"));
    }

    /** What Obsidian's dice roller displays. An average is left out, since its dice follow it. */
    private static String shown(MatchResult roller) {
        return Wording.first(SHOWN, roller.group(2))
                .orElse(roller.group(2).contains("avg") ? "" : roller.group(1).replaceFirst("^1?d20 ?(?=[+-])", ""));
    }
}
