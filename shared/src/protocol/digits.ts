// Whole numbers as text, in the Base64 VLQ of source maps. The libraries for that stop at 32 bits, and a time has 41.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Each digit has five bits of the number, lowest first, and a sixth that says whether more follow. */
const BASE = 32;

/** One bit goes to the sign. */
export function fitsDigits(number: number): boolean {
  return Number.isInteger(number) && Math.abs(number) < 2 ** 52;
}

export function toDigits(number: number): string {
  let rest = number < 0 ? 1 - 2 * number : 2 * number;
  let text = '';
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS.charAt(BASE + (rest % BASE));
  return text + DIGITS.charAt(rest);
}

export function fromDigits(text: string): number[] {
  const numbers: number[] = [];
  let [sum, weight] = [0, 1];
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    if (digit < 0) throw new RangeError('Not a digit');
    sum += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    numbers.push(sum % 2 ? (1 - sum) / 2 : sum / 2);
    [sum, weight] = [0, 1];
  }
  return numbers;
}
