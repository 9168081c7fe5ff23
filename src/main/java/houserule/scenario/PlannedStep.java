package houserule.scenario;

import houserule.dice.ForcedRoll;
import houserule.input.Place;
import java.util.List;

/**
 * One step of a scenario, checked.
 *
 * @param number the top-level step that it is, or is inside of, from 1
 * @param title its kind and fields, for the story
 */
public record PlannedStep(int number, Place place, String title, List<ForcedRoll> rolls, Directive directive) {}
