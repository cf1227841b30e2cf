// A real etcd and kube-apiserver on 127.0.0.1. No kubeconfig is read, and no cluster is needed.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { CoreV1Api, KubeConfig } from '@kubernetes/client-node';
import { eventually } from '../../src/assertions/index';
import { freePorts, serverGroup } from '../support/servers';

function findProgram(name) {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...process.env.PATH.split(delimiter)].filter(Boolean);
  const found = folders.map((folder) => resolve(folder, name)).find(existsSync);
  if (found) return found;
  throw new Error(
    `${name} is neither on PATH nor in KUBEBUILDER_ASSETS. To get it:\n` +
      '  micromamba create -y -p DIR -c conda-forge kubernetes-server etcd\n' +
      '  KUBEBUILDER_ASSETS=DIR/bin npm run test:kubernetes',
  );
}

/** Resolves with the client's configuration, and a function that stops both servers. */
export async function startApiServer() {
  const [etcd, apiServer] = ['etcd', 'kube-apiserver'].map(findProgram);
  const [clientPort, peerPort, port] = await freePorts(3);
  const [clientUrl, peerUrl] = [clientPort, peerPort].map((one) => `http://127.0.0.1:${one}`);
  const folder = mkdtempSync(join(tmpdir(), 'orderless-kubernetes-'));
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(join(folder, 'sa.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(join(folder, 'tokens.csv'), `${token},admin,1,system:masters\n`);

  const servers = serverGroup({ cwd: folder });
  const start = (program, flags) =>
    servers.start(
      program,
      Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    );
  async function stop() {
    await servers.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  async function connect() {
    const config = new KubeConfig();
    const caData = readFileSync(join(folder, 'certs/apiserver.crt'), 'base64');
    config.loadFromClusterAndUser(
      { name: 'test', server: `https://127.0.0.1:${port}`, caData },
      { name: 'admin', token },
    );
    // The server makes this namespace once it is ready.
    await config.makeApiClient(CoreV1Api).readNamespace({ name: 'default' });
    return config;
  }

  try {
    start(etcd, {
      'data-dir': 'etcd',
      'listen-client-urls': clientUrl,
      'advertise-client-urls': clientUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
    });
    start(apiServer, {
      'etcd-servers': clientUrl,
      'cert-dir': 'certs',
      'secure-port': port,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'service-account-key-file': 'sa.key',
      'service-account-signing-key-file': 'sa.key',
      'service-account-issuer': 'https://localhost',
      'token-auth-file': 'tokens.csv',
      'authorization-mode': 'RBAC',
      'disable-admission-plugins': 'ServiceAccount',
    });
    return { config: await eventually(connect, { timeout: 120_000, interval: 250, signal: servers.signal }), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
