package houserule.game.block;

import houserule.game.api.Effect;
import houserule.game.api.Words;
import houserule.game.effect.Change;
import houserule.game.effect.Totals;
import houserule.game.log.RuleName;
import houserule.game.sheet.EffectSheet;
import houserule.game.sheet.Trait;
import houserule.input.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the rules said on {@code Setup}: what each condition and passive trait does. It is the same for every run. */
public final class Definitions {
    /** A rule's price for crossing an ally's space, as a multiple of the terrain's. */
    public record AllyCrossing(int times, @Nullable RuleName rule) {}

    /** All that decides what an effect adds to some totals. */
    private record Substance(String name, List<Change> changes) {}

    private static final int MOST_REMEMBERED = 2000;

    private final Map<String, Effect> conditions = new HashMap<>();
    private final Map<String, Effect> traits = new HashMap<>();
    private final IdentityHashMap<StatBlock, Totals> passive = new IdentityHashMap<>();
    private final Map<Substance, Effect> alike = new HashMap<>();
    private final Map<String, List<EffectSheet>> lookedUp = new HashMap<>();
    private @Nullable AllyCrossing allyCrossing;
    private int remembered;
    private Function<String, List<EffectSheet>> spelledOut = key -> List.of();

    public void add(Effect effect, @Nullable RuleName rule) {
        (effect.kind() == Effect.Kind.TRAIT ? traits : conditions)
                .computeIfAbsent(effect.name(), name -> new Effect(name, effect.kind()).share())
                .absorb(effect, rule);
    }

    /** Says which names stand for effects that YAML spells out, as a spell's name does. */
    public void setSpelledOut(Function<String, List<EffectSheet>> effects) {
        spelledOut = effects;
    }

    /**
     * What is given by giving an effect. One that says nothing of what it does stands for those that YAML spells out
     * under its name, and they take its source and its end.
     */
    public List<Effect> given(Effect named) {
        boolean bare = named.kind() == Effect.Kind.CONDITION
                && named.changes().isEmpty()
                && named.included().isEmpty()
                && named.caused().isEmpty();
        List<EffectSheet> sheets = bare ? sheetsOf(named.name()) : List.of();
        return sheets.isEmpty()
                ? List.of(named)
                : sheets.stream().map(sheet -> spellOut(named, sheet)).toList();
    }

    /** A condition that comes with another, with what YAML spells out under its name. */
    public Effect part(String key) {
        Effect named = Words.condition(key);
        List<EffectSheet> sheets = sheetsOf(key);
        return sheets.size() == 1 && Names.key(sheets.get(0).name()).equals(key)
                ? spellOut(named, sheets.get(0))
                : named;
    }

    /** A condition that a rule has defined is never taken for a spell whose effects have other names. */
    private List<EffectSheet> sheetsOf(String key) {
        List<EffectSheet> sheets = lookedUp.get(key);
        if (sheets == null) {
            sheets = spelledOut.apply(key).stream()
                    .filter(sheet -> !conditions.containsKey(key)
                            || Names.key(sheet.name()).equals(key))
                    .toList();
            if (lookedUp.size() < MOST_REMEMBERED) {
                lookedUp.put(key, sheets);
            }
        }
        return sheets;
    }

    private static Effect spellOut(Effect named, EffectSheet sheet) {
        Effect whole = EffectYaml.read(sheet, Words.condition(sheet.name())).tempHp(named.grantedTempHp());
        whole.absorb(named, null);
        Optional.ofNullable(named.source()).ifPresent(whole::from);
        whole.by(named.cause());
        Optional.ofNullable(named.parent()).ifPresent(whole::lastsWhile);
        Optional.ofNullable(named.shakeOff()).ifPresent(save -> whole.saveEnds(save.ability(), save.dc()));
        return whole;
    }

    public @Nullable Effect condition(String key) {
        return conditions.get(key);
    }

    /**
     * One effect that stands for all that rules make with the same name and changes, so that their sums are remembered
     * too.
     */
    public Effect sharedLike(Effect made) {
        if (made.isShared() || made.changes().isEmpty()) {
            return made;
        }
        Substance substance = new Substance(made.name(), made.changes());
        Effect shared = alike.get(substance);
        if (shared == null && alike.size() < MOST_REMEMBERED) {
            shared = new Effect(made.name(), made.kind()).share();
            made.changes().forEach(shared::change);
            alike.put(substance, shared);
        }
        return shared == null ? made : shared;
    }

    /** What a creature's traits and standing effects come to. */
    public Totals passiveTotals(StatBlock block) {
        Totals totals = passive.get(block);
        if (totals == null) {
            totals = withPassive(new Totals(), block, true);
            totals.remembered = true;
            passive.put(block, totals);
        }
        return totals;
    }

    public Totals withPassive(Totals start, StatBlock block, boolean withGear) {
        Totals totals = sum(start, withGear ? block.ownDefenses() : block.bareDefenses());
        for (Trait trait : block.traits()) {
            if (withGear || !block.isFromGear(trait.name())) {
                totals = sum(totals, traits.get(Names.key(trait.name())));
            }
        }
        for (Effect effect : block.standingEffects()) {
            if (withGear || !block.isFromGear(effect.name())) {
                totals = sum(sum(totals, condition(effect.name())), effect);
            }
        }
        return totals;
    }

    /** Totals with one more effect. The first so many sums are remembered, since the same few come up in every run. */
    public Totals sum(Totals totals, @Nullable Effect effect) {
        if (effect == null || effect.changes().isEmpty()) {
            return totals;
        }
        if (!totals.remembered) {
            totals.add(effect);
            return totals;
        }
        Totals sum = effect.isShared() ? totals.sums.get(effect) : null;
        if (sum == null) {
            sum = totals.plus(effect);
            if (effect.isShared() && remembered < MOST_REMEMBERED) {
                remembered++;
                sum.remembered = true;
                totals.sums.put(effect, sum);
            }
        }
        return sum;
    }

    /** What an effect and the conditions that it includes would come to by themselves, for tactics to weigh. */
    public Totals totalsOf(Effect effect) {
        Totals totals = new Totals();
        addWithIncluded(effect, totals, new HashSet<>());
        return totals;
    }

    private void addWithIncluded(Effect effect, Totals totals, Set<String> seen) {
        if (seen.add(effect.name())) {
            for (Effect part : Arrays.asList(condition(effect.name()), effect)) {
                if (part != null) {
                    totals.add(part);
                    part.included().forEach(name -> addWithIncluded(Words.condition(name), totals, seen));
                }
            }
        }
    }

    public @Nullable AllyCrossing allyCrossing() {
        return allyCrossing;
    }

    public void setAllyCrossing(AllyCrossing crossing) {
        allyCrossing = crossing;
    }
}
