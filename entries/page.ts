// `offizin/page`: whole pages, which render what modules have put in slots. A file in `slots` cannot use them.
export { CodePage } from "#app/features/sections/code-page.tsx";
export { CompanyAddress } from "#app/features/shell/footer.tsx";
export { StoryPage } from "#app/features/stories/story.tsx";
