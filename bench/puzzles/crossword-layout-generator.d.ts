declare module 'crossword-layout-generator' {
  const generator: {
    generateLayout(words: { clue: string; answer: string }[]): { table: string[][] };
  };
  export default generator;
}
