// Vitest and Jest count assertions for `expect.assertions`. Tests that run side by side share a count, so its value says
// nothing about one attempt. But each rise happens in the async context of whoever asserted.
import { noteAssertion } from '../assertion-log';

type State = Record<PropertyKey, unknown>;
type VitestStates = WeakMap<object, State>;

const VITEST_STATES = Symbol.for('matchers-object');
const JEST_REGISTRY = Symbol.for('$$jest-matchers-object');

/** From now on, each rise in the runner's count is noted. Playwright, Bun and node:test show no count. */
export function watchRunnerCounts(): void {
  const runners = globalThis as { [VITEST_STATES]?: VitestStates; [JEST_REGISTRY]?: { state?: State } };
  const [vitest, jest] = [runners[VITEST_STATES], runners[JEST_REGISTRY]?.state];
  if (vitest) watchVitest(vitest);
  else if (jest) watchJest(jest);
}

function noteRise(before: unknown, after: unknown): void {
  if (Number(after) > Number(before)) noteAssertion();
}

/** Vitest has a state for each `expect`, and writes to it with `defineProperty`, which would replace a setter. */
function watchVitest(states: VitestStates): void {
  if (Object.hasOwn(states, 'get')) return;
  const get = states.get.bind(states);
  const proxies = new WeakMap<State, State>();
  states.get = (expect) => {
    const state = get(expect);
    if (state && !proxies.has(state)) {
      const proxy = new Proxy(state, { defineProperty });
      // Vitest 4 stores what it was given, so the proxy comes back as a state.
      proxies.set(state, proxy).set(proxy, proxy);
    }
    return state && proxies.get(state);
  };
}

function defineProperty(state: State, key: PropertyKey, descriptor: PropertyDescriptor): boolean {
  if (key === 'assertionCalls') noteRise(state[key], descriptor.value);
  return Reflect.defineProperty(state, key, descriptor);
}

function watchJest(state: State): void {
  // Since 29.5, Jest has a count that leaves out an assertion that failed and was caught.
  const key = 'numPassingAsserts' in state ? 'numPassingAsserts' : 'assertionCalls';
  if (Object.getOwnPropertyDescriptor(state, key)?.set) return;
  let count = state[key];
  Object.defineProperty(state, key, {
    get: () => count,
    set(next) {
      noteRise(count, next);
      count = next;
    },
  });
}
