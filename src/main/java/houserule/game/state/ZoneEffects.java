package houserule.game.state;

import houserule.game.api.Words;
import houserule.game.block.EffectYaml;
import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.Barred;
import houserule.game.sheet.EffectSheet;
import java.util.ArrayList;
import java.util.List;

/** The effects that creatures have only while they are inside a zone. */
final class ZoneEffects {
    private final Zone zone;
    private final Ongoing ongoing;
    private final List<ActiveEffect> given = new ArrayList<>(0);

    ZoneEffects(Zone zone, Ongoing ongoing) {
        this.zone = zone;
        this.ongoing = ongoing;
    }

    /** Gives or ends what comes of being inside. */
    void follow(Combatant creature) {
        EffectSheet keys = zone.sheet().inside();
        if ((keys == null && !zone.sheet().endsOutside()) || ongoing.isOver()) {
            return;
        }
        boolean held = zone.holds(creature) && creature.isPresent();
        if (!held && zone.sheet().endsOutside()) {
            Effects.endAll(creature.effects()
                    .matching(effect -> zone.action().equals(effect.action())
                            && ongoing.effects().contains(effect)));
        }
        given.removeIf(ActiveEffect::isOver);
        List<ActiveEffect> had = given.stream()
                .filter(effect -> effect.bearer().equals(creature))
                .toList();
        if (!held) {
            Effects.endAll(had);
        } else if (keys != null
                && had.isEmpty()
                && !creature.cannot(Barred.BE_REACHED)
                && (zone.concerns(creature)
                        || zone.sheet().fixed()
                        || zone.action().affects() == ActionSheet.Affects.EVERYONE)) {
            ActiveEffect effect = new ActiveEffect(EffectYaml.read(keys, Words.mark(keys.name())), creature)
                    .withCause(zone.user(), zone.action(), null, 0)
                    .asPartOfAnArea();
            given.add(effect);
            creature.effects().gain(effect);
        }
    }

    void endAll() {
        Effects.endAll(List.copyOf(given));
    }
}
