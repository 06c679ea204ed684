import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import { openRepository } from '../../../git/repository.js';
import type { Snapshot } from '../../../git/snapshot.js';
import type { AgentStep, CodeStep, Tools } from '../../../runs/flow.js';
import { readingWorkspace } from '../../../runs/workspaces.js';
import { readText, writeAtomic } from '../../../system/files.js';
import { redact } from '../../../system/redact.js';
import { estimateTokens, plural } from '../../../system/text.js';
import type { Memories } from '../../fix/results.js';
import type { LineUp } from '../line-up.js';
import { type Survey, surveySchema } from '../results.js';
import { bundleFiles } from './bundle.js';

/** What a context is built from. */
export interface Subject {
  /** Keeps the steps of several contexts in one run apart. */
  id: string;
  base: Snapshot;
  setup?: string;
  lineUp: LineUp;
  /** The part of a prompt that describes the bug. */
  description: string;
  memories?: Memories;
  /** Bundled even if the builder does not name them. */
  files?: string[];
}

const FILES_HEADING = '# Files, with line numbers as they were before any change';

/** For the agents that only read: the builder, the assessor and the judge. */
export function onBase(base: Snapshot, setup?: string): Pick<AgentStep<unknown>, 'kind' | 'access' | 'workspace'> {
  return { kind: 'agent', access: 'read', workspace: (tools) => readingWorkspace(tools, 'base', base, setup) };
}

export function surveyStep({ id, base, setup, lineUp, description }: Subject): AgentStep<Survey> {
  return {
    ...onBase(base, setup),
    ...lineUp.context_builder,
    id,
    title: 'Find the relevant files',
    phase: 'context',
    role: 'context-builder',
    result: surveySchema,
    summarize: ({ files }) => plural(files.length, 'file'),
    prompt: () => description,
  };
}

export function bundleStep(subject: Subject, survey: Survey): CodeStep<string> {
  return {
    kind: 'code',
    id: `${subject.id}-bundle`,
    title: 'Bundle the context',
    phase: 'context',
    result: z.string(),
    summarize: (summary) => summary,
    async perform(tools) {
      const notes = describeFindings(subject, survey);
      const names = [...survey.files.map(({ file }) => file), ...(subject.files ?? [])];
      const budget = Math.max(0, subject.lineUp.context_tokens - estimateTokens(notes));
      const files = await bundleFiles(await openRepository(tools.context), subject.base, names, budget);
      const shown = files.filter(({ form }) => form !== 'left out');
      const omitted = files.filter(({ form }) => form === 'left out');
      const document = composePrompt(
        notes,
        FILES_HEADING,
        ...shown.map(({ file, form, text }) =>
          quoted(form === 'whole' ? file : `${file} (outline only)`, text, Infinity),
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

/** It is long, so it ends a prompt. A conversation that goes on has seen the files, and the judge opens its own. */
export function readContext(tools: Pick<Tools, 'folder'>, { withFiles = true } = {}): string | undefined {
  const document = readText(contextFile(tools));
  return withFiles ? document : document?.split(`\n${FILES_HEADING}\n`)[0];
}

function describeFindings({ memories }: Subject, survey: Survey): string {
  const list = (items: string[] = []) => items.map((item) => `- ${item}`).join('\n');
  const recalled = memories?.matches.map(
    (match) => `${match.id} (${match.verdict}): ${match.one_liner} ${match.cause}`,
  );
  return composePrompt(
    quoted('Analysis', survey.analysis),
    quoted('Why these files', list(survey.files.map(({ file, why }) => `${file}: ${why}`))),
    quoted('Reproduction hints', list(survey.reproduction_hints), 2000),
    quoted('Where to investigate', list(survey.investigation_areas), 2000),
    quoted('What memory recalls', list(recalled)),
    quoted('What fixed it last time', memories?.known?.fix, 1000),
    quoted('Ruled out before', list(memories?.ruled_out), 2000),
  );
}
