/**
 * The first of the browser's languages that the game has, for its region or else in general.
 * @param {string[]} available
 */
export function browserLanguage(available) {
  const wanted = navigator.languages.flatMap((tag) => {
    const [language, ...rest] = tag.toLowerCase().split("-");
    return [...rest.map((region) => `${language}-${region.toUpperCase()}`), language];
  });
  return wanted.find((tag) => available.includes(tag));
}
