import type { Properties } from '../kinds';
import { apollo } from './carriers/apollo';
import { axios } from './carriers/axios';
import { effect, isEffectFailure } from './carriers/effect';
import { errorList, thrownError } from './carriers/error';
import { fetchResponse, fetchResult, isFailedResponse } from './carriers/fetch';
import { call, promise } from './carriers/function';
import { emptyResponse, httpBody, loneMessage } from './carriers/http';
import { holdsAnError, isErr, isFlaggedFailure, provenBy, resultObject, success } from './carriers/result';
import { superagentError, superagentText } from './carriers/superagent';
import { trpcBody, trpcError } from './carriers/trpc';
import { arktype } from './formats/arktype';
import { classValidator } from './formats/class-validator';
import { drfStandardized } from './formats/drf-standardized';
import { expressValidator } from './formats/express-validator';
import { fastApi } from './formats/fastapi';
import { googleRpc, googleRpcSummary } from './formats/google-rpc';
import { graphql, graphqlResult } from './formats/graphql';
import { joi } from './formats/joi';
import { jsonApi } from './formats/json-api';
import { ajvValidate, jsonSchema } from './formats/json-schema';
import { isInvalidOutput, jsonSchemaOutput } from './formats/json-schema-output';
import { kubernetes } from './formats/kubernetes';
import { mongoose } from './formats/mongoose';
import { nest, nestException } from './formats/nest';
import { openApiValidator } from './formats/openapi-validator';
import { plainList } from './formats/plain-list';
import { invalidParams, rfc7807, rfc9457 } from './formats/problem-details';
import { sinclairTypeBox } from './formats/sinclair-typebox';
import { spring } from './formats/spring';
import { isStandardFailure, schemaItself, standardSchema } from './formats/standard-schema';
import { superstruct } from './formats/superstruct';
import { valibot } from './formats/valibot';
import { vine } from './formats/vine';
import { yup } from './formats/yup';
import { zod } from './formats/zod';
import type { Reader } from './reader';
import { fieldMap, markedTree, typedTree } from './trees/bare';
import { conform, isConformFailure } from './trees/conform';
import { reactHookForm } from './trees/react-hook-form';
import { tanstackForm } from './trees/tanstack-form';
import { valibotFlattened, valibotWithoutFields } from './trees/valibot';
import { zodFlattened, zodFormatted, zodTree } from './trees/zod';

const TREES = [zodTree, zodFormatted, valibotFlattened, reactHookForm, conform, tanstackForm];
const SCHEMAS = [
  zod,
  valibot,
  arktype,
  jsonSchema,
  jsonSchemaOutput,
  sinclairTypeBox,
  joi,
  yup,
  classValidator,
  superstruct,
];
const SERVERS = [expressValidator, mongoose, fastApi, spring, googleRpc, drfStandardized, vine, openApiValidator];
const BODIES = [
  rfc9457,
  rfc7807,
  invalidParams,
  jsonApi,
  graphql,
  nest,
  fieldMap,
  standardSchema,
  plainList,
  zodFlattened,
];
export const FORMATS: readonly Reader[] = [kubernetes, ...TREES, ...SCHEMAS, ...SERVERS, ...BODIES];

const HTTP = [apollo, superagentText, httpBody, fetchResult, axios, superagentError, nestException, emptyResponse];
const ERRORS = [trpcBody, trpcError, errorList, thrownError, googleRpcSummary, loneMessage];

/** They are asked before an iterable is taken for a list. */
export const FIRST_READERS: readonly Reader[] = [promise, fetchResponse, effect, resultObject];
/** The first to answer reads an object, so the most distinctive come first. */
export const OBJECT_READERS: readonly Reader[] = [
  markedTree,
  success,
  ...FORMATS,
  ...HTTP,
  ...ERRORS,
  typedTree,
  valibotWithoutFields,
];
export const NON_OBJECT_READERS: readonly Reader<unknown>[] = [schemaItself, ajvValidate, call];

const isUnsuccessful = (result: Properties): boolean => result.success === false;
const FAILED_RESULTS = [isUnsuccessful, isFlaggedFailure, holdsAnError, isErr, isEffectFailure, isStandardFailure];

/** The only ones that are asked about a user's data. */
export const PROOFS_OF_FAILURE: Readonly<Record<'data' | 'returned', readonly Reader[]>> = {
  data: [promise, fetchResponse, provenBy(isFlaggedFailure, isConformFailure), graphqlResult, trpcBody],
  returned: [provenBy(...FAILED_RESULTS, isFailedResponse, isConformFailure, isInvalidOutput)],
};
