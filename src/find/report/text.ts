// The report for people: what is wrong, where, and what to do.
import { abridge } from '../../reorder/abridge';
import type { Move } from '../../reorder/reordering';
import { count, visible } from '../../shared/text';
import type { CommandSuite } from '../command-suite';
import { nameOf, type Test } from '../tests';
import type { Finding, Report } from './report';

const MOST_TESTS = 5;
const WIDTH = 70;

/** The first of these that a query has had is given. */
const CURES: Record<Move, (keys: string | undefined) => string> = {
  picked: (keys) =>
    `${keys ? `Rows tied on ${keys}, so others could be picked: also` : 'Other rows could be picked:'} order by a unique column, or narrow the WHERE.`,
  rows: () => 'It has no ORDER BY. Add one that ends with a unique column, or assert without order.',
  ties: (keys) => `Rows tied on ${keys ?? 'its keys'}. End the ORDER BY with a unique column, or assert without order.`,
  nested: () => 'A list that it gathers has no ORDER BY. Give the aggregate one, or assert without order.',
  list: () => 'This list, given to reordered(), has no promised order. Sort it, or assert without order.',
  calls: () => 'Calls of this function may settle in any order. Use what Promise.all returns, or assert without order.',
};

const MONGODB_CURE =
  'Its documents may come in another order. Sort by a unique field, narrow the filter, or assert without order.';

const OTHER_TESTS = {
  failing: 'in any order. If a red test stops your command, the tests after it were not checked:',
  flaky: 'at times, whatever the order:',
  needsClock: 'only when two times are equal, as they can be on a fast machine. Order is not the cause:',
};

const queries = (amount: number): string => `${count(amount)} ${amount === 1 ? 'query' : 'queries'}`;
const inNumber = (amount: number, one: string, many: string): string => (amount === 1 ? one : many);

const isOfMongodb = (source: string): boolean => /^\S+\.(?:find|findOne|aggregate|distinct)\([^)]/.test(source);

function sortKeysOf(source: string): string | undefined {
  const keys = /.* order by ([^()]{1,80}?)(?: (?:limit|offset|fetch|for) [^()]*)?$/i.exec(source)?.[1];
  return keys && visible(keys.replace(/ (?:asc|desc|nulls (?:first|last))\b/gi, ''));
}

export class TextReport {
  constructor(
    private readonly report: Report,
    private readonly suite: CommandSuite,
    private readonly isVerbose: boolean,
  ) {}

  /** `doubts` are the reasons why it may not be whole. */
  write(doubts: readonly string[], warnings: readonly string[]): string {
    const { findings } = this.report;
    const paragraphs = [
      this.headline(doubts.length > 0),
      ...findings.map((finding) => this.finding(finding)),
      ...Object.entries(OTHER_TESTS).map(([kind, text]) => {
        const tests = this.report[kind as keyof typeof OTHER_TESTS];
        const heading = `${count(tests.length, 'test')} ${inNumber(tests.length, 'fails', 'fail')} ${text}`;
        return tests.length > 0 ? [heading, ...this.tests(tests, '  ')] : [];
      }),
      doubts.length > 0 && findings.length > 0 ? ['Not everything was checked.', ...doubts] : doubts,
      this.isVerbose ? this.leftAlone() : [],
      [...warnings, this.totals()],
    ];
    return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
  }

  private headline(isInDoubt: boolean): string[] {
    const { findings } = this.report;
    if (findings.length === 0)
      return [isInDoubt ? 'Not everything was checked.' : 'No test was found to rely on an order.'];
    const tests = new Set(findings.flatMap((finding) => finding.tests.map(nameOf))).size;
    const blamed = new Set(findings.flatMap((finding) => finding.queries.map(({ id }) => id))).size;
    const promise =
      blamed === 0 ? 'is not promised' : `${queries(blamed)} ${inNumber(blamed, 'does', 'do')} not promise`;
    return [`${count(tests, 'test')} ${inNumber(tests, 'relies', 'rely')} on an order that ${promise}.`];
  }

  private finding({ queries: blamed, tests, replay }: Finding): string[] {
    const described = blamed.flatMap(({ id, source, lines }) => {
      const { moves } = this.suite.queries.get(id)!;
      const [, cure] = Object.entries(CURES).find(([move]) => moves.has(move as Move))!;
      return [
        visible(lines.join(', from ') || `Query ${id}`),
        `  ${this.source(source)}`,
        `  ${isOfMongodb(source) ? MONGODB_CURE : cure(sortKeysOf(source))}`,
      ];
    });
    return [
      ...(blamed.length === 0 ? ['The query was not found for these:'] : described),
      ...(blamed.length > 1 ? [`  Only together do these ${queries(blamed.length)} fail:`] : []),
      ...this.tests(tests, '    '),
      `  See it fail: ${replay}`,
    ];
  }

  private source(source: string): string {
    return this.isVerbose ? visible(source) : abridge(source, WIDTH, ['select', 'on', 'where']);
  }

  private tests(tests: readonly Test[], indent: string): string[] {
    const listed = this.isVerbose || tests.length <= MOST_TESTS + 1 ? tests : tests.slice(0, MOST_TESTS);
    const rest = listed.length < tests.length ? [`… and ${count(tests.length - listed.length)} more`] : [];
    return [...listed.map(nameOf), ...rest].map((line) => indent + line);
  }

  private leftAlone(): string[] {
    const lines = this.report.leftAlone.flatMap(({ source, why }) => [
      `  ${this.source(source)}`,
      `    Left alone: ${why}.`,
    ]);
    return lines.length > 0 ? ['These gave several rows, which kept their order:', ...lines] : [];
  }

  private totals(): string {
    const { tests, leftAlone } = this.report;
    const { reached, queries: moved } = this.suite;
    const where = reached.size > 0 ? `, on ${[...reached].sort().join(', ')}` : '';
    const left = `${count(leftAlone.length)} that gave several rows ${inNumber(leftAlone.length, 'was', 'were')} left alone`;
    return [
      `${count(tests, 'test')} ran in both orders.`,
      `${queries(moved.size)} ${inNumber(moved.size, 'was', 'were')} reordered${where}.`,
      ...(leftAlone.length > 0 ? [`${left}${this.isVerbose ? '.' : ': see --verbose.'}`] : []),
    ].join(' ');
  }
}
