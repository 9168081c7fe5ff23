package houserule.rules.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The source of one generated class, in which every line knows the line of the rule file that it came from. */
final class JavaUnit {
    private final String packageName;
    private final String name;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> origins = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();
    private final BitSet scaffolding = new BitSet();

    JavaUnit(String packageName, String name) {
        this.packageName = packageName;
        this.name = name;
        scaffold("package " + packageName + ";", 0);
    }

    /** Adds the author's own code, which starts on some line of the file. */
    JavaUnit written(String code, int firstLine) {
        int line = firstLine;
        for (String part : code.split("\n", -1)) {
            starts.add(text.length());
            text.append(part).append('\n');
            origins.add(line++);
        }
        return this;
    }

    /** Adds code that the author never sees, on behalf of some line of the file. */
    JavaUnit scaffold(String code, int line) {
        scaffolding.set(origins.size());
        return written(code.replace('\n', ' ').replace('\r', ' '), line);
    }

    int origin(int javaLine) {
        return origins.get(Math.max(1, Math.min(javaLine, origins.size())) - 1);
    }

    /** The line of this source on which a character stands. */
    int lineAt(int offset) {
        int found = Collections.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    boolean isScaffolding(int javaLine) {
        return javaLine < 1 || scaffolding.get(javaLine - 1);
    }

    String internalName() {
        return packageName.replace('.', '/') + "/" + name;
    }

    String text() {
        return text.toString();
    }
}
