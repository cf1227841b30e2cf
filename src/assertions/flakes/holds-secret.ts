import { isError, isHeaders, isObject, type Properties, tagOf } from '../../shared/kinds';
import type { Secrets } from '../report/secrets';
import { tryOut } from '../try-out';
import { keysOf, readProperty } from '../values/properties';

const MAX_VALUES = 100_000;

/** Whether a message would mask anything that a runner may print of this value. One too large to search counts as a yes. */
export function holdsSecret(root: unknown, secrets: Secrets): boolean {
  const values = new Set([root]);
  for (const value of values) {
    if (!isObject(value) || ArrayBuffer.isView(value)) continue;
    secrets.learnFrom(value);
    for (const part of tryOut(() => partsOf(value)) ?? []) values.add(part);
    if (values.size > MAX_VALUES) return true;
  }
  return [...values].some((one) => (typeof one === 'string' ? secrets.mask(one) !== one : secrets.hidesBytes(one)));
}

function partsOf(value: Properties): unknown[] {
  const unlisted = isError(value) ? ['message', 'stack', 'cause', 'errors'] : tagOf(value) === 'URL' ? ['href'] : [];
  const isCollection = isHeaders(value) || ['Map', 'Set'].includes(tagOf(value));
  const properties = [...unlisted, ...keysOf(value)].map((key) => readProperty(value, key));
  return isCollection ? [...properties, ...(value as unknown as Iterable<unknown>)] : properties;
}
