import { expect, test } from 'vitest';
import { redact, redactDeep } from '../../src/system/redact.js';

const SECRET = 'Zx81kQpLm402VbnTr77YwAc9';

test.each([
  `connect postgres://app:${SECRET}@db.internal:5432/shop`,
  `redis://:${SECRET}@cache:6379`,
  `Authorization: Bearer ${SECRET}`,
  `{"authorization":"Basic ${SECRET}"}`,
  `x-api-key: ${SECRET}`,
  `Cookie: session=${SECRET}; theme=dark`,
  `GET /callback?access_token=${SECRET}&state=1`,
  `DB_PASSWORD=${SECRET}`,
  `export AWS_SECRET_ACCESS_KEY="${SECRET}"`,
  `{ apiKey: '${SECRET}' }`,
  `{\\"client_secret\\": \\"${SECRET}\\"}`,
  `mysql --password=${SECRET}`,
  `curl -u admin:${SECRET} localhost`,
  `key sk-ant-api03-${SECRET} was refused`,
  `ghp_${SECRET}${SECRET}`,
  `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.${SECRET}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${SECRET}\n${SECRET}==\n-----END RSA PRIVATE KEY-----`,
  `-----BEGIN OPENSSH PRIVATE KEY-----\r\n${SECRET}`,
  `STRIPE_KEY=${SECRET}`,
  `const apiKey: string = "${SECRET}";`,
  `SECRET_KEY = b'${SECRET}'`,
  `os.environ["API_KEY"] = "${SECRET}"`,
  `{ user: 'a', pass: '${SECRET}' }`,
  `<password>${SECRET}</password>`,
  `define('DB_PASSWORD', '${SECRET}');`,
  `postgres://app:${SECRET}/x@db/app`,
  `root:${SECRET}@tcp(db:3306)/app`,
  `git+https://${SECRET}:x-oauth-basic@example.com/a.git`,
  `mysql -u root -p${SECRET} shop`,
  `'set-cookie': [ 'sid=${SECRET}; Path=/' ]`,
  `- name: DB_PASSWORD\n  value: ${SECRET}`,
  `kind: Secret\ndata:\n  url: ${SECRET}\n`,
  `app | -----BEGIN RSA PRIVATE KEY-----\napp | MIIE${SECRET}\napp | -----END RSA PRIVATE KEY-----`,
  `https://hooks.slack.com/services/T01/B02/${SECRET}`,
])('removes the secret from %s, and twice is the same as once', (text) => {
  expect(redact(text)).not.toContain(SECRET);
  expect(redact(text)).toContain('[REDACTED]');
  expect(redact(redact(text))).toBe(redact(text));
});

test.each([
  'const token = getToken(request);',
  'password: process.env.DB_PASSWORD',
  'if (user.password === undefined) throw new Error("password is required")',
  "SyntaxError: Unexpected token: 'else'",
  'max_tokens: 4096',
  'http://localhost:3000/users/@me',
  'Authorization header is missing',
  'commit 3711b7f0c2d94a6e8b5f1a7c9d0e2f4a6b8c0d1e',
  'apiKey: string;',
  'connect(user=user, password=db_password)',
  'fetch(url, { credentials: "include" })',
  'fn parse(token: &Token)',
  'const PASSWORD_FIELD = "password";',
  'cache_key: 9f86d081884c7d659a2feaa0c55ad015',
  'npm_config_registry_override_value=1',
  'mkdir -p build/output',
  'if (text.startsWith("-----BEGIN PRIVATE KEY-----")) return;',
])('leaves %s as it is', (text) => {
  expect(redact(text)).toBe(text);
});

test('removes the whole value of a field that names a secret, at any depth', () => {
  expect(redactDeep({ env: [{ password: 'hunter', port: '5432' }] })).toEqual({
    env: [{ password: '[REDACTED]', port: '5432' }],
  });
});

test("keeps a parser's token and an empty value, and still no credential", () => {
  const kept = [
    { token: "<Keyword 'GO'>" },
    { token: "Token { type: 'comma' }" },
    { token: "'('" },
    { password: 'None' },
  ];
  expect(redactDeep(kept)).toEqual(kept);
  const gone = [
    { token: 'abc123' },
    { token: `'${SECRET}'` },
    { token: `{"password":"${SECRET}"}` },
    { password: "'x'" },
  ];
  expect(JSON.stringify(redactDeep(gone))).not.toMatch(new RegExp(`abc123|${SECRET}|'x'`));
});

test('removes a password that is only a word', () => {
  expect(redact('host=db password=opensesame! port=5432')).toBe('host=db password=[REDACTED] port=5432');
});
