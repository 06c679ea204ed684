import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { parseJson } from '../../system/files.js';

type Commands = ProtocolMapping.Commands;

/** Carries whole protocol messages to and from the peer, which is a browser. */
export interface Transport {
  write(message: string): void;
  /** Ends when the peer has gone. */
  messages: AsyncIterable<string>;
  /** Ends the peer if it is still there, and returns its last words for an error message. */
  close(): Promise<string>;
}

export interface DevTools {
  send<M extends keyof Commands>(method: M, ...params: Commands[M]['paramsType']): Promise<Commands[M]['returnType']>;
  events: EventEmitter<ProtocolMapping.Events>;
  /** Sends all later commands to this attached target. */
  useSession(sessionId: string): void;
}

type Message = { id?: number; method?: string; params?: unknown; result?: unknown; error?: { message: string } };

/** A client of the DevTools protocol. It trusts the peer to keep to the protocol's published types. */
export function connectDevTools(transport: Transport): DevTools {
  const events = new EventEmitter();
  const pending = new Map<number, (answer: Message) => void>();
  let [lastId, sessionId] = [0, undefined as string | undefined];
  const gone = (async (): Promise<Message> => {
    for await (const text of transport.messages) {
      const message = (parseJson(text) ?? {}) as Message;
      if (message.id) pending.get(message.id)?.(message);
      else if (message.method) events.emit(message.method, message.params);
    }
    return { error: { message: await transport.close() } };
  })();
  return {
    events: events as DevTools['events'],
    useSession(id) {
      sessionId = id;
    },
    async send(method, ...[params]) {
      const id = ++lastId;
      const answered = new Promise<Message>((resolve) => pending.set(id, resolve));
      transport.write(JSON.stringify({ id, method, params, sessionId }));
      const { error, result } = await Promise.race([answered, gone]);
      pending.delete(id);
      if (error) throw new Error(`${method}: ${error.message}`);
      return result as never;
    },
  };
}
