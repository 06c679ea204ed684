// How output reaches a search: as printed, or behind the line prefixes of the programs that carried it.

const prefixed = (prefixOf) => (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line, at) => prefixOf({ line, at, time: `05:06:${String(at % 60).padStart(2, '0')}` }) + line)
    .join('\n');

export const FORMS = {
  'as printed': (text) => text,
  'CI time and task': prefixed(({ at, time }) => `2026-03-04T${time}.${1234567 + at}Z @acme/web:check: `),
  container: prefixed(() => 'web-1  | '),
  'system log': prefixed(({ time }) => `Mar 04 ${time} host7 runner[4415]: `),
  'quoted from a page': (text) =>
    prefixed(() => '> ')(text)
      .replaceAll(' ', '\u00a0')
      .replaceAll('\n', '\r\n'),
  Heroku: prefixed(({ at, time }) => `2026-03-04T${time}.${167220 + at}+00:00 app[web.1]: `),
  Logplex: prefixed(({ line, time }) => `${94 + line.length} <190>1 2026-03-04T${time}.410298+00:00 app web.1 - - `),
  logcat: prefixed(({ time }) => `03-04 ${time}.123  4415  4415 E AndroidRuntime: `),
  'logcat, brief': prefixed(() => 'E/flutter ( 4415): '),
  pm2: prefixed(() => '0|api      | '),
  kubectl: prefixed(() => '[pod/web-7d9f8b6c5-x2x9k/app] '),
  stern: prefixed(() => 'web-7d9f8b6c5-x2x9k app '),
  'Cloud Build': prefixed(() => 'Step #2 - "test": '),
  TeamCity: prefixed(({ line, time }) => `[${time}]${/error/i.test(line) ? 'W' : ' '}:\t [Step 2/3] `),
  'gh run view': prefixed(
    ({ at, time }) => `test (ubuntu-latest, 20)\tRun npm test\t2026-03-04T${time}.${1234567 + at}Z `,
  ),
  Nix: prefixed(() => 'acme-web> '),
  Vagrant: prefixed(() => '    default: '),
  Ant: prefixed(() => '     [exec] '),
  Netlify: prefixed(({ time }) => `${time.slice(1)} PM: `),
  Fly: prefixed(({ time }) => `2026-03-04T${time}Z app[148e21ea] ams [info]`),
  Drone: prefixed(({ at }) => `[test:L${at + 8}:${at >> 2}s] `),
  'numbered lines': prefixed(({ at }) => `${String(at + 1).padStart(6)}\t`),
  'code comment': prefixed(() => '// '),
  Ray: prefixed(() => '(Worker pid=4415, ip=10.0.3.7) '),
  Airflow: prefixed(({ time }) => `[2026-03-04, ${time} UTC] {subprocess.py:93} INFO - `),
  'Japanese date': prefixed(({ time }) => `2026年3月4日 ${time} 情報： `),
  'double spaced': (text) => FORMS.Heroku(text).replaceAll('\n', '\n\n'),
  'git push': prefixed(() => 'remote:        '),
  Terraform: prefixed(() => 'null_resource.check (local-exec): '),
  'Cloud Foundry': prefixed(({ time }) => `   2026-03-04T${time}.12+0000 [APP/PROC/WEB/0] ERR `),
  'Open MPI': prefixed(() => '[1,0]<stderr>:'),
  'kernel log': prefixed(({ at }) => `[${(98.5 + at / 3).toFixed(6).padStart(12)}] cloud-init[1021]: `),
  Lambda: prefixed(({ time }) => `2026-03-04T${time}.123Z\t3f2b8c1e-9a4d-4e7b-b1c2-5d6e7f8a9b0c\tERROR\t`),
  Apache: prefixed(
    ({ time }) => `[Wed Mar 04 ${time}.123456 2026] [wsgi:error] [pid 4415:tid 1401] [client 10.0.3.7:5121] `,
  ),
  GitLab: prefixed(({ at, time }) => `2026-03-04T${time}.${123456 + at}Z 01${at % 3 ? 'O' : 'E'} `),
  Yocto: prefixed(() => '| '),
  Salt: prefixed(({ time }) => `Wednesday, March 4, 2026 ${time} web-worker-3 ▸ `),
};
