import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './wait';

const DEBIAN_HOME = '/usr/lib/postgresql';

function programs() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const folder = versions
    .map((version) => join(DEBIAN_HOME, version, 'bin'))
    .findLast((bin) => existsSync(join(bin, 'initdb')));
  if (folder) return folder;
  throw new Error('Install PostgreSQL (apt-get install postgresql), or name its programs with POSTGRES_BIN.');
}

/** A throwaway PostgreSQL server on loopback. */
export class TestPostgres {
  readonly #folder = mkdtempSync(join(tmpdir(), 'gridhall-postgres-'));
  readonly #data = join(this.#folder, 'data');
  #port = 0;
  #databases = 0;

  static async create() {
    const postgres = new TestPostgres();
    chmodSync(postgres.#folder, 0o777);
    postgres.#port = await freePort();
    await postgres.#run('initdb', '--auth=trust', '--no-sync', '--username=gridhall', '--encoding=UTF8');
    await postgres.start();
    return postgres;
  }

  get log() {
    return readFileSync(join(this.#folder, 'log'), 'utf8');
  }

  async start() {
    const options = `-p ${this.#port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    await this.#run('pg_ctl', 'start', '--wait', '--log', join(this.#folder, 'log'), '-o', options);
  }

  /** As in a crash: it recovers from its own log on the next start. */
  async stop() {
    await this.#run('pg_ctl', 'stop', '--wait', '--mode=immediate');
  }

  /** Makes an empty database, and gives its address. */
  async newDatabase() {
    const name = `gridhall${++this.#databases}`;
    await query(this.urlOf('postgres'), `create database ${name}`);
    return this.urlOf(name);
  }

  /** Restarts with a certificate for `localhost` from a new private CA, and gives the path of the CA's own. */
  async useTls() {
    const [ca, caKey] = [join(this.#folder, 'ca.crt'), join(this.#folder, 'ca.key')];
    const issue = (name: string, certificate: string, key: string, ...more: string[]) =>
      this.#runAsOwner(
        ...'openssl req -x509 -newkey rsa:2048 -nodes -days 1'.split(' '),
        ...['-subj', `/CN=${name}`, '-out', certificate, '-keyout', key, ...more],
      );
    await issue('Test CA', ca, caKey);
    const signed = ['-CA', ca, '-CAkey', caKey, '-addext', 'subjectAltName=DNS:localhost'];
    await issue('localhost', join(this.#data, 'server.crt'), join(this.#data, 'server.key'), ...signed);
    await query(this.urlOf('postgres'), 'alter system set ssl = on');
    await this.stop();
    await this.start();
    return ca;
  }

  async dispose() {
    await this.stop().catch(() => {});
    rmSync(this.#folder, { recursive: true, force: true });
  }

  urlOf(database: string) {
    return `postgres://gridhall:not-for-logs@127.0.0.1:${this.#port}/${database}`;
  }

  #run(program: string, ...args: string[]) {
    return this.#runAsOwner(join(programs(), program), '-D', this.#data, ...args);
  }

  #runAsOwner(...args: string[]) {
    // PostgreSQL refuses to run as root.
    const asUser = process.getuid?.() === 0 ? ['/usr/sbin/runuser', '-u', 'postgres', '--'] : [];
    const [command, ...rest] = [...asUser, ...args];
    return promisify(execFile)(command!, rest, { cwd: this.#folder });
  }
}

export async function query(url: string, text: string, values: unknown[] = []): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}
