// The exported page, whose matches are then kept in memory. Import it before the page's modules.
import { server } from "./host";

server.host = "static";
