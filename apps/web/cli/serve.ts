import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const advice = 'Choose another with --port N, or let --port 0 pick one.';
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is already in use. ${advice}`);
  if (error.code === 'EACCES') return new Error(`Port ${port} needs more rights. ${advice}`);
  return new Error(`Cannot listen on port ${port}: ${error.message}`);
}

/** Serves a folder on loopback. It rejects with an error whose message is fit to show. */
export function serveGame(folder: string, port: number): Promise<{ server: Server; url: string }> {
  // `dev` reads the folder on each request, so a rebuild needs no restart.
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a range that runs backwards. The files are small, and HTTP lets a server send one whole.
    delete request.headers.range;
    serveFile(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(explain(error, port)));
    server.listen(port, LOOPBACK, () => {
      const address = server.address();
      const actual = address && typeof address === 'object' ? address.port : port;
      resolve({ server, url: `http://${LOOPBACK}:${actual}/` });
    });
  });
}
