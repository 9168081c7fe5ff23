package houserule.statblock;

/** What Houserule knows by name, and so what an imported creature can be joined to. */
public interface Known {
    /** A compendium, and the keys of the traits that some rule gives meaning to. */
    static Known of(Compendium compendium, Set<String> traits) {
        return new Known() {
            @Override
            public boolean hasTrait(String key) {
                return traits.contains(key);
            }

            @Override
            public boolean hasSpecies(String key) {
                return compendium.speciesNames().stream().map(Names::key).anyMatch(key::equals);
            }

            @Override
            public Optional<Node.Fields> spell(String name) {
                return compendium.findSpell(name);
            }

            @Override
            public Optional<Node.Fields> monster(String name) {
                return compendium.findMonster(name);
            }

            @Override
            public Optional<Node.Fields> build(Node.Fields given) {
                return given.get("class") instanceof Node.Word name
                        ? compendium.findClass(name.text()).map(found -> compendium.build(given))
                        : Optional.empty();
            }
        };
    }

    boolean hasTrait(String key);

    boolean hasSpecies(String key);

    Optional<Node.Fields> spell(String name);

    Optional<Node.Fields> monster(String name);

    /** The ready-made character that these keys of a scenario ask for, if its class is one of ours. */
    Optional<Node.Fields> build(Node.Fields given);
}
