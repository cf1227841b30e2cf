import { patch } from '../../shared/patch';
import { finder } from '../finder';
import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf } from './insides';
import { type Column, type OwnParsers, ParsedTexts } from './postgres-js-texts';
import { mayBeRounded } from './postgres-types';
import { type SentQuery, type SqlWatcher, type Widened, watching } from './sql-watcher';

type Rows = unknown[] & { readonly columns?: readonly Column[] | null; count?: number };

interface Query {
  readonly executed: boolean;
  readonly strings: readonly string[];
  readonly handler: {
    readonly options?: { readonly transform?: Partial<Record<'value' | 'row', { from?: unknown }>> };
  };
  readonly cursorRows?: number;
  readonly forEachFn?: unknown;
  readonly onlyDescribe?: boolean;
  readonly statement?: { readonly columns?: readonly Column[] | null } | null;
  isRaw?: unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
  /** Version 3 sets these in turn as it sends the query, and then `statement`. It prepares one for each signature. */
  readonly string?: string;
  signature?: string | false;
  readonly parameters?: unknown[];
  /** Only version 4 has this and the members below. It builds the text when that is first read. */
  readonly text?: string;
  built?: { readonly text: string; readonly values: readonly unknown[]; readonly dynamic: boolean };
  readonly parts?: readonly Query[];
  ownParsers?: OwnParsers | null;
  fulfil(answer: unknown): void;
  fail(error: unknown): void;
}

interface Following {
  watched?: SentQuery | undefined;
  texts?: ParsedTexts | undefined;
}

/** Gives what to send in place of the query, if anything. */
function start(
  following: Following,
  query: Query,
  watched: SentQuery | undefined,
  values: readonly unknown[],
): Widened | undefined {
  following.watched = watched;
  following.texts = watched?.plan.hasKeys ? new ParsedTexts(watched.plan.plans) : undefined;
  const widened = query.forEachFn || query.onlyDescribe ? undefined : watched?.widened(values);
  if (widened) watched!.page = widened.page;
  return widened;
}

/** Makes a property of one query pass what it is set to through `onSet`, and call `onGet` when it is read. */
function intercept<K extends keyof Query>(
  query: Query,
  key: K,
  onSet: (value: Query[K]) => unknown,
  onGet?: () => void,
): void {
  let value: unknown = query[key];
  Object.defineProperty(query, key, {
    configurable: true,
    get() {
      onGet?.();
      return value;
    },
    set(given) {
      value = onSet(given);
    },
  });
}

/**
 * Version 3 builds the text as it sends it, and again if it retries. It reads `isRaw` before it parses each row, by when
 * the columns are known.
 */
function watchWhenSent(query: Query, watcher: SqlWatcher): Following {
  const following: Following = { watched: undefined, texts: undefined };
  const place = finder?.here();
  let widened: Widened | undefined;
  intercept(query, 'parameters', (values) => {
    if (!query.parameters) widened = start(following, query, watcher.watch(query.string, place), values!);
    if (widened && widened.text !== query.string) {
      query.signature &&= query.signature + widened.text;
      intercept(query, 'statement', (statement) => Object.assign(statement!, { string: widened!.text }));
    }
    return query.parameters ?? widened?.values ?? values;
  });
  intercept(
    query,
    'isRaw',
    (isRaw) => isRaw,
    () => following.texts?.borrow(query.statement?.columns),
  );
  return following;
}

function mayTransform({ handler }: Query): boolean {
  const transform = handler.options?.transform;
  return !transform || Boolean(transform.value?.from ?? transform.row?.from);
}

/** Reads the text just before the driver does. A file's text is not there yet. */
function watchNow(query: Query, watcher: SqlWatcher): Following {
  const following: Following = { watched: undefined, texts: undefined };
  try {
    const widened = query.strings.length > 0 && start(following, query, watcher.watch(query.text), query.parameters!);
    if (widened) {
      const { text, dynamic } = query.built!;
      // Unless it is dynamic, its prepared statement is found by its template and not by its text.
      query.built = {
        ...query.built,
        text: widened.text,
        values: widened.values!,
        dynamic: dynamic || widened.text !== text,
      };
    }
  } catch {
    // A text that cannot be built throws again for the driver, which reports it.
  }
  if (following.texts) query.ownParsers = following.texts.around(query.ownParsers, mayTransform(query));
  return following;
}

