import { labelsIn } from '../../runs/flow.js';

/** The steps of an assessment. Each domain is a lane. */
export const STEPS = {
  recall: labelsIn('recall')('recall', 'Recall past incidents'),
  assess: (domain: string) => labelsIn('assess')(`assess-${domain}`, `Assess: ${domain}`, domain),
  citations: (domain: string) => labelsIn('merge')(`citations-${domain}`, `Check citations: ${domain}`, domain),
};
