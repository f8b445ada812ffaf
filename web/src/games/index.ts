// The registry: one line for each game, exported under the name that the server gives it.
export { chinese } from "./chinese";
export { dos } from "./dos";
