// Writes service/web/vendor/ from the packages that package-lock.json pins. `make lint-web` checks that it is current.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const OUT = "service/web/vendor";
const MODULES = {
  preact: [
    'export { Component, createContext, Fragment, h, render } from "preact";',
    'export { useContext, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";',
    'export { html } from "htm/preact";',
  ],
  marked: ['export { lexer } from "marked";'],
};
const FONTS = { fraunces: "fraunces-latin-soft-normal", nunito: "nunito-latin-wght-normal" };
const PACKAGES = ["preact", "htm", "marked", ...Object.keys(FONTS).map((font) => `@fontsource-variable/${font}`)];

for (const [name, lines] of Object.entries(MODULES)) {
  const contents = `${lines.join("\n")}\n`;
  const outfile = `${OUT}/${name}.js`;
  buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", minify: true, outfile });
  writeFileSync(`${OUT}/${name}.d.ts`, contents);
}

for (const [font, file] of Object.entries(FONTS)) {
  copyFileSync(`node_modules/@fontsource-variable/${font}/files/${file}.woff2`, `${OUT}/${font}.woff2`);
}

const licences = PACKAGES.map((name) => {
  const { version } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  return `===== ${name} ${version} =====\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${OUT}/LICENSES.txt`, licences.join("\n"));
