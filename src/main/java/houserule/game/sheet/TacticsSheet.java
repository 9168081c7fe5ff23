package houserule.game.sheet;

import static houserule.input.NameKind.LOOKED_UP;

import houserule.input.Key;
import houserule.input.Naming;
import houserule.input.Node;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a creature, or a whole side, is played. */
public record TacticsSheet(
        @Key(
                "Whom it goes for. Default: best, which weighs harm done and harm prevented, or for a monster what its wits suggest.")
        @Nullable
        Target target,

        @Key("How well it is played: novice, kind, competent (the default) or ruthless.") @Nullable
        Play play,

        @Key("Creatures that it goes for first, in order.") List<Node.@Naming(LOOKED_UP) Word> focus,

        @Key("Actions or spells that it uses whenever it can, in order.")
        List<Node.@Naming(LOOKED_UP) Word> prefer,

        @Key("Actions or spells that it never uses.") List<Node.@Naming(LOOKED_UP) Word> never,

        @Key("The option that it always casts a spell with: {conjure animals: wolf, wall of fire: ring}.")
        Map<Node.@Naming(LOOKED_UP) Word, Node.@Naming(LOOKED_UP) Word> options,

        @Key("Whether it attacks the unconscious. Default: only if ruthless.") @Nullable
        Boolean finishOff,

        @Key("Whether it saves slots and uses for later fights. Default: yes, if the scenario has any.") @Nullable
        Boolean conserve,

        @Key("Whether it runs: a hero from a hopeless fight, a beast when it is badly hurt. Default: yes.") @Nullable
        Boolean flees,

        @Key("It never moves of its own accord.") boolean holdPosition,
        Node.Fields ruleKeys) {
    /** Whether {@code never} names the action or spell with this key. */
    public boolean forbids(String key) {
        return !never.isEmpty() && never.stream().anyMatch(name -> name.key().equals(key));
    }

    /** The same for {@code prefer}. */
    public boolean prefers(String key) {
        return !prefer.isEmpty() && prefer.stream().anyMatch(name -> name.key().equals(key));
    }

    /** The same, with the actions that it prefers and forbids under their own keys. */
    public TacticsSheet naming(UnaryOperator<String> keyOf) {
        UnaryOperator<List<Node.Word>> renamed = names -> names.stream()
                .map(name -> keyOf.apply(name.key()).equals(name.key())
                        ? name
                        : new Node.Word(keyOf.apply(name.key()), name.place()))
                .toList();
        return new TacticsSheet(
                target,
                play,
                focus,
                renamed.apply(prefer),
                renamed.apply(never),
                options,
                finishOff,
                conserve,
                flees,
                holdPosition,
                ruleKeys);
    }

    public enum Target {
        BEST,
        RANDOM,
        WEAKEST,
        NEAREST,
        STRONGEST
    }

    public enum Play {
        NOVICE,
        KIND,
        COMPETENT,
        RUTHLESS
    }
}
