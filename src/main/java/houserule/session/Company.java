package houserule.session;

import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.sheet.SavedSheet;
import houserule.game.state.Combatant;
import houserule.game.state.GameState;
import houserule.game.state.Resumption;
import houserule.input.BadInput;
import houserule.input.Node.Word;
import houserule.scenario.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The creatures that a run's steps can name. */
final class Company {
    private final GameState game;
    private final Scenario scenario;
    private final List<Combatant> members = new ArrayList<>();
    private final List<Combatant> party = new ArrayList<>();
    private final List<Combatant> fighters = new ArrayList<>();

    /** The last creature to appear under each name, among the first so many of the run. */
    private final Map<String, Combatant> latest = new LinkedHashMap<>();

    private int noted;

    Company(GameState game, Scenario scenario) {
        this.game = game;
        this.scenario = scenario;
    }

    void gather() {
        boolean anyReturns = false;
        for (int i = 0; i < scenario.members().size(); i++) {
            Identity identity = scenario.members().get(i);
            if (identity.joinsWith().isEmpty()) {
                admit(identity, party.isEmpty() ? null : party.get(party.size() - 1), members.size());
                anyReturns |= identity.block().resumes();
            }
        }
        if (anyReturns) {
            resume(members.stream().filter(member -> member.block().resumes()).toList());
        }
        for (int i = 0; i < members.size(); i++) {
            Combatant member = members.get(i);
            SavedSheet saved = member.block().sheet().saved();
            if (saved == null) {
                member.appear();
            } else {
                member.reappear(SetupRules.spentOn(member.identity(), saved, scenario));
            }
        }
    }

    /** A companion comes right after its master. */
    private Combatant admit(Identity identity, @Nullable Combatant master, int index) {
        Combatant member = new Combatant(game, identity);
        members.add(index, member);
        if (member.isInParty()) {
            party.add(member);
        } else if (master != null
                && member.role() == Role.COMPANION
                && member.block().sheet().familiar()) {
            master.setFamiliar(member);
        }
        if (member.role().goesWithTheParty()) {
            fighters.add(index, member);
        }
        return member;
    }

    /** Brings the companions that a hero's new level gives it. */
    void welcomeCompanionsOf(Combatant hero) {
        for (Identity identity : scenario.members()) {
            if (identity.joinsWith().contains(hero.body().own())
                    && members.stream()
                            .noneMatch(member -> member.identity().key().equals(identity.key()))) {
                game.note(identity.name() + " joins " + hero.name() + ".");
                admit(identity, hero, members.indexOf(hero) + 1).appear();
            }
        }
    }

    private void resume(List<Combatant> returning) {
        for (Combatant member : returning) {
            SavedSheet saved = member.block().sheet().saved();
            if (saved != null && member.isInParty()) {
                saved.learned().forEach((kind, lessons) -> game.knowledge().recall(true, kind, lessons));
                saved.knownToEnemies()
                        .forEach((kind, lessons) -> game.knowledge().recall(false, kind, lessons));
            }
        }
        new Resumption(game, members, scenario.rules()).restore(returning);
    }

    /** Of the saved members of the party, the one that has been played the longest; null if none was saved. */
    @Nullable
    SavedSheet latestSave() {
        SavedSheet last = null;
        for (int i = 0; i < scenario.members().size(); i++) {
            Identity member = scenario.members().get(i);
            SavedSheet saved = member.block().sheet().saved();
            if (saved != null
                    && member.role() == Role.PARTY
                    && (last == null || saved.clock().seconds() > last.clock().seconds())) {
                last = saved;
            }
        }
        return last;
    }

    List<Combatant> party() {
        return party;
    }

    /** The party and its companions. */
    List<Combatant> fighters() {
        return fighters;
    }

    /** The party, its companions and the npcs. */
    List<Combatant> members() {
        return members;
    }

    /** Those whom a name means. Of a name that has come in several fights, it is the last to bear it. */
    List<Combatant> find(Word name) {
        String key = name.key();
        if (key.equals("party")) {
            return party;
        }
        for (; noted < game.everyone().size(); noted++) {
            latest.put(
                    game.everyone().get(noted).identity().key(), game.everyone().get(noted));
        }
        Map<String, Combatant> found = new LinkedHashMap<>();
        for (Combatant creature : latest.values()) {
            if (creature.identity().answersTo(key) || (key.equals("enemies") && creature.isEnemy())) {
                found.put(creature.identity().key(), creature);
            }
        }
        Combatant exact = found.get(key);
        return exact != null && exact.equals(List.copyOf(found.values()).get(found.size() - 1))
                ? List.of(exact)
                : List.copyOf(found.values());
    }

    List<Combatant> find(List<Word> names) {
        return names.stream().flatMap(name -> find(name).stream()).distinct().toList();
    }

    /** One creature for a rule's step. An enemy whose fight is still to come is seen as it will be. */
    Combatant one(Word name) {
        List<Combatant> found = find(name);
        if (!found.isEmpty()) {
            return found.get(0);
        }
        return scenario.roster().stream()
                .filter(identity -> identity.answersTo(name.key()))
                .findFirst()
                .map(identity -> new Combatant(game, identity))
                .orElseThrow(() -> new BadInput(name.place(), "there is no " + name.describe() + ": its count is 0."));
    }
}
