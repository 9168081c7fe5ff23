package houserule.report.chart;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.stream.Stream;

/** A drawing that scales with its page. It is narrow, so that its text can still be read on a phone. */
final class Svg {
    static final double WIDTH = 400;
    /** About how wide a letter is. */
    static final double LETTER = 6.9;

    private static final int MOST_LETTERS = 24;

    private final ContainerTag<?> root;

    Svg(Chart chart, double height) {
        root = TagCreator.tag("svg")
                .attr("viewBox", "0 0 " + plain(WIDTH) + " " + plain(height))
                .attr("role", "img")
                .attr("aria-label", chart.title());
    }

    ContainerTag<?> add(String name, String style) {
        ContainerTag<?> shape = TagCreator.tag(name).attr("class", style);
        root.with(shape);
        return shape;
    }

    ContainerTag<?> box(double x, double y, double width, double height, String style) {
        return add("rect", style)
                .attr("x", plain(x))
                .attr("y", plain(y))
                .attr("width", plain(width))
                .attr("height", plain(height));
    }

    void line(double x1, double y1, double x2, double y2, String style) {
        add("line", style)
                .attr("x1", plain(x1))
                .attr("y1", plain(y1))
                .attr("x2", plain(x2))
                .attr("y2", plain(y2));
    }

    void dot(double x, double y, double radius, String style) {
        add("circle", style).attr("cx", plain(x)).attr("cy", plain(y)).attr("r", plain(radius));
    }

    /** Text whose middle is at the height. The style's {@code start}, {@code middle} or {@code end} anchors it. */
    void text(double x, double y, String text, String style) {
        boolean isLong = text.codePointCount(0, text.length()) > MOST_LETTERS;
        ContainerTag<?> shape = add("text", style).attr("x", plain(x)).attr("y", plain(y + 4));
        shape.withText(isLong ? text.substring(0, text.offsetByCodePoints(0, MOST_LETTERS - 1)) + "…" : text);
        if (isLong) {
            explain(shape, text);
        }
    }

    /** Level lines across a plot, with their values at the left. */
    void rule(Scale heights, double left, double right, boolean percent) {
        for (double tick : heights.ticks()) {
            line(left, heights.at(tick), right, heights.at(tick), tick == 0 ? "axis" : "grid");
            text(left - 6, heights.at(tick), Scale.label(tick, percent), "end faint");
        }
    }

    static void explain(ContainerTag<?> shape, String tooltip) {
        shape.with(TagCreator.tag("title").withText(tooltip));
    }

    /** The room that the longest of some labels takes. */
    static double room(Stream<String> labels) {
        return LETTER
                        * Math.min(
                                MOST_LETTERS,
                                labels.mapToInt(String::length).max().orElse(0))
                + 10;
    }

    static String plain(double number) {
        return Double.toString(Math.round(number * 10) / 10.0);
    }

    DomContent done() {
        return root;
    }
}
