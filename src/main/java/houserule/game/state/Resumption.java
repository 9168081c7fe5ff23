package houserule.game.state;

import houserule.game.api.Effect;
import houserule.game.api.Words;
import houserule.game.block.CompiledAction;
import houserule.game.block.EffectYaml;
import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.log.RuleName;
import houserule.game.sheet.ConditionKeys;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.CreatureSheet.StartingCondition;
import houserule.game.sheet.SavedSheet;
import houserule.game.sheet.Takes;
import houserule.input.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts saved creatures back as they were, before they appear. Nothing happens to them in this, so no rule hears of it.
 * Where a DM has edited the file, what follows from the edit does happen.
 */
public final class Resumption {
    /** The conditions that no {@link ActiveEffect} stands behind. */
    private static final List<String> NO_EFFECTS = List.of("dead", "stable", "exhaustion");

    private final GameState game;
    private final List<Combatant> company;
    private final List<String> rules;
    private final Map<String, Combatant> standIns = new HashMap<>();
    private final Map<Combatant, Ongoing> concentrations = new HashMap<>();
    /** The conditions of one action share one save, which is known by its identity. */
    private final Map<List<Object>, Effect.ShakeOff> saves = new HashMap<>();

    /**
     * @param company all who may have caused each other's conditions
     * @param rules the house rules in play
     */
    public Resumption(GameState game, List<Combatant> company, List<String> rules) {
        this.game = game;
        this.company = company;
        this.rules = rules;
    }

    /** Whether this class gives a starting condition, so that {@link StartingState} doesn't. */
    static boolean gives(CreatureSheet sheet, StartingCondition start) {
        return sheet.hadAlready(start) || !(start.isPlain() || isNoEffect(start));
    }

    private static boolean isNoEffect(StartingCondition start) {
        return NO_EFFECTS.contains(start.name().key());
    }

    public void restore(List<Combatant> returning) {
        returning.forEach(this::restoreBody);
        returning.forEach(this::restoreEffects);
        returning.forEach(this::restoreHealth);
        for (Combatant creature : returning) {
            Ongoing ongoing = concentrations.get(creature);
            SavedSheet.Concentration held = saved(creature) == null
                    ? null
                    : Objects.requireNonNull(saved(creature)).concentrating();
            if (ongoing != null && held != null) {
                ongoing.resume(held.duration(), held.lastsAlone());
            }
            for (ActiveEffect effect : List.copyOf(creature.effects().active())) {
                effect.endIfOrphaned();
            }
            sheet(creature).conditions().stream()
                    .filter(start ->
                            gives(sheet(creature), start) && !sheet(creature).hadAlready(start))
                    .forEach(start -> give(creature, start, false));
        }
    }

    private static CreatureSheet sheet(Combatant creature) {
        return creature.identity().block().sheet();
    }

    private static @Nullable SavedSheet saved(Combatant creature) {
        return sheet(creature).saved();
    }

    private void restoreBody(Combatant creature) {
        SavedSheet saved = saved(creature);
        if (saved == null) {
            return;
        }
        creature.body().resume(saved);
        if (saved.reactionSpent()) {
            creature.turn().grant(Takes.REACTION, -1);
        }
        boolean dead = stillHas(creature, "dead");

        creature.health().startResuming();
        // A last level that was written in by hand is still to be gained, and to kill.
        creature.resumeExhaustion(Math.min(sheet(creature).exhaustion(), Combatant.MOST_EXHAUSTION - (dead ? 0 : 1)));

        if (dead) {
            creature.health().resumeDead(saved.deadFor());
            if (saved.preservedFor() != null) {
                creature.health().remains().preserve(saved.preservedFor().seconds());
            }
        }
        SavedSheet.Concentration held = saved.concentrating();
        CompiledAction action =
                held == null ? null : actionOf(creature, held.action(), held.level(), held.option(), "");
        if (held != null && action != null && !dead) {
            Ongoing ongoing = new Ongoing(creature, action);
            concentrations.put(creature, ongoing);
            creature.concentrateOn(ongoing);
            if (held.onOthers()) {
                Combatant other = standIn(
                        "someone elsewhere", Role.ENEMY, creature.identity().block());
                ActiveEffect mark = new ActiveEffect(Words.mark(action.key()), other);
                other.effects().resume(mark, List.of());
                ongoing.keep(mark);
            }
        }
    }

    private static boolean stillHas(Combatant creature, String condition) {
        return sheet(creature).conditions().stream()
                .anyMatch(start ->
                        start.name().key().equals(condition) && sheet(creature).hadAlready(start));
    }

    private void restoreEffects(Combatant creature) {
        for (StartingCondition start : sheet(creature).conditions()) {
            if (sheet(creature).hadAlready(start) && !isNoEffect(start)) {
                give(creature, start, true);
            }
        }
    }

    private void restoreHealth(Combatant creature) {
        SavedSheet saved = saved(creature);
        if (saved != null) {
            boolean stable = sheet(creature).conditions().stream()
                    .anyMatch(start -> start.name().key().equals("stable"));
            boolean bloodied = saved.had("bloodied")
                    && (creature.isDead() || !creature.role().stays() || saved.wasBloodiedUnder(rules));
            creature.health().resume(saved, bloodied, stable);
            saved.heldBack().forEach((name, amount) -> {
                Resource resource = creature.resources().find(Names.key(name));
                if (resource != null) {
                    resource.holdBack(amount);
                }
            });
        }
    }

