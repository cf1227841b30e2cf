// What a bundler puts in the place of Node's modules, as the `browser` field of package.json tells it to. Jest ignores
// that field, whereas its jsdom environment would follow a `browser` condition.
export const { TextDecoder } = globalThis;
export const AsyncLocalStorage = undefined;
export const createRequire = undefined;
