/** A problem that the user can mend. The message names the cause and `remedy` says what to do. */
export class DejabugError extends Error {
  override readonly name: string = 'DejabugError';

  constructor(
    message: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The command line itself is wrong, which is exit code 2. */
export class UsageError extends DejabugError {
  override readonly name = 'UsageError';
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export const NO_ACCESS =
  'Check its permissions. Inside a sandbox, approve this command to run with write access there.';
const REMEDIES = new Map([
  ['ENOSPC', 'Free some disk space and try again.'],
  ['EDQUOT', 'Free some of your disk quota and try again.'],
  ['EACCES', NO_ACCESS],
  ['EPERM', NO_ACCESS],
  ['EROFS', NO_ACCESS],
  ['ENOENT', 'Check the path.'],
  ['EISDIR', 'Name a file, not a folder.'],
  ['ENOTDIR', 'A file stands where a folder is needed. Move it away, or name another path.'],
  ['EEXIST', 'A file stands where a folder is needed. Move it away, or name another path.'],
]);

/** Converts a system error that the user can mend, such as a full disk. Returns nothing for a bug of ours. */
export function asExpected(error: unknown): DejabugError | undefined {
  if (error instanceof DejabugError) return error;
  const remedy = REMEDIES.get(errorCode(error) ?? '');
  return remedy ? new DejabugError(errorMessage(error), remedy, { cause: error }) : undefined;
}

/** For a `catch`: returns an error that the user can mend, and rethrows any other. */
export function expectedOrThrow(error: unknown): DejabugError {
  const expected = asExpected(error);
  if (expected) return expected;
  throw error;
}
