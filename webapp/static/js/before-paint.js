// A blocking script: what it decides must be settled before the first paint, or the page would jump.
{
  const root = document.documentElement;
  root.classList.add("scripted");

  try {
    const { puzzle } = root.dataset;
    const progress = puzzle && JSON.parse(localStorage.getItem("trikuan.progress") ?? "null");
    if (puzzle && progress?.puzzles?.[puzzle]?.outcome) root.classList.add("reopening");
  } catch {
    // Then the puzzle opens afresh.
  }

  try {
    const theme = JSON.parse(localStorage.getItem("trikuan.theme") ?? "null");
    const media = theme === "dark" ? "all" : theme === "light" ? "not all" : null;
    if (media) document.getElementById("dark-theme")?.setAttribute("media", media);
  } catch {
    // Without storage the system's theme stands.
  }

  // A page may hold every date or month that is current somewhere on Earth: show the visitor's own.
  // One that belongs to a single date says when that has ended.
  const pickDay = () => {
    const now = new Date();
    const begun = root.dataset.dates?.split(" ").filter((date) => new Date(`${date}T00:00`) <= now);
    if (begun) root.dataset.day = String(Math.max(0, begun.length - 1));
    root.classList.toggle("new-day", new Date(`${root.dataset.date}T24:00`) <= now);
  };
  pickDay();
  addEventListener("newday", pickDay);
}
