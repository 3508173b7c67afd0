import { drawing } from "./nodes.js";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  theme: "M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16v16M12 8h6M12 12h8M12 16h6",
  cards: "M9 3h10v14H9zM5 7v14h10",
  star: "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  bot: "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v2M22 13v2",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  cover: "M8 9h11v12H8zM5 17V5h11",
  beside: "M2 6h8v12H2zM14 6h8v12h-8z",
};

// Nothing for a name that has no icon.
export const icon = (name) => name in PATHS && drawing("icon", 24, [[name, PATHS[name]]]);
