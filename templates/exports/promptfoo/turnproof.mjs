// A provider that has the installed `turnproof` play a whole call, and the assertion that gives its verdict.
import { spawn } from "node:child_process";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// One `turnproof bridge` process, which serves every call of a run.
class Bridge {
  #waiting = new Map();
  #asked = 0;
  #stopped;
  #process;

  constructor() {
    const command = process.env.TURNPROOF_COMMAND || "turnproof";
    let said = "";
    this.#process = spawn(command, ["bridge", dirname(fileURLToPath(import.meta.url))]);
    this.#process.stderr.setEncoding("utf8").on("data", (text) => (said += text));
    this.#process.stdin.on("error", () => {}); // the process has ended, and "close" is about to say why
    this.#process.on("error", ({ code }) =>
      this.#stop(`Cannot start ${command}: ${code}. Install Turnproof, or set TURNPROOF_COMMAND to its path.`),
    );
    this.#process.on("close", (status) => this.#stop(`turnproof ended with status ${status}. ${said}`.trim()));
    createInterface({ input: this.#process.stdout }).on("line", (line) => {
      if (!line.startsWith('{"id"')) return; // a wrapper's chatter
      const { id, answer } = JSON.parse(line);
      this.#waiting.get(id).resolve(answer);
      this.#waiting.delete(id);
    });
  }

  play(scenario) {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      const id = this.#asked++;
      this.#waiting.set(id, { resolve, reject });
      this.#process.stdin.write(`${JSON.stringify({ id, play: scenario })}\n`);
    });
  }

  close() {
    this.#process.stdin.end();
  }

  #stop(reason) {
    this.#stopped ??= new Error(reason);
    for (const { reject } of this.#waiting.values()) reject(this.#stopped);
  }
}

// Numbered as the checks number the turns.
function transcript(messages) {
  const lines = messages.map(({ role, content, tool_calls }, turn) => {
    const tools = (tool_calls ?? []).map(({ function: tool }) => `${tool.name}(${JSON.stringify(tool.arguments)})`);
    return [`[${turn}] ${role}:`, content, ...tools].filter(Boolean).join(" ");
  });
  return lines.join("\n");
}

export default class Turnproof {
  #bridge;

  id() {
    return "turnproof";
  }

  async callApi(_prompt, context) {
    this.#bridge ??= new Bridge();
    const { messages, ...call } = await this.#bridge.play(context.vars.scenario);
    const metadata = { messages, turnproof: call };
    return call.verdict === "error" ? { error: call.reason, metadata } : { output: transcript(messages), metadata };
  }

  cleanup() {
    this.#bridge?.close();
    this.#bridge = undefined;
  }

  // promptfoo cannot skip a test, so an inconclusive call does not pass. Its reason and its named score tell it apart.
  static verdict(_output, context) {
    const { verdict, reason } = context.providerResponse.metadata.turnproof;
    const pass = verdict === "pass";
    const namedScores = { failed: Number(verdict === "fail"), inconclusive: Number(verdict === "inconclusive") };
    return { pass, score: Number(pass), reason, namedScores };
  }
}
