package houserule.input;

/** A line of a file, counted from 1. Line 0 means the whole file, or a source with no lines, such as an option. */
public record Place(String file, int line) {
    public static Place of(String source) {
        return new Place(source, 0);
    }

    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
