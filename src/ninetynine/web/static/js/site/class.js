import { offerChanges } from "./rules-panel.js";

offerChanges();
