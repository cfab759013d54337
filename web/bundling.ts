/** What the two builds of the page have in common: the one that a server sends, and the static site. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, UserConfig } from "vite";

const HERE = import.meta.dirname;

/** The licence of each package that the npm project in a folder depends on. */
export function licencesIn(project: string): string[] {
  const read = (...path: string[]) => readFileSync(join(project, ...path), "utf8");
  return Object.keys(JSON.parse(read("package.json")).dependencies).map((name) => {
    const { license, homepage } = JSON.parse(read("node_modules", name, "package.json"));
    const files = readdirSync(join(project, "node_modules", name)).filter((each) =>
      each.startsWith("LICENSE"),
    );
    const texts = files.map((file) => read("node_modules", name, file));
    return [`${name} (${license}) ${homepage ?? ""}`, ...texts].join("\n\n");
  });
}

/** The bundle carries other people's code and fonts, whose licences must travel with it. */
const licences = (texts: string[]): Plugin => ({
  name: "licences",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source: texts.join("\n\n") });
  },
});

/** Gives the page the address of the 3D code, which it loads only where it needs it. */
const rendererAddress: Plugin = {
  name: "renderer-address",
  resolveId: (id) => (id === "virtual:renderer-address" ? id : null),
  load(id) {
    if (id !== "virtual:renderer-address") return null;
    const chunk = this.emitFile({
      type: "chunk",
      id: join(HERE, "src/scene/renderer.ts"),
      preserveSignature: "strict",
      implicitlyLoadedAfterOneOf: ["index.html"],
    });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

export function pageConfig(outDir: string, furtherLicences: string[] = []): UserConfig {
  return {
    base: "./",
    plugins: [licences([...licencesIn(HERE), ...furtherLicences]), rendererAddress],
    build: {
      outDir,
      emptyOutDir: true,
      // The oldest with `toSorted` and `:has`. Nested CSS, which a family's old tablet lacks, is flattened.
      target: ["chrome110", "firefox121", "safari16"],
      chunkSizeWarningLimit: 700,
    },
  };
}
