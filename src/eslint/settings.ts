// `settings: { orderless: { expectFrom } }`, which names further modules whose `expect` is Vitest's or Jest's.
import { dirname, join, sep } from 'node:path';
import type { Rule, SourceCode } from 'eslint';

const EXAMPLE = "Write settings: { orderless: { expectFrom: ['./fixtures.js', '@acme/test'] } }.";
const RELATIVE = /^\.\.?(?:\/|$)/;

// Keyed by the source, since that is what every function here receives.
const settingsOf = new WeakMap<SourceCode, { readonly expectFrom: readonly string[]; readonly filename: string }>();

/** The source code that a rule reads. It also records the settings for `exportsExpect`. */
export function sourceOf({ sourceCode, settings, filename }: Rule.RuleContext): SourceCode {
  settingsOf.set(sourceCode, { expectFrom: readExpectFrom(settings.orderless ?? {}), filename });
  return sourceCode;
}

function readExpectFrom(settings: unknown): readonly string[] {
  if (typeof settings !== 'object' || Array.isArray(settings)) {
    throw new TypeError(`settings.orderless must be an object. ${EXAMPLE}`);
  }
  const { expectFrom = [], ...others } = settings as { expectFrom?: unknown };
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new TypeError(`settings.orderless has no ${JSON.stringify(unknown)}. ${EXAMPLE}`);
  if (Array.isArray(expectFrom) && expectFrom.every((name) => typeof name === 'string' && name !== ''))
    return expectFrom;
  throw new TypeError(`settings.orderless.expectFrom must be a list of module names. ${EXAMPLE}`);
}

/** Whether `expectFrom` names the module that is imported as `specifier`. */
export function exportsExpect(specifier: string, source: SourceCode): boolean {
  const { expectFrom, filename } = settingsOf.get(source)!;
  if (!RELATIVE.test(specifier)) return expectFrom.includes(specifier);
  const imported = `/${withoutExtension(join(dirname(filename), specifier).replaceAll(sep, '/'))}`;
  return expectFrom.some((name) => {
    const ending = `/${withoutExtension(name.replace(/^(?:\.\.?\/)+/, ''))}`;
    // `./kit/index.js` may be imported as `./kit`.
    const folder = ending.replace(/(.)\/index$/, '$1');
    return RELATIVE.test(name) && (imported.endsWith(ending) || imported.endsWith(folder));
  });
}

/** One file may be imported as `./a`, `./a.js` or `./a.ts`. */
function withoutExtension(path: string): string {
  return path.replace(/\.[cm]?[jt]sx?$/, '');
}
