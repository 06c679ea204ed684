import * as z from 'zod/mini';
import { failureSchema } from '../../../memory/incident.js';

const { error_type, message, frames } = failureSchema.shape;
const placed = { operation: z.string(), service: z.optional(z.string()) };

/** A `Failure`, and where in the trace it happened. */
const traceErrorSchema = z.extend(failureSchema, {
  ...placed,
  operation: z.nullable(z.string()),
  operation_kind: z.string(),
  /** The operations that led to it, outermost first. */
  path: z.array(z.string()),
  occurrences: z.number(),
  /** Null when a request got no response. */
  http_status: z.optional(z.nullable(z.number())),
  handled: z.optional(z.boolean()),
  members: z.optional(z.array(z.object({ error_type, message, frames }))),
  breadcrumbs: z.optional(z.array(z.string())),
});

const slowSchema = z.object({
  ...placed,
  kind: z.string(),
  /** Of the slowest of `count` such operations. `self_ms` leaves out the time that its children took. */
  duration_ms: z.number(),
  self_ms: z.number(),
  count: z.number(),
  statement: z.optional(z.string()),
  source: z.optional(z.string()),
});

const repeatedSchema = z.object({
  ...placed,
  kind: z.string(),
  /** In the one request that repeated it most. */
  count: z.number(),
  failed: z.number(),
  total_ms: z.number(),
  parent: z.optional(z.string()),
});

const rowSchema = z.object({
  operation: z.string(),
  depth: z.number(),
  start_ms: z.number(),
  duration_ms: z.number(),
  count: z.number(),
  failed: z.boolean(),
});

/** All of a trace that is ever shown or stored. Every text in it is redacted and bounded. */
export const summarySchema = z.object({
  files: z.array(z.string()),
  formats: z.array(z.string()),
  counts: z.object({ traces: z.number(), operations: z.number() }),
  errors: z.array(traceErrorSchema),
  slow: z.array(slowSchema),
  repeated: z.array(repeatedSchema),
  /** The timeline of the request that matters most. */
  waterfall: z.array(rowSchema),
  warnings: z.array(z.string()),
});

export type TraceSummary = z.output<typeof summarySchema>;
export type TraceError = z.output<typeof traceErrorSchema>;
export type Slow = z.output<typeof slowSchema>;
export type Repeated = z.output<typeof repeatedSchema>;
export type WaterfallRow = z.output<typeof rowSchema>;
