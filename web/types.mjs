// Writes the page's types from the OpenAPI document, whose file is the one argument.
import { readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const types = await openapiTS(await readFile(process.argv[2]), {
  // Left to itself, it would call an uploaded file a string.
  transform: ({ format }) =>
    format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined,
});
await writeFile(new URL("src/api/schema.d.ts", import.meta.url), astToString(types));
