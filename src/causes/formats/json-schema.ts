// ajv, and those that report as it does: TypeBox 1 and Fastify.
import { isList, type Properties } from '../../kinds';
import type { RawCause } from '../cause';
import { atKeys, isText, pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';
import { refuseSchema } from '../refusal';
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
  claims: (errors) => errors.every((error) => isText(error.instancePath) && isText(error.keyword)),
  read(errors) {
    const unions = new Set(errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf').map(keywordPath));
    const findings = errors.flatMap((raw) => {
      const params = recordAt(raw, 'params');
      // In JSON Type Definition, the path of an unknown key already ends at the key.
      const names = params.error === 'additional' ? [] : KEY_PARAMS;
      const keys = raw.propertyName ?? names.map((name) => params[name]).find((value) => value !== undefined);
      const finding = { path: pathOf(raw.instancePath), code: raw.keyword, message: raw.message, raw };
      return atKeys(
        { ...finding, value: keys === undefined ? raw.data : undefined, aside: isBranch(raw, unions) },
        keys,
      );
    });
    return setEchoesAside(findings);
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
    return { refuse: String(source), advice: 'If it came from ajv, pass the validate function or validate.errors.' };
  }
  if (typeof source !== 'function' || at !== 'error') return undefined;
  if ('$async' in source) return refuseSchema();
  return 'errors' in source ? { follow: [{ at: '.errors', value: source.errors, holds: 'outcome' }] } : undefined;
};

/** ajv's `schemaPath` ends at the keyword, and TypeBox's at the schema that holds it. */
function isTypeBox({ schemaPath, keyword }: Properties): boolean {
  return isText(schemaPath) && !schemaPath.endsWith(`/${keyword}`);
}

function keywordPath(error: Properties): unknown {
  return isTypeBox(error) ? `${error.schemaPath}/${error.keyword}` : error.schemaPath;
}

function isBranch({ schemaPath }: Properties, unions: ReadonlySet<unknown>): boolean {
  if (unions.size === 0 || !isText(schemaPath)) return false;
  return [...schemaPath.matchAll(UNION_BRANCH)].some((step) =>
    unions.has(schemaPath.slice(0, step.index + step[0].length)),
  );
}

/** TypeBox reports an unknown key twice: in its parent's list, and as "schema is false" at the key. */
function setEchoesAside(findings: readonly RawCause[]): RawCause[] {
  const namesUnknownKeys = ({ raw }: RawCause): boolean =>
    isList(recordAt(raw as Properties, 'params').additionalProperties);
  const place = ({ path }: RawCause): string => JSON.stringify(path);
  const unknownKeys = new Set(findings.filter(namesUnknownKeys).map(place));
  return findings.map((one) => (one.code === 'boolean' && unknownKeys.has(place(one)) ? { ...one, aside: true } : one));
}
