// Runs before the first paint, so that the wrong theme doesn't flash by.
try {
  document.documentElement.dataset.theme = localStorage.getItem("benchtrail-theme") ?? "";
} catch {
  // Storage is blocked: the system's theme applies.
}
