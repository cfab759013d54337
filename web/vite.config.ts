import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";

/** The bundle carries other people's code and fonts, whose licences must travel with it. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = Object.keys(dependencies).map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((each) => each.startsWith("LICENSE"));
      return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
    });
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source: texts.join("\n\n") });
  },
};

/** Gives the page the address of the 3D code, which it loads only where it needs it. */
const rendererAddress: Plugin = {
  name: "renderer-address",
  resolveId: (id) => (id === "virtual:renderer-address" ? id : null),
  load(id) {
    if (id !== "virtual:renderer-address") return null;
    const chunk = this.emitFile({
      type: "chunk",
      id: "src/scene/renderer.ts",
      preserveSignature: "strict",
      implicitlyLoadedAfterOneOf: ["index.html"],
    });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [licences, rendererAddress],
  build: {
    outDir: "../src/palazzo/server/client",
    emptyOutDir: true,
    // The oldest with `toSorted` and `:has`. Nested CSS, which a family's old tablet lacks, is flattened.
    target: ["chrome110", "firefox121", "safari16"],
    chunkSizeWarningLimit: 700,
  },
});
