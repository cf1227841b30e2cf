import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { pathOf, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { hasOnly, isText } from '../shapes';
import { listFormat } from './list';

const detailList = listFormat({
  name: 'joi',
  under: ['details', 'errors', 'issues'],
  claims: (details) =>
    details.every((detail) => isList(detail.path) && isText(detail.type) && isRecord(detail.context)),
  read: (details) => flatten(details, { causes, inner: (detail) => recordsIn(recordAt(detail, 'context').details) }),
  stoppedEarly: (details) =>
    details.length === 1 ? 'joi stops at its first error unless it is given { abortEarly: false }.' : undefined,
});

export const joi: Reader = (source) =>
  hasOnly(source, 'value', 'warning', 'artifacts', 'debug') ? 'success' : detailList(source);

function causes(raw: Properties): RawCause[] {
  const { peer, missing, value } = recordAt(raw, 'context');
  const cause = { path: pathOf(raw.path) ?? [], code: raw.type, message: raw.message, raw };
  const peers = raw.type === 'object.with' ? [peer] : raw.type === 'object.and' && isList(missing) ? missing : [];
  if (peers.length === 0) return [{ ...cause, value }];
  return peers.map((name) => ({ ...cause, path: [...cause.path, ...(pathOf(name) ?? [])] }));
}
