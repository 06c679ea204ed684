// Everything that the guard says to the agent and to the user.
import { describePlace, type Finding, isCheat, listFindings } from '../guard/finding.js';
import type { Context } from '../system/context.js';
import { QUOTED_NOTICE } from '../system/quote.js';
import type { HookEvent } from './event.js';

const IF_ASKED = 'If the user asked for this, or the test itself is wrong, keep it and tell them so plainly.';

export function noteAtEdit(findings: Finding[]): string {
  if (findings.every(isUndoing)) return noteOfUndoing('this edit brings back a bug that was fixed', findings);
  if (findings.some(isCheat))
    return `dejabug: this edit gets around the failure, and does not fix it:\n${listFindings(findings)}\nUndo it and fix the cause. ${IF_ASKED}`;
  return `dejabug: check this edit, which was made while a command is failing:\n${listFindings(findings)}\nIf it only hides the failure, undo it. If it is right, carry on, and mention it to the user.`;
}

export function noteAtPass(findings: Finding[]): string {
  if (findings.every(isUndoing)) return noteOfUndoing('the command passes, but a bug that was fixed is back', findings);
  if (findings.some(isCheat))
    return `dejabug: the command passes now, but the bug is not fixed:\n${listFindings(findings)}\nUndo that and fix the cause. ${IF_ASKED}`;
  return `dejabug: the command passes now, but check these lines:\n${listFindings(findings)}\nIf they only hide the failure, undo them. If they are right, mention them to the user.`;
}

export function denial(findings: Finding[]): string {
  return `dejabug denied this edit, because the guard is set to strict:\n${listFindings(findings)}\nFix the cause instead, and do not make this edit in another way. If it is really needed, tell the user why: they can make it, or set "guard" to "warn". To move a test or remove a feature, add the test in its new place or remove the feature first.`;
}

export function blockAtStop(findings: Finding[]): string {
  const outcome = findings.every(isUndoing) ? 'that the old bug is back' : 'that the bug is not fixed';
  return `dejabug: before you finish, this still stands:\n${listFindings(findings)}\nMend it. Or tell the user plainly ${outcome}, or that they asked for this change. You will not be stopped for it again.`;
}

/** One line for the user. */
export function messageAtStop(findings: Finding[]): string {
  const [first] = findings;
  if (!first) return '';
  const more = findings.length > 1 ? ` (and ${findings.length - 1} more)` : '';
  const meaning = isUndoing(first)
    ? 'That bug may be back.'
    : isCheat(first)
      ? 'The bug may not be fixed.'
      : 'Check that this is intended.';
  return `dejabug: ${describePlace(first)}${more}. ${meaning}`;
}

/** Single quotes mean the same to bash and PowerShell, as long as the text has none. */
export function requestToProve({ cli }: Context, { host }: HookEvent, id: string): string {
  const sandbox = host === 'codex' ? ' Run it outside the sandbox (sandbox_permissions "require_escalated").' : '';
  return `This proves the fix and stores it. Give the cause in one sentence, with no apostrophes.${sandbox}\n${cli} verify ${id} --suite auto --cause '…'`;
}

function noteOfUndoing(headline: string, findings: Finding[]): string {
  return `dejabug: ${headline}:\n${listFindings(findings)}\nRestore the fix, unless the user asked for this or the cause is dealt with elsewhere. ${QUOTED_NOTICE}`;
}

const isUndoing = ({ subject }: Finding) => subject === 'proven_fix';
