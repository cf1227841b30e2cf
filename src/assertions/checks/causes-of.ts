import { calledFrom } from '../called-from';
import type { Cause } from '../causes/cause';
import { toPublic } from '../causes/failure';
import { rejectIncomplete } from '../causes/matching/answer';
import { readFailure } from '../causes/reading/read';
import { sortCauses } from '../causes/sort';
import { maskingRefusal } from './causes/verdict';

/**
 * The causes in an error, result, list, HTTP response or body, sorted so that they are safe to snapshot.
 * A success has none. A value that cannot be read throws a `UsageError`.
 *
 * What each format gives as the `code`, in brackets, and what it cannot tell:
 * - zod (`code`): `value` needs `reportInput` in 4. Its formatters keep no codes, unless your mapper does. A
 *   `treeifyError` with nothing but root issues is a list of messages with no field.
 * - valibot (`type`): a Set's member adds no segment. What `flatten` puts under `other` has no field.
 * - arktype (`code`), yup (`type`): a success is the data itself. yup leaves unknown keys at their parent.
 * - Effect 4 (the issue's `_tag`): the branches of a union are counted. For Effect 3's `ParseError`, pass
 *   `ParseResult.ArrayFormatter.formatErrorSync(error)`.
 * - ajv, Fastify, TypeBox 1 (`keyword`): ajv needs `allErrors`, and TypeBox stops at 8 errors. `if` is counted, and so
 *   are a union's branches if they come through `$ref` or are cut short. TypeBox leaves missing `dependencies` at the
 *   parent. An ajv-errors message counts once at each of its fields, and the original keyword can be found.
 * - Sinclair's TypeBox 0.34 (the numeric `type`): a missing key is reported twice. A used-up iterator reads as a
 *   success. The error from `Decode` has only the first fault.
 * - JSON Schema's standard output (the keyword): parents are not counted. Hyperjump leaves a missing key at its parent.
 * - superstruct (`refinement` or `type`): every fault at or under a failed union is taken for a branch.
 * - The errors that arktype, Effect 4, TypeBox 1 and superstruct throw do not survive JSON.
 * - joi, react-hook-form, FastAPI (`type`); class-validator (the constraint); VineJS (`rule`); mongoose (`kind`).
 * - FastAPI and express-openapi-validator (`errorCode`): fields start with `body` or `query`.
 * - express-validator, Conform, NestJS: no codes. Pass express-validator's result or `array()`, not `mapped()`.
 * - Sequelize (`type`): `validatorKey` can be found as a code too.
 * - Prisma (`code`): one cause. The columns of a `P2002` can be found, if it lists them or its constraint is called
 *   `table_column_key`. Where it only names a constraint, no field can be called absent.
 * - protovalidate (`ruleId`): fields have their names in the `.proto` file. For a Connect client's error, pass
 *   `error.findDetails(ViolationsSchema)`.
 * - GraphQL, urql (`extensions.code`): the field is the resolver's path. A list in `extensions` can be found too.
 *   urql loses the body of a network error.
 * - tRPC (`data.code`), oRPC (`code`): the code is the wrapper's. tRPC has fields from zod, or from your `errorFormatter`.
 * - JSON-RPC, MCP (`code`): one cause. A tool's error has only a message.
 * - Kubernetes, google.rpc (`reason`): custom resources and apply conflicts join map keys with bare dots. A wrong type,
 *   an unknown key and a broken `oneOf` are named only in the message.
 * - JSON:API (`code`): the field is the `pointer`, `parameter` or `header`.
 * - Spring (`code`): if an entry has no `field`, no field can be called absent.
 * - Rails (`error`, in `errors.details`): `base` is a field. react-hook-form's `root` is its array, or `''`.
 * - Django REST Framework: pass the response, whose status marks the body as errors.
 * - Any other Error or failed body (`code`): one cause, at its `field`, its `details.field` or a `path` that is an array.
 *
 * @example
 * expect(causesOf(schema.safeParse(order))).toMatchSnapshot();
 */
export function causesOf(error: unknown): Cause[] {
  const readSorted = (): Cause[] => {
    const found = readFailure(error);
    rejectIncomplete(found, error);
    return sortCauses(found.causes).map(toPublic);
  };
  return calledFrom(causesOf, () => maskingRefusal(error, readSorted));
}
