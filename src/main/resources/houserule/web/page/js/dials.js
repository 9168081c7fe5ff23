// What is worth varying in the open scenario.

import { controls } from "./controls.js";
import { keyOf, titled } from "./dom.js";
import { nameOf, setField, setLevels } from "./prep/members.js";
import { setSetting } from "./rules.js";

const WORDS = { count: "number", hp: "hit points", ac: "armor class", level: "level" };

const around = (value, reach, most = Infinity) => `${Math.max(Math.min(1, value), value - reach)}..${Math.min(most, value + reach)}`;

function ofCreature(side, member, sides) {
  const { fields } = member;
  const [count, hp, ac] = [fields.count ?? 1, fields.hp, fields.ac].map(Number);
  const step = Math.ceil(hp / 4);
  const ranges = {
    count: side.role !== "party" && `${Math.max(1, count - 3)}..${2 * count + 2}`,
    hp: hp > 0 && `${hp - 2 * step > 0 ? hp - 2 * step : 1}..${hp + 4 * step}:${step}`,
    ac: ac > 0 && around(ac, 4),
    level: fields.class && around(Number(fields.level ?? 1), 2, 20),
  };
  // A name stands for the creatures of that name in every fight.
  const apply = (key, value) => sides.forEach((each) =>
    each.members.filter((other) => nameOf(other) === nameOf(member)).forEach((other) => setField(each, other, key, value)));
  return Object.entries(ranges).filter(([, range]) => range)
    .map(([key, range]) => ({
      field: `${nameOf(member)}.${key}`, group: side.title, label: `${nameOf(member)}'s ${WORDS[key]}`, range, apply: (value) => apply(key, value),
    }));
}

function ofParty(party) {
  const hero = party.members.find(({ fields }) => fields.class);
  return hero ? [{
    field: "party.level", group: party.title, label: "Everyone's level", range: around(Number(hero.fields.level ?? 1), 2, 20), apply: (value) => setLevels(party, value),
  }] : [];
}

function ofRule({ card, values, limits }) {
  return card.settings.flatMap((setting) => {
    const now = Number(values[setting.name] ?? setting.default_value);
    const { min, max } = limits[setting.name];
    const range = {
      int: `${Math.max(min ?? Math.min(1, now), now - 4)}..${Math.min(max ?? Infinity, now + 4)}`,
      double: now ? [now / 2, now, 2 * now].filter((each) => each >= (min ?? -Infinity) && each <= (max ?? Infinity)).join() : "0,0.5,1",
      boolean: "false,true",
      String: setting.allowed.join(),
    }[setting.type];
    return range ? [{
      field: `${card.name}.${setting.name}`, group: `Rule: ${titled(card.name)}`,
      label: `${titled(card.name)}'s ${setting.name.replaceAll("_", " ").replace(/\bdc\b/, "DC")}`,
      range, apply: (value) => setSetting(card.name, setting, value),
    }] : [];
  });
}

/** Each has the `field` as `--vary` names it, a `label` in a `group`, a `range` about its present value, and a way to `apply` a value to the file. */
export function dials() {
  const { sides, rules } = controls.now;
  const [party, ...others] = sides;
  if (!party) return [];
  const creatures = (side) => side.members.filter(({ fields }) => fields.name || !fields.file).flatMap((member) => ofCreature(side, member, sides));
  const all = [...others.flatMap(creatures), ...ofParty(party), ...creatures(party), ...rules.filter(({ on }) => on).flatMap(ofRule)];
  return [...new Map(all.map((dial) => [keyOf(dial.field), dial])).values()];
}
