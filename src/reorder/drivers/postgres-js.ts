import type { Result } from '../results/result';
import { type Driver, type Hooks, unknownInsides, type Watched } from './driver';
import { hasMethods, ownerOf, patch } from './patch';
import { type Column, type OwnParsers, ParsedTexts } from './postgres-js-texts';

type Rows = unknown[] & { readonly columns?: readonly Column[] | null };

interface Query {
  readonly executed: boolean;
  readonly strings: readonly string[];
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
function followVersion3(query: Query, hooks: Hooks): Following {
  const following: Following = {};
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
  return following;
}

/** The text is read in the microtask before the driver reads it. A file's text is not there yet, and a bad one throws. */
function followVersion4(query: Query, hooks: Hooks): Following {
  const following: Following = {};
  const start = (): void => {
    if (query.strings.length > 0) watch(following, query.text, hooks);
    if (following.texts) query.ownParsers = following.texts.around(query.ownParsers);
  };
  Promise.resolve()
    .then(start)
    .catch(() => {});
  return following;
}

function resultsOf(answer: Rows, { texts }: Following): Result[] {
  // Several statements give a plain list of results.
  return ('columns' in answer ? [answer] : (answer as Rows[])).map((rows) => {
    const columns = rows.columns ?? [];
    return {
      rows,
      columns: () => columns.map(({ name }) => name),
      keysOf: (column, values) => values && texts?.keysOf(columns[column]!, values, rows.length),
    };
  });
}

/** The queries whose results were reordered. */
const reorderedQueries = new WeakMap<object, Watched>();

function follow(query: Query, hooks: Hooks): void {
  const { resolve, reject, parts } = query;
  const followings = (parts ?? [query]).map((one) => ('text' in one ? followVersion4 : followVersion3)(one, hooks));
  query.resolve = (answer) => {
    try {
      for (const [at, following] of followings.entries()) {
        following.texts?.giveBack();
        const own = parts ? (answer as unknown[])[at] : answer;
        const { watched } = following;
        if (Array.isArray(own) && watched?.reorder(resultsOf(own, following))) reorderedQueries.set(query, watched);
      }
    } catch (thrown) {
      return reject.call(query, thrown);
    }
    resolve.call(query, answer);
  };
  query.reject = (error) => {
    for (const { texts } of followings) texts?.giveBack();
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

/** Every query starts in `handle`, when it is first awaited. Cursors and `forEach` are left alone. */
export const postgresJs: Driver = (given) => {
  if (typeof given !== 'function' || !hasMethods(given, 'unsafe')) return undefined;
  const sample = (given as unknown as { unsafe(text: string): object }).unsafe('select 1');
  const queries = ownerOf('postgres.js', sample, 'handle', 'resolve', 'reject', 'then');
  const missing = ['executed', 'text' in sample ? 'ownParsers' : 'statement'].find((key) => !(key in sample));
  if (missing) throw unknownInsides('postgres.js', `query.${missing}`);
  return {
    dialect: 'postgres',
    anchor: queries,
    patch: (hooks) => [
      patchThen(queries, hooks),
      patch<Query>(
        queries,
        'handle',
        (handle) =>
          function () {
            if (!this.executed && !this.cursorRows && hooks.isOn()) follow(this, hooks);
            return handle.call(this);
          },
      ),
    ],
  };
};
