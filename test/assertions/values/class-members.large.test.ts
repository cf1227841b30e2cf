// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are code to compile
// Renaming, commenting or compiling a class changes no verdict.
import { transformSync as babel } from '@babel/core';
import { transformSync as esbuild } from 'esbuild';
import ts from 'typescript';
import { describe, expect, test, vi } from 'vitest';
import { assertUnorderedEqual, containsNone, unorderedEqual } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

const byBabel = (targets) => (code) =>
  babel(code, { presets: [['@babel/preset-env', { targets, modules: false }]], configFile: false }).code;
const byTypeScript = (code) => ts.transpile(code, { target: ts.ScriptTarget.ES2019 });
const byEsbuild = (code) => esbuild(code, { target: 'es2019' }).code;
const minified = (compile) => (code) => esbuild(compile(code), { minify: true, format: 'iife' }).code;

const COMPILERS = {
  nothing: String,
  TypeScript: byTypeScript,
  esbuild: byEsbuild,
  Babel: byBabel('node 12'),
  'Babel, to ES5': byBabel('ie 11'),
  'a minifier': minified(String),
  'TypeScript and a minifier': minified(byTypeScript),
  'esbuild and a minifier': minified(byEsbuild),
  'Babel, to ES5, and a minifier': minified(byBabel('ie 11')),
};

/** What a class declares, how it stores `v`, and how it reads it. */
const STORES = {
  'a field': ['#v;', 'this.#v = v', 'this.#v'],
  'a WeakMap': ['', 'state.set(this, v)', 'state.get(this)'],
  'a record in a WeakMap': ['', 'state.set(this, { v })', 'state.get(this)?.v'],
  'a WeakMap behind a function': ['', 'internal(this).v = v', 'internal(this).v'],
};

const OUTSIDE = `const state = new WeakMap(); class Base {}
  const internal = (owner) => state.get(owner) ?? state.set(owner, {}).get(owner);`;

/** `READ` stands for the stored value. */
const SHOWING = [
  'get v() { return READ; }',
  'get v() { /* not Date.now() */ return READ; } // nor new Date()\n',
  'get v() { return `Date.now() is ${`not ${READ}`}`.replace(/["`]/, "//"); }',
  'get v() { return READ ?? new Date(); }',
  'get v() { return READ || new Date(); }',
  'get v() { if (READ) return READ; return Date.now(); }',
  'get v() { return READ ? new Date(READ) : new Date(); }',
  'get v() { return [READ]; }',
  'get v() { return 1 + +READ; }',
  'get v() { let n = 0; return [READ].map((one) => [one, n++]); }',
  'get v() { return this.read(); } read() { return READ; }',
  'get v() { return String(READ).split("/").pop(); }',
  'get v() { return READ; } get age() { return Date.now() - this.made; }',
  'toJSON() { return { v: READ || new Date(2000, 1) }; }',
  'toString() { return `<${READ}>`; }',
];

describe.each(Object.entries(COMPILERS))('compiled by %s', (_, compile) => {
  function classesOf(bodies, query?) {
    const out = {};
    const classes = bodies.map((body) => `class extends Base { ${body} }`);
    new Function('out', 'query', compile(`${OUTSIDE} out.classes = [${classes}];`))(out, query);
    return out.classes;
  }

  describe.each(Object.entries(STORES))('state in %s', (_, [declare, write, read]) => {
    const bodyOf = (members) => `${declare} constructor(v) { super(); ${write}; } ${members.replaceAll('READ', read)}`;

    test.each(['', 'made = 1;'])('counts where it shows, beside the keys %j', (keys) => {
      classesOf(SHOWING.map((members) => keys + bodyOf(members))).forEach((Type, at) => {
        const verdicts = [1, 2, undefined].map((v) => unorderedEqual([new Type(1)], [new Type(v)]));
        expect(verdicts, SHOWING[at]).toEqual([true, false, false]);
      });
    });

    test('that nothing shows makes an instance equal only itself', () => {
      const [Type] = classesOf([bodyOf('open() { return READ; }')]);
      expect(unorderedEqual([new Type(1)], [new Type(1)])).toBe(false);
    });

    test('does not count through a getter that reads the clock, and no getter runs that is sure not to show it', () => {
      const query = vi.fn();
      const [Type] = classesOf(
        [
          bodyOf(`id = 1;
            get age() { return Math.round((Date.now() - READ) / 1000); }
            get took() { return Math.round((performance.now() - READ) / 1000); }
            get posts() { return query(this.id); }`),
        ],
        query,
      );
      expect(unorderedEqual([new Type(1000)], [new Type(5000)])).toBe(true);
      expect(query).not.toHaveBeenCalled();
    });

    test('is not changed by a getter that takes from it', () => {
      const [Queue, Counter] = classesOf([
        bodyOf('id = 1; get next() { return READ.shift(); }').replace('?.', '.'),
        bodyOf('id = 1; get next() { return READ.count++; }').replace('?.', '.'),
      ]);
      const held = [[1, 2], { count: 0 }];
      unorderedEqual([new Queue(held[0]), new Counter(held[1])], [new Queue([]), new Counter({})]);
      expect(held).toEqual([[1, 2], { count: 0 }]);
    });
  });

  test('a counter in a field is not advanced', () => {
    const [Ids] = classesOf(['#id = 0; key = 1; get next() { return this.#id++; } get after() { return ++this.#id; }']);
    const ids = new Ids();
    expect([unorderedEqual(ids, new Ids()), ids.next]).toEqual([true, 0]);
  });

  test('the getters of a class with no private state do not run', () => {
    const query = vi.fn();
    const entity = (members) => `constructor(row) { super(); Object.assign(this, row); } ${members}`;
    const lazy = 'get posts() { return query(this, "posts"); }';
    const bodies = [
      lazy,
      `${lazy} /* no #posts; this.#posts or _cache.set(this, 1) */`,
      `${lazy} help() { return ['#fff;', \`a.#fff state.get(this)\`, /_cache.set(this, 1)/]; }`,
      `${lazy} update(row) { Object.assign(this, row); Reflect.set(this, row.key, 1); }`,
      `${lazy} static #made = 0; save() { return this.#check(); } #check() {}`,
      'get posts() { if (!state.has(this)) state.set(this, query(this.id)); return state.get(this); }',
    ];
    classesOf(bodies.map(entity), query).forEach((Type, at) => {
      expect(unorderedEqual([new Type({ id: 1 })], [new Type({ id: 1 })])).toBe(true);
      expect(containsNone([new Type({ id: 1, n: 1 })], [new Type({ id: 1, n: 2 })])).toBe(true);
      mismatch(() => assertUnorderedEqual([new Type({ id: 1 })], [new Type({ id: 2 })]));
      expect(query, bodies[at]).not.toHaveBeenCalled();
    });
  });
});

test('a WeakMap that a factory fills counts', () => {
  const amounts = new WeakMap();
  class Price {
    currency = 'EUR';
    get cents() {
      return amounts.get(this) ?? 0;
    }
  }
  const price = (cents) => {
    const made = new Price();
    amounts.set(made, cents);
    return made;
  };
  expect([1, 2, 0].map((cents) => unorderedEqual(price(1), price(cents), { partial: true }))).toEqual([
    true,
    false,
    false,
  ]);
});
