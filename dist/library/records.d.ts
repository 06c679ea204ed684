import type { Failure } from '../failure/types.js';
export type { Failure, Frame, ReportedError } from '../failure/types.js';
export interface RootCause {
    description: string;
    category: string;
    /** From 0 to 1. */
    confidence: number;
    file?: string;
    line_range?: number[];
    code_snippet?: string;
}
export interface FileChange {
    file: string;
    lines_changed: number;
    /** `add`, `modify`, `delete` or `refactor`. */
    change_type: string;
    summary: string;
}
export interface Fix {
    approach: string;
    changes: FileChange[];
    pattern_used?: string;
    /** In minutes. */
    time_to_fix?: number;
}
/** What somebody reported. What the prover saw is in `Incident.proof`. */
export interface Verification {
    status: 'verified' | 'partial' | 'unverified';
    regression_tests_passed: boolean;
    user_journey_tested: boolean;
    success_criteria_met: boolean;
    tests_run?: string[];
}
export interface QualityGates {
    guardian_validated: boolean;
    tested_e2e: boolean;
    tested_from_ui: boolean;
    security_reviewed: boolean;
    architect_reviewed: boolean;
}
/** Something that a reader of a verdict should know, though it did not decide the verdict. */
export interface ProofWarning {
    rule: string;
    message: string;
    file?: string;
    line?: number;
}
export interface Proof {
    command: string;
    setup?: string;
    suite?: string;
    /** One sentence on what the suite ran. */
    suite_summary?: string;
    commit: string | null;
    before: {
        runs: number;
        failures: number;
    };
    after: {
        runs: number;
        failures: number;
    };
    test_changes_accepted: boolean;
    /** Where the user was asked about those changes, if they were: `terminal` or `host`. */
    test_changes_consent?: string;
    warnings?: ProofWarning[];
    patch: string;
    /** The changed files that the patch does not hold, and why. */
    left_out?: {
        file: string;
        reason: string;
    }[];
    proven_at: number;
}
export interface Incident {
    incident_id: string;
    /** Unix milliseconds. */
    timestamp: number;
    symptom: string;
    root_cause: RootCause;
    fix: Fix;
    verification: Verification;
    tags: string[];
    files_changed: string[];
    quality_gates: QualityGates;
    completeness: {
        symptom: boolean;
        root_cause: boolean;
        fix: boolean;
        verification: boolean;
        quality_score: number;
    };
    quality_score?: number;
    session_id?: string;
    agent_used?: string;
    pattern_id?: string;
    /** Only on search results. */
    similarity_score?: number;
    failure?: Failure;
    ruled_out?: string[];
    /** The tests that a mined commit added or changed, each as `file: group > name`. */
    tests_added?: string[];
    tests_changed?: string[];
    /** Why `mine --prove` could not prove it. */
    not_proven?: {
        reason: string;
        command: string;
    };
    proof?: Proof;
    /** A secret was removed from the patch, which therefore cannot be applied. */
    patch_redacted?: boolean;
}
/** Any part of the full record, or the short form with plain strings. What is missing is filled in. */
export interface IncidentInput extends Partial<Omit<Incident, 'root_cause' | 'fix' | 'verification' | 'quality_gates' | 'completeness'>> {
    root_cause?: string | Partial<RootCause>;
    fix?: string | (Partial<Omit<Fix, 'changes'>> & {
        changes?: Partial<FileChange>[];
    });
    verification?: Partial<Verification>;
    quality_gates?: Partial<QualityGates>;
    completeness?: Partial<Incident['completeness']>;
    category?: string;
    verified?: boolean;
}
export interface Pattern {
    pattern_id: string;
    name: string;
    description: string;
    detection_signature: string[];
    applicable_to: string[];
    solution_template: string;
    code_example?: string;
    tags: string[];
    related_patterns: string[];
    caveats?: string[];
    usage_history: {
        total_uses: number;
        successful_uses: number;
        by_agent: Record<string, number>;
        recent_incidents: string[];
    };
    success_rate: number;
    last_used: number;
    incident_ids?: string[];
}
export type SearchVerdict = 'KNOWN_FIX' | 'LIKELY_MATCH' | 'WEAK_SIGNAL' | 'NO_MATCH';
export interface VerdictOutcome {
    incident_id: string;
    outcome: 'worked' | 'failed' | 'modified';
    recorded_at: number;
    verdict_given?: string;
    notes?: string;
    session_id?: string;
}
