import { apollo } from './carriers/apollo';
import { axios } from './carriers/axios';
import { effect, isEffectFailure } from './carriers/effect';
import { errorList, thrownError } from './carriers/error';
import { fetchResponse, fetchResult, isFailedResponse } from './carriers/fetch';
import { call, promise } from './carriers/function';
import { emptyResponse, hapiResponse, hasFailedStatus, httpBody } from './carriers/http';
import { isJsonRpcFailure, jsonRpc } from './carriers/json-rpc';
import { isOrpcFailure, orpc } from './carriers/orpc';
import { isPlaywrightResponse, playwright } from './carriers/playwright';
import {
  holdsAnError,
  isErr,
  isFlaggedFailure,
  isInvalidResult,
  provenBy,
  resultObject,
  success,
} from './carriers/result';
import { superagentError, superagentText } from './carriers/superagent';
import { trpcBody, trpcError } from './carriers/trpc';
import { urql } from './carriers/urql';
import { fieldMapBody } from './fallback/failed-body';
import { bodySummary } from './fallback/whole-failure';
import { arktype } from './formats/arktype';
import { classValidator, isClassValidatorList } from './formats/class-validator';
import { drfStandardized } from './formats/drf-standardized';
import { effectSchema } from './formats/effect-schema';
import { expressValidator } from './formats/express-validator';
import { fastApi } from './formats/fastapi';
import { googleRpc, googleRpcSummary } from './formats/google-rpc';
import { graphql, graphqlResult, isGraphqlFailure } from './formats/graphql';
import { joi } from './formats/joi';
import { jsonApi } from './formats/json-api';
import { ajvValidate, jsonSchema } from './formats/json-schema';
import { jsonSchemaOutput } from './formats/json-schema-output';
import { isKubernetesFailure, kubernetes } from './formats/kubernetes';
import { mongoose } from './formats/mongoose';
import { nest, nestException } from './formats/nest';
import { openApiValidator } from './formats/openapi-validator';
import { plainList } from './formats/plain-list';
import { prisma } from './formats/prisma';
import { invalidParams, rfc7807, rfc9457 } from './formats/problem-details';
import { isProtovalidateFailure, protovalidate } from './formats/protovalidate';
import { sinclairTypeBox } from './formats/sinclair-typebox';
import { spring } from './formats/spring';
import { isStandardFailure, schemaItself, standardSchema } from './formats/standard-schema';
import { superstruct } from './formats/superstruct';
import { valibot } from './formats/valibot';
import { vine } from './formats/vine';
import { yup } from './formats/yup';
import { zod } from './formats/zod';
import type { Reader } from './reader';
import { isUnsuccessful } from './shapes';
import { conform, isConformFailure } from './trees/conform';
import { errorTree, flatErrorMap, typedTree } from './trees/marked';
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
  protovalidate,
];
const SERVERS = [expressValidator, mongoose, fastApi, spring, googleRpc, drfStandardized, vine, openApiValidator];
const BODIES = [
  rfc9457,
  rfc7807,
  invalidParams,
  jsonApi,
  graphql,
  nest,
  flatErrorMap,
  standardSchema,
  plainList,
  zodFlattened,
];
export const FORMATS: readonly Reader[] = [kubernetes, ...TREES, ...SCHEMAS, ...SERVERS, ...BODIES];

const HTTP = [
  apollo,
  superagentText,
  httpBody,
  fetchResult,
  axios,
  superagentError,
  nestException,
  hapiResponse,
  emptyResponse,
];
const ERRORS = [prisma, trpcBody, trpcError, errorList, thrownError, googleRpcSummary, bodySummary];

/** They are asked before an iterable is taken for a list, or a body for a map of fields. */
export const FIRST_READERS: readonly Reader[] = [
  promise,
  fetchResponse,
  playwright,
  effectSchema,
  effect,
  resultObject,
  orpc,
  urql,
  jsonRpc,
];
/** The first to answer reads an object, so the most distinctive come first. */
export const OBJECT_READERS: readonly Reader[] = [
  errorTree,
  fieldMapBody,
  success,
  ...FORMATS,
  ...HTTP,
  ...ERRORS,
  typedTree,
  valibotWithoutFields,
];
export const NON_OBJECT_READERS: readonly Reader<unknown>[] = [schemaItself, ajvValidate, call];

const isFailedPlaywrightResponse = (result: unknown): boolean => isPlaywrightResponse(result) && result.status() >= 300;

/** These say that they failed in a way that no data does. */
const FAILED_ANYWHERE = [isFlaggedFailure, isConformFailure, isKubernetesFailure, isJsonRpcFailure];
/** A 2xx body may be a report about one of these, but a function that returns one has failed. */
const FAILED_RESULTS = [
  isUnsuccessful,
  isInvalidResult,
  holdsAnError,
  isErr,
  isEffectFailure,
  isOrpcFailure,
  isStandardFailure,
  isClassValidatorList,
  isProtovalidateFailure,
  isGraphqlFailure,
  hasFailedStatus,
  isFailedResponse,
  isFailedPlaywrightResponse,
];

/** The only readers that are asked about a user's data. */
export const PROOFS_OF_FAILURE: Readonly<Record<'data' | 'returned', readonly Reader[]>> = {
  data: [promise, fetchResponse, provenBy(...FAILED_ANYWHERE), graphqlResult, trpcBody],
  returned: [provenBy(...FAILED_ANYWHERE, ...FAILED_RESULTS)],
};
