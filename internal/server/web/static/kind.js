/** What the pages choose for a teacher's own list, unless she or the list chooses otherwise. */
export const KIND = /** @type {const} */ ({ theme: "balloons", hints: "shown" });
