// The errors of Effect's Schema. Their issues are a tree that holds no messages: only Effect's formatter can write them.
import { isError, isRecord, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { fullPath, recordsIn } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import { flatten } from '../flatten';
import type { Reader, Refusal } from '../reader';
import { unreadList } from '../refusal';
import { hasNoKeysBut } from '../shapes';

const PARSE_ERROR: Refusal = {
  refuse: "Effect's ParseError, whose issues are a tree",
  advice: 'Pass ParseResult.ArrayFormatter.formatErrorSync(error), or the result of Schema.standardSchemaV1.',
};
const SCHEMA_ERROR_AS_JSON: Refusal = {
  refuse: "Effect's SchemaError after JSON, which keeps only its message",
  advice: 'Pass the error itself, or send SchemaIssue.makeFormatterStandardSchemaV1()(error.issue).',
};

/** Effect 3 has ParseError, and Effect 4 has SchemaError. */
export const effectSchema: Reader = (source, place) => {
  const hasTree = isRecord(source.issue) && '_tag' in source.issue;
  if (source._tag === 'SchemaError' && hasTree && isError(source))
    return { format: "Effect's Schema", at: '.issue', causes: leavesIn(source), covers: 'all' };
  const isParseError = source._id === 'ParseError' || (source._tag === 'ParseError' && hasTree);
  const isJson = source._tag === 'SchemaError' && !isError(source) && hasNoKeysBut(source, ['_tag', 'message']);
  if (!isParseError && !isJson) return undefined;
  const { unread } = unreadList(isJson ? SCHEMA_ERROR_AS_JSON : PARSE_ERROR, place);
  return { ...errorSummary(source), unread, covers: 'all' };
};

const childrenOf = (issue: Properties): Properties[] => recordsIn(issue.issues ?? [issue.issue]);

function leavesIn(error: Properties): RawCause[] {
  const parents = new Map<Properties, Properties>();

  /** What the error would say if it held this leaf alone, with no path. A filter above the leaf may supply the text. */
  function messageOf(leaf: Properties): string {
    let tree = leaf;
    for (let parent = parents.get(leaf); parent; parent = parents.get(parent)) {
      if (parent._tag === 'Filter') tree = Object.create(parent, { issue: { value: tree } });
      else if (parent._tag === 'Pointer') tree = Object.create(parent, { issue: { value: tree }, path: { value: [] } });
    }
    return Object.create(error, { issue: { value: tree } }).message;
  }

  return flatten([error.issue as Properties], {
    causes: (raw, path) => (childrenOf(raw).length > 0 ? [] : [{ path, code: raw._tag, message: messageOf(raw), raw }]),
    inner(issue) {
      const children = childrenOf(issue);
      for (const child of children) parents.set(child, issue);
      return children;
    },
    counts: () => true,
    base: fullPath,
  });
}
