// Finds a cause whose field is the one that a test asks about, spelled another way.
import { isList } from '../../kinds';
import { isSchemaPointer, parsePath } from '../../paths/parse-path';
import { ANY_ONE, type ParsedPattern, type Step } from '../../paths/parse-pattern';
import { printPath } from '../../paths/print-path';
import { isSegment, type Segment, toSegment } from '../../paths/segment';
import { compareText } from '../../text';
import type { FoundCause } from '../failure';
import type { ExpectedCause } from './expectation';
import type { CauseMatcher } from './match';
import { textPools } from './pools';

export interface SimilarField {
  readonly wanted: ExpectedCause;
  readonly cause: FoundCause;
  /**
   * `spelling`: another case, no indexes or no prefix. `quoted`: in the message of a cause at the root. `cut`: the path
   * lost its tail. `schema`: one step of a path into a schema.
   */
  readonly how: 'spelling' | 'quoted' | 'cut' | 'schema';
}

/** Where in a request a field was, as FastAPI, express-openapi-validator and JSON:API say it. */
const PREFIXES = ['body', 'query', 'params', 'path', 'header', 'headers', 'cookie'];

/** The first of `wanted`, all of which have a pattern, that a cause nearly has. */
export function findSimilarField(
  causes: readonly FoundCause[],
  wanted: readonly ExpectedCause[],
  matcher: CauseMatcher,
): SimilarField | undefined {
  const variants = causes.flatMap(variantsOf);
  const spellings = wanted.flatMap((one) => patternsFor(one.pattern!).map((asked) => ({ one, ...asked })));
  const asked = spellings.map(({ pattern }): ExpectedCause => ({ given: { field: pattern }, pattern }));
  const stand = variants.map(({ cause, path }): FoundCause => ({ ...cause, path, field: printPath(path) }));
  const pools = textPools(stand, asked, matcher);
  for (const [at, { one, accepts }] of spellings.entries()) {
    const found = pools[at]!.map((right) => variants[right]!).filter(accepts);
    const [first] = found.sort((a, b) =>
      compareText(`${a.cause.field} ${a.cause.message}`, `${b.cause.field} ${b.cause.message}`),
    );
    if (first) return { wanted: one, cause: first.cause, how: first.how };
  }
  return undefined;
}

interface Variant extends Omit<SimilarField, 'wanted'> {
  readonly path: readonly Segment[];
  readonly hasLostIndexes: boolean;
}

/** `first_name`, `FirstName` and `firstNameError` are one name. */
function fold<S extends Step>(step: S): S | string {
  return typeof step === 'string'
    ? step
        .toLowerCase()
        .replaceAll('_', '')
        .replace(/(?<=.)errors?$/, '')
    : step;
}

function variantsOf(cause: FoundCause): Variant[] {
  const { path, message = '', list } = cause;
  if (!path) return [];
  const variant = (how: Variant['how'], steps: readonly Segment[], hasLostIndexes = false): Variant => ({
    cause,
    how,
    path: steps.map(fold),
    hasLostIndexes,
  });
  const spellings = [path, withoutPrefix(path), withMapKey(path, list.at)].flatMap((one) => {
    if (!one) return [];
    const names = one.filter((step) => typeof step !== 'number');
    return [variant('spelling', one), ...(names.length < one.length ? [variant('spelling', names, true)] : [])];
  });
  if (isSchemaPointer(path)) spellings.push(...path.slice(1).map((step) => variant('schema', [step])));
  if (path.length > 0) return list.cutsPaths ? [...spellings, variant('cut', path)] : spellings;
  const quoted = [...message.matchAll(/"([^"]+)(?=")/g)].map(([, text]) => variant('quoted', parsePath(text)!));
  return [...spellings, ...quoted.filter((one) => one.path.length > 0)];
}

function withoutPrefix(path: readonly Segment[]): Segment[] | undefined {
  const [first, second] = path.slice(0, 2).map(fold);
  if (first === 'data' && (second === 'attributes' || second === 'relationships')) return path.slice(2);
  return PREFIXES.includes(first as string) ? path.slice(1) : undefined;
}

/** A map under `data` or `details` may instead be a nested field of that name. */
function withMapKey(path: readonly Segment[], at: string): Segment[] | undefined {
  const key = /\.(data|details?|fields|messages?)$/.exec(at)?.[1];
  return key && !at.endsWith('response.data') ? [key, ...path] : undefined;
}

/** The spellings of a pattern to look for, and which variants each may be taken for. */
function patternsFor(pattern: ParsedPattern): { pattern: ParsedPattern; accepts(variant: Variant): boolean }[] {
  if (!isList(pattern)) return [{ pattern: new RegExp(pattern.source, 'i'), accepts: ({ how }) => how !== 'cut' }];
  const hasIndex = pattern.some((step) => typeof step === 'number' || step === ANY_ONE);
  const accepts = ({ how, hasLostIndexes }: Variant): boolean => how !== 'cut' && !(hasIndex && hasLostIndexes);
  // Kubernetes joins the keys of a map with bare dots, so `data[a.txt]` comes back as three segments.
  const split = pattern.flatMap((step): Step[] => (typeof step === 'string' ? step.split('.').map(toSegment) : [step]));
  const [first] = pattern;
  const name = pattern.findLast((step) => typeof step === 'string');
  return [
    { pattern: pattern.map(fold), accepts },
    ...(split.length > pattern.length ? [{ pattern: split.map(fold), accepts }] : []),
    ...(name ? [{ pattern: [fold(name)], accepts: ({ how }: Variant) => how === 'schema' }] : []),
    ...(pattern.length > 1 && isSegment(first)
      ? [{ pattern: [fold(first)], accepts: ({ how }: Variant) => how === 'cut' }]
      : []),
  ];
}