    private void give(Combatant creature, StartingCondition start, boolean hadAlready) {
        String file = start.rule();
        RuleName rule = file == null
                ? null
                : new RuleName(file, start.name().text(), start.name().place(), rules.indexOf(file));
        game.onBehalfOf(rule, () -> {
            for (Effect effect : effects(start, hadAlready)) {
                ActiveEffect active = withCause(effect, creature, start);
                if (hadAlready) {
                    creature.effects().resume(active.withTimeLeft(start), start.without());
                } else if (!creature.effects().gain(active)) {
                    continue;
                }
                attach(active, start, hadAlready);
            }
        });
    }

    /** Gives what lasts as long as the effect does. */
    private void attach(ActiveEffect active, StartingCondition start, boolean hadAlready) {
        Combatant creature = active.bearer();
        active.setSummonedHp(start.summonedHp());
        CompiledAction calling = active.action();
        ConditionKeys.Summoned summoned = start.summoned();
        if (summoned != null && start.summonedHp() > 0 && calling != null && calling.summons() != null) {
            Combatant called = Summoning.creatureOf(active, calling);
            summoned.spent().forEach((name, amount) -> called.spend(name, Math.min(amount, called.left(name))));
            called.resumeExhaustion(summoned.exhaustion());
            summoned.conditions().stream().filter(each -> !isNoEffect(each)).forEach(each -> give(called, each, true));
            called.effects().addUp();
            called.health().startWith(start.summonedHp());
        }
        if (start.tempHp() > 0) {
            creature.health().gainTemporary(start.tempHp(), active);
        }
        Ongoing ongoing = start.concentration() ? concentrations.get(active.source()) : null;
        if (ongoing != null) {
            ongoing.keep(active);
        }
        ConditionKeys.BorrowedForm form = start.form();
        if (form != null && !creature.isDead()) {
            StatBlock shape = creature.identity().block().absent().form(start);
            creature.health()
                    .borrowed()
                    .wear(
                            shape,
                            Objects.requireNonNullElse(form.hp(), shape.sheet().hp()),
                            start.level() == null,
                            active);
            if (!hadAlready) {
                creature.reshaped();
            }
        }
    }

    /** A condition that was saved keeps its name, whatever spell has that name too. */
    private List<Effect> effects(StartingCondition start, boolean hadAlready) {
        String name = start.name().key();
        Effect effect = start.mark() ? Words.mark(name) : Words.condition(name);
        if (start.effect() != null) {
            EffectYaml.read(start.effect().sheet(), effect);
        }
        if (start.until() != null) {
            effect.until(start.until());
        } else if (start.duration() != null) {
            effect.lasts(start.duration().seconds());
        }
        List<Effect> given = start.form() == null ? game.definitions().given(effect) : List.of(effect);
        return hadAlready && given.stream().anyMatch(each -> !each.name().equals(name)) ? List.of(effect) : given;
    }

    private ActiveEffect withCause(Effect effect, Combatant creature, StartingCondition start) {
        Combatant source = source(creature, start);
        CompiledAction action = null;
        if (start.action() != null) {
            action = source == null
                    ? null
                    : actionOf(
                            source,
                            start.action(),
                            start.level(),
                            start.option(),
                            start.name().key());
            action = action != null
                    ? action
                    : creature.identity().block().absent().action(start);
        }
        ConditionKeys.EndingSave save = start.saveEnds();
        Effect.ShakeOff shakeOff = save == null
                ? null
                : saves.computeIfAbsent(
                        List.of(creature, save, source == null ? creature : source),
                        key -> new Effect.ShakeOff(save.ability(), save.dc(), save.when(), save.against()));
        return new ActiveEffect(effect, creature).withCause(source, action, shakeOff, start.escape());
    }

    /** A source that is no part of this scenario is stood in for by a creature that is nowhere and does nothing. */
    private @Nullable Combatant source(Combatant bearer, StartingCondition start) {
        ConditionKeys.Causer from = start.from();
        if (from == null) {
            return null;
        }
        String key = Names.key(from.name());
        for (Combatant other : company) {
            if (other.identity().key().equals(key)
                    && (from.kind() == null || other.role().stays())) {
                return other;
            }
        }
        Combatant standIn = standIns.computeIfAbsent(
                key,
                same -> standIn(
                        from.name(),
                        from.ally() || from.kind() == null ? Role.ALLY : Role.ENEMY,
                        bearer.identity().block().absent().source(start)));
        if (from.dead()) {
            standIn.health().resumeDead(null);
        } else if (from.kind() == null) {
            game.await(standIn);
        }
        return standIn;
    }

    private Combatant standIn(String name, Role role, StatBlock block) {
        return new Combatant(game, new Identity(name, Names.key(name), block.kindKey(), role, false, -1, block));
    }

    private static @Nullable CompiledAction actionOf(
            Combatant user, String name, @Nullable Integer level, @Nullable String option, String condition) {
        return user.identity()
                .block()
                .repertoire()
                .find(Names.key(name), Objects.requireNonNullElse(level, -1), option, condition);
    }
}
