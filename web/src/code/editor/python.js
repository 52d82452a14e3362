// Python's colours. editor.css gives each class its colour.
import { LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/python";

const classes = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: "python-keyword" },
  { tag: [tags.string, tags.escape], class: "python-string" },
  { tag: tags.number, class: "python-number" },
  { tag: tags.comment, class: "python-comment" },
]);

export const python = [
  LRLanguage.define({ name: "python", parser, languageData: { commentTokens: { line: "#" } } }),
  syntaxHighlighting(classes),
];
