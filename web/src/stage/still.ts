/** The style sheet stills what it animates itself. What a script animates has to ask. */
export const movesLess = (): boolean => document.documentElement.dataset.motion === "less";
