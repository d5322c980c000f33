// Stands in for the server's catalog, when the components are bundled.
const { locale, texts } = /** @type {Setting} */ (JSON.parse(document.querySelector("#page")?.textContent ?? ""));

export default { locale, texts };
