import { pageConfig } from "./bundling";

export default pageConfig("../src/palazzo/server/client");
