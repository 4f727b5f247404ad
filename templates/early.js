// Runs before the first paint, so that neither the wrong theme nor the wrong view flashes by.
document.documentElement.classList.toggle("linked", !/^(#overview)?$/.test(location.hash));
try {
  document.documentElement.dataset.theme = localStorage.getItem("benchtrail-theme") ?? "";
} catch {
  // Storage is blocked: the system's theme applies.
}
