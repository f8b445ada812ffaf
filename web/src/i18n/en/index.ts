import { guide } from "./guide";
import { screens } from "./screens";

export const en = { ...screens, ...guide };
