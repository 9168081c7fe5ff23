package houserule.session;

import houserule.game.Game;
import houserule.game.creature.Creature;
import houserule.input.BadInput;
import houserule.input.Node.Word;
import houserule.scenario.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The creatures that a run's steps can name. */
final class Company {
    private final Game game;
    private final Scenario scenario;
    private final List<Creature> members = new ArrayList<>();
    private final List<Creature> party = new ArrayList<>();

    Company(Game game, Scenario scenario) {
        this.game = game;
        this.scenario = scenario;
    }

    void gather() {
        for (int i = 0; i < scenario.members().size(); i++) {
            Creature member = new Creature(game, scenario.members().get(i));
            members.add(member);
            if (member.isInParty()) {
                party.add(member);
            }
            member.appear();
        }
    }

    List<Creature> party() {
        return party;
    }

    /** The party and the npcs. */
    List<Creature> members() {
        return members;
    }

    /** Those whom a name means. Of a name that has come in several fights, it is the last to bear it. */
    List<Creature> find(Word name) {
        String key = name.key();
        if (key.equals("party")) {
            return party;
        }
        Map<String, Creature> found = new LinkedHashMap<>();
        for (Creature creature : game.everyone()) {
            if (creature.identity().answersTo(key) || (key.equals("enemies") && creature.isEnemy())) {
                found.put(creature.identity().key(), creature);
            }
        }
        Creature exact = found.get(key);
        return exact != null && exact.equals(List.copyOf(found.values()).get(found.size() - 1))
                ? List.of(exact)
                : List.copyOf(found.values());
    }

    List<Creature> find(List<Word> names) {
        return names.stream().flatMap(name -> find(name).stream()).distinct().toList();
    }

    /** One creature for a rule's step. An enemy whose fight is still to come is seen as it will be. */
    Creature one(Word name) {
        List<Creature> found = find(name);
        if (!found.isEmpty()) {
            return found.get(0);
        }
        return scenario.roster().stream()
                .filter(identity -> identity.answersTo(name.key()))
                .findFirst()
                .map(identity -> new Creature(game, identity))
                .orElseThrow(() -> new BadInput(name.place(), "there is no " + name.describe() + ": its count is 0."));
    }
}
