package houserule.web;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;

/**
 * The page's edits to a file, and another program's, in one text.
 *
 * @param copies where both versions are kept as they were
 */
record TextMerge(CampaignFolder.Document disk, List<Stretch> stretches, List<String> copies) {
    private static final Pattern LINE = Pattern.compile("[^\n]*\n|[^\n]+");

    /** A key with its value, or what stands between two of those. */
    private static final Pattern ENTRY = Pattern.compile("[^\n,(){}\\[\\]]+|[\\s\\S]");

    /** @param base the text that the page's edits were made to */
    record Asked(String file, String base, String mine) {}

    /** The two differ only where the changes clash. */
    record Stretch(String mine, String theirs) {
        boolean clashes() {
            return !mine.equals(theirs);
        }
    }

    static TextMerge of(Asked asked, CampaignFolder folder, Safekeeping kept) {
        CampaignFolder.Document disk = folder.read(asked.file);
        return new TextMerge(
                disk,
                merge(asked.base, asked.mine, disk.text()),
                List.of(kept.copy(asked.file, "mine", asked.mine), kept.copy(asked.file, "disk", disk.text())));
    }

    /** Changes to one line, or to neighbours, clash for Git. Here they do only if they are to one entry. */
    static List<Stretch> merge(String base, String mine, String theirs) {
        String ending = theirs.contains("\r\n") ? "\r\n" : "\n";
        List<String> texts = Stream.of(base, mine, theirs)
                .map(text -> text.replace("\r\n", "\n").replace("\n", ending))
                .toList();
        List<Stretch> byLine = merge(texts, LINE);
        if (byLine.stream().noneMatch(Stretch::clashes)) {
            return byLine;
        }
        List<Stretch> byEntry = merge(texts, ENTRY);
        return byEntry.stream().noneMatch(Stretch::clashes) ? byEntry : wholeLines(byEntry);
    }

    private static List<Stretch> merge(List<String> texts, Pattern unit) {
        List<Units> sides = texts.stream().map(text -> new Units(text, unit)).toList();
        List<Stretch> stretches = new ArrayList<>();
        String mine = "";
        for (MergeChunk chunk : new MergeAlgorithm().merge(new Same(), sides.get(0), sides.get(1), sides.get(2))) {
            String text =
                    String.join("", sides.get(chunk.getSequenceIndex()).all.subList(chunk.getBegin(), chunk.getEnd()));
            switch (chunk.getConflictState()) {
                case NO_CONFLICT -> stretches.add(new Stretch(text, text));
                case FIRST_CONFLICTING_RANGE -> mine = text;
                case NEXT_CONFLICTING_RANGE -> stretches.add(new Stretch(mine, text));
                case BASE_CONFLICTING_RANGE -> {}
            }
        }
        return stretches;
    }

    /** Widens each clash to its lines. Whatever else was changed on them is in both versions. */
    private static List<Stretch> wholeLines(List<Stretch> stretches) {
        List<Stretch> lines = new ArrayList<>();
        StringBuilder mine = new StringBuilder();
        StringBuilder theirs = new StringBuilder();
        for (Stretch stretch : stretches) {
            List<Stretch> parts = stretch.clashes()
                    ? List.of(stretch)
                    : new Units(stretch.mine, LINE)
                            .all.stream().map(line -> new Stretch(line, line)).toList();
            for (Stretch part : parts) {
                mine.append(part.mine);
                theirs.append(part.theirs);
                if (endsALine(mine) && endsALine(theirs)) {
                    lines.add(new Stretch(mine.toString(), theirs.toString()));
                    mine.setLength(0);
                    theirs.setLength(0);
                }
            }
        }
        lines.add(new Stretch(mine.toString(), theirs.toString()));
        return lines;
    }

    private static boolean endsALine(StringBuilder text) {
        return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
    }

    private static final class Units extends Sequence {
        private final List<String> all;

        Units(String text, Pattern unit) {
            all = unit.matcher(text).results().map(MatchResult::group).toList();
        }

        @Override
        public int size() {
            return all.size();
        }
    }

    private static final class Same extends SequenceComparator<Units> {
        @Override
        public boolean equals(Units one, int here, Units other, int there) {
            return one.all.get(here).equals(other.all.get(there));
        }

        @Override
        public int hash(Units units, int at) {
            return units.all.get(at).hashCode();
        }
    }
}
