export interface MemoryConfig {
    storageMode: 'local' | 'shared';
    /** The store's folder. It wins over the mode. */
    memoryPath: string;
    /** Has no effect: nothing is mined unless it is asked for. */
    autoMine: boolean;
    defaultSimilarityThreshold: number;
    defaultMaxResults: number;
    /** A folder of the project, instead of the working folder. */
    projectDir?: string;
    /** Receives problems that do not stop a call, such as a damaged record. The library itself prints nothing. */
    onWarning?(message: string): void;
}
export type ConfigOption = Partial<MemoryConfig>;
export interface MemoryPaths {
    root: string;
    incidents: string;
    patterns: string;
    sessions: string;
}
export interface RetrievalOptions {
    /** The least confidence of a match, from 0 to 1. */
    similarity_threshold?: number;
    max_results?: number;
    /** Has no effect: an old fix for the same failure is as good as a new one. */
    temporal_preference?: number;
    memoryConfig?: ConfigOption;
}
