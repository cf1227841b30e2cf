import type { Format } from '../format';
import { arktype } from './arktype';
import { classValidator } from './class-validator';
import { expressValidator } from './express-validator';
import { fastApi } from './fastapi';
import { fieldMap } from './field-map';
import { googleRpc } from './google-rpc';
import { graphql } from './graphql';
import { joi } from './joi';
import { jsonApi } from './json-api';
import { jsonSchema } from './json-schema';
import { kubernetes } from './kubernetes';
import { mongoose } from './mongoose';
import { nest } from './nest';
import { plainList } from './plain-list';
import { rfc7807, rfc9457 } from './problem-details';
import { sinclairTypeBox } from './sinclair-typebox';
import { spring } from './spring';
import { standardSchema } from './standard-schema';
import { superstruct } from './superstruct';
import { valibot } from './valibot';
import { yup } from './yup';
import { zod } from './zod';

/** The first to claim a value reads it, so the most distinctive come first. */
export const FORMATS: readonly Format[] = [
  kubernetes,
  zod,
  valibot,
  arktype,
  jsonSchema,
  sinclairTypeBox,
  joi,
  yup,
  classValidator,
  superstruct,
  expressValidator,
  mongoose,
  fastApi,
  spring,
  googleRpc,
  rfc9457,
  rfc7807,
  jsonApi,
  graphql,
  nest,
  fieldMap,
  standardSchema,
  plainList,
];
