// A function's source without what a user can change at will: comments, layout and the text of literals.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /'(?:\\[\s\S]|[^'\\\n])*'|"(?:\\[\s\S]|[^"\\\n])*"/;
const REG_EXP = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;
const TEMPLATE_TEXT = /(?:\\[\s\S]|[^\\`$]|\$(?!\{))*(?:`|\$\{|$)/y;
const TOKEN = new RegExp(`((?:\\s+|${COMMENT.source})+)|(${STRING.source})|[\\w$]+|[\\s\\S]`, 'y');
const WOULD_JOIN = /^(?:[\w$][\w$#]|\+\+|--)$/;
/** After one of these, a slash starts a RegExp and does not divide. */
const BEFORE_REG_EXP = /^(?:[-+*%<>(,=:[!&|?{};]|return|case)$/;

/** Each string, RegExp and piece of a template becomes `""`. A space is kept only where two tokens would join. */
export function codeOf(source: string): string {
  const tokens: string[] = [];
  /** For each open brace, whether it is a template's `${`. */
  const braces: boolean[] = [];
  let at = 0;
  function read(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    at += match?.[0].length ?? 0;
    return match;
  }
  while (at < source.length) {
    const last = tokens.at(-1) ?? '';
    const isRegExp =
      source[at] === '/' && !'/*'.includes(source[at + 1]!) && BEFORE_REG_EXP.test(last) && read(REG_EXP);
    const [token, blank, string] = isRegExp || read(TOKEN)!;
    if (blank) {
      if (WOULD_JOIN.test(last.slice(-1) + source[at])) tokens.push(' ');
      continue;
    }
    if (token === '{') braces.push(false);
    const isTemplate = token === '`' || (token === '}' && braces.pop());
    if (isTemplate && read(TEMPLATE_TEXT)?.[0].endsWith('${')) braces.push(true);
    tokens.push(isRegExp || string || isTemplate ? '""' : token);
  }
  return tokens.join('');
}
