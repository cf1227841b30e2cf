// String keys are compared as text. Drivers and APIs return amounts and times as strings, whose real order may differ.
import { UsageError } from '../../../shared/errors';
import type { Page } from '../../report/page';

/** What a kind of string stands for: an amount or an instant. */
export interface Meaning {
  readonly noun: string;
  readonly measure: string;
  /** The comparator to advise. */
  readonly compare: string;
  /** `undefined` for a text of another kind. */
  parse(text: string): bigint | undefined;
}

/** With a leading zero, as in `'007'`, it is a code and no amount. */
const AMOUNT = /^(?!0\d)([-+]?\d+)(?:\.(\d+))?$/;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:Z|([-+]\d\d)(?::?(\d\d))?)?)?$/;
const NUMERIC = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** In units of the last place that any of the keys has, so that no digit is lost. */
function amountsAmong(keys: readonly unknown[]): Meaning {
  const texts = keys.filter((key) => typeof key === 'string');
  const places = texts.reduce((most, text) => Math.max(most, text.length - 1 - text.concat('.').indexOf('.')), 0);
  const needsBigInt = places === 0 && texts.some((text) => text.length > 15);
  return {
    noun: 'a number',
    measure: 'amount',
    compare: needsBigInt ? '(a, b) => Number(BigInt(a) - BigInt(b))' : '(a, b) => Number(a) - Number(b)',
    parse(text) {
      const [, whole, fraction = ''] = AMOUNT.exec(text) ?? [];
      return whole === undefined ? undefined : BigInt(whole + fraction.padEnd(places, '0'));
    },
  };
}

/** In nanoseconds. A time with no offset is read as UTC, so that the machine's time zone cannot change a verdict. */
const INSTANTS: Meaning = {
  noun: 'a time',
  measure: 'instant',
  compare: '(a, b) => Date.parse(a) - Date.parse(b)',
  parse(text) {
    const [, date, time = '00:00', seconds = '00', fraction = '', hours = '+00', minutes = '00'] =
      ISO_TIME.exec(text) ?? [];
    const whole = date === undefined ? Number.NaN : Date.parse(`${date}T${time}:${seconds}${hours}:${minutes}`);
    return Number.isNaN(whole) ? undefined : BigInt(whole) * 1_000_000n + BigInt(fraction.padEnd(9, '0').slice(0, 9));
  },
};

export interface Reading {
  readonly meaning: Meaning;
  /** What each key stands for. `null` and `undefined` are left as they are. */
  readonly keys: readonly unknown[];
}

/**
 * The amounts or instants that the keys stand for. `undefined` if they are neither, or if their text order is certainly
 * right.
 */
export function readTextKeys(given: readonly unknown[]): Reading | undefined {
  const first = given.find((key) => key !== null && key !== undefined);
  if (typeof first !== 'string' || areUtcTimesOfOneLength(given, first.length)) return undefined;
  const meaning = AMOUNT.test(first) ? amountsAmong(given) : INSTANTS;
  const keys: unknown[] = [];
  for (const key of given) {
    const meant = typeof key === 'string' ? meaning.parse(key) : key;
    if (meant === undefined && key !== undefined) return undefined;
    keys.push(meant);
  }
  return { meaning, keys };
}

/** A fast path for the output of `toISOString`, which is common and needs no parsing. */
function areUtcTimesOfOneLength(keys: readonly unknown[], length: number): boolean {
  return keys.every((key) => typeof key === 'string' && key.length === length && key[10] === 'T' && key.endsWith('Z'));
}

/** The error for a pass that depends on text order. `a` and `b` are printed keys whose order shows the difference. */
export function textOrderError(label: string, { noun, measure, compare }: Meaning, a: string, b: string): UsageError {
  return new UsageError(
    `Each ${label} is ${noun} in a string. As text, ${a} and ${b} are not in the same order as by ${measure}, ` +
      `and the verdict depends on it. To go by ${measure}, pass { compare: ${compare} }. ` +
      'To go by text, pass { compare: (a, b) => (a < b ? -1 : a > b ? 1 : 0) }.',
  );
}

/**
 * Adds a note if any of these sets of keys, compared without `compare`, is all strings that look like numbers or times.
 */
export function writeNoteOnText(page: Page, label: string, compared: readonly (readonly unknown[])[]): void {
  const sets = compared.filter((keys) => keys.length > 1);
  const advice = sets.some((keys) => keys.every((key) => typeof key === 'string' && NUMERIC.test(key)))
    ? 'For numbers, pass { compare: (a, b) => a - b }.'
    : sets.some((keys) => readTextKeys(keys)?.meaning === INSTANTS)
      ? `For instants, pass { compare: ${INSTANTS.compare} }.`
      : undefined;
  if (advice === undefined) return;
  page.gap();
  page.line(`Each ${label} is a string, and was compared as text. ${advice}`);
}
