package houserule.report.chart;

import j2html.tags.DomContent;

public sealed interface Chart permits Bars, Columns, Shifts, HeatMap, Lines {
    String title();

    /** How to read it. */
    String caption();

    DomContent draw();
}
