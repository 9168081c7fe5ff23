package houserule.game.block;

import houserule.dice.Dice;
import houserule.game.api.Effect;
import houserule.game.effect.Change;
import houserule.game.effect.Change.DamageKind;
import houserule.game.effect.Change.Quantity;
import houserule.game.effect.Totals.Sway;
import houserule.game.sheet.Barred;
import houserule.game.sheet.EffectSheet;
import houserule.game.sheet.EndsOn;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.Time;
import houserule.input.Names;
import houserule.input.Node.Fields;
import houserule.input.NodeBuilder;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Turns the keys of an {@link EffectSheet} into an effect, and any effect back into those keys. */
public final class EffectYaml {
    private EffectYaml() {}

    /** Adds all that a sheet says, but for its name, to an effect. */
    public static Effect read(EffectSheet sheet, Effect effect) {
        effect.includes(sheet.includes().toArray(String[]::new))
                .causes(sheet.causes().toArray(String[]::new))
                .endsOn(sheet.endsOn().toArray(EndsOn[]::new))
                .defenses(sheet.resistances(), sheet.immunities(), sheet.vulnerabilities())
                .immuneToConditions(sheet.conditionImmunities().toArray(String[]::new))
                .suspends(sheet.suspends().toArray(String[]::new))
                .cannot(sheet.cannot().toArray(Barred[]::new));
        readRolls(sheet.onRolls(), effect);
        Optional.ofNullable(sheet.whileSourceIsSeen()).ifPresent(seen -> readRolls(seen, effect.whileSourceIsSeen()));
        for (Quantity quantity : Quantity.values()) {
            double value = number(sheet, quantity);
            if (value != quantity.neutral) {
                effect.change(new Change.OfNumber(quantity, value));
            }
        }
        sheet.weaponDamage().forEach(damage -> effect.change(new Change.OfDamage(DamageKind.WEAPON_DAMAGE, damage)));
        sheet.markDamage().forEach(damage -> effect.change(new Change.OfDamage(DamageKind.MARK_DAMAGE, damage)));
        sheet.damageEachTurn().forEach(harm -> effect.change(new Change.OfDamage(DamageKind.DAMAGE_EACH_TURN, harm)));
        sheet.healEachTurn().forEach(dice -> effect.change(new Change.HealingEachTurn(dice)));
        sheet.limits().forEach(it -> effect.limits(it.resources(), it.share(), it.roundUp(), it.losesExcess()));
        sheet.expectsToCast().forEach(effect::expectsToCast);
        sheet.sparesAlliesFrom().forEach(effect::sparesAlliesFrom);
        Optional.ofNullable(sheet.lastsWhile()).ifPresent(effect::lastsWhile);
        Optional.ofNullable(sheet.ticksEvery()).ifPresent(time -> effect.ticksEvery(time.seconds()));
        sheet.can().forEach(gait -> effect.change(new Change.OfGait(gait)));
        sheet.unslowedBy().forEach(by -> effect.change(new Change.Unslowed(Names.key(by))));
        sheet.stridesOver().forEach(terrain -> effect.change(new Change.Stride(Names.key(terrain))));
        if (sheet.smaller()) {
            effect.change(new Change.Smaller());
        }
        if (sheet.larger()) {
            effect.larger();
        }
        if (sheet.magicalLight()) {
            effect.change(new Change.MagicalLight());
        }
        if (sheet.outOfTheFight()) {
            effect.outOfTheFight();
        }
        return sheet.stacks() ? effect.stacks() : effect;
    }

    private static void readRolls(EffectSheet.OnRolls sheet, Effect effect) {
        sheet.bonus().forEach((rolls, dice) -> effect.sway(List.of(rolls), Sway.BONUS, dice));
        effect.sway(sheet.advantage(), Sway.ADVANTAGE, Dice.NONE)
                .sway(sheet.disadvantage(), Sway.DISADVANTAGE, Dice.NONE)
                .sway(sheet.fails(), Sway.FAILURE, Dice.NONE)
                .sway(sheet.criticalHitsFrom(), Sway.CRITICAL, Dice.NONE);
    }

    private static double number(EffectSheet sheet, Quantity quantity) {
        return switch (quantity) {
            case AC -> sheet.ac();
            case MIN_AC -> sheet.minAc();
            case BASE_AC -> sheet.baseAc();
            case SPEED -> sheet.speed();
            case WALKING_SPEED -> sheet.walkingSpeed();
            case SPEED_TIMES -> sheet.speedTimes();
            case WALKING_SPEED_TIMES -> sheet.walkingSpeedTimes();
            case SPEED_AT_MOST -> Objects.requireNonNullElse(sheet.speedAtMost(), Integer.MAX_VALUE);
            case FLY -> sheet.fly();
            case DARKVISION -> sheet.darkvision();
            case BLINDSIGHT -> sheet.blindsight();
            case TREMORSENSE -> sheet.tremorsense();
            case TRUESIGHT -> sheet.truesight();
            case DEVILS_SIGHT -> sheet.devilsSight();
            case BRIGHT_LIGHT -> sheet.brightLight();
            case DIM_LIGHT -> sheet.dimLight();
            case DC_TO_FIND -> sheet.dcToFind();
            case MAX_HP -> sheet.maxHp();
            case MAX_HP_TIMES -> sheet.maxHpTimes();
            case CRITICAL_ON -> sheet.criticalOn();
            case EXTRA_ATTACKS -> sheet.extraAttacks();
            case LIMITED_ACTIONS -> sheet.limitedActions();
            case SPELL_DC -> sheet.spellDc();
        };
    }

