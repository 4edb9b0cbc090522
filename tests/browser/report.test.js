// All tests of the heap report, in one process so that they share a browser.

import "./reading.js";
import "./figures.js";
import "./navigation.js";
