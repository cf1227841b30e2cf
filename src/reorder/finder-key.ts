/**
 * The finder is on `process`, since Jest copies that into its sandbox. It is a function that takes the caller's global
 * object and gives a `Finder`.
 */
export const FINDER = Symbol.for('orderless.finder.1');
