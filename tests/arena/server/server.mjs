// A contest server on loopback, in a scratch folder, and tiny bots for it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { attempt, inScratch, start, write } from '../site/arena.mjs';
import { skip } from '../site/browser.mjs';

if (attempt('doctor').status !== 0) skip('this user lacks some of the sandbox’s protections');

export const rules = 'jaques,holes=4,shells=3';

/** A bot that plays its first or last legal hole, and logs `remark` at each move. */
export const tinyBot = (pick, remark = '') => `import sys
for line in sys.stdin:
    command, *words = line.split()
    if command == "ugi": print("ugiok", flush=True)
    if command == "isready": print("readyok", flush=True)
    if command == "position": row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    if command == "go":
        print(${JSON.stringify(remark)}, file=sys.stderr, flush=True)
        holes = [hole for hole, shells in enumerate(row, 1) if shells != "0"]
        print("bestmove", holes[${pick === 'first' ? 0 : -1}], flush=True)
    if command == "quit": break
`;

/** Waits until `read` gives something, and returns that. */
export async function eventually(read) {
  for (let tries = 0; tries < 1200; ++tries) {
    const value = await read();
    if (value) return value;
    await sleep(200);
  }
  return assert.fail(`never came true: ${read}`);
}

class Server {
  constructor(folder) {
    this.folder = folder;
    this.url = new URL('..', this.linkOf('host')).href;
  }

  linkOf(id) {
    const rows = fs.readFileSync(inScratch(this.folder, 'links.csv'), 'utf8').split(/\r?\n/);
    return /http[^,"]*/.exec(rows.find((row) => row.startsWith(`${id},`)))[0];
  }

  fetch(id, path, options = {}) {
    const headers = id ? { Authorization: `Bearer ${this.linkOf(id).split('/').at(-1)}` } : {};
    return fetch(`${this.url}api/${path}`, { headers, ...options });
  }

  /** Calls a route as the person with that id, or as nobody. */
  async call(id, method, path, body) {
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const response = await this.fetch(id, path, { method, body: text });
    const answer = await response.json();
    assert.ok(response.ok, `${path}: ${answer.error}`);
    return answer;
  }

  get(id, path) {
    return this.call(id, 'GET', path);
  }

  /** Uploads a Python bot, and waits for its verdict. */
  async enter(id, source) {
    const { id: upload } = await this.call(id, 'POST', 'submissions?filename=bot.py', source);
    return eventually(async () => {
      const judged = await this.get(id, `submissions/${upload}`);
      return ['passed', 'rejected'].includes(judged.status) && judged;
    });
  }
}

/**
 * The flags that put a server under a path. Its port must be known beforehand, so it is held on
 * one loopback address, where nobody else can then be given it, and used on another.
 */
async function underPath(path) {
  const holder = net.createServer().listen(0, '127.0.0.1').unref();
  await once(holder, 'listening');
  const place = `127.0.0.2:${holder.address()['port']}`;
  return `--listen ${place} --public-url http://${place}/${path}/`;
}

/** Serves a contest with these keys and tables besides the common ones, until the tests end. */
export async function serve(name, keys, { tables = '', path = '', pairs = 1 } = {}) {
  const common = `rules = "${rules}"\nopenings = "random"\nmovetime = 300\npairs = ${pairs}\nladder-pairs = 2\n`;
  const file = write(`${name}.toml`, `${common}${keys}\n[[bot]]\ncommand = "random"\n${tables}`);
  const listen = path ? await underPath(path) : '--listen 127.0.0.1:0';
  const child = start(`serve ${file} ${listen} --out ${name} --concurrency 1 --seed 1`);
  const ended = once(child, 'exit');
  process.on('exit', () => child.kill());
  after(() => child.kill() && ended);
  await eventually(() => {
    assert.equal(child.exitCode, null, 'the server has stopped');
    return fs.existsSync(inScratch(name, 'links.csv'));
  });
  const server = new Server(name);
  await eventually(() =>
    fetch(`${server.url}healthz`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return server;
}
