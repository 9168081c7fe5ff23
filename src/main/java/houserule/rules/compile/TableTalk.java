package houserule.rules.compile;

import houserule.input.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What players say, and the vocabulary's word for it, where the two are spelled nothing alike. */
final class TableTalk {
    private static final Map<String, String> EVENTS = table("""
            Died: kill killed kills death dead die dies slain slay creaturedied creaturekilled
            Hit( critical ): crit critical criticalhit naturaltwenty nat20 natural20
            AttackEnded( roll.natural == 1 ): fumble criticalmiss criticalfailure nat1 natural1
            AttackEnded( roll.failure ): miss missed attackmissed
            AttackRoll: attack attacks attacking attacked
            Hit: attackhit hits
            DamageTaken: damage damaged hurt wounded takedamage takesdamage damagedealt
            DroppedToZero: down downed dropped drop knockedout unconscious dying zerohp
            ConditionGained( name == "bloodied" ): bloodied
            SavingThrow: save
            SaveRolled( roll.failure ): savefailed failedsave
            DeathSaveFailed: faileddeathsave
            Stabilized: stable stabilised
            AbilityCheck: check skillcheck
            AbilityCheck( purpose == "initiative" ): initiative initiativeroll
            Rested( longRest ): longrest
            Rested( !longRest ): shortrest
            SpellCast: cast casts spell castspell
            Healed: heal
            FightStarted: combat combatstart combatstarted startofcombat encounterstarted battlestarted fightstart
            FightEnded: combatend combatended endofcombat encounterended victory fightend
            TurnStarted: turn turnstart startofturn startturn
            TurnEnded: turnend endofturn endturn
            RoundStarted: round newround roundstart startofround roundended roundend endofround
            Moved: move movement""");

    private static final Map<String, String> MEMBERS = table("""
            hp: hitpoints currenthp health
            maxHp: maxhitpoints
            ac: armorclass
            isFailure: failed missed
            isSuccess: passed succeeded hit
            isCritical: crit iscrit
            species: race
            has: hascondition
            gain: addcondition applycondition
            lose: removecondition
            die: kill
            isDead: killed died
            setHp: sethitpoints sethealth
            changeExhaustion: addexhaustion gainexhaustion
            natural: d20
            isPc: player isplayer hero""");

    private TableTalk() {}

    private static Map<String, String> table(String text) {
        Map<String, String> meant = new HashMap<>();
        text.lines().forEach(line -> {
            int colon = line.lastIndexOf(": ");
            for (String said : line.substring(colon + 2).split(" ", -1)) {
                meant.put(said, line.substring(0, colon));
            }
        });
        return meant;
    }

    /** An event's name, or a whole pattern. */
    static Optional<String> event(String said) {
        return Optional.ofNullable(EVENTS.get(Names.letters(said.replaceFirst("^(On|When)(?=[A-Z])", ""))));
    }

    static Optional<String> member(String said) {
        return Optional.ofNullable(MEMBERS.get(Names.letters(said)));
    }
}
