import { expect, test } from 'vitest';
import { fieldPathMatch } from '../../../src/assertions/index';

test.each([
  ['resources.requests[cpu]', 'resources.requests', false],
  ['portName', 'port', false],
  ['spec.containers[0].resources.requests[cpu]', 'spec.containers[*].**.cpu', true],
  ['spec', 'spec.**', true],
  ['a.b.c', 'a.*', false],
  ['a', 'a.*', false],
  ['/a/0/b', '/a/*/b', true],
  ['', '', true],
  ['<nil>', '', true],
  ['a', '', false],
  ['/', [''], true],
  ['$ref', ['$ref'], true],
  ['a.01', 'a[1]', false],
  ['limits[nvidia.com/gpu]', ['limits', 'nvidia.com/gpu'], true],
  [['labels', 'app.tier'], 'labels["app.tier"]', true],
  [['labels', 'app.tier'], 'labels.app.tier', false],
  ['/labels/team~1name~01', ['labels', 'team/name~1'], true],
  ['#/a%20b', ['a b'], true],
  ['/a%20b', ['a%20b'], true],
  ['data[x[0]]', ['data', 'x[0]'], true],
  ['data[a]b]', ['data', 'a]b'], true],
  ['data[]', ['data', ''], true],
  ['.containers[name="server"].image', 'containers[name="server"].image', true],
  ['data[*]', 'data.a', false],
  ['data[*]', 'data["*"]', true],
  ['data.a', 'data["*"]', false],
  ['data.a', ['data', '*'], false],
  ['a[', 'a', false],
  [[{ key: 'a' }, 0], 'a[0]', true],
  ['/items/1/qty', /^items\[\d\]\.qty$/, true],
  [Array(60).fill('a'), `${'**.a.'.repeat(25)}b`, false],
])('%j against %s is %s', (path, pattern, verdict) => {
  expect(fieldPathMatch(path, pattern)).toBe(verdict);
});
