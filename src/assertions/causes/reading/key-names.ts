// What the name of a key says about what it holds.

/** The keys that lists of causes are most often under. They are read even where they are getters. */
export const LIST_KEYS = ['errors', 'issues', 'causes', 'details', 'violations'];

/** These often hold another failure, and as often other data. */
export const INNER_FAILURE_KEYS = ['error', 'details', 'detail', 'cause'];

/** Where a failure keeps its message, the best first. */
export const MESSAGE_KEYS = [
  'message',
  'detail',
  'title',
  'error',
  'msg',
  'errorMessage',
  'error_message',
  'formError',
  'errors',
];

/** Where a failure or an entry keeps a code. */
export const CODE_KEYS = ['code', 'errorCode', 'error_code', 'reason', 'type'];

/** Where an entry of anyone's own list keeps its field. */
export const FIELD_KEYS = ['field', 'path', 'param', 'property', 'propertyPath'];

const ERRORS =
  /(?:errors|^fields_?error|issues|causes|violations|problems|failures|invalid[-_]?(?:params|parameters|fields))$/i;
const IGNORED =
  /warning|^(?:req|request|config|options|headers|input|values?|params|args|variables|actual|expected|stack|trace|logs|hints|suggestions)$/i;
const ENVELOPE =
  /^(?:status.*|http_?status(?:_?code)?|(?:error_?)?code|type|path|url|timestamp|stack|(?:request|trace|correlation)[-_]?id)$/i;
const NAMES =
  /^(?:allowed|missing|required|valid|supported|available|accepted|unknown|ids|keys|fields|params|suggestions|hints)(?![a-z])/;
const POINT_IN_TIME = /(?:_(?:from|to|until|at|on|by|date|time)|From|To|Until|At|On|By|Date|Time)$/;

/** As `errors`, `fieldErrors` and `invalid-params` do. */
export const namesErrors = (key: string): boolean => ERRORS.test(key) && !isIgnoredKey(key);

/** As `error` and `validationError` do. */
export const namesOneError = (key: string): boolean => /error$|^err$/i.test(key);

/** What was sent, and warnings: never causes, however much they look like them. */
export const isIgnoredKey = (key: string): boolean => IGNORED.test(key);

/** Bare text or a number under such a key describes the whole failure, and the key is no field. */
export const isEnvelopeKey = (key: string): boolean => ENVELOPE.test(key);

/** Of those keys, the ones that a form often has too. */
export const isAlsoFieldName = (key: string): boolean => /^(?:url|type|path|status)$/i.test(key);

/** As `allowedMethods` and `ids` do. `valid_from` is an ordinary field. */
export const namesListOfNames = (key: string): boolean => NAMES.test(key) && !POINT_IN_TIME.test(key);

/** As `fieldErrors` and `formError` are. Even when it is empty, such a key shows where a form keeps its errors. */
export const isFormErrorKey = (key: string): boolean => /^(?:fields?|form)_?errors?$/i.test(key);