    /** The keys, but for its name, that {@link #read} makes the same effect of. */
    public static Fields write(Effect effect) {
        return write(effect, effect.endings());
    }

    public static Fields write(Effect effect, int endings) {
        NodeBuilder keys = rolls(effect, false).put("while_source_is_seen", rolls(effect, true));
        Map<Quantity, Double> numbers = new EnumMap<>(Quantity.class);
        Map<Integer, Double> chances = new LinkedHashMap<>();
        for (Change change : effect.changes()) {
            if (change instanceof Change.OfNumber it) {
                numbers.put(
                        it.quantity(),
                        it.quantity().combine(numbers.getOrDefault(it.quantity(), it.quantity().neutral), it.value()));
            } else if (change instanceof Change.CastingChance it) {
                chances.merge(it.level(), it.share(), (one, other) -> one * other);
            } else {
                writeListed(change, keys);
            }
        }
        numbers.forEach((quantity, value) -> keys.put(key(quantity), value));
        return keys.put("expects_to_cast", chances)
                .put("includes", effect.included())
                .put("causes", effect.caused())
                .put("stacks", effect.isStacking())
                .put("lasts_while", effect.parent())
                .put("ticks_every", effect.tick() == 0 ? null : new Time(effect.tick()))
                .put(
                        "ends_on",
                        Arrays.stream(EndsOn.values())
                                .filter(happening -> (endings & happening.bit()) != 0)
                                .toList())
                .build();
    }

    private static void writeListed(Change change, NodeBuilder keys) {
        if (change instanceof Change.OfDefense it) {
            keys.add(key(it.kind()), it.defense());
        } else if (change instanceof Change.OfDamage it) {
            keys.add(key(it.kind()), it.damage());
        } else if (change instanceof Change.HealingEachTurn it) {
            keys.add("heal_each_turn", it.dice());
        } else if (change instanceof Change.ConditionImmunity it) {
            keys.add("condition_immunities", it.condition());
        } else if (change instanceof Change.Suspension it) {
            keys.add("suspends", it.condition());
        } else if (change instanceof Change.SparedAllies it) {
            keys.add("spares_allies_from", it.school());
        } else if (change instanceof Change.Bar it) {
            keys.add("cannot", it.barred());
        } else if (change instanceof Change.Smaller) {
            keys.put("smaller", true);
        } else if (change instanceof Change.OfGait it) {
            keys.add("can", it.gait());
        } else if (change instanceof Change.Unslowed it) {
            keys.add("unslowed_by", it.by());
        } else if (change instanceof Change.Stride it) {
            keys.add("strides_over", it.terrain());
        } else if (change instanceof Change.Larger) {
            keys.put("larger", true);
        } else if (change instanceof Change.MagicalLight) {
            keys.put("magical_light", true);
        } else if (change instanceof Change.OutOfTheFight) {
            keys.put("out_of_the_fight", true);
        } else if (change instanceof Change.Limit it) {
            keys.add(
                    "limits",
                    new NodeBuilder()
                            .put("resources", it.resources())
                            .put("share", it.share())
                            .put("round_up", it.roundUp())
                            .put("loses_excess", it.losesExcess()));
        }
    }

    private static NodeBuilder rolls(Effect effect, boolean needsSourceSeen) {
        NodeBuilder keys = new NodeBuilder();
        Map<Rolls, Dice> bonuses = new LinkedHashMap<>();
        for (Change change : effect.changes()) {
            if (change instanceof Change.OfRolls it && it.needsSourceSeen() == needsSourceSeen) {
                switch (it.sway()) {
                    case BONUS -> bonuses.merge(it.rolls(), it.bonus(), Dice::plus);
                    case ADVANTAGE -> keys.add("advantage", it.rolls());
                    case DISADVANTAGE -> keys.add("disadvantage", it.rolls());
                    case FAILURE -> keys.add("fails", it.rolls());
                    case CRITICAL -> keys.add("critical_hits_from", it.rolls());
                }
            }
        }
        return keys.put("bonus", bonuses);
    }

    private static String key(Enum<?> constant) {
        return Names.key(constant).replace('-', '_');
    }

    /** The effect that some YAML spells out. */
    public static Effect effect(EffectSheet sheet) {
        return read(sheet, new Effect(sheet.name(), Effect.Kind.CONDITION).share());
    }
}
