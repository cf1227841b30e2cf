// Which fields, headers and parts of a URL are credentials, and how they look when masked.

export const MASK = '<masked>';

const SECRET_NAME = /password|secret(?!ar)|token|hash(?!tag)|(?<!ba)salt|api[-_ ]?key/i;
const FAMILIAR_NAME =
  '(?:proxy-)?authorization|(?:set-)?cookie|(?:[a-z]+-){0,3}(?:api-?key|(?:auth|access|csrf|xsrf|security|session|private)-token)';
const NAME = `${FAMILIAR_NAME}|[\\w.-]*(?:token|secret|signature)`;
const SCHEME = '(?:Bearer|Basic|Digest|Token|Negotiate|NTLM|OAuth|DPoP|JWT|ApiKey|AWS4-HMAC-SHA256) +';
const HEADER_NAME = new RegExp(`^(?:${NAME})$`, 'i');
const FAMILIAR_HEADER_NAME = new RegExp(`^(?:${FAMILIAR_NAME})$`, 'i');
const LEADING_SCHEME = new RegExp(`^${SCHEME}`, 'i');
const HEADER_LINE = new RegExp(`^(${NAME}): *(.+)`, 'gim');
/** As in a log line or a curl command. */
const HEADER_IN_PROSE = new RegExp(`(authorization: *${SCHEME})([^\\s'"]+)`, 'gi');

const COOKIE_PAIR = /((?:^|[;,] ?)([^\s=;,]+)=)((?:[^;,]|,(?! ?[^\s=;,]+=))+)/g;
const COOKIE_ATTRIBUTE = /^(?:domain|path|expires|max-age|samesite|priority)$/i;

const URL_PASSWORD = /(:\/\/[^\s/?#:@"]*:)[^\s/?#"]+(?=@)/g;
const URL_KEY =
  /([?&](?:[^\s?&=#"]*(?:token|secret|signature)(?:\]|%5D)?|(?:(?:api|access|client|id|refresh)[-_]?)?(?:key|password))=)([^&#\s"]+)/gi;

/** The least length at which a secret is masked inside other text. A shorter one could be part of an ordinary word. */
export const MIN_DISTINCTIVE_LENGTH = 8;

export function isSecretName(name: unknown): name is string {
  return typeof name === 'string' && SECRET_NAME.test(name);
}

export function isCredentialName(name: unknown): name is string {
  return typeof name === 'string' && HEADER_NAME.test(name);
}

/** Whether it names a credential even where it may be no header: `my-secret` may be a value, or a file in a list. */
export function isFamiliarName(name: unknown): boolean {
  return typeof name === 'string' && FAMILIAR_HEADER_NAME.test(name);
}

/** Outside headers, `authorization: 'approved'` and `cookie: 'oat'` are ordinary data. */
export function isCredentialAnywhere(name: string, value: string): boolean {
  return name.includes('-') || LEADING_SCHEME.test(value) || (isCookie(name) && value.includes('='));
}

export function isCookie(name: string): boolean {
  return /cookie$/i.test(name);
}

/** Whether the text is plain words, such as `content-type` or `is required`, and so not a header's secret value. */
export function isPlainWords(text: string): boolean {
  return /^[a-z -]*$/i.test(text);
}

/** The secrets in a credential header's value, each with its mask. The whole value comes first. */
export function secretsInHeader(name: string, value: string): [secret: string, mask: string][] {
  if (isCookie(name) && value.includes('=')) {
    const pairs: [string, string][] = [];
    const masked = value.replace(COOKIE_PAIR, (pair, start: string, key: string, held: string, at: number) => {
      if (at > 0 && COOKIE_ATTRIBUTE.test(key)) return pair;
      pairs.push([`${key}=${held}`, `${key}=${MASK}`]);
      return start + MASK;
    });
    return [[value, masked], ...pairs];
  }
  const scheme = LEADING_SCHEME.exec(value)?.[0] ?? '';
  return [
    [value, scheme + MASK],
    [value.slice(scheme.length), MASK],
  ];
}

/** The same for the credential headers in a text of `Name: value` lines. */
export function secretsInLines(text: string): [secret: string, mask: string][] {
  return [...text.matchAll(HEADER_LINE)].flatMap(([line, name, value]) => [
    [line, maskLine(line, name!, value!)],
    ...secretsInHeader(name!, value!),
  ]);
}

function maskLine(line: string, name: string, value: string): string {
  return line.slice(0, -value.length) + secretsInHeader(name, value)[0]![1];
}

export function keysInUrl(url: string): string[] {
  return Array.from(url.matchAll(URL_KEY), (found) => found[2]!).filter((key) => key.length >= MIN_DISTINCTIVE_LENGTH);
}

/** Masks the credentials that can be recognised from the text alone, such as a header line or a password in a URL. */
export function maskRecognizable(text: string): string {
  return text
    .replace(HEADER_LINE, (line, name: string, value: string, at: number) => {
      const isHttp = text.startsWith('\r\n', at + line.length);
      return isHttp || (isCredentialAnywhere(name, value) && !isPlainWords(value)) ? maskLine(line, name, value) : line;
    })
    .replace(HEADER_IN_PROSE, (whole, start: string, value: string) => (isPlainWords(value) ? whole : start + MASK))
    .replace(URL_PASSWORD, `$1${MASK}`)
    .replace(URL_KEY, (whole, start: string, value: string) =>
      // A short `?key=name` is more likely to be a sort key.
      /^.key=/i.test(start) && value.length < MIN_DISTINCTIVE_LENGTH ? whole : start + MASK,
    );
}
