// Anyone's own list, GitHub's among them.
import { isError, isList, isRecord } from '../../kinds';
import type { Facet, RawCause } from '../cause';
import { isText, pathOf } from '../entries';
import { LIST_KEYS } from '../keys';
import type { Reader } from '../reader';
import { listsIn, openness } from './list';

export const PLAIN_LIST = 'plain list';

const KEYS_OF: Readonly<Record<Facet, readonly string[]>> = {
  field: ['field', 'path'],
  code: ['code', 'reason', 'type'],
};

export const plainList: Reader = (source) => {
  for (const [at, list] of listsIn(source, LIST_KEYS)) {
    if (!isList(list) || list.length === 0) continue;
    const causes = Array.from(list, toRawCause);
    if (!causes.every((cause) => cause !== undefined)) continue;
    const lacks = (['field', 'code'] as const).filter(
      (facet) => !list.some((entry) => isRecord(entry) && KEYS_OF[facet].some((key) => key in entry)),
    );
    return { format: PLAIN_LIST, at, causes, lacks, ...openness(causes) };
  }
  return undefined;
};

function toRawCause(raw: unknown): RawCause | undefined {
  if (isText(raw)) return { message: raw, raw };
  // An Error's `path` is a file or a URL, and it may wrap further errors.
  if (!isRecord(raw) || (isError(raw) && !isText(raw.field))) return undefined;
  const path = isList(raw.path) ? pathOf(raw.path) : (pathOf(raw.field) ?? pathOf(raw.path));
  const code = raw.code ?? raw.reason ?? raw.type;
  const isCause = isText(raw.message) || (isText(raw.field) ? isText(code) : isText(raw.code ?? raw.reason) && path);
  return isCause ? { path, code, message: raw.message, value: raw.value, raw } : undefined;
}
