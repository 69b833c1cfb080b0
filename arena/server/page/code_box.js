// CodeMirror, which is loaded only when the editor opens.
/* exported CodeBox, loadCodeMirror */
'use strict';

/** @type {Map<string, Promise<unknown>>} */
const codeMirrorFiles = new Map();

/** @param {string} name */
function loadCodeMirrorFile(name) {
  const url = `page/cm-${name}`;
  const loading =
    codeMirrorFiles.get(name) ??
    new Promise((loaded, failed) => {
      const node = name.endsWith('.css')
        ? el('link', { rel: 'stylesheet', href: url })
        : el('script', { src: url });
      node.onload = loaded;
      node.onerror = () => {
        codeMirrorFiles.delete(name);
        failed(new ApiError(0, 'The editor could not be loaded.'));
      };
      document.head.append(node);
    });
  codeMirrorFiles.set(name, loading);
  return loading;
}

/** Each stage needs those before it. */
async function loadCodeMirror() {
  for (const stage of [
    ['codemirror.js', 'codemirror.css'],
    [
      'matchbrackets.js',
      'comment.js',
      'simple.js',
      'clike.js',
      'javascript.js',
      'python.js',
      'toml.js',
    ],
    ['rust.js'],
  ]) {
    await Promise.all(stage.map(loadCodeMirrorFile));
  }
}

/** @type {[RegExp, string][]} */
const codeModes = [
  [/\.py$/i, 'python'],
  [/\.(c|cc|cpp|cxx|h|hpp)$/i, 'text/x-c++src'],
  [/\.java$/i, 'text/x-java'],
  [/\.([cm]?js|json)$/i, 'javascript'],
  [/\.rs$/i, 'rust'],
  [/\.toml$/i, 'toml'],
];

class CodeBox {
  #editor;

  /** Each file keeps its own cursor and history of undoing. @type {Map<string, CodeDocument>} */
  #documents = new Map();
  node = el('div', { class: 'code-box' });

  /** @param {(text: string) => void} changed @param {() => void} leave moves the focus on, since Tab indents */
  constructor(changed, leave) {
    const editor = CodeMirror(this.node, {
      theme: 'sungka',
      lineNumbers: true,
      matchBrackets: true,
      indentUnit: 4,
      extraKeys: {
        Tab: () => editor.execCommand(editor.somethingSelected() ? 'indentMore' : 'insertSoftTab'),
        'Shift-Tab': 'indentLess',
        'Ctrl-/': 'toggleComment',
        'Cmd-/': 'toggleComment',
        Esc: leave,
      },
    });
    editor.on('changes', () => changed(editor.getValue()));
    // CodeMirror measures its text, which it can do only once it is on the page.
    new ResizeObserver(() => editor.refresh()).observe(this.node);
    this.#editor = editor;
  }

  /** @param {DraftFile} file */
  show({ name, text }) {
    const mode = codeModes.find(([pattern]) => pattern.test(name))?.[1] ?? 'text/plain';
    const kept = this.#documents.get(name);
    const content = kept?.getValue() === text ? kept : CodeMirror.Doc(text, mode);
    this.#documents.set(name, content);
    if (content !== this.#editor.getDoc()) this.#editor.swapDoc(content);
    this.#editor.setOption('screenReaderLabel', `The text of ${name}`);
  }
}