function resultOf(rows: Rows, texts: ParsedTexts | undefined): Result {
  return {
    rows,
    columns: () => rows.columns?.map(({ name }) => name) ?? [],
    keysOf(column, parsed) {
      const key = rows.columns![column]!;
      return mayBeRounded(key.type) ? undefined : texts?.keysOf(key, parsed.valuesOf(column), rows.length);
    },
  };
}

/** The queries whose results were reordered. */
const reorderedQueries = new WeakMap<object, SentQuery>();

/** Reorders the answer to one query. If that is part of a batch, `query` is the batch, since the user awaits that. */
function finish(query: Query, answer: unknown, { watched, texts }: Following, watcher: SqlWatcher): void {
  texts?.release();
  if (!watched || !Array.isArray(answer) || ('columns' in answer && !watched.mayMove(answer.length))) return;
  // Several statements give a plain list of results.
  const results: Rows[] = 'columns' in answer ? [answer] : answer;
  const hasMoved = watched.reorder(results.map((rows) => resultOf(rows, texts)));
  if (watched.page) results[0]!.count = answer.length;
  if (hasMoved && watcher.isRecording()) reorderedQueries.set(query, watched);
}

function followVersion3(query: Query, watcher: SqlWatcher): void {
  const { resolve, reject } = query;
  const following = watchWhenSent(query, watcher);
  query.resolve = (answer) => {
    try {
      finish(query, answer, following, watcher);
    } catch (thrown) {
      return reject(thrown);
    }
    resolve(answer);
  };
  query.reject = (error) => {
    following.texts?.release();
    reject(error);
  };
}

/** Wraps `fulfil`, which each query already has as a field. Adding a field for `resolve` would slow the driver down. */
function followVersion4(query: Query, watcher: SqlWatcher): void {
  const { fulfil, parts } = query;
  const followings = parts ? parts.map((part) => watchNow(part, watcher)) : [watchNow(query, watcher)];
  if (!parts && !followings[0]!.watched) return;
  query.fulfil = (answer) => {
    try {
      for (let at = 0; at < followings.length; at++)
        finish(query, parts ? (answer as unknown[])[at] : answer, followings[at]!, watcher);
    } catch (thrown) {
      return query.fail(thrown);
    }
    fulfil(answer);
  };
}

/** `await` calls `then` from an empty stack. Once the result is on its way back, the stack shows who awaits it. */
function patchThen(prototype: object, watcher: SqlWatcher): () => void {
  return patch<Query>(prototype, 'then', function (then, [onResult, onError]) {
    if (!watcher.isRecording()) return then.call(this, onResult, onError);
    const locate = (answer: unknown): unknown => {
      reorderedQueries.get(this)?.locate();
      return answer;
    };
    return (then.call(this, locate) as Promise<unknown>).then(onResult as () => unknown, onError as () => unknown);
  });
}

/**
 * A query starts when it is first awaited: in `handle`, and in version 4 in `run`. Cursors and `forEach` are left
 * alone.
 */
export const postgresJs: Driver = (given) => {
  if (typeof given !== 'function' || !hasMethods(given, 'unsafe')) return undefined;
  const sample = (given as unknown as { unsafe(text: string): object }).unsafe('select 1');
  const isVersion4 = 'text' in sample;
  const method = isVersion4 ? 'run' : 'handle';
  const follow = isVersion4 ? followVersion4 : followVersion3;
  const queries = ownerOf('postgres.js', sample, method, 'resolve', 'reject', 'then');
  const missing = (isVersion4 ? ['ownParsers', 'built', 'fulfil', 'fail'] : ['executed', 'statement']).find(
    (key) => !(key in sample),
  );
  if (missing) throw unknownInsides('postgres.js', `query.${missing}`);
  return {
    name: 'postgres.js',
    anchor: queries,
    patch: watching('postgres', (watcher) => [
      patchThen(queries, watcher),
      patch<Query>(queries, method, function (original) {
        // `handle` is called at every `then`.
        const isStarting = isVersion4 || !this.executed;
        if (isStarting && !this.cursorRows) follow(this, watcher);
        return original.call(this);
      }),
    ]),
  };
};
