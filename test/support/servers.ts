// Real servers for tests, each a child process that listens on 127.0.0.1.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePorts(amount) {
  const servers = Array.from({ length: amount }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Servers that stop together. `signal` is aborted, with the end of its log, if one of them exits. */
export function serverGroup(spawnOptions) {
  const died = new AbortController();
  const running = [];
  return {
    signal: died.signal,
    start(program, args, stopSignal = 'KILL') {
      // The shell stops the server once its standard input closes, which happens even if this process is killed outright.
      const tether = `exec 3<&0; "$@" 3<&- & server=$!; { read -r _ <&3; kill -${stopSignal} $server; } >/dev/null 2>&1 & wait $server`;
      const child = spawn('sh', ['-c', tether, 'sh', program, ...args], {
        ...spawnOptions,
        stdio: ['pipe', 'ignore', 'pipe'],
      });
      let log = '';
      child.stderr.on('data', (chunk) => {
        log = (log + chunk).slice(-2000);
      });
      running.push({
        child,
        exit: once(child, 'exit').then(() => died.abort(new Error(`${program} stopped:\n${log}`))),
      });
    },
    async stop() {
      for (const { child } of running) child.stdin.destroy();
      await Promise.all(running.map(({ exit }) => exit));
    },
  };
}
