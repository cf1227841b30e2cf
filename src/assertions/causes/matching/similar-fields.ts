// Finds a cause whose field is the one that a test asks about, spelled another way.

import { isList } from '../../../shared/kinds';
import { isSchemaPointer, parsePath } from '../../paths/parse-path';
import { ANY_ONE, type ParsedPattern, type Step } from '../../paths/parse-pattern';
import { printPath } from '../../paths/print-path';
import { isSegment, type Segment, toSegment } from '../../paths/segment';
import type { FoundCause } from '../failure';
import { isText } from '../reading/shapes';
import type { CauseMatcher } from './match';
import { textPools } from './pools';

type Path = readonly Segment[];

/** One way to be similar: what a cause's path may stand for, and what to look for there in the place of a pattern. */
interface Likeness {
  paths(path: Path, cause: FoundCause): Path[];
  patterns(pattern: ParsedPattern): ParsedPattern[];
}

const isIndex = (step: Step): boolean => typeof step === 'number' || step === ANY_ONE;

const LIKENESSES: readonly Likeness[] = [
  { paths: spellings, patterns: withSplitKeys },
  // The test left the indexes out.
  {
    paths: (path, cause) => spellings(path, cause).map((one) => one.filter((step) => !isIndex(step))),
    patterns: (pattern) => (isList(pattern) && pattern.some(isIndex) ? [] : withSplitKeys(pattern)),
  },
  // A cause at the root has the path in its message, in double quotes.
  {
    paths: (path, { message = '' }) =>
      path.length > 0 ? [] : [...message.matchAll(/"([^"]+)(?=")/g)].map(([, text]) => parsePath(text)!),
    patterns: withSplitKeys,
  },
  // The format keeps only the first segment.
  {
    paths: (path, { list }) => (list.cutsPaths ? [path] : []),
    patterns: (pattern) => (isList(pattern) && isSegment(pattern[0]) ? [[pattern[0]]] : []),
  },
  // The path leads into a schema, and has the field's name somewhere.
  {
    paths: (path) => (isSchemaPointer(path) ? path.slice(1).map((step) => [step]) : []),
    patterns: (pattern) => [isList(pattern) ? pattern.filter(isText).slice(-1) : pattern],
  },
];

/** The causes that nearly fit the first of `patterns` that any does. */
export function similarCauses(
  causes: readonly FoundCause[],
  patterns: readonly ParsedPattern[],
  matcher: CauseMatcher,
): FoundCause[] {
  for (const likeness of LIKENESSES) {
    const others = causes.flatMap((cause) =>
      (cause.path ? likeness.paths(cause.path, cause) : []).map((path) => ({ cause, path: path.map(fold) })),
    );
    if (others.length === 0) continue;
    const folded = patterns
      .flatMap(likeness.patterns)
      .map((one) => (isList(one) ? one.map(fold) : new RegExp(one, 'i')));
    const standIns = others.map(({ cause, path }) => ({ ...cause, path, field: printPath(path) }));
    const asked = folded.map((pattern) => ({ given: { field: pattern }, pattern }));
    const pool = textPools(standIns, asked, matcher).find(({ length }) => length > 0);
    if (pool) return pool.map((right) => others[right]!.cause);
  }
  return [];
}

/** `first_name`, `FirstName` and `firstNameError` are one name. */
function fold<S extends Step>(step: S): S | string {
  if (!isText(step)) return step;
  const name = step.normalize().trim().toLowerCase().replaceAll('_', '');
  return name.replace(/(?<=.)errors?$/, '');
}

/** Where in a request a field was, as FastAPI, express-openapi-validator and JSON:API say it. */
const PREFIXES: readonly unknown[] = ['body', 'query', 'params', 'path', 'header', 'headers', 'cookie'];

/** The path as it is, without such a prefix, and under its map's key: a map under `data` may be a field of that name. */
function spellings(path: Path, { list: { at } }: FoundCause): Path[] {
  const [first, second] = path.slice(0, 2).map(fold);
  const isJsonApi = first === 'data' && (second === 'attributes' || second === 'relationships');
  const key = at.endsWith('response.data') ? undefined : /\.(data|details?|fields|messages?)$/.exec(at)?.[1];
  return [path.slice(isJsonApi ? 2 : Number(PREFIXES.includes(first))), path, ...(key ? [[key, ...path]] : [])];
}

/** Kubernetes joins the keys of a map with bare dots, so `data[a.txt]` comes back as three segments. */
function withSplitKeys(pattern: ParsedPattern): ParsedPattern[] {
  if (!isList(pattern)) return [pattern];
  return [pattern, pattern.flatMap((step): Step[] => (isText(step) ? step.split('.').map(toSegment) : [step]))];
}
