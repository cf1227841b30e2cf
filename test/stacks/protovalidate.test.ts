import { create, createFileRegistry, setExtension } from '@bufbuild/protobuf';
import { FieldOptionsSchema, FileDescriptorProtoSchema } from '@bufbuild/protobuf/wkt';
import { createValidator, violationsToProto } from '@bufbuild/protovalidate';
import { FieldRulesSchema, field, ViolationsSchema } from '@bufbuild/protovalidate/gen/buf/validate/validate_pb.js';
import { Code, ConnectError, createClient, createRouterTransport } from '@connectrpc/connect';
import { expect, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { caught, fields } from './orders';

function ruled(type, value) {
  const options = create(FieldOptionsSchema);
  setExtension(options, field, create(FieldRulesSchema, { type: { case: type, value } }));
  return options;
}

const [INT32, STRING, MESSAGE, REPEATED] = [5, 9, 11, 3];
const file = create(FileDescriptorProtoSchema, {
  name: 'shop.proto',
  syntax: 'proto3',
  messageType: [
    {
      name: 'Item',
      field: [
        { name: 'qty', number: 1, type: INT32, options: ruled('int32', { greaterThan: { case: 'gt', value: 0 } }) },
      ],
    },
    {
      name: 'Order',
      field: [
        { name: 'first_name', number: 1, type: STRING, options: ruled('string', { minLen: 2n }) },
        { name: 'items', number: 2, type: MESSAGE, label: REPEATED, typeName: '.Item' },
        { name: 'gifts', number: 3, type: MESSAGE, label: REPEATED, typeName: '.Order.GiftsEntry' },
      ],
      nestedType: [
        {
          name: 'GiftsEntry',
          options: { mapEntry: true },
          field: [
            { name: 'key', number: 1, type: STRING },
            { name: 'value', number: 2, type: MESSAGE, typeName: '.Item' },
          ],
        },
      ],
    },
  ],
  service: [{ name: 'Shop', method: [{ name: 'Place', inputType: '.Order', outputType: '.Item' }] }],
});
const registry = createFileRegistry(file, () => undefined);
const Order = registry.getMessage('Order');
const validate = (order) => createValidator().validate(Order, create(Order, order));

const BAD = { firstName: 'A', items: [{ qty: 0 }, { qty: 1 }], gifts: { 'a.b': { qty: 0 } } };
const FAULTS = ['first_name', 'gifts["a.b"].qty', 'items[0].qty'];

test('reads a result, its error and its violations', () => {
  const result = validate(BAD);
  for (const held of [result, () => result, result.error, result.violations]) expect(fields(held)).toEqual(FAULTS);
  expect(containsCause(result, { field: 'items[0].qty', code: 'int32.gt', message: /greater than 0/ })).toBe(true);
  expect(misuse(() => containsCause(result, 'firstName'))).toContain("{ field: 'first_name' }");
  expect([validate({ firstName: 'Ann' }), () => validate({ firstName: 'Ann' })].flatMap(causesOf)).toEqual([]);
});

test("a Connect client's error is refused, and what the refusal advises works", async () => {
  const Shop = registry.getService('Shop');
  const place = (order) => {
    const [value, desc] = violationsToProto(validate(order).violations);
    throw new ConnectError('Invalid', Code.InvalidArgument, undefined, [{ desc, value }]);
  };
  const client = createClient(
    Shop,
    createRouterTransport((router) => router.service(Shop, { place })),
  );
  const error = await caught(client.place(BAD));
  expect(misuse(() => containsCause(error, 'first_name'))).toContain('error.findDetails(ViolationsSchema)');
  expect(containsCause(error, { code: Code.InvalidArgument })).toBe(true);
  expect(hasExactCauses(error.findDetails(ViolationsSchema), FAULTS)).toBe(true);
});
