import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { Segment } from '../../../paths/segment';
import { pathOf, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import { isRecordList } from '../shapes';
import { listFormat } from './list';

export const classValidator = listFormat({
  name: 'class-validator',
  under: ['errors', 'message', 'issues', 'details'],
  claims: (nodes) => nodes.every((node) => isRecord(node.constraints) || (isList(node.children) && 'property' in node)),
  read: (nodes) =>
    flatten(nodes, {
      causes: (raw, parent) =>
        Object.entries(recordAt(raw, 'constraints')).map(([code, message]) => ({
          path: pathTo(raw, parent),
          code,
          message,
          value: raw.value,
          raw,
        })),
      inner: (node) => recordsIn(node.children),
      counts: () => true,
      base: pathTo,
    }),
});

/** Data may have `constraints` too, but not under a `property`. */
export const isClassValidatorList = (list: Properties): boolean =>
  isRecordList(list) &&
  list.every((node) => 'property' in node && (isRecord(node.constraints) || isList(node.children)));

function pathTo(node: Properties, parent: readonly Segment[]): Segment[] {
  return [...parent, ...(pathOf([node.property]) ?? [])];
}
