// Shapes that people write by hand, modelled on public code. The contents are made up, and the labels are model-labelled.
// Each has the fields that are at fault, and the name of one that is not.
export const http = (status, body) => ({ status, headers: {}, body });
export const failure = (message, more) => Object.assign(new Error(message), more);

const svelteKit = (status, data) => ({ status, data });

export const HAND_ROLLED = {
  "express-validator's entries under error.validation": [
    http(422, {
      error: {
        status_code: 422,
        message: 'Bad input',
        validation: [{ value: '', msg: 'is needed', param: 'email', location: 'body' }],
      },
    }),
    ['email'],
    'name',
  ],
  'a list of messages as the message, and empty data': [
    http(400, { data: {}, success: false, status: 400, message: ['"email" is needed'] }),
    ['email'],
    'name',
  ],
  'the field inside a nested message': [
    http(400, { error: { message: 'Not saved: email: is needed' } }),
    ['email'],
    'name',
  ],
  'details, some with no field': [
    http(400, { error: 'Bad input', details: [{ field: 'email', message: 'is needed' }, { message: 'Pick one' }] }),
    ['email'],
    'name',
  ],
  'an error with a field, a value and a constraint': [
    failure('age: min', { name: 'ValidationError', field: 'age', value: 3, constraint: 'min' }),
    ['age'],
    'name',
  ],
  'an error that names the field in its message': [failure('Not valid: age must be: positive'), ['age'], 'email'],
  'an error with a field and a map of constraints': [
    failure('Bad age', { code: 'INVALID', field: 'age', constraints: { min: 'is too low' } }),
    ['age'],
    'min',
  ],
  'an error with a field and a list of texts': [
    failure('Bad pin', { field: 'pin', errors: ['is too short', 'needs a digit'] }),
    ['pin'],
    'email',
  ],
  "the jsonschema package's entries": [
    http(422, {
      statusCode: 422,
      errors: [
        {
          path: [],
          property: 'instance',
          message: 'needs property "lat"',
          schema: { lon: { type: 'string' } },
          instance: { lon: '1' },
          name: 'required',
          argument: 'lat',
        },
      ],
    }),
    ['lat'],
    'zoom',
  ],
  'validation_errors beside a code and an index': [
    http(400, { error: 'invalid', _idx: 2, validation_errors: [{ field: 'email', message: 'is taken' }] }),
    ['email'],
    'name',
  ],
  'faults by field under params': [
    http(400, {
      error: {
        code: 'invalid_param',
        message: 'Bad input',
        params: { size: { code: 'too_big', message: 'is too big' } },
      },
    }),
    ['size'],
    'name',
  ],
  'a map as the message, and a false status': [
    http(422, { status: false, message: { comment: 'is needed' } }),
    ['comment'],
    'name',
  ],
  'a code under error, and a sentence': [
    http(409, { error: 'duplicate_email', message: 'Ya existe' }),
    ['email'],
    'name',
  ],
  'a nested code and message about no field': [
    http(409, { error: { message: 'Pick a plan first', code: 'NO_PLAN' } }),
    [],
    'email',
  ],
  "SvelteKit's fail with a message and the values": [
    svelteKit(400, { error: 'Enter a password', values: { email: 'a@example.com' } }),
    ['password'],
    'email',
  ],
  "SvelteKit's fail with text by field": [svelteKit(400, { name: 'is taken' }), ['name'], 'email'],
  'a message under a key of its own': [http(400, { captureError: 'Add a note first' }), ['note'], 'email'],
  'keys in another language': [
    http(400, { quelle: 'archiv', notiz: 'x', fehler: { nachricht: 'fehlt', feld: 'datum' } }),
    ['datum'],
    'email',
  ],
  'an id and a flag beside a message': [
    http(422, { error: 'Unreadable', message: 'No speech', fileId: 'f1', retryable: true }),
    [],
    'fileId',
  ],
  'a code and a list of paths': [
    http(422, { code: 'BAD_PARAMETERS', templateKey: 't', parameterPaths: ['limit'] }),
    ['limit'],
    'name',
  ],
  'a code and the key of a message': [http(422, { code: 'OWN_POST', messageKey: 'errors.report.own' }), [], 'email'],
  'rows of data beside a message': [
    http(422, { message: 'Not in stock', shortfalls: [{ material: 'Rose oil', grams: 4 }] }),
    [],
    'material',
  ],
  'a list of names under invalidFields': [
    http(400, { error: 'Bad input', invalidFields: ['Email'] }),
    ['email'],
    'name',
  ],
  'a problem inside an envelope': [
    http(404, {
      code: 'NotFound',
      pagination: null,
      problem: { type: 'about:blank', title: 'NotFound', status: 404, detail: 'It is gone', invalidFields: null },
    }),
    [],
    'problem',
  ],
  'a map under error.invalidFields': [
    {
      success: false,
      error: { category: 'validation', message: 'Bad plan', invalidFields: { sections: 'is needed' } },
    },
    ['sections'],
    'category',
  ],
  'listed details beside an error_code': [
    http(422, { error_code: 'INVALID', message: 'Bad input', details: { email: ['is bad'], taxId: ['is needed'] } }),
    ['email', 'taxId'],
    'name',
  ],
  'bare details inside an error': [
    http(400, { success: false, error: { code: 'INVALID', message: 'ไม่ถูกต้อง', details: { vendorName: 'ต้องระบุ' } } }),
    ['vendorName'],
    'email',
  ],
  'a field and a reason as the details': [
    http(400, {
      error: {
        code: 'INVALID',
        message: 'Bad input',
        details: { field: 'question', reason: 'is needed' },
        request_id: 'r',
      },
    }),
    ['question'],
    'reason',
  ],
  "a serializer's errors under error.fields": [
    http(400, {
      error: {
        code: 'INVALID',
        message: 'Ошибка',
        fields: { email: ['Обязательно'], non_field_errors: ['Нет'] },
        request_id: 'r',
      },
    }),
    ['email', ''],
    'name',
  ],
  "pydantic's entries under error.details": [
    http(422, {
      success: false,
      error: {
        code: 'invalid',
        message: 'Bad input',
        details: [{ loc: ['body', 'pin'], msg: 'is needed', type: 'missing' }],
      },
      request_id: 'r',
    }),
    ['body.pin'],
    'name',
  ],
  'sentences under subErrors': [
    http(400, {
      timeStamp: '02:41',
      data: null,
      error: { status: 'BAD_REQUEST', message: 'Bad input', subErrors: ['Email is not valid'] },
    }),
    ['email'],
    'name',
  ],
  'entries under subErrors': [
    http(400, {
      status: 'failure',
      error: {
        message: 'Bad input',
        code: 400,
        subErrors: [{ field: 'age', rejectedValue: -1, message: 'is too low', object: 'Person' }],
      },
    }),
    ['age'],
    'name',
  ],
  'capitalised keys': [http(400, { Message: 'It went wrong', SubErrors: [{ Message: 'More of it' }] }), [], 'email'],
  "WordPress's params under data": [
    http(400, {
      code: 'rest_invalid_param',
      message: 'Bad parameters',
      data: { status: 400, params: { email: 'is not valid' } },
    }),
    ['email'],
    'name',
  ],
  'errors under data, beside a status': [
    http(400, {
      code: 'rest_invalid_param',
      message: 'Bad input',
      data: { status: 400, errors: { email: 'is not valid' } },
    }),
    ['email'],
    'name',
  ],
  'sentences as the details': [
    http(400, {
      timestamp: 't',
      status: 400,
      error: 'Bad Request',
      message: 'Bad input',
      details: ['orderNo es obligatorio'],
    }),
    ['orderNo'],
    'name',
  ],
};
