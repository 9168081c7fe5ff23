/** Charts as SVG. They carry no colours: the report's stylesheet gives those, for light, dark and print. */
@NullMarked
package houserule.report.chart;

import org.jspecify.annotations.NullMarked;
