// What `reordered` and `reorderCalls` have in common: each is a source of order that goes by a name.
import { UsageError } from '../shared/errors';
import { describeKind } from '../shared/kinds';
import { finder } from './finder';
import { idOf } from './hash';
import type { Order } from './order';
import type { Subject } from './reordering';
import { readOrders } from './setting';

/** Checks the optional name by which a failing test's note lists something. */
export function readName(name: unknown, example: string): string | undefined {
  if (name === undefined || typeof name === 'string') return name || undefined;
  throw new UsageError(`The name must be a string, as in ${example}. Received ${describeKind(name)}.`);
}

/** The order is `undefined` if the source is to be left alone. */
export function namedSource(kind: 'reordered' | 'reorderCalls', source: string): [Subject, Order | undefined] {
  const id = idOf(`${kind} ${source}`);
  if (!finder) return [{ id, source }, readOrders()?.lists];
  finder.reach(kind);
  const isIgnored = finder.ignore.some((entry) => entry === id || source.includes(entry));
  return [{ id, source }, isIgnored ? undefined : finder.orderOf(id)];
}
