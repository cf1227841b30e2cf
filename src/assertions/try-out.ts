/** What `run` gives, or `undefined` if it throws. For what is done on trial, such as a look at a user's value. */
export function tryOut<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}
