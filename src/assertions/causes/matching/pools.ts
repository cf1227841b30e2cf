// Finds the causes that agree with each expectation's patterns, strings and RegExps, by index where it can.
import { UsageError } from '../../../shared/errors';
import { isList, isRegExp } from '../../../shared/kinds';
import { count } from '../../../shared/text';
import { addToGroup } from '../../groups';
import type { Pool } from '../../pairing/pairing';
import { literalPath } from '../../paths/parse-pattern';
import { printPath } from '../../paths/print-path';
import { isSegment, type Segment } from '../../paths/segment';
import type { FoundCause } from '../failure';
import type { ExpectedCause } from './expectation';
import { type CauseMatcher, isTextual } from './match';

const TEXT_ASPECTS = ['field', 'code', 'message'] as const;
const MAX_TRIES = 100_000_000;

type TextAspect = (typeof TEXT_ASPECTS)[number];

/** For each expectation, the indexes of the causes that agree with its text. Those that are spelled alike share a pool. */
export function textPools(
  causes: readonly FoundCause[],
  wanted: readonly ExpectedCause[],
  matcher: CauseMatcher,
): Pool[] {
  const index = new CauseIndex(causes, matcher);
  const scans = new Map<string, { one: ExpectedCause; asked: TextAspect[]; pool: Pool }>();
  const plans = wanted.map((one) => {
    const asked = TEXT_ASPECTS.filter((aspect) => aspect in one.given && isTextual(one.given[aspect], aspect));
    const literals = asked.filter((aspect) => isLiteral(one, aspect));
    const pool = index.withTexts(literals, joined(literals.map((aspect) => spelling(one, aspect))));
    if (literals.length === asked.length) return { pool };

    const key = joined(asked.map((aspect) => `${aspect} ${isRegExp(one.given[aspect])} ${spelling(one, aspect)}`));
    const segments = isList(one.pattern) && !literals.includes('field') ? one.pattern.filter(isSegment) : [];
    if (!scans.has(key))
      scans.set(key, { one, asked, pool: segments.map((step) => index.withSegment(step)).reduce(smaller, pool) });
    return scans.get(key)!;
  });

  checkTries([...scans.values()].reduce((sum, { pool }) => sum + pool.length, 0));
  for (const scan of scans.values()) {
    scan.pool = scan.pool.filter((right) =>
      scan.asked.every((aspect) => matcher.agrees(causes[right]!, scan.one, aspect)),
    );
  }
  return plans.map(({ pool }) => pool);
}

const smaller = (a: Pool, b: Pool): Pool => (b.length < a.length ? b : a);

function checkTries(tries: number): void {
  if (tries <= MAX_TRIES) return;
  throw new UsageError(
    `These RegExps and wildcards would be tried on causes ${count(tries)} times, past the limit of ${count(MAX_TRIES)}. ` +
      'Give each expected cause a field, code or message as plain text, or split the list.',
  );
}

/** Each index is built when it is first needed. */
class CauseIndex {
  private readonly byTexts = new Map<string, Map<string, number[]>>();
  private bySegment: Map<string, number[]> | undefined;

  constructor(
    private readonly causes: readonly FoundCause[],
    private readonly matcher: CauseMatcher,
  ) {}

  /** The causes whose `aspects` have exactly the texts in `key`. */
  withTexts(aspects: readonly TextAspect[], key: string): Pool {
    const name = aspects.join();
    if (!this.byTexts.has(name))
      this.byTexts.set(
        name,
        this.indexBy((cause) => this.keysOf(cause, aspects)),
      );
    return this.byTexts.get(name)!.get(key) ?? [];
  }

  /** The causes whose path has this segment anywhere. */
  withSegment(segment: Segment): Pool {
    this.bySegment ??= this.indexBy(({ path = [] }) => [...new Set(path.map(String))]);
    return this.bySegment.get(String(segment)) ?? [];
  }

  private indexBy(keysOf: (cause: FoundCause) => string[]): Map<string, number[]> {
    const index = new Map<string, number[]>();
    this.causes.forEach((cause, right) => {
      for (const key of keysOf(cause)) addToGroup(index, key, right);
    });
    return index;
  }

  /** One key, unless the cause has several codes or messages. */
  private keysOf(cause: FoundCause, aspects: readonly TextAspect[]): string[] {
    let keys = [''];
    for (const aspect of aspects) {
      const members = this.matcher.membersOf(cause, aspect);
      const own = cause[aspect] === undefined ? [] : [String(cause[aspect])];
      const texts = members.length === 0 ? own : [...new Set([...own, ...members.map(({ value }) => String(value))])];
      keys =
        keys.length === 1
          ? texts.map((text) => keys[0] + joined([text]))
          : keys.flatMap((key) => texts.map((text) => key + joined([text])));
    }
    return keys;
  }
}

function isLiteral({ given, pattern }: ExpectedCause, aspect: TextAspect): boolean {
  return aspect === 'field' ? literalPath(pattern!) !== undefined : !isRegExp(given[aspect]);
}

function spelling({ given, pattern }: ExpectedCause, aspect: TextAspect): string {
  return aspect === 'field' && !isRegExp(pattern) ? printPath(pattern!) : String(given[aspect]);
}

/** Lengths keep the parts apart, whatever characters they hold. */
function joined(texts: readonly string[]): string {
  return texts.map((text) => `${text.length}:${text}`).join('');
}
