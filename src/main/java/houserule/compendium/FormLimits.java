package houserule.compendium;

import houserule.input.Binder;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;

/** What an action with {@code becomes_chosen} says of the forms that a hero may choose. */
record FormLimits(Node.Fields action) {
    private static final List<String> KEYS = List.of("forms_are", "forms_up_to", "swims_from", "flies_from");

    /** The action with only the keys that every action has. */
    Node.Fields plainAction() {
        Node.Fields plain = action.without("becomes_chosen");
        for (String key : KEYS) {
            plain = plain.without(key);
        }
        return plain;
    }

    /** How a monster is beyond a hero of some level in its class; empty if it isn't. */
    List<String> exceededBy(Node.Fields monster, int level) {
        List<String> faults = new ArrayList<>();
        Node type = action.get("forms_are");
        Node its = monster.get("type");
        if (type != null
                && (its == null || !its.asWord().key().equals(type.asWord().key()))) {
            faults.add("is no " + type.asWord().text());
        }
        Node limit = action.get("forms_up_to");
        if (limit != null && number(monster, "cr") > number(action, "forms_up_to")) {
            faults.add("is above challenge " + limit.asWord().text());
        }
        if (number(monster, "swim") > 0 && level < number(action, "swims_from")) {
            faults.add("swims before level " + (int) number(action, "swims_from"));
        }
        if (number(monster, "fly") > 0 && level < number(action, "flies_from")) {
            faults.add("flies before level " + (int) number(action, "flies_from"));
        }
        return faults;
    }

    private static double number(Node.Fields fields, String key) {
        Node value = fields.get(key);
        return value == null ? 0 : Binder.read(value, Double.class);
    }
}
