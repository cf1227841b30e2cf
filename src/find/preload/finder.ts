// Answers the library's questions from the plan, and passes on what it reports.
import type { Finder } from '../../reorder/finder';
import { FINDER } from '../../reorder/finder-key';
import type { Emit, Event, Plan } from '../protocol';
import { followAsyncCalls, placeNow } from './lines';

type Realm = typeof globalThis;

/** Returns the function by which a realm is made the current one. */
export function installFinder({ order, except, ignore, traced }: Plan, emit: Emit): (realm: Realm) => Finder {
  const excepted = new Set(except?.ids);
  const told = new Set<string>();
  let current = globalThis;

  function emitOnce(key: string, event: Event): void {
    if (told.has(key)) return;
    told.add(key);
    emit(event);
  }

  const finder: Finder = {
    realm: () => current,
    ignore,
    orderOf(id) {
      const name = excepted.has(id) ? except!.order : order;
      return name === 'given' || name === 'reversed' ? name : { seed: name, isUnbiased: true };
    },
    reach: (name) => emitOnce(name, { type: 'reached', name }),
    moved: ({ id, source }, moves) => emitOnce(`${id} ${moves}`, { type: 'moved', id, source, moves }),
    leftAlone: ({ id, source }, why) => emitOnce(id, { type: 'leftAlone', id, source, why }),
    here() {
      const read = traced && placeNow(current);
      return (
        read &&
        ((id) => {
          const place = traced.includes(id) && read();
          if (place) emitOnce(`${id} ${place.lines} ${place.test}`, { type: 'place', id, ...place });
        })
      );
    },
  };

  function enter(realm: Realm): Finder {
    // The finder's own copy of the library enters from outside a sandbox, while a test file runs inside one.
    if (realm !== globalThis) current = realm;
    if (traced) followAsyncCalls(() => current);
    return finder;
  }
  Object.assign(process, { [FINDER]: enter });
  return enter;
}
