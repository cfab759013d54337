/** The page as a server sends it. The static site starts in `web/site/`. */

import { showPage } from "./ui/page";

// The server's base is relative to the first address, which changes from screen to screen.
document.querySelector("base")?.setAttribute("href", document.baseURI);
showPage();
