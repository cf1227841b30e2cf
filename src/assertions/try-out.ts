/** What `run` gives, or `undefined` if it throws. For users' code that is called on trial, or only to look at a value. */
export function tryOut<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}
