// For ES5, a compiler turns an async function into a state machine, in which `return` also stands for `await` and for
// jumps. This finds what the user's function returned.
import { levelsOf, outline, split, type Tokens, unwrapped } from './tokens';

/** Says what one `return` of a machine does. A jump does neither. */
export type StepReader = (step: Tokens) => { readonly awaits?: Tokens; readonly returns?: Tokens };

/** How a machine reads the value that it awaited. */
const AWAITED = /\w+ \. sent \(\)|\b_context\d* \. (?:v|sent)\b/;
/** An assignment to a variable of the compiler's, as each branch of `a ? await b : c` makes. */
const TO_TEMPORARY = /^(?:case \d+ : )*(_t(?:mp)?\d*|_[a-z]|_context\d* \. t\d+) = /;

/** `return [4, x]` awaits `x`, and `return [2, x]` returns it. SWC writes the same. */
export const readTypeScriptStep: StepReader = ([step]) => {
  const [operation = [], value = []] = split(step?.inner ?? [], ',');
  return { 2: { returns: value }, 4: { awaits: value } }[Number(outline(operation))] ?? {};
};

/** `return x` awaits `x`, and `return _context.a(2, x)` returns it. Other methods of `_context` are jumps. */
export const readBabelStep: StepReader = (step) => {
  if (!/^_context\d* \. \w+ \(\)$/.test(outline(step))) return { awaits: step };
  const [operation = [], value = []] = split(step[3]!.inner, ',');
  return step[2]!.text === 'a' && outline(operation) === '2' ? { returns: value } : {};
};

/** Whether these tokens read an awaited value, as a machine does. */
export function resumesIn(tokens: Tokens): boolean {
  return AWAITED.test(outline(tokens));
}

/** The expression that was awaited, if `value` only reads its result. */
function orAwaited(value: Tokens, awaited: Tokens): Tokens {
  const text = outline(unwrapped(value));
  return AWAITED.exec(text)?.[0] === text ? awaited : value;
}

function temporariesOf(machine: Tokens, readStep: StepReader): { name: string; value: Tokens }[] {
  return levelsOf(machine).flatMap((level) => {
    let awaited: Tokens = [];
    return split(level, ';').flatMap((statement) => {
      const after = (word: string): Tokens => statement.slice(statement.findIndex(({ text }) => text === word) + 1);
      if (statement.some(({ text }) => text === 'return')) awaited = readStep(after('return')).awaits ?? awaited;
      const name = TO_TEMPORARY.exec(outline(statement))?.[1];
      return name ? { name, value: orAwaited(after('='), awaited) } : [];
    });
  });
}

/** `steps` are the expressions that the function `machine` returns. */
export function resultsOfMachine(machine: Tokens, steps: readonly Tokens[], readStep: StepReader): Tokens[] {
  const temporaries = temporariesOf(machine, readStep);
  let awaited: Tokens = [];
  return steps.flatMap((step) => {
    const { awaits, returns } = readStep(step);
    awaited = awaits ?? awaited;
    if (!returns) return [];
    const assigned = temporaries.filter(({ name }) => name === outline(unwrapped(returns)));
    return assigned.length > 0 ? assigned.map(({ value }) => value) : [orAwaited(returns, awaited)];
  });
}
