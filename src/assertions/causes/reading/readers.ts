// The order in which readers are asked. The first to answer reads an object, so the most distinctive come first.

import { asynchronous, HTTP_CLIENTS, isFailedResponse } from './carriers/http';
import { isFailedResult, isFlaggedFailure, provenBy, resultObject, success } from './carriers/result';
import { isJsonRpcFailure, isOrpcFailure, jsonRpc, orpc, trpcBody, trpcError } from './carriers/rpc';
import { errorList, thrownError } from './carriers/thrown';
import { fieldMapBody } from './fallback/failed-body';
import { bodySummary } from './fallback/whole-failure';
import { BODIES, nest } from './formats/bodies';
import { effect, effectSchema, isEffectFailure } from './formats/effect';
import { apollo, graphql, graphqlResult, isGraphqlFailure, urql } from './formats/graphql';
import { JSON_SCHEMA } from './formats/json-schema';
import { isKubernetesFailure, kubernetes } from './formats/kubernetes';
import { mongoose, prisma } from './formats/orms';
import { plainList } from './formats/plain-list';
import { googleRpc, googleRpcSummary, isProtovalidateFailure, protovalidate } from './formats/protobuf';
import { isStandardFailure, SCHEMAS, standardSchema } from './formats/schemas';
import { isClassValidatorList, VALIDATORS } from './formats/validators';
import type { Reader } from './reader';
import { valibotFlattened, valibotWithoutFields, zodFlattened, zodFormatted, zodTree } from './trees/formatters';
import { FORMS, isConformFailure } from './trees/forms';
import { errorTree, flatErrorMap, typedTree } from './trees/marked';

const TREES = [zodTree, zodFormatted, valibotFlattened, ...FORMS];
const LIBRARIES = [...SCHEMAS, ...JSON_SCHEMA, ...VALIDATORS, protovalidate, mongoose, googleRpc];
/** Others' errors can pass for these. */
const LOOSE = [graphql, nest, flatErrorMap, standardSchema, plainList, zodFlattened];

export const FORMATS: readonly Reader[] = [kubernetes, ...TREES, ...LIBRARIES, ...BODIES, ...LOOSE];

const CARRIERS = [apollo, ...HTTP_CLIENTS, prisma, trpcBody, trpcError, errorList, thrownError];
/** For an object that nothing else has claimed. */
const LAST = [googleRpcSummary, bodySummary, typedTree, valibotWithoutFields];

export const OBJECT_READERS: readonly Reader[] = [errorTree, fieldMapBody, success, ...FORMATS, ...CARRIERS, ...LAST];

/** They are asked before an iterable is taken for a list, or a body for a map of fields. */
export const FIRST_READERS: readonly Reader[] = [asynchronous, effectSchema, effect, resultObject, orpc, urql, jsonRpc];

/** These say that they failed in a way that no data does. */
const FAILED_ANYWHERE = [isFlaggedFailure, isConformFailure, isKubernetesFailure, isJsonRpcFailure];
/** A 2xx body may be a report about one of these, but a function that returns one has failed. */
const FAILED_RESULTS = [
  isFailedResult,
  isEffectFailure,
  isOrpcFailure,
  isStandardFailure,
  isClassValidatorList,
  isProtovalidateFailure,
  isGraphqlFailure,
  isFailedResponse,
];

/** The only readers that are asked about a user's data. */
export const PROOFS_OF_FAILURE: Readonly<Record<'data' | 'returned', readonly Reader[]>> = {
  data: [asynchronous, provenBy(...FAILED_ANYWHERE), graphqlResult, trpcBody],
  returned: [provenBy(...FAILED_ANYWHERE, ...FAILED_RESULTS)],
};
