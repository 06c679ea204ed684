import path from 'node:path';
import { locationProblem } from '../../agents/prompt.js';
import type { Tools } from '../../runs/flow.js';
import { toSlashes } from '../../system/paths.js';
import type { Assessment, CheckedAssessment } from './results.js';

/** Keeps the citations whose file and line exist, relative to the project, and the incidents that were really recalled. */
export function checkCitations(
  reply: Assessment,
  recalledIds: string[],
  { context, memory }: Tools,
): CheckedAssessment {
  const { root } = memory.project;
  const rejected: string[] = [];
  const causes = reply.causes.map((cause) => ({
    ...cause,
    evidence: cause.evidence.flatMap((citation) => {
      // An assessor works where the run was started, while a stack's paths begin at the project's root.
      const candidates = [context.cwd, root].map((base) => path.relative(root, path.resolve(base, citation.file)));
      const problems = candidates.map((file) => locationProblem(root, file, citation.line));
      const file = candidates[problems.indexOf(undefined)];
      if (file === undefined) rejected.push(problems[0] ?? citation.file);
      return file === undefined ? [] : [{ ...citation, file: toSlashes(file) }];
    }),
  }));
  const related_incidents = reply.related_incidents.filter((id) => recalledIds.includes(id));
  return { ...reply, causes, related_incidents, rejected };
}
