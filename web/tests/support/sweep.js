// "make test-full" runs every case of a sweep, and "make test" a sample of them.
export const everything = process.env.TEST_FULL === "1";

// Keeps one case in every few. Tests that share a list take different turns, so that together they cover it.
export const sample = (cases, oneIn, turn = 0) => cases.filter((_, i) => everything || i % oneIn === turn % oneIn);
