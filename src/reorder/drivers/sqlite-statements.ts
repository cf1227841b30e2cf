// A statement of SQLite does not show how it was made, and a limit in its text can only be changed by making it again.
import { isPlain } from '../../shared/kinds';
import { type Method, patch } from '../../shared/patch';
import { hasMethods } from './insides';

/** The methods of either driver that change how a statement takes values or gives rows. */
const MODES = `pluck expand raw safeIntegers setReadBigInts setReturnArrays setAllowBareNamedParameters
  setAllowUnknownNamedParameters`.split(/\s+/);
const LIMIT = /limit/i;
const MOST_COPIES = 500;

interface Recipe {
  readonly database: object;
  readonly prepare: Method<object>;
  readonly args: unknown[];
  /** The last call of each method that turned a mode on, and that turned it off, in the order of those calls. */
  modes?: Map<string, (statement: object) => void>;
  bound?: unknown[];
  /** A copy has run in its place. Only a statement that runs learns that its tables have changed. */
  wasCopied?: true;
}

export class PreparedStatements {
  private recipes = new WeakMap<object, Recipe>();
  /** For each database, since most ORMs prepare a statement for each query. */
  private copies = new WeakMap<object, Map<string, object>>();

  constructor(private readonly followsTables: boolean) {}

  boundTo(statement: object): unknown[] | undefined {
    return this.recipes.get(statement)?.bound;
  }

  /** A statement with the same modes, another text and no bound values. There is none if it was prepared unseen. */
  copyOf(original: object, text: string): object | undefined {
    const recipe = this.recipes.get(original);
    if (!recipe) return undefined;
    const { database, prepare, args, modes } = recipe;
    recipe.wasCopied = true;
    const copies = this.copies.get(database) ?? new Map<string, object>();
    const key = `${modes ? [...modes.keys()] : ''}${isPlain(args[1]) ? JSON.stringify(args[1]) : ''}${text}`;
    const known = copies.get(key);
    if (known) return known;
    const copy = prepare.apply(database, args.with(0, text)) as object;
    for (const setMode of modes?.values() ?? []) setMode(copy);
    const mayGoStale = !this.followsTables && text.includes('*');
    if (!mayGoStale && copies.size < MOST_COPIES) this.copies.set(database, copies.set(key, copy));
    return copy;
  }

  /** Returns the functions that undo it. */
  follow(databases: object, statements: object): (() => void)[] {
    const current = (statement: object): object => {
      const recipe = this.recipes.get(statement);
      return recipe?.wasCopied ? (recipe.prepare.apply(recipe.database, recipe.args) as object) : statement;
    };
    return [
      patchIfThere(statements, 'columns', function (columns) {
        return columns.call(current(this));
      }),
      observe(databases, 'prepare', (database, args, prepare, statement) => {
        if (LIMIT.test(args[0] as string)) this.recipes.set(statement, { database, prepare, args });
      }),
      // A copy and its original would have different defaults.
      observe(databases, 'defaultSafeIntegers', () => Object.assign(this, new PreparedStatements(this.followsTables))),
      observe(statements, 'bind', (statement, args) => {
        const recipe = this.recipes.get(statement);
        if (recipe) recipe.bound = args.flat().map((arg) => (isPlain(arg) ? { ...(arg as object) } : arg));
      }),
      ...MODES.map((name) =>
        observe(statements, name, (statement, args, method) => {
          const recipe = this.recipes.get(statement);
          if (!recipe) return;
          const key = `${name} ${args[0] !== false}`;
          recipe.modes ??= new Map();
          recipe.modes.delete(key);
          recipe.modes.set(key, (copy) => method.apply(copy, args));
        }),
      ),
    ];
  }
}

type Observer = (self: object, args: unknown[], method: Method<object>, result: object) => void;

const patchIfThere: typeof patch<object> = (target, name, around) =>
  hasMethods(target, name) ? patch(target, name, around) : () => {};

/** Tells of each call of a method once that has returned. */
function observe(target: object, name: string, observer: Observer): () => void {
  return patchIfThere(target, name, function (method, args) {
    const result = method.apply(this, args) as object;
    observer(this, args, method, result);
    return result;
  });
}
