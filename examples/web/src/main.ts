// The rest is imported late, so that a browser that cannot start the library gets a message and not an empty page.

import("./modes").then(
  () => (document.querySelector("main")!.hidden = false),
  (error: Error) => {
    const advice = "It needs a current browser with WebAssembly. Check the connection, and reload the page.";
    document.getElementById("alert")!.textContent = `The playground did not start (${error.message}). ${advice}`;
  },
);
