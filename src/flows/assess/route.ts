import type { TraceSummary } from '../../evidence/traces/summary/schema.js';
import type { Failure } from '../../failure/types.js';

/** In the order that settles a tie: a fault lower in the stack also shows in the layers above it. */
const SPECIALTIES = ['database', 'api', 'frontend', 'performance'] as const;
type Specialty = (typeof SPECIALTIES)[number];
export const DOMAINS = [...SPECIALTIES, 'general'] as const;
export type Domain = (typeof DOMAINS)[number];

export interface Route {
  domain: Domain;
  /** What pointed to it. Empty when nothing fitted and every domain is asked. */
  signs: string[];
}

const GENERAL: Route = { domain: 'general', signs: [] };

const WORDS: Record<Specialty, string> = {
  database:
    'connection, constraint, database, db, deadlock, foreign key, index, indexes, migration, mongodb, mongo, mysql, pool, postgres, postgresql, prisma, query, queries, schema, slow query, sql, timeout, transaction, sqlite, redis, orm, sequelize, typeorm, drizzle, sqlalchemy, duplicate key, rollback, replica, n+1',
  api: '400, 401, 403, 404, 409, 422, 429, 500, 502, 503, 504, api, auth, authentication, unauthorized, forbidden, login, oauth, axios, body, cors, endpoint, fetch, graphql, grpc, header, http, jwt, middleware, payload, request, response, rest, route, session, token, webhook, cookie, rate limit, econnrefused, econnreset',
  frontend:
    'browser, client, component, context, css, dom, hook, hydration, infinite loop, props, react, redux, render, rendered, rendering, rerender, re-render, state, style, ui, useeffect, usestate, zustand, vue, svelte, angular, button, click, modal, layout, flicker, blank page, page, screen, safari, frontend',
  performance:
    'async, blocking, bottleneck, bundle, cache, cpu, freeze, frozen, hang, hanging, lag, laggy, latency, leak, leaking, load time, memory, n+1, optimization, performance, slow, slower, slowly, timeout, timed out, times out, unresponsive, oom, heap, throughput, p95, p99',
};

/** Error types and the files in a stack, which are not words. */
const CODE: Record<Specialty, RegExp> = {
  database:
    /Prisma|Sequelize|Mongo|SQL|QueryFailed|(?:Integrity|Operational|Database)Error|ActiveRecord|\/(?:pg|pg-pool|mysql2?|knex|typeorm|psycopg\d?|sqlalchemy|db|migrations)\//,
  api: /Axios|HTTP\w*(?:Error|Exception)|JsonWebToken|\/(?:express|fastify|koa|flask|fastapi|undici|api|routes|controllers|middleware)\//,
  frontend: /DOMException|ChunkLoad|\.(?:[jt]sx|vue|svelte)$|\/(?:react-dom|components)\//m,
  performance: /Timeout|OutOfMemory|MemoryError/,
};

const DURATION =
  /\b(?:takes?|took|taking) (?:\w+ ){0,2}(?:[\d.]+ ?(?:m?s|secs?|mins?)|seconds|minutes|forever|ages|long)\b/i;
/** A name as only code writes it: `gray_product`, `parseDocument`, `GetIP` or `reverse()`. */
const IDENTIFIER = /\b(?:[a-z]+(?:_[a-z\d]+)+|[A-Za-z][a-z]+[A-Z]\w+)\b|\b\w+\(\)/;
const BROWSER_FORMAT = /^(?:playwright|console|chrome)/;
const STACK_LINE = /^[ \t]*(?:at |File ").*$/gm;

/**
 * The domains that a symptom, its failure and a trace point to, strongest first. When nothing does, a symptom that names
 * code goes to the general assessor, since every specialist would read that same code. Any other goes to all of them.
 */
export function route(given: { symptom: string; failure?: Failure; trace?: TraceSummary }): Route[] {
  const { symptom, failure, trace } = given;
  const errors = [...(failure ? [failure] : []), ...(trace?.errors.slice(0, 5) ?? [])].flatMap((it) => [
    it,
    ...it.causes,
  ]);
  const prose = [symptom.replace(STACK_LINE, ''), ...errors.map(({ message }) => message)].join('\n');
  const code = errors.flatMap(({ error_type, frames }) => [
    error_type,
    ...frames.slice(0, 5).map(({ file }) => `/${file}`),
  ]);
  const routes = SPECIALTIES.map((domain) => {
    const inCode = CODE[domain].exec(code.join('\n')) ?? [];
    const duration = (domain === 'performance' && DURATION.exec(prose)) || [];
    return {
      domain,
      signs: [...wordsFor(domain, prose), ...duration, ...inCode, ...(trace ? traceSigns(domain, trace) : [])],
    };
  });
  const fitting = routes.filter(({ signs }) => signs.length > 0);
  if (fitting.length > 0) return fitting.sort((a, b) => b.signs.length - a.signs.length);
  const [name] = IDENTIFIER.exec(prose) ?? [];
  return name ? [{ ...GENERAL, signs: [name] }] : [...routes, GENERAL];
}

/** Who follows when these assessors find no likely cause: the general one after specialists, and the reverse. */
export function widen(routes: Route[]): Route[] {
  if (!routes.some(({ domain }) => domain === GENERAL.domain)) return [GENERAL];
  return routes.length === 1 ? SPECIALTIES.map((domain) => ({ domain, signs: [] })) : [];
}

/** The domain's words that a text holds whole, or as a plural. "build" is no "ui", and `index.js` is no index. */
export function wordsFor(domain: Specialty, text: string): string[] {
  const tokens = text.toLowerCase().match(/n\+1|re-render|[\p{L}\d_]+(?:\.[a-z]{1,4}\b)?(?::\d+)*/gu) ?? [];
  const spaced = ` ${tokens.join(' ')} `;
  return WORDS[domain].split(', ').filter((word) => spaced.includes(` ${word} `) || spaced.includes(` ${word}s `));
}

function traceSigns(domain: Specialty, { errors, slow, repeated, formats }: TraceSummary): string[] {
  const kinds = new Set([
    ...errors.map(({ operation_kind }) => operation_kind),
    ...[...slow, ...repeated].map(({ kind }) => kind),
  ]);
  const isInPage = formats.some((format) => BROWSER_FORMAT.test(format));
  const found: Record<Specialty, string | false> = {
    database: kinds.has('database') && 'queries in the trace',
    api: (kinds.has('request') || kinds.has('server')) && 'requests in the trace',
    frontend:
      (kinds.has('script') || (isInPage && errors.some(({ operation_kind }) => operation_kind !== 'request'))) &&
      'page faults in the trace',
    performance: slow.length + repeated.length > 0 && 'slow or repeated work in the trace',
  };
  return found[domain] ? [found[domain]] : [];
}
