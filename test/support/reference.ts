// Equality as the manual words it, with no thought for speed and no code in common with the source.
// A pattern in `ordered` or `ignore` is a list of names from the root, such as 'a.b', or '**.' and one name.
// `loose` is the looser look that an absence must survive, for primitives and dates.

const tag = (value) => Object.prototype.toString.call(value).slice(8, -1);
const isObject = (value) => typeof value === 'object' && value !== null;
const ownKeys = (value) =>
  Reflect.ownKeys(value).filter((key) => Object.getOwnPropertyDescriptor(value, key).enumerable);
const textOf = (value) =>
  tag(value) === 'Date'
    ? value.toJSON()
    : ['string', 'number', 'bigint'].includes(typeof value)
      ? String(value)
      : undefined;

/** Tries every way of giving each expected item its own counterpart, remembering only which sets of items failed. */
export function everyHasCounterpart(actual, expected, fits) {
  const table = expected.map((wanted) => actual.map((item) => fits(item, wanted)));
  if (actual.length > 8) return largestPairing(table) === expected.length;
  const place = (row, used) =>
    row === expected.length || table[row].some((fit, at) => fit && !used.includes(at) && place(row + 1, [...used, at]));
  return place(0, []);
}

/** The textbook recursive method, for lists too long to try every way. */
export function largestPairing(table) {
  const owners = [];
  const place = (row, seen) =>
    table[row].some((fit, at) => {
      if (!fit || seen.has(at) || !(seen.add(at) && (owners[at] === undefined || place(owners[at], seen))))
        return false;
      owners[at] = row;
      return true;
    });
  return table.filter((_, row) => place(row, new Set())).length;
}

export function referenceEqual(actual, expected, options = {}, start = { path: [], inList: false }) {
  const { ordered = [], ignore = [], partial = false, strict = false, deep = true, loose = false } = options;
  const open = [];
  const names = (patterns, { path }) =>
    patterns.some((pattern) => {
      if (pattern === '') return path.length === 0;
      if (path.length === 0 || path.at(-1) === '*') return false;
      return pattern.startsWith('**.')
        ? path.at(-1) === pattern.slice(3)
        : path
            .filter((key) => key !== '*')
            .map(String)
            .join('.') === pattern;
    });
  const into = (at, key) => ({ path: [...at.path, key], inList: at.inList });
  const item = (at) => ({ path: [...at.path, '*'], inList: true });
  const unordered = (a, e, fits) => a.length === e.length && everyHasCounterpart(a, e, fits);
  const inOrder = (a, e, fits) => a.length === e.length && e.every((wanted, index) => fits(a[index], wanted));

  function properties(a, e, at, inherited) {
    const has = (key) => ownKeys(a).includes(key) || (inherited && key in a && !(key in {}));
    return [...ownKeys(e), ...(partial ? [] : ownKeys(a))].every((key) => {
      if (names(ignore, into(at, key))) return true;
      const isWanted = ownKeys(e).includes(key);
      if (strict && has(key) !== isWanted) return false;
      if (partial && !loose && !has(key) && e[key] === undefined) return false;
      return equal(has(key) ? a[key] : undefined, isWanted ? e[key] : undefined, into(at, key));
    });
  }

  function contents(a, e, at) {
    const kind = (value) =>
      tag(value) === 'Object' && value.toJSON && ownKeys(value).length === 0 ? 'JSON' : tag(value);
    if (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(e)) return false;
    if (partial && kind(e) === 'Object' && ['Object', 'Error', 'URL', 'JSON'].includes(kind(a)))
      return properties(a, e, at, true);
    if (kind(a) !== kind(e)) return false;
    const members = names(ordered, at) ? inOrder : unordered;
    switch (kind(e)) {
      case 'Array':
        if (!names(ordered, at) && (deep || !at.inList)) return unordered(a, e, (x, y) => equal(x, y, item(at)));
        return a.length === e.length && e.every((wanted, index) => equal(a[index], wanted, item(at)));
      case 'Set':
        return members([...a], [...e], (x, y) => equal(x, y, item(at)));
      case 'Map': {
        const place = (key) => (typeof key === 'string' ? into(at, key) : item(at));
        const entries = (map) => [...map].filter(([key]) => !names(ignore, place(key)));
        return members(entries(a), entries(e), (x, y) => equal(x[0], y[0], item(at)) && equal(x[1], y[1], place(x[0])));
      }
      case 'Error': {
        const shown = (error) => ({
          ...error,
          name: error.name,
          message: error.message,
          ...('cause' in error && { cause: error.cause }),
        });
        return properties(shown(a), shown(e), at, false);
      }
      case 'Object':
        return properties(a, e, at, false);
      case 'JSON':
        return equal(a.toJSON(), e.toJSON(), at);
      case 'Headers':
        return String([...a]) === String([...e]);
      case 'Uint8Array':
      case 'RegExp':
      case 'URL':
      case 'URLSearchParams':
        return String(a) === String(e);
      case 'Promise':
      case 'WeakMap':
        return false;
      default:
        return Object.is(a.valueOf(), e.valueOf());
    }
  }

  function equal(a, e, at) {
    if (e?.asymmetricMatch) return e.asymmetricMatch(a);
    if (Object.is(a, e)) return true;
    if (loose && textOf(e) !== undefined && textOf(a) === textOf(e) && tag(a) !== tag(e)) return true;
    if (!isObject(a) || !isObject(e)) return false;
    // Twice round a cycle is enough for any pattern that the tests use to have run out.
    if (open.filter(([x, y]) => x === a && y === e).length >= 2) return true;
    open.push([a, e]);
    const verdict = contents(a, e, at);
    open.pop();
    return verdict;
  }

  return equal(actual, expected, start);
}
