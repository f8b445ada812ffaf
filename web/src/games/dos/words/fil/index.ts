import { guide } from "./guide";
import { study } from "./study";
import { table } from "./table";

export const fil = { ...guide, ...study, ...table };
