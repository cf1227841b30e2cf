import { pathOf } from '../entries';
import type { Reader } from '../reader';
import { listFormat } from './list';

const errorList = listFormat({
  name: 'Spring',
  under: ['errors'],
  claims: (errors) => errors.every((error) => 'defaultMessage' in error),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.field),
      code: raw.code,
      message: raw.defaultMessage,
      value: raw.rejectedValue,
      raw,
    })),
});

/** An entry with no `field` may be about a parameter of the handler, which Spring names in its `codes` alone. */
export const spring: Reader = (source) => {
  const list = errorList(source);
  return list && { ...list, hidesFields: list.causes.some(({ path }) => path === undefined) };
};
