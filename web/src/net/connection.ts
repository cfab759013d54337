import { batch, signal } from "@preact/signals";
import { host, type Socket } from "./host";
import type { Command, Message, Trouble } from "./protocol";
import type { StateView, Welcome } from "./wire";

/** How to reach a table, and as whom. Both are asked anew for each attempt to connect. */
export interface Endpoint {
  openSocket(): Socket;
  tokens(): string[];
}

/** The server's messages, and word of an order that may not have reached it. */
export type Heard = Message | { type: "undelivered" };

type Timer = ReturnType<typeof setTimeout>;

// A line that dies in silence is found by a ping: soon while play goes on, and ever more rarely at an idle table.
const FIRST_PING_MS = 12_500;
const LAST_PING_MS = 100_000;
const SILENCE_MS = 6_000; // after a question, past which the connection counts as lost
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2_000;

/** A table's socket. It connects again by itself, and every new connection starts with the whole state. */
export class Connection {
  readonly welcome = signal<Welcome | null>(null);
  readonly state = signal<StateView | null>(null);
  readonly online = signal(false);
  /** Why the last attempt to connect failed. */
  readonly trouble = signal<Trouble | null>(null);
  /** An order waits for its answer. */
  private pending = false;
  private socket: Socket | null = null;
  /** The tokens that the server has been shown over this socket; null before its hello. */
  private shown: string[] | null = null;
  private retryMs = FIRST_RETRY_MS;
  private pingMs = FIRST_PING_MS;
  private pinging: Timer | undefined;
  private retrying: Timer | undefined;
  private watchdog: Timer | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly listener: (message: Heard) => void,
  ) {
    this.connect();
  }

  /** Hangs up for good. */
  close(): void {
    clearTimeout(this.retrying);
    clearTimeout(this.pinging);
    this.hangUp();
  }

  /** Finds out whether the line is still alive, as after the device has slept. */
  ping(): void {
    this.ask({ type: "ping" });
  }

  /** Connects again if there are tokens that the server has not been shown, such as another tab's. */
  showTokens(): void {
    if (!this.shown) return;
    if (this.endpoint.tokens().every((token) => this.shown?.includes(token))) return;
    this.hangUp();
    this.connect();
  }

  /** Sends a command that needs no answer. While offline, it is dropped. */
  send(command: Command): void {
    if (this.online.peek()) this.socket?.send(JSON.stringify(command));
  }

  /** Sends a command that changes the table. It is refused while offline, and dropped while another waits. */
  order(command: Command): void {
    if (!this.online.peek()) this.listener({ type: "undelivered" });
    if (this.pending || !this.online.peek()) return;
    if (command.type === "sit" && command.token) this.shown?.push(command.token);
    this.pending = true;
    this.ask(command);
  }

  private ask(command: Command): void {
    this.send(command);
    if (this.online.peek()) this.expectAnswer();
  }

  /** A host in this tab may be slow, but its line never dies in silence. */
  private expectAnswer(): void {
    if (host.isServer) this.watchdog ??= setTimeout(() => this.lost(), SILENCE_MS);
  }

  private stopWaiting(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private connect(): void {
    const socket = this.endpoint.openSocket();
    socket.onopen = () => {
      this.shown = [...this.endpoint.tokens()];
      socket.send(JSON.stringify({ type: "hello", tokens: this.shown }));
    };
    socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    socket.onclose = () => this.lost();
    this.socket = socket;
    this.expectAnswer();
  }

  private hangUp(): void {
    this.stopWaiting();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.shown = null;
    this.online.value = this.pending = false;
  }

  private lost(): void {
    if (this.pending) this.listener({ type: "undelivered" });
    this.hangUp();
    this.trouble.value ??= "offline";
    if (this.trouble.peek() === "no-such-table") return;
    this.retrying = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }

  private receive(message: Message): void {
    this.stopWaiting();
    this.pingMs = message.type === "pong" ? Math.min(2 * this.pingMs, LAST_PING_MS) : FIRST_PING_MS;
    clearTimeout(this.pinging);
    this.pinging = setTimeout(() => this.ping(), this.pingMs);
    if (message.type === "welcome") this.welcome.value ??= message;

    if (message.type === "refused" && !this.online.peek()) this.trouble.value = message.reason;
    if (message.type === "refused" || message.type === "state") this.pending = false;
    if (message.type === "state") {
      this.state.value = message;
      this.online.value = true;
      this.trouble.value = null;
      this.retryMs = FIRST_RETRY_MS;
    }
    this.listener(message);
  }
}
