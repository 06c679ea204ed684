import * as z from 'zod/mini';
import { diagnoseTrace, renderDiagnosis } from '../evidence/traces/diagnose.js';
import { saveAttachment } from '../memory/attachments.js';
import { explainIncident } from '../memory/explain.js';
import { RESULTS } from '../memory/outcomes.js';
import { STANDING_WORDS, standingOf } from '../memory/standing.js';
import { renderOutcomeReport, reportOutcome } from '../recall/outcome.js';
import { listPatterns, renderPatterns } from '../recall/patterns/extract.js';
import { remember } from '../recall/remember.js';
import { search } from '../recall/search.js';
import { loadDetail, renderDetail } from '../recall/views/detail.js';
import { fileContextOf, fileHistory, renderFileHistory } from '../recall/views/file-history.js';
import { listIncidents, renderList } from '../recall/views/list.js';
import { withView } from '../recall/views/open.js';
import { viewRecord } from '../recall/views/record.js';
import { ACTIONS, leadingMatch, renderMatches } from '../recall/views/render.js';
import { readStatus, renderStatus } from '../recall/views/status.js';
import { bounded } from './bounded.js';
import { defineTool, described, type Tool } from './tool.js';

const text = z.string().check(z.trim(), z.minLength(1));
const names = z.optional(z.array(z.string()));
const limit = z.optional(z.int().check(z.gte(1), z.lte(100)));
const rows = (shape: Record<string, z.ZodMiniType>) => z.array(z.looseObject(shape));

