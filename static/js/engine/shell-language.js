// With no server to choose a page's language, the shell does, as fewest/web/languages.py would.

const COOKIE = "fewest-language";

export function chooseLanguage(root) {
  const parts = [...document.querySelectorAll("#shell [lang]")];
  const primary = (tag) => tag?.toLowerCase().split(/[-_]/)[0];
  const offered = (asked) => parts.find(({ lang }) => primary(lang) === primary(asked))?.lang;
  const chosen = offered(new URLSearchParams(location.search).get("lang"));
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari and Firefox have no cookieStore
  if (chosen) document.cookie = `${COOKIE}=${chosen}; path=${root}; max-age=31536000; samesite=lax`;
  const kept = document.cookie.match(`${COOKIE}=([\\w-]+)`)?.[1];
  const language = chosen ?? [kept, ...navigator.languages].map(offered).find(Boolean) ?? "en";
  document.documentElement.lang = language;
  for (const part of parts) part.hidden = part.lang !== language;
}
