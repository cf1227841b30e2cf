// Refuses a function or a RegExp that was meant as a matcher. As a plain value it equals only another function or
// RegExp, so it would find nothing.
import { unanswerable } from '../../../shared/errors';
import { isObject, isPlain, isRegExp } from '../../../shared/kinds';
import { ownCopy, type Step } from '../../paths/parse-pattern';
import { showPath } from '../../report/paths';
import { Printer } from '../../report/printer';
import { isMatcher } from '../../values/matcher';

/** It is given all the values at `path` in the items of each side. */
export function rejectBarePatterns(
  values: readonly unknown[],
  receivedThere: () => Iterable<unknown>,
  path: readonly Step[],
): void {
  const isItem = path.length === 0;
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  const wanted = values.filter((value) =>
    isObject(value) ? !isPlain(value) && isRegExp(value) : isFunction(value) && !isMatcher(value),
  );
  const received = wanted.length > 0 ? [...receivedThere()] : [];
  if (received.length === 0) return;
  if (wanted.some(isFunction) && !received.some(isFunction)) {
    const fault = isItem
      ? 'An item to look for is a function, and the list holds none.'
      : `An item to look for has a function at ${showPath(path)}, and no item in the list does.`;
    const itself = isItem ? '' : ' For that very function, write satisfying((value) => value === theFunction).';
    throw unanswerable(
      `${fault} For a predicate write satisfying(predicate), and for a class expect.any(Class).${itself}`,
    );
  }
  if (!wanted.some(isRegExp) || received.some(isRegExp)) return;
  const texts = [...new Set(received)].filter((value) => typeof value === 'string');
  const regExps = new Map(wanted.filter(isRegExp).map((regExp) => [String(regExp), regExp]));
  const fitting = [...regExps.values()].map(ownCopy).find((one) => texts.some((text) => text.search(one) !== -1));
  if (fitting === undefined) return;
  const shown = new Printer().print(fitting, undefined, 60);
  const fault = isItem ? 'in the list, but as an item' : `at ${showPath(path)}, but as a field`;
  throw unanswerable(
    `${shown} matches a string ${fault} it equals only another RegExp. ` +
      `Write expect.stringMatching(${shown}), or use satisfying(…) in a script.`,
  );
}
