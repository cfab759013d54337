import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { mergeConfig, type Plugin, type UserConfig } from "vite";
import { licencesIn, pageConfig } from "../bundling";

const SERVICE_WORKER = "service-worker.js";
const ROOM_COLOUR = "#16383b";
const ENGINE_FILES = [
  "node_modules/pyodide/pyodide.asm.wasm",
  "node_modules/@mujoco/mujoco/mujoco.wasm",
  ...["kernels.wasm", "packages.zst", "standard.zip"].map((name) => `build/${name}`),
];

const pythonLicences = readdirSync("build/libraries", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.dist-info\/.*LICENSE[^/]*$/.test(path) && statSync(`build/libraries/${path}`).isFile())
  .sort()
  .map((path) => `${path}\n\n${readFileSync(`build/libraries/${path}`, "utf8")}`);

/** The icon as a home screen wants it: opaque, and with a margin that any shape may cut away. */
function icon(pixels: number): Buffer {
  const drawing = readFileSync("../src/styles/icon.svg", "utf8").replace("0 0 32 32", "-5 -5 42 42");
  const options = { fitTo: { mode: "width", value: pixels }, background: ROOM_COLOUR } as const;
  return new Resvg(drawing, { ...options, font: { loadSystemFonts: false } }).render().asPng();
}

/** Lets a browser install the site to the home screen. */
const installable: Plugin = {
  name: "installable",
  generateBundle() {
    const icons = [192, 512].map((pixels) => {
      this.emitFile({ type: "asset", fileName: `icon-${pixels}.png`, source: icon(pixels) });
      return { src: `icon-${pixels}.png`, sizes: `${pixels}x${pixels}`, purpose: "any maskable" };
    });
    const names = { name: "Palazzo Paletti", short_name: "Palazzo" };
    const colours = { theme_color: ROOM_COLOUR, background_color: ROOM_COLOUR };
    const source = JSON.stringify({ ...names, ...colours, start_url: "./", display: "standalone", icons });
    this.emitFile({ type: "asset", fileName: "manifest.json", source });
  },
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: "manifest.json" }, injectTo: "head" },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
  ],
};

/** Builds the service worker, and writes the list of all other files into it. */
const serviceWorker: Plugin = {
  name: "service-worker",
  buildStart() {
    this.emitFile({ type: "chunk", id: "src/service-worker.ts", fileName: SERVICE_WORKER });
  },
  generateBundle: {
    order: "post",
    handler(_, { [SERVICE_WORKER]: worker, ...files }) {
      // A name with a hash needs no revision, and its file may then come from the browser's own cache.
      const listed = Object.entries(files).map(([url, file]) => {
        const content = file.type === "asset" ? file.source : file.code;
        const hasHash = url.startsWith("assets/") && !url.endsWith(".txt");
        return { url, revision: hasHash ? null : createHash("sha256").update(content).digest("hex") };
      });
      if (worker?.type === "chunk") worker.code = worker.code.replace("SITE_FILES", JSON.stringify(listed));
    },
  },
};

export default mergeConfig(pageConfig("../../site", [...licencesIn("."), ...pythonLicences]), {
  plugins: [installable, serviceWorker],
  define: { ENGINE_BYTES: ENGINE_FILES.reduce((sum, file) => sum + statSync(file).size, 0) },
  // Emscripten's code has `eval` in it.
  build: { rollupOptions: { onwarn: (warning, warn) => warning.code === "EVAL" || warn(warning) } },
  worker: {
    format: "es",
    rollupOptions: {
      external: [/^node:/, "module", "ws"], // which Pyodide and MuJoCo import only in Node
      output: { assetFileNames: "assets/[hash]/[name][extname]" }, // Pyodide finds its file by name
    },
  },
} satisfies UserConfig);
