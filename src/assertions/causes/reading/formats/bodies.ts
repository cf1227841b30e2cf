// The bodies that web frameworks send, and those that standards lay down.

import { isList, isRecord } from '../../../../shared/kinds';
import { pathOf, recordAt, recordsIn } from '../entries';
import { failureAt, type Reader } from '../reader';
import { hasNoKeysBut, hasOnly, isText } from '../shapes';
import { type ListFormat, listFormat } from './list';

const EXPRESS_TYPES: readonly unknown[] = ['field', 'unknown_fields', 'alternative', 'alternative_grouped'];
const JSON_API_MEMBERS = ['id', 'links', 'status', 'code', 'title', 'detail', 'source', 'meta'];

/** Whether it has only JSON:API's members, all of which are optional, and more than just an `id`. */
const hasOnlyMembers = (error: object): boolean =>
  Object.keys(error).some((key) => key !== 'id') && hasNoKeysBut(error, JSON_API_MEMBERS);

/** The first that knows a list reads it. */
const LISTS: readonly ListFormat[] = [
  {
    name: 'express-validator',
    under: ['errors', 'issues', 'details'],
    every: (error) => EXPRESS_TYPES.includes(error.type) && 'msg' in error,
    read(error) {
      const faults = error.type === 'unknown_fields' ? recordsIn(error.fields) : [error];
      return faults.map(({ path, value }) => ({ path: isText(path) ? pathOf(path) : [], message: error.msg, value }));
    },
    inner: ({ nestedErrors }) => (isList(nestedErrors) ? recordsIn(nestedErrors.flat()) : []),
    codesAreOptional: true,
    typeIsNoCode: true,
  },
  {
    name: 'FastAPI',
    under: ['detail', 'errors'],
    every: ({ loc, msg }) => isList(loc) && isText(msg),
    read({ loc, type, msg, input }) {
      // For a missing field, `input` is the parent object.
      return { path: pathOf(loc), code: type, message: msg, value: type === 'missing' ? undefined : input };
    },
  },
  {
    name: 'Spring',
    under: ['errors'],
    every: (error) => 'defaultMessage' in error,
    read: (one) => ({ path: pathOf(one.field), code: one.code, message: one.defaultMessage, value: one.rejectedValue }),
    // An entry with no `field` may be about a parameter of the handler, which Spring names in its `codes` alone.
    hidesField: ({ path }) => path === undefined,
  },
  {
    name: 'drf-standardized-errors',
    under: ['errors'],
    every: (error) => 'attr' in error && isText(error.detail),
    read: ({ attr, code, detail }) => ({ path: pathOf(attr), code, message: detail }),
  },
  // VineJS's `messages`, which AdonisJS sends as `errors`. The field of an item of a bare array is a number.
  {
    name: 'VineJS',
    under: ['errors'],
    every: (one) =>
      isText(one.rule) && isText(one.message) && 'field' in one && (one.code ?? one.reason ?? one.type) === undefined,
    read: ({ field, rule, message, value }) => ({ path: pathOf(String(field)), code: rule, message, value }),
  },
  {
    name: 'express-openapi-validator',
    under: ['errors'],
    every: ({ path, message }) => isText(path) && isText(message),
    some: ({ errorCode }) => isText(errorCode) && errorCode.endsWith('.openapi.validation'),
    read: ({ path, errorCode, message }) => ({ path: pathOf(path), code: errorCode, message }),
  },
  {
    name: 'RFC 9457 problem details',
    under: ['errors'],
    some: ({ pointer, detail, parameter, header }) =>
      isText(pointer) || (isText(detail) && isText(parameter ?? header)),
    read({ pointer, parameter, header, field, code, detail, message }) {
      return { path: pathOf(pointer) ?? pathOf(parameter ?? header ?? field), code, message: detail ?? message };
    },
    codesAreOptional: true,
    isOpen: true,
  },
  {
    name: 'RFC 7807 problem details',
    under: ['invalid-params', 'invalid_params', 'invalidParams'],
    every: (param) => isText(param.name) && isText(param.reason) && !('message' in param),
    read: ({ name, code, reason }) => ({ path: pathOf(name), code, message: reason }),
    codesAreOptional: true,
  },
  // 3GPP's. The fallback finds the list under `invalidParams`, so no key is named here.
  {
    name: 'problem details',
    under: [],
    every: (param) => isText(param.param) && !('message' in param) && !('msg' in param),
    some: ({ reason }) => isText(reason),
    read: ({ param, code, reason }) => ({ path: pathOf(param), code, message: reason }),
    codesAreOptional: true,
  },
  {
    name: 'JSON:API',
    under: ['errors'],
    every: (error) => !('message' in error || 'field' in error || 'path' in error),
    // A bare list of things with titles is more likely to be someone's data.
    some: (error, source) =>
      isRecord(error.source) ||
      (!isList(source) && (isText(error.detail) || isText(error.title) || hasOnlyMembers(error))),
    read(error) {
      const { pointer, parameter, header } = recordAt(error, 'source');
      return { path: pathOf(pointer ?? parameter ?? header), code: error.code, message: error.detail ?? error.title };
    },
    isOpen: true,
    covers: ['meta', 'links', 'jsonapi'],
  },
];

/** FastAPI's HTTPException may have the user's own `{ code, message }` as its detail. */
const fastApiDetail: Reader = (body) =>
  isText(recordAt(body, 'detail').message) && hasOnly(body, 'detail') ? failureAt('.detail', body.detail) : undefined;

export const BODIES: readonly Reader[] = [fastApiDetail, ...LISTS.map(listFormat)];

export const nest: Reader = ({ statusCode, message: messages }) => {
  if (typeof statusCode !== 'number' || !isList(messages) || messages.length === 0) return undefined;
  const causes = Array.from(messages, (message) => ({ message, raw: message }));
  if (!causes.every(({ message }) => isText(message))) return undefined;
  return { format: 'NestJS', at: '.message', causes, lacks: ['field', 'code'] };
};
