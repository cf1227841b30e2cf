// Whether a map of text in a failure is causes or data. Only shape, key names and the HTTP status decide, never wording.
//
// A map is `listed` as in { email: ['text'] } or { email: { message } }, and `bare` as in { email: 'text' }.
// Under a key that has no row here, a listed map is unclear and a bare one is data.

export type Meaning = 'causes' | 'unclear' | 'data';

/** What is known of a map and of the failure that holds it. */
export interface Facts {
  /** The failure's HTTP status. A 2xx status says nothing of a failure, so it counts as none. */
  readonly status: number | undefined;
  readonly isOnError: boolean;
  /** Every value in the map is text, and the failure has no other content. */
  readonly isFlatAndAlone: boolean;
  /** A list or a known format gave a cause with a field, so the failure is about fields whatever its status. */
  readonly hasFieldFromList: boolean;
  /** The failure keeps its fields elsewhere: in a list, in another map, or under a key such as `fieldErrors`. */
  readonly isBesideFields: boolean;
}

/** A test stands for `causes` if it holds, and otherwise for `unclear`. */
type Cell = Meaning | ((facts: Facts) => boolean);

/** 400 or 422: the request was turned down for what it held. */
export const isRejection = ({ status }: Pick<Facts, 'status'>): boolean => status === 400 || status === 422;
const isFlatAndAlone = (facts: Facts): boolean => facts.isFlatAndAlone;
const isOnError = (facts: Facts): boolean => facts.isOnError;

// biome-ignore format: the columns are aligned
const TABLE = {
  /** A failed body, or its `error`, with no message, code or errors of its own. */
  body:    { listed: 'causes',    bare: isFlatAndAlone },
  /** Under `fields`. In a body, bare text there may be the form, echoed back. */
  fields:  { listed: 'causes',    bare: isOnError },
  /** Under `details`, `detail`, `message` or `messages`. */
  details: { listed: 'causes',    bare: 'unclear' },
  /** Under `data`. */
  data:    { listed: isRejection, bare: 'unclear' },
  /** Under `data`, beside JSend's `status: 'fail'`. */
  jsend:   { listed: 'causes',    bare: 'causes' },
} satisfies Record<string, { listed: Cell; bare: Cell }>;

export type Row = keyof typeof TABLE;
export type MapForm = 'listed' | 'bare';

/** The table's cell, and the two rules that weaken it. */
export function meaningOf(row: Row, form: MapForm, facts: Facts): Meaning {
  const cell: Cell = TABLE[row][form];
  const meaning = typeof cell === 'function' ? (cell(facts) ? 'causes' : 'unclear') : cell;

  // A failure that already names its fields keeps other things in its other maps.
  if (facts.isBesideFields && form === 'bare') return 'data';
  if (facts.isBesideFields && (row === 'data' || row === 'jsend')) return 'unclear';

  // A 404 or a 500 is seldom about fields, and a 409 sometimes is.
  const isOtherStatus = facts.status !== undefined && !isRejection(facts) && !facts.hasFieldFromList;
  if (!isOtherStatus || (row === 'body' && form === 'listed')) return meaning;
  if (meaning === 'causes') return 'unclear';
  return form === 'bare' && row !== 'fields' && facts.status !== 409 ? 'data' : meaning;
}
