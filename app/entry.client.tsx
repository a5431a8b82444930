import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";

// A deploy removes the scripts that an open tab may still ask for. One reload fetches the new ones.
// If the page is itself the result of a reload, another would not help, and the error shows instead.
addEventListener("vite:preloadError", () => {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isTyping = document.activeElement?.closest("form[method=post], dialog");
  if (navigation?.type !== "reload" && navigator.onLine && !isTyping) location.reload();
});

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter />
    </StrictMode>,
  );
});
