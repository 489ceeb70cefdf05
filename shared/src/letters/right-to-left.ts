const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export function isRightToLeft(text: string): boolean {
  return STARTS_RIGHT_TO_LEFT.test(text);
}

export function areMostRightToLeft(texts: readonly string[]): boolean {
  return texts.filter(isRightToLeft).length > texts.length / 2;
}
