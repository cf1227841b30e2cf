// Every test file pays to load this package, so what is slow to make and seldom used is made on first use.

export function lazy<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** For a pattern with `\p{…}`. As a literal, V8 would build its set of characters while it parses the file. */
export function lazyRegExp(source: string, flags: string): () => RegExp {
  return lazy(() => new RegExp(source, flags));
}
