// Decides from a check's source text whether `undefined` is a pass. A check that asserts returns `undefined` when it
// passes, but `() => jobs.find(isDone)` returns it when it fails, and only the text tells them apart. That text may
// have been rewritten by a compiler or a coverage tool.
import { readBabelStep, readTypeScriptStep, resultsOfMachine, resumesIn, type StepReader } from './state-machines';
import { isWord, levelsOf, outline, split, type Tokens, unwrapped } from './tokens';
import { type Check, tokensOf, writtenTokensOf } from './written-text';

const ASSERTIONS = [
  /(?:^|\.)expect(?:\d*|[A-Z]\w*)(?:\.(?:soft|poll|element))?$/,
  /(?:^|\.)(?:assert[A-Z_\d]\w*$|(?:assert\d*|should)(?:\.|$))/,
  // A compiler's name for the module: `_nodeAssert.default`, `assert_1.ok`, `import_expect.default`.
  /^(?=\w*_)(?:_|import_)?(?:node_?)?(?:(?:assert|strict)_?\d*\.|expect_?\d*\.default$)/i,
];
/** Vitest renames `assert.equal` to `__vi_import_0__.default.equal`, so only the method's name identifies it. */
const ASSERT_METHOD = /(?:^|\.)(?:ok|match|throws|ifError|doesNot\w+|(?:not)?(?:deep)?(?:strict)?equal)$/i;
const LOOK_UP = /(?:^|\.)(?:find(?:[A-Z_]\w*)?|get|at|first|executeTakeFirst|pop|shift|includes|some|has)$/;
/** What TypeScript, esbuild, SWC and Babel wrap the body of an async function in, for old targets. */
const ASYNC_HELPER = /(?:^|\.)_+(?:awaiter|async|async_?to_?generator|(?:ts_)?generator)\d*(?:\._|\.default)?$/i;
const COMPARISON = /^!|[=!]==?| [<>] /;

/**
 * Returns a function that says whether a result of `check` is a pass. A check that asserts fails only on `false`. Any
 * other also fails on other falsy values, and on `undefined` if it returns a look-up.
 */
export function passTestOf(check: Check): (result: unknown) => boolean {
  const tokens = writtenTokensOf(check);
  if (asserts(tokens)) return (result) => result !== false;
  const looksUp = resultsOf(tokens).some(isLookUp);
  return (result) => (result === undefined ? !looksUp : Boolean(result));
}

/**
 * Whether a function has no parameter and does not read `arguments`. False for a bound or built-in one, which has no
 * source.
 */
export function ignoresArguments(check: Check): boolean {
  const tokens = tokensOf(check);
  const parameters = tokens.find(({ text }) => text === '()' || text === '=>');
  const mayRead = levelsOf(tokens).some((level) => /\barguments\b|^native code$/.test(outline(level)));
  return parameters?.text === '()' && parameters.inner.length === 0 && !mayRead;
}

function asserts(tokens: Tokens): boolean {
  const levels = levelsOf(tokens);
  // For ES5, `expect(await x)` becomes `_a = expect;` and, later, `_a.apply(void 0, [_b.sent()])`.
  const storesCallees = levels.some(resumesIn);
  const usesAssertion = (level: Tokens): boolean =>
    outline(level).includes('. should .') ||
    level.some((_, at) => {
      const isCallee = level[at + 1]?.text === '()' || (storesCallees && (level[at + 1]?.text ?? ';') === ';');
      return isCallee && ASSERTIONS.some((pattern) => pattern.test(nameAt(level, at)));
    });
  const blocks = levels.flat().filter(({ text }) => text === '{}');
  return levels.some(usesAssertion) || blocks.some(({ inner }) => split(inner, ';').some(isRenamedAssert));
}

/**
 * A statement such as `x.default.equal(a, b)` or `(0, x.default)(a === b)`. Its result is unused, so it must be an
 * assertion.
 */
function isRenamedAssert(statement: Tokens): boolean {
  if (!/^(?:\(\)|[\w$]+(?: \. [\w$]+)*) \(\)$/.test(outline(statement))) return false;
  const name = nameAt(statement, statement.length - 2);
  return (
    ASSERT_METHOD.test(name) || (name.endsWith('.default') && split(statement.at(-1)!.inner, ',').some(isComparison))
  );
}

/** The dotted name that ends at a token: `a.b` for `a.b`, `(0, a.b)` and `a.b.apply`, and `.b` for `a().b`. */
function nameAt(tokens: Tokens, at: number): string {
  const token = tokens[at];
  if (token?.text === '.') return nameAt(tokens, at - 1); // `a?.()`
  if (token?.text === '()')
    return outline(token.inner).startsWith('0 ,') ? nameAt(token.inner, token.inner.length - 1) : '';
  if (!isWord(token)) return '';
  if (tokens[at - 1]?.text !== '.') return token!.text;
  const owner = nameAt(tokens, at - 2);
  return token!.text === 'apply' ? owner : `${owner}.${token!.text}`;
}

