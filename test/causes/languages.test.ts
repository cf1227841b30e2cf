import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf } from '../../src/index';
import { misuse } from '../support/outcomes';

const fields = (body) => causesOf({ status: 400, body }).map(({ field }) => field);

const messageIn = (locale) => z.email().safeParse('x', { error: locale().localeError }).error.issues[0].message;
const zodMessages = Object.values(z.locales).map(messageIn);

describe.each([...new Set(zodMessages), '不能为空', '必須です', 'ต้องระบุ', 'Obligatoire.'])('the message %s', (text) => {
  test('is read beside errors', () => expect(fields({ errors: [text], email: [text] })).toEqual(['email', 'errors']));

  test('is read as bare text', () => expect(fields({ name: [text], email: text })).toEqual(['email', 'name']));

  test('is refused where nothing explains it', () =>
    expect(misuse(() => fields({ message: text, email: [text] }))).toContain('from error.body.email'));
});

test.each(['admin', '管理员', 'ユーザー', 'ไทย', 'example.com.', '1.'])('the name %s is data', (name) =>
  expect(fields({ message: 'Not allowed', allowed: [name] })).toEqual([undefined]),
);
