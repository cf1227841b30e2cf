// The validators of JSON Schema.

import { isIterable, isList, isRecord, type Properties } from '../../../../shared/kinds';
import { drain } from '../../../drain';
import { printPath } from '../../../paths/print-path';
import { pathOf, recordAt, recordsIn } from '../entries';
import { NOTHING_FAILED, type Reader } from '../reader';
import { isText } from '../shapes';
import { atKeys, type EntryCause, listFormat } from './list';

const KEY_PARAMS = [
  'missingProperty',
  'additionalProperty',
  'unevaluatedProperty',
  'propertyName',
  'requiredProperties',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
];
const UNION_BRANCH = /\/(?:anyOf|oneOf)(?=\/\d+(?:\/|$))/g;

const isUnion = (keyword: unknown): boolean => keyword === 'anyOf' || keyword === 'oneOf';

function isBranch(schemaPath: unknown, unions: ReadonlySet<unknown>): boolean {
  if (unions.size === 0 || !isText(schemaPath)) return false;
  return [...schemaPath.matchAll(UNION_BRANCH)].some((step) =>
    unions.has(schemaPath.slice(0, step.index + step[0].length)),
  );
}

/** ajv 6 and 8, and those that report as it does: TypeBox 1 and Fastify. */
const ajv = listFormat({
  name: 'ajv or TypeBox',
  under: ['errors', 'validation', 'issues', 'details'],
  every: (error) => isText(error.instancePath ?? error.dataPath) && isText(error.keyword),
  read: withOriginals,
  uncounted(errors, causes) {
    const unions = new Set(errors.filter(({ keyword }) => isUnion(keyword)).map(keywordPath));
    // TypeBox reports an unknown key twice: in its parent's list, and as "schema is false" at the key.
    const listed = causes.filter(({ raw }) => isList(recordAt(raw as Properties, 'params').additionalProperties));
    const unknownKeys = new Set(listed.map(({ path }) => JSON.stringify(path)));
    return ({ raw, code, path }) =>
      isBranch((raw as Properties).schemaPath, unions) || (code === 'boolean' && unknownKeys.has(JSON.stringify(path)));
  },
});

/** ajv-errors puts one message in the place of several errors. It counts once at each of their fields. */
function withOriginals(raw: Properties): EntryCause[] {
  const originals = raw.keyword === 'errorMessage' ? recordsIn(recordAt(raw, 'params').errors).flatMap(ajvCauses) : [];
  if (originals.length === 0) return ajvCauses(raw);
  const byField = new Map(originals.map((cause) => [printPath(cause.path ?? []), cause]));
  const { keyword: code, message } = raw;
  const counted = [...byField.values()].map((cause) => ({ ...cause, code, message, raw }));
  return [...counted, ...originals.map((cause) => ({ ...cause, message, isUncounted: true }))];
}

function ajvCauses(raw: Properties): EntryCause[] {
  const params = recordAt(raw, 'params');
  // In JSON Type Definition, the path of an unknown key already ends at the key.
  const names = params.error === 'additional' ? [] : KEY_PARAMS;
  const keys = raw.propertyName ?? names.map((name) => params[name]).find((value) => value !== undefined);
  // Without allErrors, ajv 6 spells a missing key as a step: `.name`.
  const isStep = 'dataPath' in raw && isText(params.missingProperty) && /^[.[]/.test(params.missingProperty);
  const cause = { path: pathOf(raw.instancePath ?? raw.dataPath), code: raw.keyword, message: raw.message, raw };
  return atKeys({ ...cause, value: keys === undefined ? raw.data : undefined }, isStep ? pathOf(keys) : keys);
}

/** ajv's `schemaPath` ends at the keyword, and TypeBox's at the schema that holds it. */
function keywordPath({ schemaPath, keyword }: Properties): unknown {
  return isText(schemaPath) && !schemaPath.endsWith(`/${keyword}`) ? `${schemaPath}/${keyword}` : schemaPath;
}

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
const hasFailed = (unit: Properties): boolean => unit.valid !== true;

/** The standard's own output, flat or nested, as from @cfworker/json-schema and @hyperjump/json-schema. */
const outputUnits = listFormat({
  name: 'JSON Schema output',
  under: ['errors', 'details'],
  every: (unit) => isText(unit.instanceLocation) && isText(location(unit)),
  read(unit) {
    const cause = { path: pathOf(instance(unit)), code: keyword(unit), message: unit.error };
    return hasFailed(unit) ? atKeys(cause, missingKey(unit)) : [];
  },
  inner: (unit) => (hasFailed(unit) ? recordsIn(unit.errors) : []),
  counts: () => true,
  uncounted(_, causes) {
    const units = causes.map(({ raw }) => raw as Properties);
    const unions = new Set(units.filter((unit) => isUnion(keyword(unit))).map(location));
    const above = new Set(units.flatMap((unit) => [...pathsAbove(pointer(unit)), ...pathsAbove(`@${location(unit)}`)]));
    const isParent = (unit: Properties): boolean =>
      APPLIES_OTHERS.test(keyword(unit)) &&
      (recordsIn(unit.errors).some(hasFailed) ||
        above.has(pointer(unit)) ||
        appliedBy(unit).some((one) => above.has(`@${one}`)));
    return ({ raw }) => isParent(raw as Properties) || isBranch(location(raw as Properties), unions);
  },
  hidesField: ({ code, raw }) => NEEDS_KEY.test(code as string) && missingKey(raw as Properties) === undefined,
});

const standardOutput: Reader = (source) => {
  if (source.valid === true && isText(source.instanceLocation)) return NOTHING_FAILED;
  if (source.valid !== false || Object.keys(source).length !== 1) return outputUnits(source);
  return {
    refuse: 'a verdict with no errors',
    advice: "Pass the errors. For JSON Schema, ask for the 'BASIC' output.",
  };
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

const sinclairErrors = listFormat({
  name: '@sinclair/typebox',
  under: ['errors', 'issues', 'details'],
  every: (error) => typeof error.type === 'number' && isText(error.path) && 'schema' in error,
  read: ({ path, type, message, value }) => ({ path: pathOf(path), code: type, message, value }),
  inner: ({ errors }) =>
    isList(errors) ? errors.filter(isIterable).flatMap((branch) => recordsIn(drain(branch))) : [],
});

/** `Errors()` on a thrown error gives all of them once, and only the first after that. */
const thrownErrors = new WeakMap<Properties, unknown>();

const sinclairTypeBox: Reader = (source) => {
  if (!isRecord(source.error)) return sinclairErrors(source);
  if (typeof source.Errors === 'function' && !thrownErrors.has(source))
    thrownErrors.set(source, drain(source.Errors()));
  const list = sinclairErrors({ errors: thrownErrors.get(source) ?? [source.error] });
  return list && { ...list, at: thrownErrors.has(source) ? '.Errors()' : '.error' };
};

export const JSON_SCHEMA: readonly Reader[] = [ajv, standardOutput, sinclairTypeBox];
