// Finds the text that the user wrote for a check, which a mock or a compiler may have hidden inside another function.
import { outline, type Tokens, tokenize } from './tokens';

export type Check = (...args: never[]) => unknown;

/** Neither an arrow nor an async function. */
const PLAIN_FUNCTION = /^(?!async )(?:function )?(?:[\w$]+ )?\(\) \{\}$/;
/** `return _load.apply(this, arguments)`, which may follow `_load = _asyncToGenerator(…)`. */
const FORWARDS = /^(?:(_[\w$]+) = (?:_\w*async\w*|\(\)) \(\) ; return \1|return _[\w$]+) \. apply \(\) ;$/;
/** The function that `_asyncToGenerator` gives. */
const RUNS_GENERATOR = /^var \w+ = this , \w+ = arguments ; return new Promise \(\) ;$/;

/** For old targets, Babel writes `a.default` as `a["default"]`. With coverage, it puts a comment before the quote. */
const QUOTED_KEY = /(?<=[\w$)\]])\[(?:\s*\/\*[\w ]*\*\/\s*)?"(\w+)"\]/g;
/** How older versions of Babel write `return` in a state machine. Newer ones write `.a(2`. */
const OLD_RETURN = /\.abrupt\((?:\s*\/\*[\w ]*\*\/\s*)?"return"/g;

/** The tokens of a check, as a call by name if it is bound. Empty for a mock that the runner wrote. */
export function writtenTokensOf(check: Check): Tokens {
  const written = unwrapMock(check);
  if (!written) return [];
  const boundName = /^(?:bound )+([\w$]+)$/.exec(written.name)?.[1];
  return boundName ? tokenize(`() => ${boundName}()`) : tokensOf(written);
}

/** The tokens of a function, looking through a compiler's wrappers. */
export function tokensOf(fn: Check): Tokens {
  const text = Function.prototype.toString.call(fn);
  const tokens = tokenize(text.replace(QUOTED_KEY, '.$1').replace(OLD_RETURN, '.a(2'));
  const inner = isWrapper(tokens, text) ? appliedBy(fn) : undefined;
  return inner ? tokensOf(inner) : tokens;
}

/**
 * Whether this is a function that Babel or SWC put around an async one, for a target that has none. It does nothing but
 * `apply` the next, so it is safe to call.
 */
function isWrapper(tokens: Tokens, text: string): boolean {
  if (!PLAIN_FUNCTION.test(outline(tokens))) return false;
  const body = tokens.at(-1)!.inner;
  if (RUNS_GENERATOR.test(outline(body))) return text.includes('asyncGeneratorStep');
  return FORWARDS.test(outline(body)) && outline(body.at(-2)!.inner) === 'this , arguments';
}

/** `undefined` for a mock like `mockResolvedValue(value)`, whose function the runner wrote. */
function unwrapMock(check: Check & { getMockImplementation?: () => Check | undefined }): Check | undefined {
  if (!check.getMockImplementation) return check;
  const implementation = check.getMockImplementation();
  return /[ (]val(?:ue)?\)?[;\s}]*$/.test(String(implementation)) ? undefined : implementation;
}

/**
 * The function that a wrapper applies. Only the wrapper's closure holds it, so `apply` is replaced for the length of
 * one call. That function is not run: the wrapper is given an iterator that has ended.
 */
function appliedBy(wrapper: Check): Check | undefined {
  const functions: { apply: unknown } = Object.getPrototypeOf(wrapper);
  const apply = functions.apply as Check;
  const ourThis = {};
  let applied: Check | undefined;
  function record(this: Check, ...args: unknown[]): unknown {
    if (args[0] !== ourThis) return Reflect.apply(apply, this, args);
    applied = this;
    return [].values();
  }
  if (!Reflect.set(functions, 'apply', record)) return undefined;
  try {
    Reflect.apply(wrapper, ourThis, []);
  } finally {
    functions.apply = apply;
  }
  return applied;
}
