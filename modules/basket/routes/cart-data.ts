// The basket asks again before it hands over.
export { loader } from "./cart.tsx";
