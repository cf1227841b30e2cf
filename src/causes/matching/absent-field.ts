// A "no" about a field needs proof, since it is a pass under `.not`. These throw where the failure may be about the field.
import { unanswerable } from '../../errors';
import { isError, isList } from '../../kinds';
import { printPath } from '../../paths/print-path';
import type { Segment } from '../../paths/segment';
import { compareText, shorten, visible } from '../../text';
import type { Failure, FoundCause } from '../failure';
import { literal } from '../literal';
import type { ExpectedCause } from './expectation';
import { type Mention, MentionSearch } from './mentions';
import type { CauseQuestion } from './pair';
import { textPools } from './pools';
import { findSimilarField, type SimilarField } from './similar-fields';
import { refuseUnclear } from './unclear';

/** `missing` are the expectations that were left without a cause. */
export function rejectUnprovenFields({ found, matcher }: CauseQuestion, missing: readonly ExpectedCause[]): void {
  const all = [...found.causes, ...found.uncounted];
  const asked = missing.filter(({ given }) => 'field' in given);
  if (asked.length === 0) return;
  const fields = asked.flatMap(({ given, pattern }) => (pattern ? { given: { field: given.field }, pattern } : []));
  const pools = textPools([...all, ...found.unclear.flatMap(({ causes }) => causes)], fields, matcher);
  const absent = fields.filter((_, at) => pools[at]!.length === 0);

  if (absent.length > 0) {
    const similar = findSimilarField([...all, ...found.unclear.flatMap(({ causes }) => causes)], absent, matcher);
    if (similar) throw unanswerable(describeSimilar(similar));
    rejectMentions(found, absent);
  }
  if (absent.length > 0 || fields.length < asked.length) rejectCrash(found);
}

const showField = ({ pattern }: ExpectedCause): string =>
  isList(pattern) ? literal(shorten(printPath(pattern), 200)) : String(pattern);

function describeSimilar({ wanted, cause, how }: SimilarField): string {
  const [asked, field] = [showField(wanted), literal(shorten(cause.field!, 200))];
  if (how === 'spelling' || how === 'schema')
    return `No cause is at ${asked}, but one is at ${field}, which may be the same field. Write ${field}.`;
  if (how === 'cut') {
    const why = `No cause is at ${asked}, but one is at ${field}, and this format (${cause.list.format}) keeps only the first segment of a path.`;
    return `${why} Write ${field}, or pass the issues themselves.`;
  }
  const line = `{ field: '', ${showMessage(cause.message!)} }`;
  return `No cause is at ${asked}, but one at the root names it in its message. Write ${line}.`;
}

function rejectMentions(found: Failure, absent: readonly ExpectedCause[]): void {
  const fieldless = found.causes.filter(
    ({ path, isFieldDoubtful, list }) => (!path && !list.quotesSource) || isFieldDoubtful,
  );
  const unknown = found.unclear.filter(({ unknownShape }) => unknownShape !== undefined);
  const names = absent.flatMap(({ pattern }) =>
    isList(pattern) ? (pattern.findLast((step) => typeof step === 'string') ?? []) : [],
  );
  const leaves = found.causes.filter(({ raw }) => typeof raw === 'string');
  if (names.length === 0 || fieldless.length + unknown.length + leaves.length === 0) return;

  const search = new MentionSearch(names as string[]);
  for (const part of unknown) {
    search.searchValue(part.unknownShape);
    if (search.first()) throw refuseUnclear('The answer depends on', [part]);
  }
  // Where nothing has a field, an outer error may say which field the inner one was about.
  const hasField = found.causes.some(({ path }) => path !== undefined);
  const wrappers = hasField ? [] : found.uncounted.filter(({ list, path }) => list.isSummary && path === undefined);
  for (const cause of fieldless) search.searchCause(cause);
  for (const cause of wrappers) search.searchWrapper(cause);
  for (const cause of leaves) search.searchLeaf(cause);
  const mention = search.first();
  if (mention) throw unanswerable(describeMention(mention));
}

function describeMention({ name, cause, path, text }: Mention): string {
  const where = visible(shorten(path ? `in its ${printPath(path)}` : 'in its message', 200));
  const line = path ? `raw: ${showRaw(path, text)}` : showMessage(text!);
  return (
    `Some of these causes (${cause!.list.format}) ${cause!.path ? 'may not be at their field' : 'have no field'}, and one names ${literal(shorten(name, 200))} ${where}, ` +
    `so that field cannot be called absent. Write { ${line} }, or teach the format with addCauseFormat.`
  );
}

const LONGEST_MESSAGE = 200;

/** The whole message, to be pasted. One of several lines is never quoted, since it may hold source code or SQL. */
export function showMessage(message: string): string {
  const isQuotable = message.length <= LONGEST_MESSAGE && !/[\n\r\u2028\u2029]/.test(message);
  return `message: ${isQuotable ? literal(message) : '/a part of it/'}`;
}

/** The part of an entry that has the name. Of the user's text it shows only a short string, which is the name or holds it. */
function showRaw(path: readonly Segment[], text: string | undefined): string {
  const leaf =
    text === undefined
      ? 'expect.anything()'
      : /\s/.test(text) || text.length > 80
        ? 'expect.any(String)'
        : literal(text);
  // `raw` is partial only until a runner's matcher takes over.
  const firstIndex = path.findIndex((step) => typeof step === 'number');
  return path.reduceRight<string>((inner, step, at) => {
    if (typeof step === 'number') return `expect.arrayContaining([${inner}])`;
    const record = `{ ${showKey(String(step))}: ${inner} }`;
    return firstIndex >= 0 && at > firstIndex ? `expect.objectContaining(${record})` : record;
  }, leaf);
}

const showKey = (key: string): string => (/^[A-Za-z_$][\w$]*$/.test(key) ? key : literal(shorten(key, 80)));

const isCrash = ({ raw, path, code, list }: FoundCause): boolean =>
  Boolean(list.isSummary) &&
  path === undefined &&
  code === undefined &&
  isError(raw) &&
  ['TypeError', 'ReferenceError'].includes(raw.name);

/** A test whose code crashed before it validated anything has not shown that a field is valid. */
function rejectCrash({ causes }: Failure): void {
  const [crash] = causes.filter(isCrash).sort((a, b) => compareText(a.message ?? '', b.message ?? ''));
  if (!crash) return;
  const { name } = crash.raw as Error;
  throw unanswerable(
    `The failure is a crash, so it does not tell which fields are valid: it is a ${name}.\n` +
      `Mend the code that threw. If this error is meant, write { ${showMessage(crash.message ?? '')} }.`,
  );
}
