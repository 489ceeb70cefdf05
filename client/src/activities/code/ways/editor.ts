import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { MAX_TEXT_LENGTH } from '@gridhall/shared/room/texts';
import { tags } from '@lezer/highlight';

export interface EditorHooks {
  readonly label: string;
  onchange(text: string): void;
  onrun(): void;
  ontoolong(): void;
}

const BACKGROUND = '#1b1d3c';

/** The same in light and dark, as the stage is. */
const THEME = EditorView.theme(
  {
    '&': { height: '100%', color: '#f1f2ff', backgroundColor: BACKGROUND, fontSize: '1rem' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'ui-monospace, monospace', lineHeight: '1.65' },
    '.cm-content': { padding: '0.8rem 0', caretColor: '#fff' },
    '.cm-gutters': { padding: '0 0.4rem', border: '0', color: '#a0a4cc', backgroundColor: BACKGROUND },
    '.lit': { backgroundColor: '#473d35' },
    '.fault': { backgroundColor: '#5e2233' },
  },
  { dark: true },
);

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: '#c9b8ff' },
  { tag: tags.string, color: '#9be8b8' },
  { tag: tags.number, color: '#ffd48a' },
  { tag: tags.comment, color: '#b4b8da' },
  { tag: tags.function(tags.variableName), color: '#9fd4ff' },
]);

const setLit = StateEffect.define<DecorationSet>();
const lit = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    (effects.findLast((effect) => effect.is(setLit))?.value as DecorationSet) ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function openEditor(host: HTMLElement, text: string, hooks: EditorHooks): EditorView {
  // In a shadow root CodeMirror's styles are adopted sheets, which the pages' policy allows. Elsewhere they are not.
  const root = host.attachShadow({ mode: 'open' });
  const run = (): boolean => {
    hooks.onrun();
    return true;
  };
  return new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      [THEME, syntaxHighlighting(COLOURS), lineNumbers(), bracketMatching(), lit],
      [pythonLanguage, indentUnit.of('    '), indentOnInput(), history()],
      keymap.of([{ key: 'Mod-Enter', run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': hooks.label, tabindex: '0' }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > MAX_TEXT_LENGTH) hooks.ontoolong();
        return newDoc.length <= MAX_TEXT_LENGTH;
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && hooks.onchange(state.doc.toString()),
      ),
    ],
  });
}

/** With null, no line is lit. */
export function lightLine(editor: EditorView, number: number | null, isFault: boolean): void {
  const { doc } = editor.state;
  if (number === null || number < 1) return editor.dispatch({ effects: setLit.of(Decoration.none) });
  const { from } = doc.line(Math.min(number, doc.lines));
  const decoration = Decoration.line({ class: isFault ? 'fault' : 'lit' });
  editor.dispatch({ effects: setLit.of(Decoration.set(decoration.range(from))) });
  // Only the editor scrolls. On a phone the page would jump away from the stepper.
  const { top, bottom } = editor.lineBlockAt(from);
  const { scrollDOM: scroller } = editor;
  if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight - (bottom - top))
    scroller.scrollTop = top - scroller.clientHeight / 2;
}

export function replaceText(editor: EditorView, text: string): void {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
}
