// Safari 15 can lose sight of outer variables in a class field whose value has brackets (webkit.org/b/236843). Vite's
// cure turns every private field into a WeakMap, which is slower and 2 kB more. Babel's is used
// instead: such a value is worked out inside a function. So the build may leave class fields as Safari 16 has them.
import { parseSync, Visitor } from 'vite';

export const SAFARI_FOR_SYNTAX = 'safari16';

/** @param {string} code */
export function guardClassFields(code) {
  /** @type {[at: number, text: string][]} */
  const insertions = [];
  new Visitor({
    PropertyDefinition({ value }) {
      if (
        !value ||
        value.type.endsWith('FunctionExpression') ||
        !code.slice(value.start, value.end).includes('(')
      )
        return;
      insertions.push([value.start, '(()=>('], [value.end, '))()']);
    },
  }).visit(parseSync('chunk.js', code).program);
  return insertions
    .sort(([one], [other]) => other - one)
    .reduce((text, [at, insertion]) => text.slice(0, at) + insertion + text.slice(at), code);
}

/** It runs last, since the minifier would take the functions out again. @type {import('vite').Plugin} */
export const safariClassFields = {
  name: 'safari-class-fields',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk') chunk.code = guardClassFields(chunk.code);
    },
  },
};
