// `offizin/page`: whole pages, which render what modules have put in slots. A file in `slots` cannot use them.
export { TextEditor } from "#app/features/editing/text-editor.tsx";
export { CompanyAddress } from "#app/features/shell/footer.tsx";
