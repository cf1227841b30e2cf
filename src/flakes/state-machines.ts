// For ES5, a compiler turns an async function into a state machine, in which `return` also stands for `await` and for
// jumps. Each function here takes what the machine returns, and gives what the user's function returned.
import { outline, split, type Tokens, unwrapped } from './tokens';

/** What a machine reads an awaited value from. */
const TYPESCRIPT_AWAITED = /^\w+ \. sent \(\)$/;
const BABEL_AWAITED = /^_context\d* \. (?:v|sent)$/;

/** Whether these tokens read an awaited value, as a machine does. */
export function resumesIn(tokens: Tokens): boolean {
  return /\. sent \(\)|\b_context\d* \. (?:v|sent)\b/.test(outline(tokens));
}

/** `return [4, x]` awaits `x`, and `return [2, x]` returns it. SWC writes the same. */
export function resultsOfTypeScriptMachine(steps: readonly Tokens[]): Tokens[] {
  let awaited: Tokens = [];
  return steps.flatMap(([step]) => {
    const [operation = [], value = []] = split(step?.inner ?? [], ',');
    if (outline(operation) === '4') awaited = value;
    if (outline(operation) !== '2') return [];
    return [TYPESCRIPT_AWAITED.test(outline(unwrapped(value))) ? awaited : value];
  });
}

/** `return x` awaits `x`, and `return _context.a(2, x)` returns it. Other methods of `_context` are jumps. */
export function resultsOfBabelMachine(steps: readonly Tokens[]): Tokens[] {
  let awaited: Tokens = [];
  return steps.flatMap((step) => {
    if (!/^_context\d* \. \w+ \(\)$/.test(outline(step))) {
      awaited = step;
      return [];
    }
    const [operation = [], value = []] = split(step[3]!.inner, ',');
    if (step[2]!.text !== 'a' || outline(operation) !== '2') return [];
    return [BABEL_AWAITED.test(outline(unwrapped(value))) ? awaited : value];
  });
}
