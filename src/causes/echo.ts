// A failure often says the same thing twice: as issues and as their messages, or flattened for a form.
import { printPath } from '../paths/print-path';
import { type CauseList, hasCauses, type RawCause } from './cause';
import { isText } from './entries';

/** Both, unless one only repeats the other. Then the one that says more is kept. */
export function withoutEcho(lists: readonly CauseList[], more: readonly CauseList[]): CauseList[] {
  const holdingNone = (some: readonly CauseList[]): CauseList[] => some.filter((list) => !hasCauses(list));
  if (!lists.some(hasCauses) || !more.some(hasCauses)) return [...lists, ...more];
  if (repeats(more, lists)) return [...lists, ...more.filter(({ unread }) => unread)];
  return [...(repeats(lists, more) ? holdingNone(lists) : lists), ...more];
}

function repeats(echo: readonly CauseList[], original: readonly CauseList[]): boolean {
  const left = new Map<string, number>();
  for (const cause of countedIn(original)) {
    const { path, code, message } = cause;
    const shortened = [undefined, path, path?.slice(0, 1)].map((start) =>
      spell({ path: start, message, raw: message }),
    );
    const ways = [...shortened, spell(cause), spell({ path, message, raw: null }), spell({ code, message, raw: null })];
    for (const way of new Set([...ways, spell({ message, raw: null })])) left.set(way, (left.get(way) ?? 0) + 1);
  }
  return countedIn(echo).every((cause) => {
    const count = left.get(spell(cause)) ?? 0;
    left.set(spell(cause), count - 1);
    return count > 0;
  });
}

function countedIn(lists: readonly CauseList[]): RawCause[] {
  return lists.flatMap(({ causes }) => causes.filter(({ isUncounted }) => !isUncounted));
}

/** Bare text is told apart from an entry, since only a tree of bare texts may have cut a path short. */
function spell({ path, code, message, raw }: RawCause): string {
  const texts = [code, message].map((one) => (isText(one) || typeof one === 'number' ? one : null));
  return JSON.stringify([path && printPath(path), ...texts, isText(raw)]);
}
