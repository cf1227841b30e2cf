import type { Properties } from '../../../../shared/kinds';
import { pathOf } from '../entries';
import { isText } from '../shapes';
import { listFormat } from './list';

export const rfc9457 = listFormat({
  name: 'RFC 9457 problem details',
  under: ['errors'],
  claims: (errors) =>
    errors.some((error) => isText(error.pointer) || (isText(error.detail) && isText(error.parameter ?? error.header))),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.pointer) ?? pathOf(raw.parameter ?? raw.header ?? raw.field),
      code: raw.code,
      message: raw.detail ?? raw.message,
      raw,
    })),
  codesAreOptional: true,
  isOpen: true,
});

export const rfc7807 = listFormat({
  name: 'RFC 7807 problem details',
  under: ['invalid-params', 'invalid_params', 'invalidParams'],
  claims: (params) => params.every((param) => isText(param.name) && isText(param.reason) && !('message' in param)),
  read: (params) => params.map((raw) => ({ path: pathOf(raw.name), code: raw.code, message: raw.reason, raw })),
  codesAreOptional: true,
});

/** 3GPP's `{ param, reason }`. The fallback finds the list under `invalidParams`, so no key is named here. */
export const invalidParams = listFormat({
  name: 'problem details',
  under: [],
  claims: (params) =>
    params.every((param) => isText(param.param) && !('message' in param) && !('msg' in param)) &&
    params.some((param) => isText(param.reason)),
  read: (params) => params.map((raw) => ({ path: pathOf(raw.param), code: raw.code, message: raw.reason, raw })),
  codesAreOptional: true,
});

/** A problem need not repeat its status. Its `type` is a URI. */
export const isProblem = ({ type, title }: Properties): boolean =>
  isText(title) && isText(type) && /^(?:[a-z]+:|\/)/.test(type);
