import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { valueAt } from '../system/values.js';

/** Makes up for two habits of the SDK. Call it before the server connects to the transport. */
export function correctProtocol(transport: Transport): Transport {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => send(withoutDialect(message), options);
  // The SDK drops a line that it cannot read, and the client would wait for ever. JSON-RPC 2.0, section 5.1, asks for these.
  transport.onerror = (cause) => {
    const error =
      cause instanceof SyntaxError
        ? { code: ErrorCode.ParseError, message: 'Parse error: the line is not JSON' }
        : 'issues' in cause && {
            code: ErrorCode.InvalidRequest,
            message: 'Invalid request: not a JSON-RPC 2.0 message',
          };
    // JSON-RPC wants a null id here, for which the SDK's types have no room.
    if (error) void send({ jsonrpc: '2.0', id: null, error } as unknown as JSONRPCMessage);
  };
  return transport;
}

/**
 * The SDK marks each tool's schemas as draft-07, which some clients refuse. An unmarked schema is read as 2020-12, and
 * ours mean the same in both.
 */
function withoutDialect(message: JSONRPCMessage): JSONRPCMessage {
  const tools = valueAt(valueAt(message, 'result'), 'tools');
  for (const tool of Array.isArray(tools) ? tools : []) {
    delete tool.inputSchema?.$schema;
    delete tool.outputSchema?.$schema;
  }
  return message;
}
