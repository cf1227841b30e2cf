import { isList } from '../../../../shared/kinds';
import { pathOf, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { hasOnly, isText } from '../shapes';
import { listFormat } from './list';

const TYPES: readonly unknown[] = ['field', 'unknown_fields', 'alternative', 'alternative_grouped'];

const errorList = listFormat({
  name: 'express-validator',
  under: ['errors', 'issues', 'details'],
  claims: (errors) => errors.every((error) => TYPES.includes(error.type) && 'msg' in error),
  read: (errors) =>
    flatten(errors, {
      causes: (raw) =>
        (raw.type === 'unknown_fields' ? recordsIn(raw.fields) : [raw]).map(({ path, value }) => ({
          path: isText(path) ? pathOf(path) : [],
          message: raw.msg,
          value,
          raw,
        })),
      inner: ({ nestedErrors }) => (isList(nestedErrors) ? recordsIn(nestedErrors.flat()) : []),
    }),
  codesAreOptional: true,
  typeIsNoCode: true,
});

export const expressValidator: Reader = (source) =>
  hasOnly(source, 'errors', 'formatter') ? 'success' : errorList(source);
