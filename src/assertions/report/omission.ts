// A model's `toJSON()` says what may be logged. Text or bytes that are nowhere in the record that it gives are masked,
// but only where that model holds them: a hidden `state: 'open'` says nothing about another object's 'open'.
import { isObject, type Properties, tagOf } from '../../shared/kinds';
import { lazy } from '../../shared/lazy';
import { sampleOrSelf } from '../values/matcher';
import type { Side } from './page';
import { hasJson, jsonOf, shownIn, textsOf } from './runner-output';

/** Entities that link to each other can enclose a value without end. The outermost of them decide. */
const MAX_RECORDS = 100;

/** Whether `toJSON()` gives a record that lacks this value. */
type Lacks = (value: unknown) => boolean;

/** What the enclosing objects leave out, at one position in a value. */
export class Omission {
  static readonly NONE = new Omission([]);

  private constructor(private readonly records: readonly Lacks[]) {}

  /** The position of an object's parts. A record that holds the object itself shows all of them. */
  inside(owner: unknown): Omission {
    const { records } = this;
    if (!isObject(owner)) return this;
    if (hasJson(owner)) return records.length < MAX_RECORDS ? new Omission([...records, recordOf(owner)]) : this;
    const left = records.filter((lacks) => lacks(owner));
    return left.length === records.length ? this : new Omission(left);
  }

  hides(value: unknown): boolean {
    return this.records.some((lacks) => lacks(value) && textsOf(value).some(lacks));
  }
}

/** The same for the two sides of a comparison. */
export type Position = Readonly<Record<Side, Omission>>;

export const OUTSIDE: Position = { received: Omission.NONE, expected: Omission.NONE };

export function positionInside(outer: Position, actual: unknown, expected: unknown): Position {
  return { received: outer.received.inside(actual), expected: outer.expected.inside(sampleOrSelf(expected)) };
}

/** It calls `toJSON()` only once it is asked. */
function recordOf(owner: Properties): Lacks {
  const shown = lazy(() => {
    // An Immutable.js Map leaves nothing out, though its record has the keys as text.
    const isRecord = tagOf(jsonOf(owner)) === 'Object' && !owner['@@__IMMUTABLE_KEYED__@@'];
    return { parts: isRecord ? shownIn(owner) : undefined };
  });
  return (value) => shown().parts?.has(value) === false;
}
