import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import type { Span } from '../../../evidence/source.js';
import { openRepository } from '../../../git/repository.js';
import type { Snapshot } from '../../../git/snapshot.js';
import type { AgentStep, CodeStep, Tools } from '../../../runs/flow.js';
import { reader } from '../../../runs/workspaces.js';
import { readText, writeAtomic } from '../../../system/files.js';
import { redact } from '../../../system/redact.js';
import { estimateTokens, plural } from '../../../system/text.js';
import { listMatches, type Memories } from '../../steps/recall.js';
import type { contextSteps } from '../ids.js';
import type { LineUp } from '../line-up.js';
import { type Survey, surveySchema } from '../results.js';
import { bundleFiles } from './bundle.js';

/** What a context is built from. */
export interface Subject {
  steps: ReturnType<typeof contextSteps>;
  base: Snapshot;
  setup?: string;
  lineUp: LineUp;
  /** The part of a prompt that describes the bug. */
  description: string;
  memories?: Memories;
  /** The code that the builder was shown, which is bundled whether or not it names that. */
  spans?: Span[];
}

const FILES_HEADING = '# Files, with line numbers as they were before any change';

export function surveyStep({ steps, base, setup, lineUp, description }: Subject): AgentStep<Survey> {
  return {
    ...reader('base', base, setup),
    ...lineUp.context_builder,
    ...steps.survey,
    role: 'context-builder',
    result: surveySchema,
    summarize: ({ files }) => plural(files.length, 'file'),
    prompt: () => description,
  };
}

export function bundleStep(subject: Subject, survey: Survey): CodeStep<string> {
  return {
    ...subject.steps.bundle,
    kind: 'code',
    result: z.string(),
    async perform(tools) {
      const notes = describeFindings(subject, survey);
      const chosen = survey.files.flatMap(({ file, lines }) => (lines ?? []).map((range) => ({ file, ...range })));
      const wanted = {
        files: survey.files.flatMap(({ file, lines }) => (lines?.length ? [] : file)),
        spans: [...chosen, ...(subject.spans ?? [])],
      };
      const budget = Math.max(0, subject.lineUp.context_tokens - estimateTokens(notes));
      const files = await bundleFiles(await openRepository(tools.context), subject.base, wanted, budget);
      const shown = files.filter(({ form }) => form !== 'left out');
      const omitted = files.filter(({ form }) => form === 'left out');
      const document = composePrompt(
        notes,
        FILES_HEADING,
        ...shown.map(({ file, form, text }) =>
          quoted(form === 'whole' ? file : `${file} (${form} only)`, text, Infinity),
        ),
        quoted('Left out', omitted.map(({ file, text }) => `${file}: ${text}`).join('\n')),
      );
      writeAtomic(contextFile(tools), `${redact(document)}\n`);
      return `${shown.length} of ${plural(files.length, 'file')}, about ${estimateTokens(document)} tokens`;
    },
  };
}

export function contextFile({ folder }: Pick<Tools, 'folder'>): string {
  return path.join(folder, 'context.md');
}

/** The context is long, so put it last in a prompt. A continued conversation and the judge do without its files. */
export function readContext(tools: Pick<Tools, 'folder'>, { withFiles = true } = {}): string | undefined {
  const document = readText(contextFile(tools));
  return withFiles ? document : document?.split(`\n${FILES_HEADING}\n`)[0];
}

function describeFindings({ memories }: Subject, survey: Survey): string {
  const list = (items: string[] = []) => items.map((item) => `- ${item}`).join('\n');
  return composePrompt(
    quoted('Analysis', survey.analysis),
    quoted('Why these files', list(survey.files.map(({ file, why }) => `${file}: ${why}`))),
    quoted('Reproduction hints', list(survey.reproduction_hints), 2000),
    quoted('Where to investigate', list(survey.investigation_areas), 2000),
    quoted('What memory recalls', listMatches(memories?.matches ?? [])),
    quoted('What fixed it last time', memories?.known?.fix, 1000),
    quoted('Ruled out before', list(memories?.ruled_out), 2000),
  );
}
