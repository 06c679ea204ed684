import * as z from 'zod/mini';
import { failureSchema } from '../memory/incident.js';

/** What a run knows from elsewhere, such as a trace or a log. */
export const evidenceSchema = z.object({ title: z.string(), text: z.string(), failure: z.optional(failureSchema) });
