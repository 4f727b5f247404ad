// The bundle's entry point.

import { start } from "./app/start.js";

start();
