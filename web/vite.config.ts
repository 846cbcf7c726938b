import { lingui } from "@lingui/vite-plugin";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const server = "http://127.0.0.1:8420";
const forwarded = { target: server, changeOrigin: true, headers: { origin: server } };

export default defineConfig({
  plugins: [lingui({ macroTransform: true, failOnCompileError: true }), react(), tailwindcss()],
  build: {
    outDir: "../src/fogline/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Left alone, the home page comes in twenty small files, which compress badly. The first
        // group keeps the catalogue's loader apart from the modules that have to wait for it.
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
    include: ["src/**/*.test.{ts,tsx}"],
    pool: "threads",
    setupFiles: "src/shell/language/testSetup.ts",
  },
});
