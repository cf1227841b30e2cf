// JSON Schema's standard output, flat or nested, as from @cfworker/json-schema and @hyperjump/json-schema.
import type { Properties } from '../../kinds';
import type { RawCause } from '../cause';
import { atKeys, hasOnly, isText, pathOf, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { isBranch } from './json-schema';
import { listFormat } from './list';

/** These fail only because something under them did, which has an entry of its own. */
const APPLIES_OTHERS =
  /^(?:(?:additional|pattern|unevaluated|prefix)?(?:properties|items)|allOf|\$?(?:dynamic|recursive)?ref|if|then|else|dependentSchemas|)$/i;

const location = (unit: Properties): unknown => unit.keywordLocation ?? unit.absoluteKeywordLocation;
const keyword = (unit: Properties): string => String(unit.keyword ?? location(unit)).replace(/.*[/#]/, '');
const pointer = (unit: Properties): string => String(unit.instanceLocation).replace(/^#/, '');

const unitList = listFormat({
  name: 'JSON Schema output',
  under: ['errors', 'details'],
  claims: (units) => units.every((unit) => isText(unit.instanceLocation) && isText(location(unit))),
  read(top) {
    const all = flatten(top, { causes: (raw) => [{ raw }], inner: (unit) => recordsIn(unit.errors) });
    const units = all.map(({ raw }) => raw as Properties);
    const unions = new Set(units.filter((unit) => ['anyOf', 'oneOf'].includes(keyword(unit))).map(location));
    const above = new Set(units.flatMap((unit) => [...pathsAbove(pointer(unit)), ...pathsAbove(`@${location(unit)}`)]));
    const isParent = (unit: Properties): boolean =>
      APPLIES_OTHERS.test(keyword(unit)) &&
      (recordsIn(unit.errors).length > 0 || above.has(pointer(unit)) || above.has(`@${location(unit)}`));
    return units.flatMap((raw) => {
      const isUncounted = isParent(raw) || isBranch(location(raw), unions);
      const cause = { path: pathOf(raw.instanceLocation), code: keyword(raw), message: raw.error, raw, isUncounted };
      return atKeys(cause, missingKey(raw));
    });
  },
});

export const jsonSchemaOutput: Reader = (source) => {
  if (source.valid === true && hasOnly(source, 'valid', 'annotations')) return 'success';
  if (source.valid === false && Object.keys(source).length === 1) {
    return {
      refuse: "JSON Schema's flag output, which lists no errors",
      advice: "Ask the validator for its 'BASIC' output.",
    };
  }
  const list = unitList(source);
  const namesNoKey = ({ code, raw }: RawCause): boolean =>
    code === 'required' && missingKey(raw as Properties) === undefined;
  return list && { ...list, hidesFields: list.causes.some(namesNoKey) };
};

export const isInvalidOutput = (source: Properties): boolean =>
  source.valid === false && unitList(source) !== undefined;

/** The standard has no place for the name of a missing key. @cfworker has it in the message. */
function missingKey(unit: Properties): string | undefined {
  return keyword(unit) === 'required' && isText(unit.error)
    ? /required property "(.*)"\.$/s.exec(unit.error)?.[1]
    : undefined;
}

/** `/a/b` gives `''` and `/a`. */
function pathsAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
