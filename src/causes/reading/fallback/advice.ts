// Writes the addCauseFormat lines that settle an unclear part, from the keys and the code of the user's own failure.
import { isError, isList, type Properties } from '../../../kinds';
import { literal } from '../../literal';
import { CODE_KEYS, isFormErrorKey, MESSAGE_KEYS, namesErrors } from '../key-names';
import { isFilled, isText } from '../shapes';

export interface UnclearPlace {
  readonly owner: Properties;
  /** The key that the map is under. Without one, the map is the owner's `keys` together. */
  readonly key?: string;
  readonly keys?: readonly string[];
  /** Those of `keys` that may be data. */
  readonly dataKeys?: readonly string[];
  /** Whether the failure has causes with fields apart from this part. */
  readonly isBesideCauses: boolean;
}

const LONGEST_LITERAL = 80;

export function adviceFor(place: UnclearPlace): string {
  const line = (result: string): string => `  addCauseFormat((e) => (${condition(place)} ? ${result} : undefined));`;
  return [
    'If it is messages by field, pass it as { errors: map }, or say so in a set-up file:',
    line(asCauses(place)),
    'If it is data, say that instead:',
    line(asData(place)),
  ].join('\n');
}

const isName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);
const member = (key: string): string => (isName(key) ? `e.${key}` : `e[${literal(key)}]`);
const property = (key: string): string => (isName(key) && key !== '__proto__' ? key : `[${literal(key)}]`);
const isShort = (value: unknown): value is string => isText(value) && value.length <= LONGEST_LITERAL;

/** The function is asked about every value, so it must know this kind of failure: by its code, or else by its keys. */
function condition({ owner, key, keys = [] }: UnclearPlace): string {
  const marks = [...CODE_KEYS, ...(owner.name === 'Error' ? [] : ['name']), ...MESSAGE_KEYS];
  const mark = marks.find((one) => isShort(owner[one]) && !keys.includes(one) && (one !== 'name' || isError(owner)));
  const known = mark === undefined ? [] : [`${member(mark)} === ${literal(owner[mark] as string)}`];
  const has = (one: string): string => (isList(owner[one]) ? `Array.isArray(${member(one)})` : member(one));
  const errorKeys = Object.keys(owner).filter((one) => namesErrors(one) && owner[one]);
  const present = mark ? keys.toSorted().slice(0, 1) : [...errorKeys.sort(), ...keys.toSorted()].slice(0, 3);
  // Every Error has a `name`, and a message too.
  const isNoError = mark || owner.message ? [] : ['!e.message'];
  if (key === undefined) return [...known, ...present.map(has), ...isNoError].join(' && ');
  if (mark) return `${known} && ${member(key)}`;
  // An HTTP response has `data` too.
  const inner = Object.keys(owner[key] as object).sort()[0]!;
  return `${member(key)}?.${member(inner).replace(/^e\.?/, '')} !== undefined`;
}

/** The part as `errors`, with the errors that the failure has already. */
function asCauses({ owner, key, keys = [], isBesideCauses }: UnclearPlace): string {
  const others = Object.keys(owner).filter((one) => !keys.includes(one));
  const map = key === undefined ? without(others) : member(key);
  const hasErrors = others.some((one) => (namesErrors(one) || isFormErrorKey(one)) && isFilled(owner[one]));
  if (!hasErrors && (!isBesideCauses || others.length === 0)) return `{ errors: ${map} }`;
  return without(key === undefined ? keys : [key], owner, `moreErrors: ${map}`);
}

function asData({ owner, key, dataKeys = [], isBesideCauses }: UnclearPlace): string {
  if (isBesideCauses) return without(key === undefined ? dataKeys : [key], owner);
  const first = (keys: readonly string[]): string | undefined => keys.find((one) => isText(owner[one]));
  const [code, message] = [first(isError(owner) ? ['code'] : ['code', 'status', 'type']), first(MESSAGE_KEYS)];
  const members = [code && `code: ${member(code)}`, message && `message: ${member(message)}`].filter(Boolean);
  // With `field` left out, asking for a field would be refused.
  return `[{ field: undefined, ${members.join(', ') || "code: 'failed'"} }]`;
}

/** A copy of the failure without some keys. */
function without(keys: readonly string[], owner?: Properties, ...more: string[]): string {
  const cause = isError(owner) && owner.cause !== undefined ? ['cause: e.cause'] : [];
  const members = [...cause, ...keys.toSorted().map((key) => `${property(key)}: undefined`), ...more];
  return members.length === 0 ? 'e' : `{ ...e, ${members.join(', ')} }`;
}
