// Anyone's own list, GitHub's and API Platform's among them.

import { isError, isList, isRecord } from '../../../../shared/kinds';
import { FACETS, type Facet, type RawCause } from '../../cause';
import { fieldOf } from '../entries';
import { FIELD_KEYS, LIST_KEYS } from '../key-names';
import type { Reader } from '../reader';
import { isText, textsBesideField } from '../shapes';
import { listsIn, openness } from './list';

export const PLAIN_LIST = 'plain list';

const KEYS_OF: Readonly<Record<Facet, readonly string[]>> = { field: FIELD_KEYS, code: ['code', 'reason', 'type'] };

export const plainList: Reader = (source) => {
  for (const [at, list] of listsIn(source, LIST_KEYS)) {
    if (!isList(list) || list.length === 0) continue;
    // FastAPI's and express-validator's entries have `msg` too. Their readers are asked about the bare list first.
    if (at !== '' && list.some((entry) => isRecord(entry) && 'msg' in entry && !('message' in entry))) continue;
    const causes = Array.from(list, causesIn).flat();
    if (!causes.every((cause) => cause !== undefined)) continue;
    const lacks = FACETS.filter(
      (facet) => !list.some((entry) => isRecord(entry) && KEYS_OF[facet].some((key) => key in entry)),
    );
    return { format: PLAIN_LIST, at, causes, lacks, ...openness(causes), isHandMade: true };
  }
  return undefined;
};

function causesIn(raw: unknown): RawCause | RawCause[] | undefined {
  if (isText(raw)) return { message: raw, raw };
  // An Error's `path` is a file or a URL, and it may wrap further errors.
  if (!isRecord(raw) || (isError(raw) && !isText(raw.field))) return undefined;
  const path = fieldOf(raw);
  const text = raw.message ?? raw.msg;
  // Beside `field` or `path`, `reason` is the code, as in Kubernetes. Otherwise it stands in for a missing message.
  const isReasonMessage = text === undefined && !('field' in raw || 'path' in raw) && path !== undefined;
  const message = isReasonMessage ? raw.reason : text;
  const code = raw.code ?? (isReasonMessage ? undefined : raw.reason) ?? raw.type;
  const isCause = isText(message) || (isText(raw.field) ? isText(code) : isText(raw.code ?? raw.reason) && path);
  const cause = { path, code, message, value: raw.value, raw };
  return isCause ? cause : textsBesideField(raw)?.map((one) => ({ ...cause, message: one }));
}
