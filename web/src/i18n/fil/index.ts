import type { Catalogue } from "..";
import { guide } from "./guide";
import { screens } from "./screens";

export const fil: Catalogue = { ...screens, ...guide };
