import { tabStorage } from './storage';

/**
 * What someone has typed and not yet sent. It is kept in the tab under its key, so it outlives its
 * field, a change of round and a reload. Bind a field to `value`, and call `clear` once it has been used.
 */
export class Unsent<Value = string> {
  readonly #key: string;
  readonly #blank: Value;
  #value: Value;

  constructor(key: string, blank: Value) {
    this.#key = `unsent:${key}`;
    this.#blank = blank;
    this.#value = $state.raw(tabStorage.get<Value>(this.#key) ?? blank);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    if (value === this.#blank) tabStorage.remove(this.#key);
    else tabStorage.set(this.#key, value);
  }

  clear(): void {
    this.value = this.#blank;
  }
}
