// joi, yup, class-validator and superstruct.

import { isList, isObject, isRecord, type Properties } from '../../../../shared/kinds';
import { printPath } from '../../../paths/print-path';
import type { Segment } from '../../../paths/segment';
import type { RawCause } from '../../cause';
import { holdsAnError, isFlaggedFailure } from '../carriers/result';
import { pathOf, recordAt, recordsIn } from '../entries';
import type { Peek, Reader } from '../reader';
import { isRecordList, isText } from '../shapes';
import { listFormat } from './list';

const joi = listFormat({
  name: 'joi',
  under: ['details', 'errors', 'issues'],
  every: (detail) => isList(detail.path) && isText(detail.type) && isRecord(detail.context),
  read(detail) {
    const { peer, missing, value } = recordAt(detail, 'context');
    const { type: code, message } = detail;
    const path = pathOf(detail.path) ?? [];
    const peers = code === 'object.with' ? [peer] : code === 'object.and' && isList(missing) ? missing : [];
    if (peers.length === 0) return { path, code, message, value };
    return peers.map((name) => ({ path: [...path, ...(pathOf(name) ?? [])], code, message }));
  },
  inner: (detail) => recordsIn(recordAt(detail, 'context').details),
});

const isYupError = (error: Properties): boolean =>
  error.name === 'ValidationError' && isList(error.inner) && isList(error.errors);

function yupCause(raw: Properties): RawCause {
  // When yup stops early, `value` is the whole input and only `params` has the rejected part.
  const value = raw.params ? recordAt(raw, 'params').value : raw.value;
  return { path: pathOf(raw.path) ?? [], code: raw.type, message: raw.message, value, raw };
}

const yupErrors = listFormat({
  name: 'yup',
  under: ['inner', 'errors', 'issues', 'details'],
  every: isYupError,
  read: (error) => (recordsIn(error.inner).length > 0 ? recordsIn(error.inner).map(yupCause) : yupCause(error)),
  covers: ['errors'],
});

const yup: Reader = (source) =>
  isYupError(source) && recordsIn(source.inner).length === 0
    ? { format: 'yup', at: '', causes: [yupCause(source)], covers: 'all' }
    : yupErrors(source);

function propertyPath(node: Properties, parent: readonly Segment[]): Segment[] {
  return [...parent, ...(pathOf([node.property]) ?? [])];
}

const classValidator = listFormat({
  name: 'class-validator',
  under: ['errors', 'message', 'issues', 'details'],
  every: (node) => isRecord(node.constraints) || (isList(node.children) && 'property' in node),
  read(node, parent) {
    const constraints = Object.entries(recordAt(node, 'constraints'));
    return constraints.map(([code, message]) => ({
      path: propertyPath(node, parent),
      code,
      message,
      value: node.value,
    }));
  },
  inner: (node) => recordsIn(node.children),
  counts: () => true,
  base: propertyPath,
});

/** Data may have `constraints` too, but not under a `property`. */
export const isClassValidatorList = (list: Properties): boolean =>
  isRecordList(list) &&
  list.every((node) => 'property' in node && (isRecord(node.constraints) || isList(node.children)));

const structFailures = listFormat({
  name: 'superstruct',
  under: ['failures', 'errors', 'issues', 'details'],
  every: (one) => isList(one.path) && isList(one.branch) && isText(one.message) && !('failures' in one),
  read: (one) => ({ path: pathOf(one.path), code: one.refinement ?? one.type, message: one.message, value: one.value }),
  // The list is flat: what lies at or under a failed union came from its branches.
  uncounted(_, causes) {
    const unions = new Set(causes.filter(({ code }) => code === 'union').map(({ path = [] }) => printPath(path)));
    const isUnion = (path: readonly Segment[]): boolean => unions.size > 0 && unions.has(printPath(path));
    return ({ path = [], code }) =>
      (code !== 'union' && isUnion(path)) || path.some((_, depth) => isUnion(path.slice(0, depth)));
  },
});

/** The error's own `path` and `message` are those of its first failure only, so `failures()` is read. */
const superstruct: Reader = (source, _, peek) => {
  if (isList(source) && isStructSuccess(source, peek)) return 'success';
  if (typeof source.failures !== 'function') return structFailures(source);
  const list = structFailures({ failures: source.failures() });
  return list && { ...list, at: '.failures()' };
};

/**
 * A success is [undefined, value], which JSON turns into [null, value]. Two answers from another validator look the
 * same, so where the second could be a failure, this is not taken for a success.
 */
function isStructSuccess(pair: readonly unknown[], peek: Peek): boolean {
  const [error, value] = pair;
  if (pair.length !== 2 || error != null || (isObject(value) && (holdsAnError(value) || isFlaggedFailure(value))))
    return false;
  if (!isObject(value) || (error === undefined && !isList(value))) return true;
  const list = peek(value)[0] ?? peek([value] as unknown as Properties)[0];
  return !list?.causes.some(({ path }) => path !== undefined);
}

export const VALIDATORS: readonly Reader[] = [joi, yup, classValidator, superstruct];
