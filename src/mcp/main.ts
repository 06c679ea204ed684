import path from 'node:path';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { makeContext } from '../system/context.js';
import { errorMessage } from '../system/errors.js';
import { oneLine } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';
import { correctProtocol } from './protocol.js';
import { makeServer } from './server.js';

/** The SDK stops reading for good after a message beyond its limit, which is 10 MB unless it is given one. */
const MESSAGE_LIMIT = 256 * MEGABYTE;

const server = makeServer(makeContext({ cwd: process.cwd(), env: process.env, packageRoot: path.dirname(__dirname) }));
server.server.onerror = (error) => console.error(`dejabug: ${oneLine(errorMessage(error), 300)}`);
// The host has gone. Calls under way still finish their writes, and then nothing keeps the process alive.
process.stdout.on('error', () => process.stdin.destroy());
server.connect(
  correctProtocol(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MESSAGE_LIMIT })),
);