/** Those that Coding Debugger has too keep its names and arguments. None runs a command. */
export const TOOLS: Record<string, Tool> = {
  search: defineTool({
    title: 'Search past bugs',
    description: 'Find past bugs like this one, with a verdict, cause and fix.',
    input: { symptom: described(text, 'Error output, or the symptom in words'), limit },
    output: {
      verdict: z.string(),
      action: z.string(),
      matches: rows({ id: z.string(), one_liner: z.string(), verdict: z.string() }),
    },
    async run(memory, input) {
      const result = await search(memory, input.symptom, { limit: input.limit });
      const lead = leadingMatch(result.matches);
      const matches = result.matches.map((match) => {
        const { cause, fix, files, ruled_out, detail_command: _command, title: _title, ...brief } = match;
        return match === lead ? { ...brief, cause, fix, files, ruled_out } : brief;
      });
      const data = { verdict: result.verdict, action: ACTIONS[result.verdict], matches };
      return { data, text: `Verdict: ${result.verdict}\n${renderMatches(memory.context, result)}` };
    },
  }),
  store: defineTool({
    title: 'Remember a fix',
    description: "Remember a fixed bug as reported. Only the CLI's verify can store it as proven.",
    isWriting: true,
    input: {
      symptom: described(text, 'A title line, then the error output'),
      root_cause: text,
      fix: text,
      category: z.optional(z.string()),
      tags: names,
      files_changed: names,
      file: z.optional(described(z.string(), 'Where the cause was')),
      verified: z.optional(described(z.boolean(), 'You saw the fix work')),
    },
    output: { id: z.string(), is_recurrence: z.boolean() },
    async run(memory, input) {
      const { id, isRecurrence } = await remember(memory, input);
      return {
        data: { id, is_recurrence: isRecurrence },
        text: isRecurrence ? `Counted as a recurrence of ${id}` : `Stored ${id}`,
      };
    },
  }),
  explain: defineTool({
    title: "Record a draft's cause",
    description: 'Give a captured draft its cause, when the fix cannot be proven.',
    isWriting: true,
    input: { id: text, root_cause: text, fix: z.optional(text) },
    output: { id: z.string(), standing: z.string() },
    async run(memory, { id, root_cause, fix }) {
      const standing = standingOf(await explainIncident(memory, id, { cause: root_cause, fix }));
      return { data: { id, standing }, text: `Recorded the cause of ${id} (${STANDING_WORDS[standing]})` };
    },
  }),
  detail: defineTool({
    title: 'Show a record',
    description: 'Read one incident or pattern in full.',
    input: { id: text },
    output: { type: z.enum(['incident', 'pattern']), record: z.looseObject({}) },
    async run(memory, { id }) {
      const detail = await loadDetail(memory, id);
      const { standing, notes } = viewRecord(detail);
      const data = { type: detail.type, standing, notes, record: bounded(detail.record) };
      return { data, text: renderDetail(memory, detail) };
    },
  }),
  status: defineTool({
    title: 'Count the memory',
    description: 'Count incidents and patterns, and name the hot files.',
    input: {},
    output: { total_incidents: z.number(), total_patterns: z.number(), path: z.string() },
    async run(memory) {
      const status = await withView(memory, readStatus);
      const { tags: _tags, damaged: _damaged, ...data } = status;
      return { data: bounded(data), text: renderStatus(memory, status) };
    },
  }),
  list: defineTool({
    title: 'List incidents',
    description: 'List incidents, newest first.',
    input: { limit, category: z.optional(z.string()) },
    output: { total: z.number(), incidents: rows({ id: z.string(), one_liner: z.string() }) },
    async run(memory, input) {
      const list = await listIncidents(memory, input);
      return { data: list, text: renderList(list) };
    },
  }),
  patterns: defineTool({
    title: 'List patterns',
    description: 'List the patterns that alike incidents form.',
    input: { limit },
    output: { total: z.number(), patterns: rows({ id: z.string(), name: z.string(), success_rate: z.number() }) },
    async run(memory, input) {
      const all = await listPatterns(memory);
      const shown = all.slice(0, input.limit ?? 10);
      const patterns = shown.map(({ pattern_id, name, solution_template, success_rate, usage_history }) =>
        bounded(
          { id: pattern_id, name, solution: solution_template, success_rate, uses: usage_history.total_uses },
          300,
        ),
      );
      return { data: { total: all.length, patterns }, text: renderPatterns(shown) };
    },
  }),
  outcome: defineTool({
    title: 'Report an outcome',
    description: 'Say how a recalled fix fared. This changes its rank and verdict.',
    isWriting: true,
    input: { incident_id: text, result: z.enum(RESULTS), notes: z.optional(z.string()) },
    output: { worked: z.number(), failed: z.number(), modified: z.number() },
    async run(memory, { incident_id, result, notes }) {
      const history = await reportOutcome(memory, { incident_id, outcome: result, notes });
      const { worked, failed, modified } = history;
      return {
        data: { worked, failed, modified },
        text: renderOutcomeReport(incident_id, history),
      };
    },
  }),
  check_file: defineTool({
    title: "Check a file's past",
    description: 'List the past bugs in a file.',
    input: { file: text },
    output: { has_incidents: z.boolean(), incident_ids: names },
    async run(memory, { file }) {
      const history = await fileHistory(memory, file);
      const past = renderFileHistory(memory.context, history);
      return { data: fileContextOf(memory.context, history), text: past };
    },
  }),
  attach: defineTool({
    title: 'Save text for a flow',
    description: 'Save error output or other long text to a file, for the --evidence option of a flow.',
    isWriting: true,
    input: { text },
    output: { file: z.string() },
    async run(memory, input) {
      const file = saveAttachment(memory, input.text);
      return { data: { file }, text: file };
    },
  }),
  trace: defineTool({
    title: 'Summarise a trace',
    description: 'Find errors, slow and repeated operations in an OpenTelemetry, Sentry, LangSmith or browser trace.',
    input: { file: described(text, 'A trace file, or a folder of them') },
    output: {
      errors: rows({ message: z.string() }),
      slow: rows({ operation: z.string() }),
      repeated: rows({ operation: z.string() }),
    },
    async run(memory, { file }) {
      const diagnosis = await diagnoseTrace(memory, [file]);
      const errors = diagnosis.errors.map(
        ({ operation, error_type, message, frames, causes, occurrences, recall }) => ({
          operation,
          error_type,
          message,
          occurrences,
          frames: frames.filter(({ in_project }) => in_project),
          caused_by: causes.at(-1)?.message,
          recall: { verdict: recall.verdict, id: leadingMatch(recall.matches)?.id },
        }),
      );
      const { slow, repeated } = diagnosis;
      const totals = { errors: errors.length, slow: slow.length, repeated: repeated.length };
      return {
        data: bounded({ errors, slow, repeated, totals }, 300, 5),
        text: renderDiagnosis(memory.context, diagnosis),
      };
    },
  }),
};
