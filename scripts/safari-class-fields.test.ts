import { expect, it } from 'vitest';
import { guardClassFields } from './safari-class-fields.js';

it('wraps each field whose value has brackets, and keeps its meaning', () => {
  const code = `const é=['李😀'];class A{a=1;f=()=>this.a;b=é[(0)];#c={n:this.f()};d=(0,this.#c);e=new class{g=(é).length}}`;
  const guarded = guardClassFields(code);
  expect(guarded).toContain('a=1;f=()=>this.a;b=(()=>(é[(0)]))();');
  expect(guarded.match(/\(\(\)=>\(/g)).toHaveLength(5);
  expect(eval(`${guarded};JSON.stringify(new A)`)).toBe('{"a":1,"b":"李😀","d":{"n":1},"e":{"g":1}}');
});
