// A blocking script: what it decides must be settled before the first paint, or the page would jump.
{
  const root = document.documentElement;
  root.classList.add("scripted");

  // As `languages/choosing.py` does, for a file host and for a copy on the device.
  {
    const { root: start = "/", languages = "{}", embedded, offline } = root.dataset;
    /** @type {Record<string, string>} */
    const folders = JSON.parse(languages);
    const tags = Object.keys(folders);
    const plain = tags.find((tag) => !folders[tag]) ?? "";
    const like = (/** @type {string} */ asked) =>
      tags.find((tag) => tag.toLowerCase() === asked.toLowerCase()) ??
      tags.find((tag) => tag.split("-")[0] === asked.split("-")[0].toLowerCase());
    const cookie = embedded === undefined && document.cookie.match(/\btrikuan_language=([\w-]+)/);
    const chosen = tags.find((tag) => cookie && tag === cookie[1]);
    const usual = plain.includes("-x-") ? plain : navigator.languages.map(like).find(Boolean);
    const folder = folders[chosen ?? usual ?? plain];
    const below = location.pathname.slice(start.length);
    const path = below.replace(/^[a-z]{2,3}(-[a-z0-9]+)*\//, "");
    Object.assign(root.dataset, { chosen: chosen ?? "", wantedHome: start + folder, path });

    // Without cookies, only the way that the visitor came shows that they chose this language.
    const isChosen =
      !navigator.cookieEnabled && document.referrer.startsWith(location.origin + start);
    // An installed site opens in the language in which it was installed.
    const isLaunch =
      chosen && !path && !document.referrer && matchMedia("(display-mode: standalone)").matches;
    if (
      (path === below || isLaunch) &&
      below !== folder + path &&
      !isChosen &&
      embedded === undefined
    ) {
      root.dataset.onward = start + folder + path + location.search + location.hash;
      if (offline === undefined) location.replace(root.dataset.onward);
    }
  }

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
