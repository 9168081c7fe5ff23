package houserule.rules.compile;

import houserule.game.Spelled;
import houserule.rules.check.Mention;
import houserule.rules.check.Remark;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A rule file's vetted classes.
 *
 * @param classes by binary name
 * @param mentions the names that its rules spell out, which only the whole folder and the content can confirm
 * @param acting the positions of the rules whose consequences reach beyond their event
 * @param deciding the positions of those that can change how their event comes out
 */
public record Compiled(
        String packageName,
        Map<String, byte[]> classes,
        List<Mention> mentions,
        List<Remark> warnings,
        List<Integer> acting,
        List<Integer> deciding) {
    /** Every file's package starts so. */
    public static final String PACKAGES = "drl.";

    static final String RULES = "DrlRules";
    static final String FUNCTIONS = "DrlFunctions";

    /** Each rule has a class of its own, since one class has room for only so much. */
    static String classOfRule(int position) {
        return RULES + position;
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(packageName);
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            out.writeUTF(each.getKey());
            out.writeInt(each.getValue().length);
            out.write(each.getValue());
        }
        out.writeInt(mentions.size());
        for (Mention mention : mentions) {
            out.writeUTF(mention.as().name());
            out.writeUTF(mention.name());
            out.writeInt(mention.line());
            out.writeBoolean(mention.makes());
            out.writeUTF(mention.word());
        }
        out.writeInt(warnings.size());
        for (Remark warning : warnings) {
            out.writeInt(warning.line());
            out.writeUTF(warning.message());
        }
        for (List<Integer> positions : List.of(acting, deciding)) {
            out.writeInt(positions.size());
            for (int position : positions) {
                out.writeInt(position);
            }
        }
        return bytes.toByteArray();
    }

    static Compiled from(DataInputStream in) throws IOException {
        String packageName = in.readUTF();
        Map<String, byte[]> classes = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        List<Mention> mentions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            mentions.add(new Mention(
                    Spelled.As.valueOf(in.readUTF()), in.readUTF(), in.readInt(), in.readBoolean(), in.readUTF()));
        }
        List<Remark> warnings = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            warnings.add(new Remark(in.readInt(), in.readUTF(), false));
        }
        return new Compiled(packageName, classes, mentions, warnings, positions(in), positions(in));
    }

    private static List<Integer> positions(DataInputStream in) throws IOException {
        List<Integer> positions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            positions.add(in.readInt());
        }
        return positions;
    }

    /** All that is known of the file, for classes that lie elsewhere. */
    Compiled withoutClasses() {
        return new Compiled(packageName, Map.of(), mentions, warnings, acting, deciding);
    }
}
