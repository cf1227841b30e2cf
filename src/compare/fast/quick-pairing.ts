// Chooses what to hash, from the cheapest that might do to one that must.
import type { Comparison } from '../comparison';
import { DEEP, type Detail, QUICK, WHOLE } from '../fingerprint';
import { fieldsOrSelf, isMatcher } from '../matcher';
import type { Pairing } from '../pairing';
import type { Scope } from '../scope';
import { type DistinctField, distinctField, hashField } from './distinct-field';
import { flatRowsEquality } from './flat-rows';
import { type HashedLists, pairByHash } from './pair-by-hash';

interface Task {
  readonly actual: readonly unknown[];
  readonly expected: readonly unknown[];
  readonly scope: Scope;
  readonly comparison: Comparison;
  readonly pairing: Pairing;
}

type Hashes = Pick<HashedLists, 'hashActual' | 'hashExpected'>;

/** Pairs what a cheap hash can: that of one field or, if there is none or the sample misled, a shallow fingerprint. */
export function pairByFirstGuess(task: Task): void {
  const { actual, expected, scope, comparison } = task;
  const same = flatRowsEquality(actual, expected, scope, comparison);
  const field = distinctField(expected, scope);
  if (field && pairWith(task, byField(field, expected), patience(expected.length / 8), same)) return;
  if (!comparison.rules.partial) pairWith(task, byFingerprint(QUICK, task), patience(expected.length), same);
}

/** Pairs the rest. Under true equality, whatever is still left has no counterpart. */
export function pairByFingerprints(task: Task): void {
  if ([QUICK, DEEP].some((detail) => pairWith(task, byFingerprint(detail, task), patience(task.expected.length))))
    return;
  pairWith(task, byFingerprint(WHOLE, task), () => {
    task.comparison.countMiss();
    return true;
  });
}

function pairWith(task: Task, hashes: Hashes, onMiss: () => boolean, quicker?: HashedLists['same']): boolean {
  const { actual, expected, scope, comparison, pairing } = task;
  const same = quicker ?? ((item: unknown, wanted: unknown): boolean => comparison.equal(item, wanted, scope));
  comparison.visits.steps += expected.length;
  return pairByHash(pairing, { actual, expected, ...hashes, same, onMiss });
}

function byField({ key, head, tail }: DistinctField, expected: readonly unknown[]): Hashes {
  const hash = (row: unknown): number => hashField(row, key, head, tail);
  // The first item speaks for the list. Where it misleads, the later steps pair what this one misses.
  return { hashActual: hash, hashExpected: isMatcher(expected[0]) ? (row) => hash(fieldsOrSelf(row)) : hash };
}

function byFingerprint(detail: Detail, { scope, comparison }: Task): Hashes {
  const fingerprints = comparison.fingerprinter(detail);
  const hash = (item: unknown): number => fingerprints.of(item, scope);
  return { hashActual: hash, hashExpected: hash };
}

/** Allows so many misses, which keeps a poor hash linear. */
function patience(misses: number): () => boolean {
  let left = Math.ceil(misses);
  return () => left-- > 0;
}
