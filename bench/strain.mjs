// Checks that nothing acknowledged is lost under strain.   node bench/strain.mjs [--writers 32] [--kills 200]
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, HOOK, makeScratch } from './scratch.mjs';
import { seeded, syntheticIncident } from './synthetic.mjs';

const { values } = parseArgs({
  options: { writers: { type: 'string', default: '32' }, kills: { type: 'string', default: '200' } },
});
const NOBODY = 65_534;
const random = seeded(1);

const TRIALS = {
  async 'writers beside readers and rebuilds'(trial) {
    let isWriting = true;
    const others = [['search', 'timeout'], ['status'], ['rebuild-index']].map(async (args) => {
      while (isWriting) await trial.succeed(args);
    });
    const write = async () => {
      for (let count = 0; count < 10; count++) check((await trial.store()).code === 0, 'a writer failed');
    };
    await Promise.all(Array.from({ length: Number(values.writers) }, write));
    isWriting = false;
    await Promise.all(others);
  },

  async 'kills at random moments'(trial) {
    const commands = [
      (options) => trial.store(options),
      (options) => trial.store(options),
      (options) => trial.run(['status'], options),
      (options) => trial.run(['rebuild-index'], options),
    ];
    let kills = 0;
    for (let round = 0; kills < Number(values.kills); round++) {
      const command = commands[round % commands.length];
      await trial.store();
      const { ms } = await command();
      await trial.store();
      // Node's own start touches nothing, so the kill falls in the later part.
      if ((await command({ killAfter: ms * (0.45 + 0.55 * random()) })).signal) kills++;
      await trial.succeed(['search', 'timeout']);
    }
    return `${kills} kills`;
  },

  async 'a full disk'(trial) {
    fs.mkdirSync(trial.folder, { recursive: true });
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=600k', 'tmpfs', trial.folder]).status !== 0)
      return 'SKIPPED: it needs the right to mount a small tmpfs';
    try {
      let result;
      do result = await trial.store();
      while (result.code === 0 && (random() > 0.1 || (await trial.succeed(['status']))));
      check(result.code === 1 && /Free some disk space/.test(result.stderr), `a full disk gave: ${result.stderr}`);
      await trial.verify();
      spawnSync('mount', ['-o', 'remount,size=20m', trial.folder]);
      check((await trial.store()).code === 0, 'storing failed after space was freed');
      await trial.verify();
      return `${trial.acknowledged.splice(0).length} stored on it`;
    } finally {
      spawnSync('umount', [trial.folder]);
    }
  },

  async 'a read-only store'(trial) {
    for (let count = 0; count < 5; count++) await trial.store();
    // Root may write anywhere, so it hands over to an ordinary user, with a copy of the bundle that this user can read.
    if (process.getuid?.() === 0) trial.becomeNobody();
    spawnSync('chmod', ['-R', 'a-w', trial.folder]);
    try {
      const { code, stderr } = await trial.store();
      check(code === 1 && /permissions/.test(stderr), `a read-only store gave: ${stderr}`);
      await trial.verify();
    } finally {
      spawnSync('chmod', ['-R', 'u+w', trial.folder]);
    }
  },

  async 'stale locks'(trial) {
    const long = new Date(Date.now() - 3_600_000);
    await trial.store();
    const namespace = fs.existsSync('/proc/self/ns/pid') ? fs.readlinkSync('/proc/self/ns/pid').replace(/\D/g, '') : '';
    // A dead holder, a live process that got a dead holder's id, a holder that was killed before it wrote its id, and
    // one from before the clock was set back.
    for (const [holder, time] of [
      [spawnSync('true').pid, new Date()],
      [process.pid, long],
      [undefined, new Date()],
      [undefined, new Date(Date.now() + 3_600_000)],
    ]) {
      for (const lock of ['write-lock', 'index-lock'].map((name) => path.join(trial.folder, '.cache', name))) {
        fs.mkdirSync(path.join(lock, 'held'), { recursive: true });
        if (holder) fs.writeFileSync(path.join(lock, `${holder}@${namespace}@stale`), '');
        fs.utimesSync(path.join(lock, 'held'), time, time);
      }
      check((await trial.store()).code === 0, 'a stale lock stopped a writer');
      await trial.verify();
    }
  },
};

for (const [name, strain] of Object.entries(TRIALS)) {
  const scratch = makeScratch();
  try {
    const trial = makeTrial(scratch);
    const note = await strain(trial);
    if (trial.acknowledged.length > 0) await trial.verify();
    console.log(
      `ok    ${name}: ${[note, trial.acknowledged.length > 0 && `all ${trial.acknowledged.length} acknowledged incidents found`].filter(Boolean).join(', ')}`,
    );
  } catch (error) {
    console.log(`FAIL  ${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    scratch.remove();
  }
}

function makeTrial({ root, cwd, env, store: folder }) {
  const acknowledged = [];
  let user = { cli: CLI, hook: HOOK };
  let next = 0;
  const start = (args, { input = '', killAfter } = {}) => {
    const began = performance.now();
    const child = spawn(process.execPath, args, { cwd, env, uid: user.uid });
    const timer = killAfter && setTimeout(() => child.kill('SIGKILL'), killAfter);
    child.stdin.on('error', () => {}).end(input);
    const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal })));
    return Promise.all([child.stdout.toArray(), child.stderr.toArray(), ended]).then(([stdout, stderr, ending]) => {
      clearTimeout(timer);
      return {
        ...ending,
        stdout: Buffer.concat(stdout).toString(),
        stderr: stderr.join(''),
        ms: performance.now() - began,
      };
    });
  };
  const run = (args, options) => start([user.cli, ...args, '--json'], options);
  const succeed = async (args, options) => {
    const { code, stdout, stderr } = await run(args, options);
    check(code === 0 && !/warning/.test(stderr), `${args[0]} gave ${code}: ${stderr}`);
    return JSON.parse(stdout);
  };
  return {
    folder,
    acknowledged,
    run,
    succeed,
    async store(options) {
      const incident = syntheticIncident(next++);
      const result = await run(['store', '-'], { ...options, input: JSON.stringify(incident) });
      const id = /INC_\w+/.exec(result.stdout)?.[0];
      if (id) acknowledged.push({ id, symptom: incident.symptom });
      return result;
    },
    /** Without a rebuild, every acknowledged incident is listed, the latest are found by search, and a hook answers. */
    async verify() {
      const listed = new Set((await succeed(['list', '--limit', '1000000'])).incidents.map(({ id }) => id));
      for (const { id } of acknowledged) check(listed.has(id), `${id} was lost`);
      for (const { id, symptom } of acknowledged.slice(-10))
        check((await succeed(['search', '-'], { input: symptom })).matches[0]?.id === id, `${id} is not found`);
      const hook = await start([user.hook], { input: JSON.stringify({ hook_event_name: 'SessionStart', cwd }) });
      check(
        hook.code === 0 && hook.stdout.includes(`${listed.size} past incident`),
        `the hook gave: ${hook.stdout}${hook.stderr}`,
      );
    },
    becomeNobody() {
      fs.cpSync(path.dirname(CLI), path.join(root, 'dist'), { recursive: true });
      spawnSync('chown', ['-R', String(NOBODY), root]);
      user = { uid: NOBODY, cli: path.join(root, 'dist/cli.js'), hook: path.join(root, 'dist/hook.js') };
    },
  };
}

function check(isTrue, problem) {
  if (!isTrue) throw new Error(problem);
}
