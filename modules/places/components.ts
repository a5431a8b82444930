// For the modules that need this one.
export { Distance, PlacesCredit, PlaceSearch } from "./ui/place-search.tsx";