/** The expressions that a function returns. Empty if the tokens are not a function. */
function resultsOf(fn: Tokens): Tokens[] {
  const arrow = fn.findIndex(({ text }) => text === '=>');
  if (arrow !== -1 && fn[arrow + 1]?.text !== '{}') return [fn.slice(arrow + 1)];
  return fn.at(-1)?.text === '{}' ? returnsIn(fn.at(-1)!.inner) : [];
}

/** The expressions in a block's `return` statements, except those of nested functions. */
function returnsIn(block: Tokens): Tokens[] {
  return split(block, ';').flatMap((statement) => {
    const start = statement.findIndex(
      ({ text }, at) => text === 'return' && statement[at - 1]?.text !== '.' && statement[at + 1]?.text !== ':',
    );
    const nested = (start === -1 ? statement : statement.slice(0, start)).flatMap(({ text, inner }, at) => {
      const before = outline(statement.slice(Math.max(at - 2, 0), at));
      const isFunction = /(?:=>|\(\))$/.test(before) && !/^(?:if|for|await|while|switch|catch) /.test(before);
      return text === '{}' && !isFunction ? returnsIn(inner) : [];
    });
    return start === -1 ? nested : [...nested, statement.slice(start + 1)];
  });
}

/** Whether an expression is a value or a search for one, rather than a call that may normally return nothing. */
function isLookUp(expression: Tokens): boolean {
  const tokens = unwrapped(expression);
  const text = outline(tokens);
  // A check that only ever returns `false` must pass by returning nothing.
  if (/^(?:|false|void .*\(\))$/.test(text)) return false;

  const [condition, ...branches] = split(tokens, '?');
  if (branches.length > 0) {
    // For old targets, `a?.b()` becomes `a == null ? void 0 : a.b()`.
    if (/^[^?]*(?:== null|=== void 0) \? void 0 :/.test(text)) return isLookUp(tokens.slice(condition!.length + 4));
    return branches
      .flatMap((branch, at) => split(branch, ':').slice(0, at < branches.length - 1 ? -1 : undefined))
      .some(isLookUp);
  }
  const operands = split(tokens, '&&');
  if (operands.length > 1) return !operands.slice(0, -1).every(isComparison) || isLookUp(operands.at(-1)!);

  const call = tokens.slice(tokens.findIndex(({ text }) => !/^(?:await|yield|new)$/.test(text)));
  if (outline(call) === '()') return isLookUp(call);
  const isChain = call.every((token) => isWord(token) || /^(?:\.|[([`"].)$/.test(token.text));
  return !isChain || !/(?:\(\)|. ``)$/.test(text) || isLookUpCall(call);
}

function isComparison(operand: Tokens): boolean {
  return COMPARISON.test(outline(unwrapped(operand)));
}

/** Babel marks a function as a generator with `m` or `mark`, and runs its state machine with `w` or `wrap`. */
function isRegeneratorCall(tokens: Tokens): boolean {
  return /^_?regenerator\w* (?:\(\) |\. default )?\. (?:m|mark|w|wrap) \(\)$/.test(outline(tokens));
}

/** Whether the async function that was compiled to this state machine returns a look-up. */
function machineLooksUp(machine: Tokens, readStep: StepReader): boolean {
  // For `a === 0 && await b()`, the comparison is one of the results. It is left out, since it is never `undefined`.
  const isOnlyComparison = (result: Tokens): boolean =>
    isComparison(result) && !unwrapped(result).some(({ text }) => /^(?:\?\??|&&|\|\|)$/.test(text));
  return resultsOfMachine(machine, resultsOf(machine), readStep).some((one) => !isOnlyComparison(one) && isLookUp(one));
}

function isLookUpCall(call: Tokens): boolean {
  const name = nameAt(call, call.length - 2);
  const args = split(call.at(-1)!.inner, ',').filter((argument) => argument.length > 0);
  if (ASYNC_HELPER.test(name)) {
    const body = args.at(-1) ?? [];
    if (isRegeneratorCall(body)) return isLookUpCall(body);
    return /(?:__|ts_)generator/.test(name) ? machineLooksUp(body, readTypeScriptStep) : resultsOf(body).some(isLookUp);
  }
  if (isRegeneratorCall(call)) {
    const [body = []] = args;
    return /\.w(?:rap)?$/.test(name) ? machineLooksUp(body, readBabelStep) : resultsOf(body).some(isLookUp);
  }
  // `_asyncToGenerator(function* () {…})()`, or the same with `.apply(this, arguments)`
  const callee = call.slice(0, call.at(-2)?.text === 'apply' ? -3 : -1);
  if (name === '' && ASYNC_HELPER.test(nameAt(callee, callee.length - 2))) return isLookUpCall(callee);
  if (name === 'Promise.resolve' || name.endsWith('.then')) {
    const results = name === 'Promise.resolve' ? args : args.flatMap(resultsOf);
    // `.then(() => undefined)` throws a result away.
    return results.some((result) => !/^(?:undefined|void 0)$/.test(outline(result)) && isLookUp(result));
  }
  if (/\.(?:catch|finally)$/.test(name)) return isLookUp(call.slice(0, -3));
  return LOOK_UP.test(name);
}
