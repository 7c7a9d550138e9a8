import { type ChildProcess, spawn } from 'node:child_process';
import { Duplex, type Readable, type Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { isJsonObject, type JsonObject } from '../input/json-file';
import { quote } from '../input/names';
import { announce, killGroup } from '../run/bot-channel';
import { Forfeit } from './forfeit';
import type { OutsideBot } from './spec';

const MAX_LINE = 65_536;
const STDERR_KEPT = 4000;
const LAST_WORDS_MS = 100;

interface Pipes {
  readonly child: ChildProcess;
  readonly input: Writable;
  readonly output: Readable;
  readonly chatter: readonly Readable[];
}

/** Its own process group keeps Ctrl-C from reaching a bot and passing for a crash. */
function launch(bot: OutsideBot): Pipes {
  const detached = process.platform !== 'win32';
  if (bot.kind === 'command') {
    const child = spawn(bot.command, { shell: true, detached });
    return { child, input: child.stdin, output: child.stdout, chatter: [child.stderr] };
  }
  // A module talks on a pipe of its own, so it may print whatever it likes.
  const host = fileURLToPath(new URL('./module-host.js', import.meta.url));
  const child = spawn(process.execPath, [host, bot.path], {
    detached,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, stdout, stderr, channel] = child.stdio;
  if (!(channel instanceof Duplex && stdout && stderr)) throw new Error('No pipe to the bot.');
  return { child, input: channel, output: channel, chatter: [stdout, stderr] };
}

function lastWords(stderr: string): string {
  const lines = stderr.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  const telling = lines.findLast((line) => /error|exception|panic/i.test(line)) ?? lines.at(-1);
  return telling === undefined ? '' : ` (${telling.trim().slice(0, 200)})`;
}

/** An outside bot's process, as a channel of JSON lines on which every wait has a limit. */
export class BotProcess {
  exitCode: number | null = null;
  private readonly pipes: Pipes;
  private unread = '';
  private stderr = '';
  private ending: string | undefined;
  private wake: () => void = () => {};

  constructor(bot: OutsideBot, showOutput = false) {
    this.pipes = launch(bot);
    const { child, input, output, chatter } = this.pipes;
    if (child.pid !== undefined) announce({ type: 'started', pid: child.pid });
    output.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length > MAX_LINE) output.pause();
      this.wake();
    });
    for (const stream of chatter) {
      if (showOutput) stream.on('data', (bytes: Buffer) => process.stderr.write(bytes));
      else stream.resume();
    }
    child.stderr?.on('data', (bytes: Buffer) => {
      this.stderr = (this.stderr + bytes.toString()).slice(-STDERR_KEPT);
    });
    // A broken pipe means that the process has ended, which is reported below.
    for (const stream of [input, output]) stream.on('error', () => {});
    child.on('error', (error) => this.end(`could not be started: ${error.message}`));
    child.on('exit', (code, signal) => {
      this.exitCode = code;
      const end = (): void =>
        this.end(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      // Its last output may still be on the way, or a child of its own may hold the pipes open.
      child.on('close', end);
      setTimeout(end, LAST_WORDS_MS).unref();
    });
  }

  send(message: object): void {
    this.pipes.input.write(`${JSON.stringify(message)}\n`);
  }

  /** The next message. Throws a `Forfeit` if none comes in time or it is not a JSON object. */
  async receive(timeout: number): Promise<JsonObject> {
    const line = await this.nextLine(timeout);
    try {
      const message: unknown = JSON.parse(line);
      if (isJsonObject(message)) return message;
    } catch {
      // Reported below, like any other line that is not an object.
    }
    throw new Forfeit('illegal', `it wrote ${quote(line)}, which is not a JSON object.`);
  }

  stop(): void {
    const { child, input, output, chatter } = this.pipes;
    if (child.pid !== undefined) {
      killGroup(child.pid);
      announce({ type: 'stopped', pid: child.pid });
    }
    for (const stream of [input, output, ...chatter]) stream.destroy();
  }

  private end(how: string): void {
    this.ending ??= how;
    this.wake();
  }

  private takeLine(): string | undefined {
    // This also drops blank lines and a byte order mark.
    this.unread = this.unread.trimStart();
    const end = this.unread.indexOf('\n');
    if (end < 0) return undefined;
    const line = this.unread.slice(0, end).trimEnd();
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  private async nextLine(timeout: number): Promise<string> {
    let late = false;
    // The extra turn of the event loop lets in an answer that arrived while this thread was busy.
    const expire = (): void => {
      late = true;
      this.wake();
    };
    const timer = setTimeout(() => setImmediate(expire), timeout);
    try {
      for (;;) {
        const line = this.takeLine();
        if (line !== undefined) return line;
        if (this.unread.length > MAX_LINE) {
          throw new Forfeit('illegal', `it wrote a line of over ${MAX_LINE} characters.`);
        }
        if (this.ending)
          throw new Forfeit('crashed', `it ${this.ending}${lastWords(this.stderr)}.`);
        if (late) throw new Forfeit('timedOut', `it gave no answer within ${timeout} ms.`);
        this.pipes.output.resume();
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
