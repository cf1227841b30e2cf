// A failure often says the same thing twice: as issues and as their messages, or flattened for a form.

import { compareText } from '../../../../shared/text';
import { printPath } from '../../../paths/print-path';
import { Signatures } from '../../../values/signatures';
import { type CauseList, hasCauses, type RawCause } from '../../cause';
import { isText } from '../shapes';

/** The lists that came from one key. */
type Group = readonly CauseList[];

/**
 * All the lists, less each group that only repeats what the others say. Of two that say the same, the one with more
 * detail stays. `siblings` came from different objects, as `billing.errors` and `shipping.errors` do, so they never
 * repeat each other. The time is linear in the number of causes, and the order of the keys does not matter.
 */
export function withoutRepeats(own: readonly Group[], siblings: readonly Group[]): CauseList[] {
  const all = [...own, ...siblings];
  if (all.filter((group) => group.some(hasCauses)).length < 2) return all.flat();
  const signatures = new Signatures();
  const said = new Tally(signatures);
  const kept = fullestFirst(own).map((group) => (said.take(group, false) ? dropCauses(group) : said.add(group)));
  if (siblings.length === 0) return kept.flat();

  const more = fullestFirst(siblings).map((group) => (said.take(group, true) ? dropCauses(group) : group));
  // The failure's own list may instead be a summary of theirs. It cannot be both.
  if (more.some((group) => !group.some(hasCauses))) return [...kept, ...more].flat();
  const saidBySiblings = new Tally(signatures);
  for (const group of more) saidBySiblings.add(group);
  return [...kept.map((group) => (saidBySiblings.take(group, false) ? dropCauses(group) : group)), ...more].flat();
}

/** What is not counted stays: a wrapper can still be found, and an unread part is still unread. */
const dropCauses = (group: Group): Group =>
  group.flatMap((list) => (!hasCauses(list) ? list : list.unread ? { ...list, causes: [] } : []));

const countedIn = (group: Group): RawCause[] =>
  group.flatMap(({ causes }) => causes.filter(({ isUncounted }) => !isUncounted));

function fullestFirst(groups: readonly Group[]): Group[] {
  const detailOf = ({ path, code, message, value, raw }: RawCause): number =>
    (path ? path.length + 1 : 0) + [code, message, value].filter((one) => one != null).length + Number(!isText(raw));
  const measured = groups.map((group) => {
    const causes = countedIn(group);
    return { group, size: causes.length, detail: causes.reduce((sum, cause) => sum + detailOf(cause), 0) };
  });
  measured.sort(
    (a, b) => b.size - a.size || b.detail - a.detail || compareText(a.group[0]?.at ?? '', b.group[0]?.at ?? ''),
  );
  return measured.map(({ group }) => group);
}

/** Counts causes under each key that a repeat of them could have. */
class Tally {
  private readonly counts = new Map<string, number>();

  constructor(private readonly signatures: Signatures) {}

  add(group: Group): Group {
    for (const cause of countedIn(group)) this.count(cause);
    return group;
  }

  /** Whether each cause in `group` repeats a different one here. With `usesUp`, no later group can repeat the same. */
  take(group: Group, usesUp: boolean): boolean {
    const causes = countedIn(group);
    if (causes.length === 0) return false;
    const taken = new Map<string, number>();
    const takeOne = (key: string): boolean => {
      const left = taken.get(key) ?? this.counts.get(key) ?? 0;
      if (left > 0) taken.set(key, left - 1);
      return left > 0;
    };
    const isRepeat = causes.every((cause) => {
      const way = keyOf(cause);
      return cause.value === undefined ? takeOne(way) : takeOne(way + this.ofValue(cause)) || takeOne(`${way}=`);
    });
    if (isRepeat && usesUp) for (const [key, left] of taken) this.counts.set(key, left);
    return isRepeat;
  }

  private count(cause: RawCause): void {
    const { path, code, message } = cause;
    const asText = [undefined, path, path?.slice(0, 1)].map((start) => keyOf({ path: start, message, raw: '' }));
    const asEntry = [{ path, code }, { path }, { code }, {}].map((part) => keyOf({ ...part, message, raw: null }));
    const value = this.ofValue(cause);
    for (const key of new Set([...asText, ...asEntry, ...asEntry.map((way) => way + value)])) {
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
  }

  private ofValue({ value }: RawCause): string {
    return value === undefined ? '=' : `=${this.signatures.of(value)}`;
  }
}

/** Bare text is told apart from an entry, since only a tree of bare texts may have cut a path short. */
function keyOf({ path, code, message, raw }: RawCause): string {
  const texts = [code, message].map((one) => (isText(one) || typeof one === 'number' ? one : null));
  return JSON.stringify([path && printPath(path), ...texts, isText(raw)]);
}
