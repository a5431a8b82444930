import SearchForm from "../ui/search-form.tsx";

export default { name: "search", title: "search.title", messages: "search", Content: SearchForm } as const;
