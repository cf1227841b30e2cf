import { axios } from './carriers/axios';
import { errorList, heldErrors, thrownError } from './carriers/error';
import { fetchError, fetchResponse } from './carriers/fetch';
import { call, promise } from './carriers/function';
import { emptyResponse, httpBody, loneMessage } from './carriers/http';
import { success } from './carriers/result';
import { superagentError, superagentText } from './carriers/superagent';
import { arktype } from './formats/arktype';
import { classValidator } from './formats/class-validator';
import { expressValidator } from './formats/express-validator';
import { fastApi } from './formats/fastapi';
import { fieldMap } from './formats/field-map';
import { googleRpc } from './formats/google-rpc';
import { graphql, graphqlResult } from './formats/graphql';
import { joi } from './formats/joi';
import { jsonApi } from './formats/json-api';
import { ajvValidate, jsonSchema } from './formats/json-schema';
import { kubernetes } from './formats/kubernetes';
import { mongoose } from './formats/mongoose';
import { nest, nestException } from './formats/nest';
import { plainList } from './formats/plain-list';
import { rfc7807, rfc9457 } from './formats/problem-details';
import { sinclairTypeBox } from './formats/sinclair-typebox';
import { spring } from './formats/spring';
import { schemaItself, standardSchema } from './formats/standard-schema';
import { superstruct } from './formats/superstruct';
import { valibot } from './formats/valibot';
import { yup } from './formats/yup';
import { zod } from './formats/zod';
import type { Reader } from './reader';

const SCHEMAS = [zod, valibot, arktype, jsonSchema, sinclairTypeBox, joi, yup, classValidator, superstruct];
const SERVERS = [expressValidator, mongoose, fastApi, spring, googleRpc, rfc9457, rfc7807, jsonApi, graphql, nest];
export const FORMATS: readonly Reader[] = [kubernetes, ...SCHEMAS, ...SERVERS, fieldMap, standardSchema, plainList];
const HTTP = [superagentText, httpBody, fetchError, axios, superagentError, nestException, emptyResponse];
const ERRORS = [errorList, thrownError, heldErrors, loneMessage];

/** The first to answer reads an object, so the most distinctive come first. */
export const OBJECT_READERS: readonly Reader[] = [promise, fetchResponse, success, ...FORMATS, ...HTTP, ...ERRORS];
/** The only ones that are asked about a user's data, such as the body of an HTTP success. */
export const DATA_READERS: readonly Reader[] = [promise, fetchResponse, graphqlResult];
export const NON_OBJECT_READERS: readonly Reader<unknown>[] = [schemaItself, ajvValidate, call];
