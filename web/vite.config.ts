import { lingui } from "@lingui/vite-plugin";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vitest/config";
import { translucentColours } from "./browsers/translucentColours.ts";

const server = "http://127.0.0.1:8420";
const forwarded = { target: server, changeOrigin: true, headers: { origin: server } };

export default defineConfig({
  plugins: [lingui({ macroTransform: true, failOnCompileError: true }), react(), tailwindcss()],
  css: { postcss: { plugins: [translucentColours] } },
  build: {
    target: browserslistToEsbuild(undefined, { path: import.meta.dirname }),
    // The check of browser support reads from the manifest which files each game loads.
    manifest: true,
    outDir: "../src/fogline/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // By default the home page is split into twenty small files, which compress badly. The
        // first group separates the code that loads translations from the code that needs them.
        codeSplitting: {
          groups: [
            { name: "loader", tags: ["$initial"], priority: 1 },
            { name: "app", test: "src/start.tsx" },
          ],
        },
      },
    },
    license: { fileName: "licences.md" },
  },
  worker: { format: "es" },
  server: { proxy: { "/api": forwarded, "/ws": { ...forwarded, ws: true } } },
  test: {
    include: ["{src,browsers}/**/*.test.{ts,tsx}"],
    pool: "threads",
    setupFiles: "src/shell/language/testSetup.ts",
  },
});
