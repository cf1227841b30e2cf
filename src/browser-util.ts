// What a bundler puts in the place of node:util, as the `browser` field of package.json tells it to. Jest ignores that
// field, whereas its jsdom environment would follow a `browser` condition.
export const { TextDecoder } = globalThis;
