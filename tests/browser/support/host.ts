// A copy of the site on a server of its own, which a test can change, break or stop.
import { createHash } from "node:crypto";
import { appendFile, cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { test as base } from "@playwright/test";
import { createServer } from "http-server";

export const ERROR_PAGE = "<!doctype html><title>Not here</title>";

/** What `cargo xtask build` writes into the service worker. */
export const RELEASE = /\{ name: "\w*", files: \{.*\} \}/;

export const sha256 = (contents: string | Buffer) => createHash("sha256").update(contents);

/** The hash of each file that a visitor needs, by its address, in the order of the addresses. */
export async function hashesIn(folder: string): Promise<Record<string, string>> {
  const hashes = [];
  for (const file of await readdir(folder)) {
    if (file === "preview.png") continue;
    const hash = sha256(await readFile(`${folder}/${file}`)).digest("base64");
    hashes.push([file === "index.html" ? "./" : file, `sha256-${hash}`]);
  }
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export class Host {
  address = "";
  /** While one of these addresses is here, it gets this HTML, as if that were the right answer. */
  readonly wrongAnswers = new Map<string, string>();
  private readonly root: string;
  private readonly server: ReturnType<typeof createServer>;

  constructor(root: string, maxAge: number) {
    this.root = root;
    const wrapper = createServer({
      root,
      cache: maxAge,
      // This applies only to a file that has a `.gz` beside it.
      gzip: true,
      before: [
        (request: IncomingMessage, response: ServerResponse) => {
          const wrong = this.wrongAnswers.get(request.url?.slice(1) || "./");
          if (wrong === undefined) return void response.emit("next");
          // It is newer than the right file, so the host will later call it unchanged.
          response.writeHead(200, {
            "Content-Type": "text/html",
            "Cache-Control": "max-age=600",
            "Last-Modified": new Date().toUTCString(),
          });
          response.end(wrong);
        },
      ],
    });
    // http-server wraps Node's server, which alone knows the port.
    this.server = (wrapper as unknown as { server: typeof wrapper }).server;
  }

  /** After a stop, it comes back at the same address. */
  async start() {
    const port = this.address ? Number(new URL(this.address).port) : 0;
    await new Promise<void>((listening) => this.server.listen(port, "127.0.0.1", listening));
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  read(file: string): Promise<string> {
    return readFile(`${this.root}/${file}`, "utf8");
  }

  write(file: string, text: string): Promise<void> {
    return writeFile(`${this.root}/${file}`, text);
  }

  /** From now on, each file is sent gzipped. */
  async gzip() {
    for (const file of await readdir(this.root)) {
      const path = `${this.root}/${file}`;
      await writeFile(`${path}.gz`, gzipSync(await readFile(path)));
    }
  }

  /** The hashes of the files that the service worker is to keep. */
  async hashes(): Promise<Record<string, string>> {
    const { "offline.js": _, ...hashes } = await hashesIn(this.root);
    return hashes;
  }

  async wasm(): Promise<string> {
    const [file] = (await readdir(this.root)).filter((file) => file.endsWith(".wasm"));
    return file;
  }

  /**
   * Publishes a release whose page and `start.js` each say that they are the second. As after a
   * build, the wasm has a new address, and the old one is gone.
   */
  async publish() {
    const wasm = await this.wasm();
    await rename(`${this.root}/${wasm}`, `${this.root}/second.wasm`);
    const page = (await this.read("index.html")).replaceAll(wasm, "second.wasm");
    await this.write("index.html", page.replace("<html", "<html data-second"));
    await appendFile(`${this.root}/start.js`, 'document.body.dataset.second = "";');
    await appendFile(`${this.root}/worker.js`, "// The second.");
    await appendFile(`${this.root}/icon.svg`, "<!-- The second. -->");
    const release = `{ name: "second", files: ${JSON.stringify(await this.hashes())} }`;
    await this.write("offline.js", (await this.read("offline.js")).replace(RELEASE, release));
  }
}

export const test = base.extend<{ host: Host; maxAge: number }>({
  /** For how many seconds the HTTP cache may keep a right answer. At -1 it keeps none. */
  maxAge: [-1, { option: true }],
  host: async ({ maxAge }, use, { outputDir: root }) => {
    await cp("dist", root, { recursive: true });
    const host = new Host(root, maxAge);
    await host.start();
    await use(host);
    host.stop();
  },
});
