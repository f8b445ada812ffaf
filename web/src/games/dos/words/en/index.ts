import { guide } from "./guide";
import { study } from "./study";
import { table } from "./table";

export const en = { ...guide, ...study, ...table };
