import { defineServer } from "offizin/server";
import { endingLicences } from "./services/replacing.ts";

export default defineServer({ todos: [endingLicences] });
