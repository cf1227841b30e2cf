// ajv 6 and 8, and those that report as it does: TypeBox 1 and Fastify.
import { isList, type Properties } from '../../../../shared/kinds';
import { printPath } from '../../../paths/print-path';
import type { RawCause } from '../../cause';
import { atKeys, pathOf, recordAt, recordsIn } from '../entries';
import type { Reader } from '../reader';
import { refuseSchema } from '../refusal';
import { isText } from '../shapes';
import { listFormat } from './list';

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

export const jsonSchema = listFormat({
  name: 'ajv or TypeBox',
  under: ['errors', 'validation', 'issues', 'details'],
  claims: (errors) => errors.every((error) => isText(error.instancePath ?? error.dataPath) && isText(error.keyword)),
  read(errors) {
    const unions = new Set(errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf').map(keywordPath));
    const causes = errors.flatMap((raw) =>
      withOriginals(raw).map((cause) => (isBranch(raw.schemaPath, unions) ? { ...cause, isUncounted: true } : cause)),
    );
    return uncountEchoes(causes);
  },
  stoppedEarly(errors) {
    if (errors.length === 1 && !isTypeBox(errors[0]!)) {
      return 'ajv stops at its first error unless it is made with { allErrors: true }.';
    }
    return errors.length === 8 && errors.every(isTypeBox)
      ? 'TypeBox stops at 8 errors unless maxErrors is raised.'
      : undefined;
  },
});

/** ajv answers with a boolean, and keeps the errors of its last run on the validate function. */
export const ajvValidate: Reader<unknown> = (source, { at, holds, wasThrown }) => {
  if (typeof source === 'boolean' && holds !== 'anything' && holds !== 'data' && !wasThrown) {
    const advice =
      'If it came from ajv, pass the validate function or validate.errors. If not, assert on that value itself.';
    return { refuse: String(source), advice };
  }
  if (typeof source !== 'function' || at !== 'error') return undefined;
  if ('$async' in source) throw refuseSchema();
  return 'errors' in source ? { follow: [{ at: '.errors', value: source.errors, holds: 'outcome' }] } : undefined;
};

/** ajv-errors puts one message in the place of several errors. It counts once at each of their fields. */
function withOriginals(raw: Properties): RawCause[] {
  const originals = raw.keyword === 'errorMessage' ? recordsIn(recordAt(raw, 'params').errors).flatMap(causesIn) : [];
  if (originals.length === 0) return causesIn(raw);
  const byField = new Map(originals.map((cause) => [printPath(cause.path ?? []), cause]));
  const { keyword: code, message } = raw;
  const counted = [...byField.values()].map((cause) => ({ ...cause, code, message, raw }));
  return [...counted, ...originals.map((cause) => ({ ...cause, message, isUncounted: true }))];
}

function causesIn(raw: Properties): RawCause[] {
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
function isTypeBox({ schemaPath, keyword }: Properties): boolean {
  return isText(schemaPath) && !schemaPath.endsWith(`/${keyword}`);
}

function keywordPath(error: Properties): unknown {
  return isTypeBox(error) ? `${error.schemaPath}/${error.keyword}` : error.schemaPath;
}

export function isBranch(schemaPath: unknown, unions: ReadonlySet<unknown>): boolean {
  if (unions.size === 0 || !isText(schemaPath)) return false;
  return [...schemaPath.matchAll(UNION_BRANCH)].some((step) =>
    unions.has(schemaPath.slice(0, step.index + step[0].length)),
  );
}

/** TypeBox reports an unknown key twice: in its parent's list, and as "schema is false" at the key. */
function uncountEchoes(causes: readonly RawCause[]): RawCause[] {
  const namesUnknownKeys = ({ raw }: RawCause): boolean =>
    isList(recordAt(raw as Properties, 'params').additionalProperties);
  const place = ({ path }: RawCause): string => JSON.stringify(path);
  const unknownKeys = new Set(causes.filter(namesUnknownKeys).map(place));
  return causes.map((one) =>
    one.code === 'boolean' && unknownKeys.has(place(one)) ? { ...one, isUncounted: true } : one,
  );
}
