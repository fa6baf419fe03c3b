// Entry point for a page with no calculator.

import { watchOfflineCopy } from "./offline.js";

watchOfflineCopy();
