// Finds the text that the user wrote for a check, which a mock or a compiler may have hidden inside another function.
import { outline, type Tokens, tokenize } from './tokens';

export type Check = (...args: never[]) => unknown;

/**
 * The bodies of the functions that Babel and SWC put around an async one, for targets that have none. Each does nothing
 * but `apply` the next.
 */
const WRAPPERS = [
  /^(?:_[\w$]+ = [^;]+ ; )?return _[\w$]+ \. apply \(\) ;$/,
  /^var \w+ = this , \w+ = arguments ; return new Promise \(\) ;$/,
];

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
  const body = outline(tokens.at(-1)?.inner ?? []);
  const isWrapper = WRAPPERS.some((one) => one.test(body)) && /\(this, arguments\)|asyncGeneratorStep/.test(text);
  const inner = isWrapper ? appliedBy(fn) : undefined;
  return inner ? tokensOf(inner) : tokens;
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
