// Edits touch as few tokens as possible, so the user's code is never reformatted and no comment is lost.
import type { AST, Rule, SourceCode } from 'eslint';
import type { CallExpression, ExpressionStatement, Node } from 'estree';
import type { Member, MethodCall } from './syntax';

export type Edit = Rule.Fix;

/**
 * Replaces a range of code. Its comments are kept before `text`, except those inside the `carried` nodes, which `text`
 * includes.
 */
export function replace(range: AST.Range, text: string, source: SourceCode, carried: readonly Node[] = []): Edit {
  const comments = source
    .getAllComments()
    .filter((comment) => holds(range, comment.range!) && !carried.some((node) => holds(node.range!, comment.range!)));
  const lineBreak = source.text.includes('\r\n') ? '\r\n' : '\n';
  const kept = comments.map(({ type, range: at, loc }) => {
    const before = /\s*$/.exec(source.text.slice(range[0], at![0]))![0];
    const after = type === 'Line' ? lineBreak + /^\s*/.exec(source.lines[loc!.start.line - 1]!)![0] : ' ';
    return (before === '' ? '' : ' ') + source.text.slice(...at!) + after;
  });
  return { range, text: kept.join('') + text };
}

export function holds(outer: AST.Range, inner: AST.Range): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

export function insertAfter(node: { range?: AST.Range | undefined }, text: string): Edit {
  return { range: [node.range![1], node.range![1]], text };
}

export function rename({ node }: Member, name: string): Edit {
  return { range: node.property.range!, text: node.computed ? `'${name}'` : name };
}

/** Turns `list.name(…)` into `list`. */
export function removeMethodCall({ object, call }: MethodCall, source: SourceCode): Edit {
  const dot = source.getTokenAfter(object, ({ value }) => value !== ')')!;
  return replace([source.getTokenBefore(dot)!.range[1], call.range![1]], '', source);
}

/** Turns `f(argument)` into `argument`. */
export function unwrapCall(call: CallExpression, source: SourceCode): Edit[] {
  const first = source.getTokenAfter(openingOf(call, source))!;
  return [
    replace([call.range![0], first.range[0]], '', source),
    replace([endOfArguments(call, source).range[1], call.range![1]], '', source),
  ];
}

export function typeArgumentsOf(call: CallExpression): Node | undefined {
  return (call as { typeArguments?: Node | null }).typeArguments ?? undefined;
}

export function openingOf(call: CallExpression, source: SourceCode): AST.Token {
  return source.getTokenAfter(typeArgumentsOf(call) ?? call.callee, ({ value }) => value === '(')!;
}

/** The last token of the last argument, its parentheses included. */
function endOfArguments(call: CallExpression, source: SourceCode): AST.Token {
  return source.getLastToken(call, { skip: 1, filter: ({ value }) => value !== ',' })!;
}

/** Adds options such as `['deep: false']` as a last argument, if there are any. */
export function addOptions(call: CallExpression, options: readonly string[], source: SourceCode): Edit[] {
  return options.length === 0 ? [] : [insertAfter(endOfArguments(call, source), `, { ${options.join(', ')} }`)];
}

/** Removes a statement, and its line if nothing else is on it. */
export function removeStatement(
  statement: ExpressionStatement,
  source: SourceCode,
  carried: readonly Node[] = [],
): Edit {
  // In code without semicolons, one at the start of a line guards the statement that follows it.
  const last = source.getLastToken(statement)!;
  const previous = source.getTokenBefore(last)!;
  const end = (last.value === ';' && last.loc.start.line > previous.loc.end.line ? previous : last).range[1];
  const edit = replace([statement.range![0], end], '', source, carried);
  const before = source.getTokenBefore(statement, { includeComments: true });
  const gap = /\r?\n[ \t]*$/.exec(source.text.slice(before?.range?.[1] ?? 0, statement.range![0]));
  const isAlone = gap && edit.text === '' && /^[ \t]*(?:\r?\n|$)/.test(source.text.slice(end));
  return isAlone ? { range: [statement.range![0] - gap[0].length, end], text: '' } : edit;
}

/** An expression's source text, in a form that is valid as an argument or a property's value. */
export function codeOf(node: Node, source: SourceCode): string {
  return node.type === 'SequenceExpression' ? `(${source.getText(node)})` : source.getText(node);
}

/** The part of a report that offers edits for the user to read, because they may change a verdict. */
export function suggesting(messageId: string, edits: Edit[]): Pick<Rule.ReportDescriptorOptions, 'suggest'> {
  return { suggest: [{ messageId, fix: () => edits }] };
}
