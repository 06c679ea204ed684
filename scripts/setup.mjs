// Installs what the tests need, once for each state of the lock files.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

install('.', 'pnpm-lock.yaml', 'npx --yes pnpm@10 install --frozen-lockfile');
install('test/hosts', 'package-lock.json', 'npm ci');
install('test/runners', 'package-lock.json', 'npm ci');

function install(folder, lockFile, command) {
  const lock = readFileSync(join(folder, lockFile), 'utf8');
  const receipt = join(folder, 'node_modules', '.installed-lock');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === lock) return;
  execSync(command, { cwd: folder, stdio: 'inherit', env: { ...process.env, CI: 'true' } });
  writeFileSync(receipt, lock);
}
