// A statement of SQLite does not show how it was made, and a limit in its text can only be changed by making it again.
import { isPlain } from '../../shared/kinds';
import { hasMethods, type Method, patch } from './patch';

/** The methods of either driver that change how a statement takes values or gives rows. */
const MODES = `pluck expand raw safeIntegers setReadBigInts setReturnArrays setAllowBareNamedParameters
  setAllowUnknownNamedParameters`.split(/\s+/);

interface Recipe {
  prepare(text: string): object;
  /** The last call of each method that turned a mode on, and that turned it off, in the order of those calls. */
  readonly modes: Map<string, (statement: object) => void>;
  bound?: unknown[];
  copy?: { readonly text: string; readonly statement: object };
}

type Observer = (self: object, args: unknown[], method: Method<object>, result: unknown) => void;

/** Tells of each call of a method, if the driver has it, once that has returned. */
function observe(target: object, name: string, observer: Observer): () => void {
  if (!hasMethods(target, name)) return () => {};
  return patch<object>(target, name, function (method, args) {
    const result = method.apply(this, args);
    observer(this, args, method, result);
    return result;
  });
}

export class PreparedStatements {
  private recipes = new WeakMap<object, Recipe>();
  private latest: unknown;
  private text: unknown;

  /** A statement copies its text out of SQLite each time it is asked, so the text of the latest one is kept. */
  latestText(statement: object): unknown {
    return statement === this.latest ? this.text : undefined;
  }

  boundTo(statement: object): unknown[] | undefined {
    return this.recipes.get(statement)?.bound;
  }

  /** A statement with the same modes, another text and no bound values. There is none if it was prepared unseen. */
  copyOf(original: object, text: string): object | undefined {
    const recipe = this.recipes.get(original);
    if (recipe && recipe.copy?.text !== text) {
      const statement = recipe.prepare(text);
      for (const setMode of recipe.modes.values()) setMode(statement);
      recipe.copy = { text, statement };
    }
    return recipe?.copy?.statement;
  }

  /** Returns the functions that undo it. */
  follow(databases: object, statements: object): (() => void)[] {
    return [
      observe(databases, 'prepare', (database, args, prepare, statement) => {
        this.latest = statement;
        this.text = args[0];
        if (!/limit/i.test(args[0] as string)) return;
        const again = (text: string): object => prepare.apply(database, args.with(0, text)) as object;
        this.recipes.set(statement as object, { prepare: again, modes: new Map() });
      }),
      // A copy would get the new default, and its original has the old.
      observe(databases, 'defaultSafeIntegers', () => {
        this.recipes = new WeakMap();
      }),
      observe(statements, 'bind', (statement, args) => {
        const recipe = this.recipes.get(statement);
        if (recipe) recipe.bound = args.flat().map((arg) => (isPlain(arg) ? { ...(arg as object) } : arg));
      }),
      ...MODES.map((name) =>
        observe(statements, name, (statement, args, method) => {
          const recipe = this.recipes.get(statement);
          if (!recipe) return;
          const key = `${name} ${args[0] !== false}`;
          recipe.modes.delete(key);
          recipe.modes.set(key, (copy) => method.apply(copy, args));
          if (recipe.copy) method.apply(recipe.copy.statement, args);
        }),
      ),
    ];
  }
}
