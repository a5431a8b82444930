export { OrderForm as default } from "../ui/order-form.tsx";
