import type { Operation } from '../model.js';

export interface Request {
  method?: string;
  url: string;
  status?: number;
  statusText?: string;
  /** Why no response came. Empty when the format gives no reason. */
  failure?: string;
  start?: number;
  end?: number;
  page?: string;
}

/** A page cancels requests whenever it navigates, and an extension blocks them. Neither is a fault of the app. */
const CANCELLED = /ERR_ABORTED|NS_BINDING_ABORTED|ERR_BLOCKED_BY_CLIENT|\bcancell?ed\b/i;
/** The browser asks for these on its own. */
const UNASKED = /\/(?:favicon\.ico|apple-touch-icon[\w-]*\.png|\.well-known\/appspecific\/.*)$/;

/** A request that a browser made. */
export function browserRequest({ method, url, status, statusText, failure, start, end, page }: Request): Operation {
  const { host, path } = splitUrl(url);
  const httpStatus = status !== undefined && status > 0 ? status : null;
  const isRefused = httpStatus !== null && httpStatus >= 400;
  const isBroken = failure !== undefined && !CANCELLED.test(failure);
  const message = isRefused ? `HTTP ${status} ${statusText ?? ''}`.trim() : failure || 'The request got no response';
  return {
    trace: page ?? 'page',
    name: method ? `${method} ${path}` : path,
    // A WebSocket stays open on purpose.
    kind: status === 101 ? 'wait' : 'request',
    service: host,
    start,
    end,
    httpStatus,
    error: (isRefused || isBroken) && !UNASKED.test(path) ? { message } : undefined,
  };
}

/** A URL's host and path. Credentials, the query and the fragment are left behind. */
export function splitUrl(url: string): { host: string | undefined; path: string } {
  if (/^(?:data|blob):/.test(url)) return { host: undefined, path: `${url.slice(0, 5)}…` };
  const [, authority, path] = /^(?:[a-z][\w+.-]{0,30}:\/\/([^/?#]*))?([^?#;]*)/i.exec(url) ?? [];
  return { host: authority?.slice(authority.lastIndexOf('@') + 1), path: path || '/' };
}
