export default {
  test: {
    include: ["tests/*.test.ts"],
    globalSetup: "tests/support/engine.mjs",
    setupFiles: "tests/support/browser.ts",
    clearMocks: true,
    // Time is fake, so only a very busy machine comes near this.
    testTimeout: 60_000,
  },
};
