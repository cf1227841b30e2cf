// JSON Schema's standard output, flat or nested, as from @cfworker/json-schema and @hyperjump/json-schema.
import type { Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { atKeys, pathOf, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { isText } from '../shapes';
import { isBranch } from './json-schema';
import { listFormat } from './list';

/** Keywords that fail only because a schema under them failed. That failure has its own entry. */
const APPLIES_OTHERS =
  /^(?:(?:additional|pattern|unevaluated|prefix)?(?:properties|items)|allOf|\$?(?:dynamic|recursive)?ref|if|then|else|dependentSchemas|propertyNames|)$/i;

const NEEDS_KEY = /^(?:required|dependentRequired|dependencies)$/;

const location = (unit: Properties): unknown => unit.keywordLocation ?? unit.absoluteKeywordLocation;
const keyword = (unit: Properties): string => String(unit.keyword ?? location(unit)).replace(/.*[/#]/, '');
/** @hyperjump marks a fault in a property's name with a star. */
const instance = (unit: Properties): string => String(unit.instanceLocation).replace(/^#\*\//, '#/');
const pointer = (unit: Properties): string => instance(unit).replace(/^#/, '');
/** Verbose output lists the units that passed, too. */
const failedIn = (units: unknown): Properties[] => recordsIn(units).filter(({ valid }) => valid !== true);

const unitList = listFormat({
  name: 'JSON Schema output',
  under: ['errors', 'details'],
  claims: (units) => units.every((unit) => isText(unit.instanceLocation) && isText(location(unit))),
  read(top) {
    const all = flatten(failedIn(top), { causes: (raw) => [{ raw }], inner: (unit) => failedIn(unit.errors) });
    const units = all.map(({ raw }) => raw as Properties);
    const unions = new Set(units.filter((unit) => ['anyOf', 'oneOf'].includes(keyword(unit))).map(location));
    const above = new Set(units.flatMap((unit) => [...pathsAbove(pointer(unit)), ...pathsAbove(`@${location(unit)}`)]));
    const isParent = (unit: Properties): boolean =>
      APPLIES_OTHERS.test(keyword(unit)) &&
      (failedIn(unit.errors).length > 0 ||
        above.has(pointer(unit)) ||
        appliedBy(unit).some((one) => above.has(`@${one}`)));
    return units.flatMap((raw) => {
      const isUncounted = isParent(raw) || isBranch(location(raw), unions);
      const cause = { path: pathOf(instance(raw)), code: keyword(raw), message: raw.error, raw, isUncounted };
      return atKeys(cause, missingKey(raw));
    });
  },
});

export const jsonSchemaOutput: Reader = (source) => {
  if (source.valid === true && isText(source.instanceLocation)) return { follow: [], covers: 'all' };
  if (source.valid === false && Object.keys(source).length === 1) {
    return {
      refuse: "JSON Schema's flag output, which lists no errors",
      advice: "Ask the validator for its 'BASIC' output.",
    };
  }
  const list = unitList(source);
  const namesNoKey = ({ code, raw }: RawCause): boolean =>
    NEEDS_KEY.test(code as string) && missingKey(raw as Properties) === undefined;
  return list && { ...list, hidesFields: list.causes.some(namesNoKey) };
};

/** The standard has no place for the name of a missing key. @cfworker has it in the message. */
function missingKey(unit: Properties): string | undefined {
  return NEEDS_KEY.test(keyword(unit)) && isText(unit.error)
    ? /does not have (?:required property )?"(.*)"\.$/s.exec(unit.error)?.[1]
    : undefined;
}

/** Where the schemas are that a keyword applies. @cfworker reports a failed `then` or `else` as a failed `if`. */
function appliedBy(unit: Properties): string[] {
  const at = String(location(unit));
  return keyword(unit) === 'if' ? [at, at.replace(/if$/, 'then'), at.replace(/if$/, 'else')] : [at];
}

/** `/a/b` gives `''` and `/a`. */
function pathsAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
