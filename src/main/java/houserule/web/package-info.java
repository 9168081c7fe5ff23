/** The workbench: a page on this machine that edits a campaign's files and shows what the lab makes of them. */
@NullMarked
package houserule.web;

import org.jspecify.annotations.NullMarked;
