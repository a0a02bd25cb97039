// Prints the benchmark's tables as Markdown. An argument picks one part, such as "targets", "targets:frames" or "wide:page".

import { targets } from "./targets.mjs";
import { browser, server } from "./tools.mjs";
import { wide } from "./wide.mjs";

const [part, only] = (process.argv[2] ?? "").split(":");
if (part !== "wide") await targets(only);
if (part !== "targets") await wide(only);
await browser.close();
server.close();
