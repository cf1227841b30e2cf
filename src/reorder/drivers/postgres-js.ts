import type { Result } from '../results/result';
import { type Driver, type Hooks, unknownInsides, type Watched } from './driver';
import { hasMethods, ownerOf, patch } from './patch';
import { type Column, type OwnParsers, ParsedTexts } from './postgres-js-texts';

type Rows = unknown[] & { readonly columns?: readonly Column[] | null };

interface Query {
  readonly executed: boolean;
  readonly strings: readonly string[];
  readonly handler: {
    readonly options?: { readonly transform?: Partial<Record<'value' | 'row', { from?: unknown }>> };
  };
  readonly cursorRows?: number;
  readonly statement?: { readonly columns?: readonly Column[] | null } | null;
  isRaw?: unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
  /** Version 3 sets this as it sends the query. */
  readonly string?: string;
  /** Version 4 builds this when it is first read, and has the two after it. */
  readonly text?: string;
  readonly parts?: readonly Query[];
  ownParsers?: OwnParsers | null;
}

interface Following {
  watched?: Watched | undefined;
  texts?: ParsedTexts | undefined;
}

function watch(following: Following, text: unknown, hooks: Hooks): void {
  const watched = hooks.watch(text);
  following.watched = watched;
  following.texts = watched?.needsKeys ? new ParsedTexts(watched.plans) : undefined;
}

/** Version 3 reads `isRaw` before it parses a row, which is the first sign that the text and the columns are known. */
function followVersion3(query: Query, hooks: Hooks, following: Following): void {
  let { isRaw } = query;
  let hasRows = false;
  Object.defineProperty(query, 'isRaw', {
    configurable: true,
    set(value) {
      isRaw = value;
    },
    get() {
      if (!hasRows && query.statement?.columns) {
        hasRows = true;
        watch(following, query.string, hooks);
      }
      following.texts?.borrow(query.statement?.columns);
      return isRaw;
    },
  });
}

function mayTransform({ handler }: Query): boolean {
  const transform = handler.options?.transform;
  return !transform || Boolean(transform.value?.from ?? transform.row?.from);
}

/** Reads the text just before the driver does. A file's text is not there yet. */
function followVersion4(query: Query, hooks: Hooks, following: Following): void {
  try {
    if (query.strings.length > 0) watch(following, query.text, hooks);
  } catch {
    // A text that cannot be built throws again for the driver, which reports it.
  }
  if (following.texts) query.ownParsers = following.texts.around(query.ownParsers, mayTransform(query));
}

function resultsOf(answer: Rows, { texts }: Following): Result[] {
  // Several statements give a plain list of results.
  return ('columns' in answer ? [answer] : (answer as Rows[])).map((rows) => {
    const columns = rows.columns ?? [];
    return {
      rows,
      columns: () => columns.map(({ name }) => name),
      keysOf: (column, values) => texts?.keysOf(columns[column]!, values(column), rows.length),
    };
  });
}

/** The queries whose results were reordered. */
const reorderedQueries = new WeakMap<object, Watched>();

/** Gives whether anything moved. */
function finish(answer: unknown, following: Following): boolean {
  const { watched, texts } = following;
  texts?.release();
  if (!watched || !Array.isArray(answer) || ('columns' in answer && !watched.mayMove(answer.length))) return false;
  return watched.reorder(resultsOf(answer, following));
}

function follow(query: Query, hooks: Hooks, start: typeof followVersion3): void {
  const { resolve, reject, parts } = query;
  const followings = (parts ?? [query]).map((one) => {
    const following: Following = { watched: undefined, texts: undefined };
    start(one, hooks, following);
    return following;
  });
  query.resolve = (answer) => {
    try {
      followings.forEach((following, at) => {
        const hasMoved = finish(parts ? (answer as unknown[])[at] : answer, following);
        if (hasMoved && hooks.isRecording()) reorderedQueries.set(query, following.watched!);
      });
    } catch (thrown) {
      return reject.call(query, thrown);
    }
    resolve.call(query, answer);
  };
  query.reject = (error) => {
    for (const { texts } of followings) texts?.release();
    reject.call(query, error);
  };
}

/** `await` calls `then` from an empty stack. Once the result is on its way back, the stack shows who awaits it. */
function patchThen(prototype: object, hooks: Hooks): () => void {
  return patch<Query>(
    prototype,
    'then',
    (then) =>
      function (onResult, onError) {
        if (!hooks.isRecording()) return then.call(this, onResult, onError);
        const locate = (answer: unknown): unknown => {
          reorderedQueries.get(this)?.locate();
          return answer;
        };
        return (then.call(this, locate) as Promise<unknown>).then(onResult as () => unknown, onError as () => unknown);
      },
  );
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
  const queries = ownerOf('postgres.js', sample, method, 'resolve', 'reject', 'then');
  const missing = (isVersion4 ? ['ownParsers'] : ['executed', 'statement']).find((key) => !(key in sample));
  if (missing) throw unknownInsides('postgres.js', `query.${missing}`);
  return {
    dialect: 'postgres',
    anchor: queries,
    patch: (hooks) => [
      patchThen(queries, hooks),
      patch<Query>(
        queries,
        method,
        (original) =>
          function () {
            // `handle` is called at every `then`.
            const isStarting = isVersion4 || !this.executed;
            if (isStarting && !this.cursorRows && hooks.isOn())
              follow(this, hooks, isVersion4 ? followVersion4 : followVersion3);
            return original.call(this);
          },
      ),
    ],
  };
};
